"""An entity's state, placed on its design. The file's figures are what is left, in native points."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.formats.mul.damage_builder import DamageBuilder, is_set
from generator.formats.mul.slots import Slots
from generator.formats.mul.systems import read_bombs, read_systems
from generator.formats.xml import Element
from generator.model.battletech import (
    FATAL_ENGINE_HITS,
    BattleArmor,
    BattleTech,
    Craft,
    Infantry,
    Mech,
    Vehicle,
)
from generator.model.kinds import FIGHTERS
from generator.model.locations import LANDER_MOUNTING
from generator.model.text import humanize
from generator.model.unit import Unit

# In the order of MegaMek's location numbers.
TORSO = ("head", "center_torso", "right_torso", "left_torso")
BIPED = (*TORSO, "right_arm", "left_arm", "right_leg", "left_leg", "center_leg")
QUAD = (*TORSO, "front_right_leg", "front_left_leg", "rear_right_leg", "rear_left_leg")
FIGHTER = ("nose", "left_wing", "right_wing", "aft", "wings", "fuselage")
BEYOND_ARMOR = ("hull", "left_broadside", "right_broadside")


class State(NamedTuple):
    entity: Element
    notes: tuple[str, ...]

    def applied_to(self, unit: Unit[Any]) -> Unit[Any]:
        design, builder = unit.design, DamageBuilder(self.notes)
        if not isinstance(design, BattleTech):
            warning = "This is not a BattleTech design, so the state in the roster is not marked."
            return replace(unit, warnings=(*unit.warnings, warning))
        _read_locations(self.entity, design, builder)
        read_systems(self.entity, design, builder)
        stores = read_bombs(self.entity, design, builder)
        status = "destroyed" if _is_destroyed(design, builder) else unit.status
        return replace(unit, damage=builder.damage(), stores=stores or unit.stores, status=status)


def _locations_of(design: BattleTech) -> tuple[str, ...]:
    if isinstance(design, Mech):
        order = QUAD if QUAD[-1] in design.structure else BIPED
        return tuple(name for name in order if name in design.structure)
    if isinstance(design, Vehicle):
        return ("body", *design.armor)
    if isinstance(design, BattleArmor):
        return ("squad", *(f"trooper_{number + 1}" for number in range(design.troopers)))
    if isinstance(design, Infantry):
        return ("squad", "field_guns")
    if "left_wing" in design.armor:
        return FIGHTER
    return LANDER_MOUNTING if "left" in design.armor else (*design.armor, *BEYOND_ARMOR)


def _read_locations(entity: Element, design: BattleTech, builder: DamageBuilder) -> None:
    locations = {str(index): name for index, name in enumerate(_locations_of(design))}
    slots = Slots(design, builder)
    for element in entity.all("location"):
        location = locations.get(element.get("index"))
        if location is None:
            number = element.get("index")[:10]
            builder.notes.append(f"The roster has a record for location {number}, which this design lacks")
            continue
        if is_set(element, "isdestroyed") or element.all("blownoff"):
            _wipe(location, design, builder)
        else:
            for armor in element.all("armor"):
                _read_points(armor, location, design, builder)
        if isinstance(design, Mech) and builder.structure.get(location) == 0:
            slots.lose_all(location)
        else:
            slots.read(element.all("slot"), location)
        if element.all("breached"):
            builder.notes.append(f"Breached: {humanize(location)}")
        if is_set(element.first("stabilizer"), "ishit"):
            builder.criticals[f"{location}_stabilizer"] = 1
    slots.finish()


def _full_armor(location: str, design: BattleTech) -> int | None:
    return design.armor.get("trooper" if location.startswith("trooper_") else location)


def _has_structure(location: str, design: BattleTech) -> bool:
    if isinstance(design, Infantry):
        return location == "squad"
    return not isinstance(design, Craft) and _full_armor(location, design) is not None


def _wipe(location: str, design: BattleTech, builder: DamageBuilder) -> None:
    sides = (location, f"{location}_rear") if isinstance(design, Mech) else (location,)
    builder.armor |= {side: 0 for side in sides if _full_armor(side, design)}
    if _has_structure(location, design):
        builder.structure[location] = 0


def _read_points(armor: Element, location: str, design: BattleTech, builder: DamageBuilder) -> None:
    points, side = builder.figure(armor, "points"), armor.get("type").lower()
    if points is None:
        return
    if side == "internal":
        if _has_structure(location, design):
            builder.structure[location] = points
        return
    location = f"{location}_rear" if side == "rear" else location
    full = _full_armor(location, design)
    if full is None and points:
        builder.notes.append(
            f"{points} armor left in the {humanize(location)}, which has none in this design"
        )
    elif full is not None and points < full:
        builder.armor[location] = points


def _is_destroyed(design: BattleTech, builder: DamageBuilder) -> bool:
    gone = {location for location, points in builder.structure.items() if not points}
    engine_out = builder.criticals["engine"] >= FATAL_ENGINE_HITS
    if isinstance(design, Mech):
        seats = sum(mount.item.id == "Cockpit" for mount in design.mounts)
        cockpit_out = builder.criticals["cockpit"] >= (seats if "console" in design.cockpit else 1) > 0
        vital = {"center_torso"} if "torso" in design.cockpit else {"center_torso", "head"}
        return bool(gone & vital) or engine_out or cockpit_out
    if isinstance(design, BattleArmor):
        return len(gone) == design.troopers
    return bool(gone - {"rotor"}) or (engine_out and design.kind in FIGHTERS)
