"""Builds a vehicle's condition: the boxes that its card can mark, and its verdict."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from generator.games.real_world.design import ModernVehicle
from generator.model.damage import LostWeapon
from generator.model.document import to_keyword
from generator.model.errors import Problem, suggest
from generator.model.unit import Unit
from generator.rules.condition import Condition, Markable
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track, Zone, add_zone, native_loss, pip_keys

CRITICALS = {"crew_stunned": "Crew stunned", "sensors": "Sensors", "immobile": "Immobile"}
IMMOBILE = "criticals.immobile"
FIRE_TURNS = ("1", "2+")


class VehicleCondition(NamedTuple):
    """A vehicle's condition, with the zones and tracks that show it on the card."""

    condition: Condition
    zones: tuple[Zone, ...]
    tracks: tuple[Track, ...]
    # The key of each weapon's rounds, in the design's order. It is empty for a weapon that counts none.
    rounds_keys: list[str]
    # The roster's values that could not be used.
    rejections: tuple[Problem, ...]


def build_vehicle_condition(unit: Unit[ModernVehicle], structure: int, armor_wear: bool) -> VehicleCondition:
    """Add every box of a vehicle's card, cross off the roster's damage, and reach a verdict.

    Its armor has pips only with `armor_wear`, which is a house rule.
    """
    builder = ConditionBuilder(unit)
    zones = _add_locations(builder, unit, structure, armor_wear)
    rounds_keys = _add_rounds(builder, unit.design)
    tracks = _add_tracks(builder, unit.design)
    _add_weapons(builder, unit.design)

    builder.cross_off(unit.damage.marks)
    _add_verdict(builder, zones)
    builder.say_native_damage(placed=("armor_left", "structure_left", "weapons"), known=CRITICALS)

    condition = builder.build()
    return VehicleCondition(
        condition=condition,
        zones=tuple(zone.crossed_off(condition) for zone in zones),
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        rounds_keys=rounds_keys,
        rejections=builder.rejections.problems,
    )


def _add_locations(
    builder: ConditionBuilder, unit: Unit[ModernVehicle], structure: int, armor_wear: bool
) -> list[Zone]:
    """Add the pips of each location, less those that `armor_left` and `structure_left` take."""
    damage, armor = unit.damage, unit.design.armor
    zones = []
    for name, points in armor.items():
        zone = Zone.of(name, name.capitalize(), points if armor_wear else 0, structure)
        armor_lost = native_loss(zone.armor, {name: zone.armor}, damage.armor_left, "armor_left")
        structure_lost = native_loss(structure, {name: structure}, damage.structure_left, "structure_left")
        add_zone(builder, zone, armor_lost, structure_lost)
        zones.append(zone)
        _reject_too_much_left(builder, "armor", name, damage.armor_left.get(name, 0), points)
        _reject_too_much_left(builder, "structure", name, damage.structure_left.get(name, 0), structure)
    _reject_unknown_locations(builder, "armor", damage.armor_left, armor)
    _reject_unknown_locations(builder, "structure", damage.structure_left, armor)
    if not armor_wear:
        # Without pips, worn armor can only be given in words.
        worn = {name: left for name, left in damage.armor_left.items() if left < armor.get(name, 0)}
        builder.say_left(worn, "armor")
    return zones


def _reject_too_much_left(builder: ConditionBuilder, what: str, location: str, left: int, whole: int) -> None:
    """Reject a count of armor or structure left that is more than the location ever had."""
    if left > whole:
        cause = f"{builder.unit.design.name} cannot have {left:,} {what} left in the {location}."
        builder.rejections.add(cause, f"Give at most {whole}.", "damage", f"{what}_left", location)


def _reject_unknown_locations(
    builder: ConditionBuilder, what: str, named: Iterable[str], locations: Collection[str]
) -> None:
    """Reject each count of armor or structure left that names a location which the vehicle lacks."""
    for name in named:
        if name not in locations:
            cause = f'{builder.unit.design.name} has no {what} in a location "{name}".'
            builder.rejections.add(cause, suggest(name, locations), "damage", f"{what}_left", name)


def _add_rounds(builder: ConditionBuilder, design: ModernVehicle) -> list[str]:
    """Add the pips of each weapon's rounds, and return their keys.

    A roster's `rounds` is a count for each weapon, or one count that the weapons share in their order.
    """
    has_one_store = sum(bool(weapon.rounds) for weapon in design.weapons) == 1
    seen: Counter[str] = Counter()
    keys = []
    for weapon in design.weapons:
        name = to_keyword(weapon.name.replace(".", ""))
        seen[name] += 1
        if not weapon.rounds:
            keys.append("")
            continue
        suffix = f"_{seen[name]}" if seen[name] > 1 else ""
        key = "rounds" if has_one_store else f"rounds.{name}{suffix}"
        builder.add(Markable(key, f"{weapon.name} rounds", weapon.rounds, harmful=False))
        keys.append(key)
    if any(keys):
        builder.add_total("rounds", filter(None, keys))
    return keys


def _add_tracks(builder: ConditionBuilder, design: ModernVehicle) -> list[Track]:
    """Add the rows of boxes for smoke, gunners, critical hits and fire, and return them in that order."""
    tubes = ("",) * design.smoke_tubes
    equipment = [
        Track("Smoke tubes", tubes, key="smoke_tubes"),
        Track("Reloads", tubes, key="smoke_reloads"),
        Track("Exposed gun manned", _label_gunner_boxes(design), key="guns_manned"),
    ]
    equipment = [track for track in equipment if track.boxes]
    fire = Track("Turns in fire", FIRE_TURNS, key="turns_in_fire")
    for track in (*equipment, fire):
        builder.add(Markable(track.key, track.label, len(track.boxes), harmful=False))
    criticals = []
    for system, label in CRITICALS.items():
        builder.add_critical(system, label, 1)
        criticals.append(Track(label, ("",), key=f"criticals.{system}"))
    return [*equipment, *criticals, fire]


def _label_gunner_boxes(design: ModernVehicle) -> tuple[str, ...]:
    """Label a box for each exposed gun. They are numbered only if there are several."""
    guns = sum(weapon.mount == "exposed" for weapon in design.weapons)
    if guns == 1:
        return ("",)
    return tuple(str(number) for number in range(1, guns + 1))


def _add_weapons(builder: ConditionBuilder, design: ModernVehicle) -> None:
    """Add a box for each weapon, and cross off those that the roster lists as lost."""
    weapons = [LostWeapon(weapon.name, weapon.mount) for weapon in design.weapons]
    listing = ", ".join(f"{weapon.name} ({weapon.location})" for weapon in weapons)
    builder.add_weapons(weapons, _is_same_weapon, listing)


def _is_same_weapon(lost: LostWeapon, weapon: LostWeapon) -> bool:
    """Tell whether a roster's lost weapon means this one. The roster may leave out the mount."""
    return lost.name.lower() == weapon.name.lower() and lost.location in ("", weapon.location)


def _add_verdict(builder: ConditionBuilder, zones: list[Zone]) -> None:
    """Destroy a vehicle that has lost a location, and name its worst damage."""
    for zone in zones:
        if builder.gone(zone.structure_key):
            builder.destroy(f"{zone.key} lost")
    for system, label in CRITICALS.items():
        if builder.gone(f"criticals.{system}"):
            builder.highlights.append(label.lower())
    for mark in builder.marks.values():
        if mark.weapon and mark.gone:
            builder.highlights.append(f"{mark.label} lost")
    armor_keys, structure_keys = pip_keys(zones)
    builder.highlight_share("armor", armor_keys)
    builder.highlight_share("structure", structure_keys)
