"""An entity's state, placed on its design. The file's figures are what is left, in native points."""

from dataclasses import replace
from typing import NamedTuple

from generator.formats.mul.damage_builder import DamageBuilder, is_set
from generator.formats.mul.slots import Slots
from generator.formats.mul.systems import read_bombs, read_systems
from generator.formats.xml import Element
from generator.model.battletech import (
    BattleArmor,
    BattleTech,
    Craft,
    Infantry,
    Mech,
    Vehicle,
)
from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.locations import LANDER_MOUNTING
from generator.model.mech_damage import lost_locations
from generator.model.roster import RosterEntry
from generator.model.text import humanize

# In the order of MegaMek's location numbers.
TORSO = ("head", "center_torso", "right_torso", "left_torso")
BIPED = (*TORSO, "right_arm", "left_arm", "right_leg", "left_leg", "center_leg")
QUAD = (*TORSO, "front_right_leg", "front_left_leg", "rear_right_leg", "rear_left_leg")
FIGHTER = ("nose", "left_wing", "right_wing", "aft", "wings", "fuselage")
BEYOND_ARMOR = ("hull", "left_broadside", "right_broadside")


class EntityState(NamedTuple):
    """An entity's damage and bombs, which wait for its design. It is an `ImportedState`."""

    entity: Element
    notes: tuple[str, ...]

    def applied_to(self, entry: RosterEntry, design: Design) -> RosterEntry:
        """Give the entry with its damage and stores in our own terms."""
        if not isinstance(design, BattleTech):
            warning = "This is not a BattleTech design, so the state in the roster is not marked."
            return replace(entry, damage=NO_DAMAGE, warnings=(*entry.warnings, warning))
        builder = DamageBuilder(self.notes)
        _read_locations(self.entity, design, builder)
        read_systems(self.entity, design, builder)
        stores = read_bombs(self.entity, design, builder)
        return replace(entry, damage=builder.build(), stores=stores or entry.stores)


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
    slots, present = Slots(design, builder), []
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
        present.append((element, location))
    # All that was in a lost location goes with it, whatever its slots say.
    lost = lost_locations(design, builder.structure) if isinstance(design, Mech) else set()
    for element, location in present:
        if location not in lost:
            slots.read(element.all("slot"), location)
        if element.all("breached"):
            builder.other.append(f"breached {humanize(location)}")
        if is_set(element.first("stabilizer"), "ishit"):
            builder.criticals[f"{location}_stabilizer"] = 1
    slots.finish(lost)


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
