"""A design's weapons, equipment and ammunition: where each is listed, and adding and removing them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.games.battletech.formats.yaml import battle_armor, craft, mech, protomech, ships, vehicle
from generator.games.battletech.formats.yaml.item_export import goes_with_weapons, name_item
from generator.games.battletech.formats.yaml.values import Locations
from generator.games.battletech.kinds import CAPITAL_SHIPS, LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, Mount, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import Ammo, Item, Weapon, find, munitions, resolve
from generator.games.battletech.model.locations import CAPITAL_MOUNTING
from generator.games.battletech.model.troops import BattleArmor
from generator.model.errors import KeyPath
from generator.model.nested import put, value_at, without_value
from generator.pipeline.customising.editable import (
    DesignData,
    EditableDesign,
    convert_to_text,
)

# The keys that list items: by location, or for a platoon as they are.
LOCATED_LISTS = ("weapons", "equipment")
PLATOON_LISTS = ("field_guns", "equipment")
# The keys of a weapon's line that give its ammunition, in bins and in rounds.
AMMUNITION_KEYS = ("ammo", "shots")
WITH_BAYS = (BattleTechKind.DROPSHIP, *CAPITAL_SHIPS)
# For each weapon, on a design that counts rounds and not bins.
USUAL_ROUNDS = 10


class FittedItem(NamedTuple):
    """One line of a design's weapons or equipment."""

    path: KeyPath
    keys: DesignData
    # None if no table has it.
    item: Item | None
    location: str
    # On a large craft, the path of its bay.
    bay: KeyPath = ()


class MountPoint(NamedTuple):
    """Where an item is to go. On a large craft it opens a bay, unless `bay` is the path of one."""

    location: str
    rear: bool = False
    bay: KeyPath = ()


class AmmunitionOffer(NamedTuple):
    """Ammunition to offer a weapon: its keys within the weapon's line, their value, and the shots."""

    keys: tuple[str, str]
    amount: int
    shots: int


def list_fittings(editable: EditableDesign[BattleTech]) -> list[FittedItem]:
    """List the design's lines by location, with the weapons first."""
    design = editable.design
    if design.kind is BattleTechKind.INFANTRY:
        paths: list[KeyPath] = [(key,) for key in PLATOON_LISTS]
    else:
        paths = [(key, location) for location in find_locations(design).names for key in LOCATED_LISTS]
    return [fitting for path in paths for fitting in _list_fittings_at(editable, path)]


def add_item(editable: EditableDesign[BattleTech], item: Item, point: MountPoint) -> DesignData:
    """Give the design's keys with one more of an item. It joins the line of its like, if there is one."""
    design, data = editable
    name = name_item(item, design.clan, name_carrier(design))
    path = _choose_list(item, point, design)
    listed = value_at(data, *path) or []
    facing = {"rear": True} if point.rear else {}
    if design.kind in WITH_BAYS and not point.bay:
        return put(data, path, [*listed, convert_to_text({"bay": [{"name": name}], **facing})])
    line = convert_to_text({"name": name, **facing})
    for index, other in enumerate(listed):
        if _drop_amounts(other, item) == line:
            return put(data, (*path, index, "count"), str(int(other.get("count", 1)) + 1))
    return put(data, path, [*listed, line])


def remove_item(editable: EditableDesign[BattleTech], fitting: FittedItem) -> DesignData:
    """Give the design's keys without a line, and without its bay if it was the last there."""
    is_last = fitting.bay and len(value_at(editable.data, *fitting.bay, "bay")) == 1
    data: DesignData = without_value(editable.data, fitting.bay if is_last else fitting.path)
    return data


def rename_items(editable: EditableDesign[BattleTech], data: DesignData, clan: bool) -> DesignData:
    """Give `data` with each item named as a design of another technology base must name it.

    A bare name follows the design's base, and would otherwise come to mean another item.
    """
    for fitting in list_fittings(editable):
        if fitting.item:
            name = name_item(fitting.item, clan, name_carrier(editable.design))
            data = put(data, (*fitting.path, "name"), name)
    return data


def offer_ammunition(
    fitting: FittedItem, fittings: Sequence[FittedItem], design: BattleTech
) -> AmmunitionOffer | None:
    """Give a first load for a weapon that needs ammunition and has none."""
    weapon = fitting.item
    if not isinstance(weapon, Weapon) or not _needs_ammunition(weapon, design):
        return None
    for other in _list_sharing_ammunition(fitting, fittings):
        if any(ammo.fits(weapon) for ammo in _list_ammunition(other, design)):
            return None
    munition, ammo = next(iter(munitions(weapon, design.clan).items()))
    if design.kind in (*WITH_BAYS, BattleTechKind.PROTOMECH):
        rounds = USUAL_ROUNDS * int(fitting.keys.get("count", 1))
        return AmmunitionOffer(("shots", munition), rounds, rounds)
    return AmmunitionOffer(("ammo", munition), 1, ammo.shots)


def add_ammunition(
    editable: EditableDesign[BattleTech], fitting: FittedItem, offer: AmmunitionOffer
) -> DesignData:
    """Give the design's keys with the offered ammunition on a weapon's line."""
    return put(editable.data, (*fitting.path, *offer.keys), str(offer.amount))


def is_spare_ammunition(fitting: FittedItem, fittings: Sequence[FittedItem]) -> bool:
    """Tell whether a line is ammunition for a weapon that the design lacks."""
    ammo = fitting.item
    if not isinstance(ammo, Ammo) or "bomb" in ammo.flags or ammo.ammo_type == "coolant_pod":
        return False
    items = (other.item for other in _list_sharing_ammunition(fitting, fittings))
    return not any(isinstance(item, Weapon) and ammo.fits(item) for item in items)


def find_locations(design: BattleTech) -> Locations:
    """Give the locations in which a design can carry items. A platoon has none."""
    match design:
        case Mech():
            return _keep_present(mech.MOUNTING, design.structure)
        case ProtoMech():
            return _keep_present(protomech.MOUNTING, (*design.structure, "body"))
        case Vehicle():
            return _keep_present(vehicle.MOUNTING, (*design.armor, "body"))
        case BattleArmor():
            return battle_armor.POSITIONS
        case Craft(kind=BattleTechKind.WARSHIP):
            return ships.CAPITAL
        case Craft() if design.kind in CAPITAL_SHIPS:
            return ships.CAPITAL.limit_to(CAPITAL_MOUNTING)
        case Craft():
            return ships.LANDER if design.kind in LANDERS else craft.MOUNTING
    return Locations(())


def name_carrier(design: BattleTech) -> str:
    """Give the `carrier` by which the equipment tables tell which item a design means by a name."""
    return "battle_armor" if design.kind is BattleTechKind.BATTLE_ARMOR else ""


def is_foreign(item: Item, design: BattleTech) -> bool:
    """Tell whether an item is of the other technology base than the design's."""
    return item.tech == ("IS" if design.clan else "Clan")


def _keep_present(locations: Locations, present: Iterable[str]) -> Locations:
    return locations.limit_to(name for name in locations.names if name in present)


def _list_fittings_at(editable: EditableDesign[BattleTech], path: KeyPath) -> Iterator[FittedItem]:
    """List the lines of one list, with those that are within its bays."""
    design, location = editable.design, str(path[-1])
    for index, entry in enumerate(value_at(editable.data, *path) or ()):
        here = (*path, index)
        if "bay" not in entry:
            yield FittedItem(here, entry, _find_item(entry, design), location)
        for place, keys in enumerate(entry.get("bay", ())):
            yield FittedItem((*here, "bay", place), keys, _find_item(keys, design), location, here)


def _find_item(keys: DesignData, design: BattleTech) -> Item | None:
    # What was taken for a facing may be part of the name, as in "Dumper (Rear)".
    whole = find(f"{keys['name']} (Rear)") if "rear" in keys else None
    return whole or resolve(keys["name"], clan=design.clan, carrier=name_carrier(design), by_hand=True)


def _choose_list(item: Item, point: MountPoint, design: BattleTech) -> KeyPath:
    """Give the path of the list that an item joins."""
    if point.bay:
        return (*point.bay, "bay")
    if design.kind is BattleTechKind.INFANTRY:
        return (point.location,)
    key = "weapons" if goes_with_weapons(Mount(item, point.location)) else "equipment"
    return key, point.location


def _drop_amounts(line: DesignData, item: Item) -> DesignData:
    """Give a line without the keys that only say how much it has. Part-filled bins stay unlike full ones."""
    amounts = ("count",) if isinstance(item, Ammo) else ("count", *AMMUNITION_KEYS)
    return {key: value for key, value in line.items() if key not in amounts}


def _needs_ammunition(weapon: Weapon, design: BattleTech) -> bool:
    """Tell whether a weapon needs ammunition. A one-shot comes loaded, and a suit counts only missiles."""
    if design.kind is BattleTechKind.BATTLE_ARMOR and "missile" not in weapon.flags:
        return False
    return "one_shot" not in weapon.flags and bool(munitions(weapon, design.clan))


def _list_sharing_ammunition(fitting: FittedItem, fittings: Sequence[FittedItem]) -> list[FittedItem]:
    """List the lines that share ammunition with one: those of its bay on a large craft, and else all."""
    return [other for other in fittings if other.bay == fitting.bay]


def _list_ammunition(fitting: FittedItem, design: BattleTech) -> list[Ammo]:
    """List the ammunition that a line is, or that it gives its weapon."""
    if isinstance(fitting.item, Ammo):
        return [fitting.item]
    if not isinstance(fitting.item, Weapon):
        return []
    known = munitions(fitting.item, design.clan)
    return [known[munition] for key in AMMUNITION_KEYS for munition in fitting.keys.get(key, {})]
