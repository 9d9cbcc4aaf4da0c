"""Checks a unit's Total Warfare ("native") damage against its design, and adds what follows from it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model import equipment
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, Mount, ProtoMech, Vehicle
from generator.games.battletech.model.mech_damage import count_engine_slots, find_heat_sinks, lost_locations
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.damage import NO_DAMAGE, LostWeapon
from generator.model.errors import suggest
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.rejected_values import RejectedValues
from generator.rules.zones import Points

TONS_A_VEHICLE_STRUCTURE_POINT = 10


class NativeDamage(NamedTuple):
    """The roster's damage, less any rejected values, and with all that goes with a lost location."""

    armor_left: Points = NO_DAMAGE.armor_left
    structure_left: Points = NO_DAMAGE.structure_left
    criticals: Mapping[str, int] = NO_DAMAGE.criticals
    # What is left of each supply, where that is less than the design has.
    left: Mapping[str, int] = NO_DAMAGE.left
    lost_locations: Collection[str] = ()
    # The index in `design.mounts` of each item that `weapons` lists, and its place in that list.
    listed_mounts: Mapping[int, int] = {}
    # The same for `empty_bins`.
    empty_bins: Mapping[int, int] = {}


UNHARMED = NativeDamage()


def read_native_damage(unit: Unit[BattleTech], rejections: RejectedValues) -> NativeDamage:
    """Check a unit's native damage, and add what follows from it."""
    damage, design = unit.damage, unit.design
    if damage == NO_DAMAGE:
        return UNHARMED
    full_armor, full_structure = _list_native_armor(design), _list_native_structure(design)
    armor = _check_points_left(design, "armor_left", damage.armor_left, full_armor, rejections)
    structure = _check_points_left(
        design, "structure_left", damage.structure_left, full_structure, rejections
    )
    criticals, left = dict(damage.criticals), _check_supplies_left(design, damage.left, rejections)
    lost = {location for location, points in structure.items() if not points} - {"si"}
    if isinstance(design, Mech):
        lost = lost_locations(design, structure)
        # A roster's totals may or may not count what was in those locations already.
        criticals["engine"] = max(criticals.get("engine", 0), count_engine_slots(design, lost))
        if sinks := len(find_heat_sinks(design, lost)):
            left["heat_sinks"] = min(left.get("heat_sinks", design.heat_sinks), design.heat_sinks - sinks)
    structure |= dict.fromkeys(lost, 0)
    armor |= {side: 0 for side in full_armor if side.removesuffix("_rear") in lost}
    listed, empty = _find_listed_mounts(unit, rejections), _find_empty_bins(unit, rejections)
    return NativeDamage(armor, structure, criticals, left, lost, listed, empty)


def _check_points_left(
    design: BattleTech, section: str, left: Points, full: Points, rejections: RejectedValues
) -> dict[str, int]:
    """Give the points left in each damaged location, and reject an unknown location or too many points."""
    what, checked = section.removesuffix("_left"), {}
    for location, points in left.items():
        if location not in full:
            cause = f'{design.name} has no {what} in a location "{location}".'
            rejections.add(
                cause, suggest(location, full) if full else "Take it out.", "damage", section, location
            )
        elif points > full[location]:
            left_of = "SI left" if location == "si" else f"{what} left in the {humanize(location)}"
            rejections.too_many(f"{points:,} {left_of}", full[location], section, location)
        elif points < full[location]:
            checked[location] = points
    return checked


def _check_supplies_left(
    design: BattleTech, left: Mapping[str, int], rejections: RejectedValues
) -> dict[str, int]:
    """Give the supplies that are partly spent, and reject an amount that is more than the design has."""
    full = {"heat_sinks": design.heat_sinks} if isinstance(design, Mech | Craft) else {}
    if isinstance(design, Craft):
        full["fuel"] = design.fuel
    for supply, amount in left.items():
        if amount > full.get(supply, amount):
            rejections.too_many(f"{amount:,} {humanize(supply)} left", full[supply], f"{supply}_left")
    return {supply: amount for supply, amount in left.items() if amount < full.get(supply, amount + 1)}


def _find_listed_mounts(unit: Unit[BattleTech], rejections: RejectedValues) -> dict[int, int]:
    """Find the mount of each entry under `damage.weapons`. The result maps its index to the entry's."""
    design = unit.design
    slots = list_first_slots(design) if unit.damage.weapons else []
    found: dict[int, int] = {}
    for position, lost in enumerate(unit.damage.weapons):
        meant = _find_matching_mounts(lost, design, slots, found)
        if _is_ambiguous(lost, [design.mounts[index] for index in meant]):
            cause = f"{design.name} has no {lost.name} in slot {lost.slot}, and they do not all face one way."
            rejections.add(cause, 'Add "rear: yes" or "rear: no".', "damage", "weapons", position)
        elif meant:
            found[meant[0]] = position
        else:
            names = dict.fromkeys(weapon.name for _, weapon in design.weapons())
            rejections.no_such_weapon(position, ", ".join(names))
    return found


def _find_matching_mounts(
    lost: LostWeapon, design: BattleTech, slots: list[int | None], found: Collection[int]
) -> list[int]:
    """List the mounts that an entry can mean: the one in its slot, or else any of its name not `found`."""
    matches = [index for index, mount in enumerate(design.mounts) if _matches_entry(mount, lost, design)]
    # Several slots of one weapon may be listed.
    in_slot = [index for index in matches if _is_in_slot(design.mounts[index], slots[index], lost)]
    return in_slot[:1] or [index for index in matches if lost.name and index not in found]


def _matches_entry(mount: Mount, lost: LostWeapon, design: BattleTech) -> bool:
    """Tell whether a mount has the location, the facing and the name that an entry gives."""
    if (lost.location and lost.location not in mount.locations) or lost.rear not in (None, mount.rear):
        return False
    return not lost.name or is_named(mount, lost.name, design)


def _is_in_slot(mount: Mount, first_slot: int | None, lost: LostWeapon) -> bool:
    if mount.slots:
        return (lost.location, lost.slot) in mount.slots
    # A place in a list is no more than a way to tell twins apart, so it needs the name.
    return bool(lost.name) and lost.slot == first_slot


def _is_ambiguous(lost: LostWeapon, meant: list[Mount]) -> bool:
    """Tell whether an entry's slot leaves a choice between mounts that face different ways.

    A slot from another version of the design may stand for any mount of that name.
    """
    return lost.slot is not None and len({mount.rear for mount in meant}) > 1


def _find_empty_bins(unit: Unit[BattleTech], rejections: RejectedValues) -> dict[int, int]:
    """Find the mount of each entry under `damage.empty_bins`. The result maps its index to the entry's."""
    design = unit.design
    slots = list_first_slots(design) if unit.damage.empty_bins else []
    found: dict[int, int] = {}
    for position, empty in enumerate(unit.damage.empty_bins):
        meant = _find_matching_mounts(empty, design, slots, found)
        if meant and isinstance(design.mounts[meant[0]].item, equipment.Ammo):
            found[meant[0]] = position
        else:
            names = dict.fromkeys(m.item.name for m in design.mounts if isinstance(m.item, equipment.Ammo))
            remedy = f"Its bins are: {', '.join(names) or 'none'}."
            rejections.add(f"{design.name} has no such bin.", remedy, "damage", "empty_bins", position)
    return found


def _list_native_armor(design: BattleTech) -> Points:
    """Give the design's armor, by the locations that a roster names."""
    if isinstance(design, BattleArmor):
        return dict.fromkeys(_list_native_structure(design), design.armor["trooper"])
    return design.armor


def _list_native_structure(design: BattleTech) -> Points:
    """Give the design's structure, by the locations that a roster names."""
    match design:
        case Mech() | ProtoMech():
            return design.structure
        case Vehicle():
            return dict.fromkeys(design.armor, ceil_div(design.tons, TONS_A_VEHICLE_STRUCTURE_POINT))
        case Craft():
            return {"si": design.structural_integrity}
        case BattleArmor():
            return {f"trooper_{number}": 1 for number in range(1, design.troopers + 1)}
        case Infantry():
            return {"squad": design.squads * design.squad_size}
    return {}


def is_named(mount: Mount, name: str, design: BattleTech) -> bool:
    """Tell whether a player who types `name` could mean this mount's item."""
    if name.lower() in (mount.item.name.lower(), mount.item.short_name.lower()):
        return True
    carrier = design.kind if design.kind is BattleTechKind.BATTLE_ARMOR else ""
    typed = (
        equipment.resolve(name, clan=clan, carrier=carrier, by_hand=True)
        for clan in (design.clan, not design.clan)
    )
    return mount.item == equipment.find(name) or mount.item in typed


def list_first_slots(design: BattleTech) -> list[int | None]:
    """Give each mount's first slot in its own location or, if the design gives none, its place there."""
    listed, slots = defaultdict[str, int](int), list[int | None]()
    for mount in design.mounts:
        listed[mount.location] += 1
        if not mount.slots:
            slots.append(listed[mount.location])
        elif mount.slots[0][0] == mount.location:
            slots.append(mount.slots[0][1])
        else:
            slots.append(dict(reversed(mount.slots)).get(mount.location))
    return slots
