"""Recorded damage, turned into boxes to cross off."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from generator.model import equipment
from generator.model.battletech import BattleTech, Mount
from generator.model.errors import CardwrightError, suggest
from generator.model.kinds import Kind
from generator.model.text import humanize
from generator.model.unit import LostWeapon, Unit
from generator.rules.arithmetic import round_half_up


class Zone(NamedTuple):
    """One location of a diagram. `key` names its shape in the silhouette."""

    key: str
    label: str
    armor: int = 0
    structure: int = 0
    note: str = ""
    armor_lost: int = 0
    structure_lost: int = 0


class Track(NamedTuple):
    """A row of labelled tick boxes."""

    label: str
    boxes: tuple[str, ...]
    crossed: int = 0


def points_left(native: Mapping[str, int], left: Mapping[str, int]) -> int:
    """A location that `left` does not mention is whole."""
    return sum(min(left.get(location, points), points) for location, points in native.items())


def boxes_lost(boxes: int, native: Mapping[str, int], left: Mapping[str, int]) -> int:
    """Native damage converts by what is left, and any points left keep at least one box.

    `native` holds the full points of each design location that the boxes stand for.
    """
    full = sum(native.values())
    remaining = points_left(native, left)
    if remaining == full or not boxes:
        return 0
    return boxes - (max(round_half_up(boxes * remaining, full), 1) if remaining else 0)


def cross_off(zones: Iterable[Zone], unit: Unit[Any], overflow: str = "") -> tuple[Zone, ...]:
    """Add the boxes that a roster says are crossed off: armor, then structure, then the `overflow` zone."""
    by_key = {zone.key: zone for zone in zones}
    for key, count in unit.damage.boxes.items():
        if key not in by_key:
            cause = f'{unit.design.name} has no location "{key}" to damage.'
            raise CardwrightError(cause, suggest(key, by_key), unit.place)
        left = count
        for target in dict.fromkeys((key, overflow or key)):
            zone = by_key[target]
            armor = min(left, zone.armor - zone.armor_lost)
            structure = min(left - armor, zone.structure - zone.structure_lost)
            by_key[target] = zone._replace(
                armor_lost=zone.armor_lost + armor, structure_lost=zone.structure_lost + structure
            )
            left -= armor + structure
        if left:
            cause = f"{unit.design.name} cannot lose {count} boxes in the {humanize(key)}."
            raise CardwrightError(
                cause, f"Give at most {count - left}: damage counts card boxes.", unit.place
            )
    return tuple(by_key.values())


def destroyed_zones(zones: Iterable[Zone]) -> set[str]:
    """The keys of the zones that have lost all their structure."""
    return {zone.key for zone in zones if 0 < zone.structure == zone.structure_lost}


def unplaced_criticals(unit: Unit[Any], placed: Sequence[str]) -> tuple[str, ...]:
    """Critical hits for which this card has no boxes, to be printed in words."""
    hits = unit.damage.criticals.items()
    return tuple(f"{humanize(system)} × {count}" for system, count in hits if count and system not in placed)


def unplaced_state(unit: Unit[Any], left: Mapping[str, int], placed: Sequence[str] = ()) -> tuple[str, ...]:
    """In words, for a card with no boxes for them: status, wounds, criticals and the points `left`."""
    return (
        *([humanize(unit.status)] if unit.status != "active" else []),
        *([f"crew hits × {unit.pilot.hits}"] if unit.pilot.hits else []),
        *unplaced_criticals(unit, placed),
        *(f"{humanize(what)} down to {amount}" for what, amount in left.items()),
    )


def unused_groups(unit: Unit[Any]) -> tuple[str, ...]:
    """The warning of a ruleset that has no weapon groups."""
    return ("Weapon groups mean nothing under these rules.",) if unit.groups else ()


def no_weapon_left(unit: Unit[Any], wanted: str, weapons: str) -> CardwrightError:
    """The refusal of a roster that destroys a weapon which the unit lacks. `weapons` lists those it has."""
    cause = f"{unit.design.name} has no {wanted} left to be destroyed."
    return CardwrightError(cause, f"Its weapons are: {weapons or 'none'}.", unit.place)


def destroyed_mounts(unit: Unit[BattleTech]) -> frozenset[int]:
    """The indexes in `design.mounts` of the items that a roster records as destroyed."""
    design = unit.design
    found: set[int] = set()
    for lost in unit.damage.weapons:
        matches = [index for index, mount in enumerate(design.mounts) if _may_be(mount, lost, design)]
        # Several slots of one weapon may be listed; a weapon without a slot is the next one still whole.
        in_slot = [index for index in matches if (lost.location, lost.slot) in design.mounts[index].slots]
        whole = [index for index in matches if lost.name and index not in found]
        if not (in_slot or whole):
            wanted = " in the ".join(
                filter(None, (lost.name or f"slot {lost.slot}", humanize(lost.location)))
            )
            names = dict.fromkeys(weapon.name for _, weapon in design.weapons())
            raise no_weapon_left(unit, wanted, ", ".join(names))
        found.add((in_slot or whole)[0])
    return frozenset(found)


def is_named(mount: Mount, name: str, design: BattleTech) -> bool:
    carrier = "battle_armor" if design.kind == Kind.BATTLE_ARMOR else ""
    typed = (
        equipment.resolve(name, clan=clan, carrier=carrier, by_hand=True)
        for clan in (design.clan, not design.clan)
    )
    printed = (mount.item.name.lower(), mount.item.short_name.lower())
    return name.lower() in printed or mount.item == equipment.find(name) or mount.item in typed


def _may_be(mount: Mount, lost: LostWeapon, design: BattleTech) -> bool:
    places = {mount.location, *(location for location, _ in mount.slots)}
    if lost.location and lost.location not in places:
        return False
    return not lost.name or is_named(mount, lost.name, design)
