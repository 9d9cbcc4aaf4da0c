"""The condition of a modern vehicle."""

from collections import Counter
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
    """A condition, and where it stands on the card."""

    condition: Condition
    zones: tuple[Zone, ...]
    tracks: tuple[Track, ...]
    # The key of each weapon's rounds, in the design's order.
    rounds_keys: list[str]
    rejections: tuple[Problem, ...]


def build_vehicle_condition(unit: Unit[ModernVehicle], structure: int, armor_wear: bool) -> VehicleCondition:
    """Work out a vehicle's condition. Its armor has pips only where house rules let it wear."""
    builder = ConditionBuilder(unit)
    zones = _add_locations(builder, unit, structure, armor_wear)
    rounds_keys, tracks = _add_rounds(builder, unit.design), _add_tracks(builder, unit.design)
    _add_weapons(builder, unit)
    builder.cross_off(unit.damage.marks)
    for zone in zones:
        if builder.gone(zone.structure_key):
            builder.destroy(f"{zone.key} lost")
    builder.highlights += [
        label.lower() for key, label in CRITICALS.items() if builder.gone(f"criticals.{key}")
    ]
    builder.highlights += [
        f"{mark.label} lost" for mark in builder.marks.values() if mark.weapon and mark.gone
    ]
    for what, keys in zip(("armor", "structure"), pip_keys(zones), strict=True):
        builder.highlight_share(what, keys)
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
    damage, locations, zones = unit.damage, unit.design.armor, []
    for name, points in locations.items():
        zone = Zone.of(name, name.capitalize(), points if armor_wear else 0, structure)
        armor_lost = native_loss(zone.armor, {name: zone.armor}, damage.armor_left, "armor_left")
        structure_lost = native_loss(structure, {name: structure}, damage.structure_left, "structure_left")
        add_zone(builder, zone, armor_lost, structure_lost)
        zones.append(zone)
        _check_left(builder, "armor", name, points)
        _check_left(builder, "structure", name, structure)
    for what, left in (("armor", damage.armor_left), ("structure", damage.structure_left)):
        for name in left:
            if name not in locations:
                cause = f'{unit.design.name} has no {what} in a location "{name}".'
                builder.rejections.add(cause, suggest(name, locations), "damage", f"{what}_left", name)
    if not armor_wear:
        worn = {name: left for name, left in damage.armor_left.items() if left < locations.get(name, 0)}
        builder.say_left(worn, "armor")
    return zones


def _check_left(builder: ConditionBuilder, what: str, location: str, whole: int) -> None:
    unit = builder.unit
    left = (unit.damage.armor_left if what == "armor" else unit.damage.structure_left).get(location, 0)
    if left > whole:
        cause = f"{unit.design.name} cannot have {left:,} {what} left in the {location}."
        builder.rejections.add(cause, f"Give at most {whole}.", "damage", f"{what}_left", location)


def _add_rounds(builder: ConditionBuilder, design: ModernVehicle) -> list[str]:
    """`rounds` is a count for each weapon, or one count that the weapons share in their order."""
    keys, seen = [], Counter[str]()
    only_one = sum(bool(weapon.rounds) for weapon in design.weapons) == 1
    for weapon in design.weapons:
        name = to_keyword(weapon.name.replace(".", ""))
        seen[name] += 1
        suffix = f"_{seen[name]}" if seen[name] > 1 else ""
        key = "rounds" if only_one else f"rounds.{name}{suffix}"
        keys.append(key if weapon.rounds else "")
        if weapon.rounds:
            builder.add(Markable(key, f"{weapon.name} rounds", weapon.rounds, harmful=False))
    if any(keys):
        builder.add_total("rounds", filter(None, keys))
    return keys


def _add_tracks(builder: ConditionBuilder, design: ModernVehicle) -> list[Track]:
    tubes, exposed = ("",) * design.smoke_tubes, sum(weapon.mount == "exposed" for weapon in design.weapons)
    gunners = tuple(map(str, range(1, exposed + 1))) if exposed > 1 else ("",) * exposed
    harmless = [
        Track("Smoke tubes", tubes, key="smoke_tubes"),
        Track("Reloads", tubes, key="smoke_reloads"),
        Track("Exposed gun manned", gunners, key="guns_manned"),
    ]
    fire = Track("Turns in fire", FIRE_TURNS, key="turns_in_fire")
    for track in (*harmless, fire):
        if track.boxes:
            builder.add(Markable(track.key, track.label, len(track.boxes), harmful=False))
    for system, label in CRITICALS.items():
        builder.add_critical(system, label, 1)
    criticals = [Track(label, ("",), key=f"criticals.{system}") for system, label in CRITICALS.items()]
    return [track for track in (*harmless, *criticals, fire) if track.boxes]


def _add_weapons(builder: ConditionBuilder, unit: Unit[ModernVehicle]) -> None:
    weapons = [LostWeapon(weapon.name, weapon.mount) for weapon in unit.design.weapons]
    builder.add_weapons(weapons, _is_meant, ", ".join(f"{each.name} ({each.location})" for each in weapons))


def _is_meant(lost: LostWeapon, weapon: LostWeapon) -> bool:
    return lost.name.lower() == weapon.name.lower() and lost.location in ("", weapon.location)
