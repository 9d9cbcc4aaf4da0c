"""A design in the one form of our YAML that is edited, whichever form it came in."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from pydantic import BaseModel

from generator.formats.yaml.reader import YamlNode, schema_of
from generator.games.air_strike.design import AirUnit
from generator.games.battletech.formats.yaml import craft, mech, protomech, ships, troops, vehicle
from generator.games.battletech.formats.yaml.design_export import describe_design
from generator.games.battletech.formats.yaml.design_export.names import write_number
from generator.games.battletech.formats.yaml.locations import Locations
from generator.games.battletech.formats.yaml.weapon_bays import BaySchema
from generator.games.battletech.kinds import CAPITAL_SHIPS, LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.locations import CAPITAL_MOUNTING
from generator.games.battletech.model.troops import BattleArmor
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.roster import Embedded

DesignData = dict[str, Any]
SECTIONS = ("weapons", "equipment")
WITH_BAYS = (BattleTechKind.DROPSHIP, *CAPITAL_SHIPS)


class EditableDesign(NamedTuple):
    """A design, and its keys as text: every location by its own name, and every item as a mapping."""

    design: Design
    data: DesignData


def make_editable(embedded: Embedded) -> EditableDesign:
    """Give the form to edit of a design that stands in a roster."""
    design = embedded.entry.design
    assert isinstance(design, Design)
    is_yaml = "kind" in map(to_keyword, embedded.data)
    if isinstance(design, BattleTech) and not is_yaml:
        data = convert_to_text(describe_design(design))
    else:
        data = convert_to_text({to_keyword(key): value for key, value in embedded.data.items()})
    checked = schema_of(design.kind).model_validate(data)
    if isinstance(design, BattleTech):
        data |= _spell_out_fittings(design, checked)
    elif isinstance(design, AirUnit):
        data = _spell_out_air_unit(design, checked)
    else:
        data |= _spell_out_rules(checked)
    return EditableDesign(design, convert_to_text(data | {"kind": design.kind.value}))


def convert_to_text(data: DesignData) -> DesignData:
    """Give data as our reader would, with every value as text."""
    read: DesignData = YamlNode.of(data, "").data
    return read


def find_locations(design: Design) -> Locations:
    """Give the locations in which a design can carry items. A platoon has none."""
    match design:
        case Mech():
            return _among(mech.MOUNTING, design.structure)
        case ProtoMech():
            return _among(protomech.MOUNTING, (*design.structure, "body"))
        case Vehicle():
            return _among(vehicle.MOUNTING, (*design.armor, "body"))
        case BattleArmor():
            return troops.POSITIONS
        case Craft(kind=BattleTechKind.WARSHIP):
            return ships.CAPITAL
        case Craft() if design.kind in CAPITAL_SHIPS:
            return ships.CAPITAL.limit_to(CAPITAL_MOUNTING)
        case Craft():
            return ships.LANDER if design.kind in LANDERS else craft.MOUNTING
    return Locations(())


def _among(locations: Locations, present: Iterable[str]) -> Locations:
    return locations.limit_to(name for name in locations.names if name in present)


def _spell_out_fittings(design: BattleTech, checked: Any) -> DesignData:
    """Unfold `arms` and the like, so that each side can be changed alone."""
    if design.kind is BattleTechKind.INFANTRY:
        return {key: [*map(dump_given_keys, getattr(checked, key))] for key in ("field_guns", "equipment")}
    data: DesignData = {
        section: _spell_out_section(getattr(checked, section), design) for section in SECTIONS
    }
    if isinstance(design, ProtoMech):
        # MegaMek gives a quad's missing arms armor values of 0.
        data["armor"] = {name: points for name, points in design.armor.items() if name in design.structure}
    elif not isinstance(design, BattleArmor):
        data["armor"] = dict(design.armor)
    return data


def _spell_out_section(given: dict[str, Sequence[BaseModel]], design: BattleTech) -> DesignData:
    section: DesignData = {}
    for key, entries in given.items():
        lines = [line for entry in entries for line in _spell_out_entry(entry, design)]
        for location in find_locations(design).resolve(key):
            section[location] = [*section.get(location, ()), *lines]
    return section


def _spell_out_entry(entry: BaseModel, design: BattleTech) -> list[DesignData]:
    """Give an item; or a bay, which is just its items on a Small Craft."""
    if not isinstance(entry, BaySchema):
        return [dump_given_keys(entry)]
    rear = {"rear": True} if entry.rear or (len(entry.bay) == 1 and entry.bay[0].rear) else {}
    if design.kind in WITH_BAYS:
        return [dump_given_keys(entry) | rear]
    return [dump_given_keys(item) | rear for item in entry.bay]


def _spell_out_air_unit(unit: AirUnit, checked: Any) -> DesignData:
    """State what its name and its platform imply, so that it can be renamed and rearmed."""
    data = dump_given_keys(checked) | {"platform": checked.platform or to_keyword(checked.name)}
    own = [{"name": carried.key, "count": carried.number} for carried in unit.platform.weapons]
    return {"weapons": own} | data


def _spell_out_rules(checked: Any) -> DesignData:
    """A Gothic design's special rules may be written as names, or as a mapping."""
    rules = getattr(checked, "special_rules", None)
    return {"special_rules": [*map(dump_given_keys, rules)]} if rules else {}


def dump_given_keys(checked: BaseModel) -> DesignData:
    """Give the keys of a checked mapping, without those that go without saying."""
    fields = type(checked).model_fields
    values = {key: getattr(checked, key) for key in fields}
    return {key: _plain(value) for key, value in values.items() if value != fields[key].default}


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return dump_given_keys(value)
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    return write_number(value) if isinstance(value, Fraction) else value
