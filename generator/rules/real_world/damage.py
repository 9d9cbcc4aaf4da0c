"""A roster's record of a vehicle, placed on its card."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.model.unit import Unit
from generator.rules.real_world.design import Vehicle
from generator.rules.state import Track, Zone, cross_off, no_weapon_left, unplaced_state

CRITICALS = {"crew_stunned": "Crew stunned", "sensors": "Sensors", "immobile": "Immobile"}
FIRE_TURNS = ("1", "2+")


class Marked(NamedTuple):
    zones: tuple[Zone, ...]
    tracks: tuple[Track, ...]
    # By weapon, in the design's order.
    rounds_spent: tuple[int, ...]
    destroyed: frozenset[int]
    other_damage: tuple[str, ...]


def mark(unit: Unit[Vehicle], structure: int, armor_wear: bool) -> Marked:
    """Besides locations, `damage` may count `rounds`, `smoke_tubes` and `smoke_reloads` used."""
    design, criticals = unit.design, unit.damage.criticals
    locations = [_location(name, unit, structure, armor_wear) for name in design.armor]
    zones = cross_off([*locations, *supplies(design)], unit)
    used = {zone.key: zone.armor_lost for zone in zones}
    return Marked(
        zones[: len(locations)],
        _tracks(design, used, criticals),
        _shared_out(used.get("rounds", 0), design),
        _destroyed(unit),
        _unplaced(unit, armor_wear),
    )


def supplies(design: Vehicle) -> list[Zone]:
    counts = {
        "rounds": sum(weapon.rounds for weapon in design.weapons),
        "smoke_tubes": design.smoke_tubes,
        "smoke_reloads": design.smoke_tubes,
    }
    return [Zone(key, key, count) for key, count in counts.items() if count]


def _location(name: str, unit: Unit[Vehicle], structure: int, armor_wear: bool) -> Zone:
    armor, damage = unit.design.armor[name] if armor_wear else 0, unit.damage
    return Zone(
        name,
        name.capitalize(),
        armor,
        structure,
        armor_lost=max(armor - damage.armor_left.get(name, armor), 0),
        structure_lost=max(structure - damage.structure_left.get(name, structure), 0),
    )


def _unplaced(unit: Unit[Vehicle], armor_wear: bool) -> tuple[str, ...]:
    damage, locations = unit.damage, unit.design.armor
    worn = locations if armor_wear else ()
    left = {
        **{f"{key} armor": n for key, n in damage.armor_left.items() if key not in worn},
        **{f"{key} structure": n for key, n in damage.structure_left.items() if key not in locations},
        **damage.left,
    }
    return unplaced_state(unit, left, [key for key in CRITICALS if damage.criticals.get(key, 0) <= 1])


def _tracks(design: Vehicle, used: Mapping[str, int], criticals: Mapping[str, int]) -> tuple[Track, ...]:
    tubes = ("",) * design.smoke_tubes
    exposed = [str(n) for n, _ in enumerate((w for w in design.weapons if w.mount == "exposed"), 1)]
    tracks = (
        Track("Smoke tubes", tubes, used.get("smoke_tubes", 0)),
        Track("Reloads", tubes, used.get("smoke_reloads", 0)),
        Track("Exposed gun manned", tuple(exposed) if len(exposed) != 1 else ("",)),
        *(Track(label, ("",), min(criticals.get(key, 0), 1)) for key, label in CRITICALS.items()),
        Track("Turns in fire", FIRE_TURNS),
    )
    return tuple(track for track in tracks if track.boxes)


def _shared_out(rounds: int, design: Vehicle) -> tuple[int, ...]:
    """Spent rounds are crossed off in the order of the weapons."""
    spent = []
    for weapon in design.weapons:
        spent.append(min(rounds, weapon.rounds))
        rounds -= spent[-1]
    return tuple(spent)


def _destroyed(unit: Unit[Vehicle]) -> frozenset[int]:
    whole = dict(enumerate(unit.design.weapons))
    for lost in unit.damage.weapons:
        matches = (
            index
            for index, weapon in whole.items()
            if lost.name.lower() == weapon.name.lower() and lost.location in ("", weapon.mount)
        )
        if (index := next(matches, None)) is None:
            names = ", ".join(f"{weapon.name} ({weapon.mount})" for weapon in unit.design.weapons)
            raise no_weapon_left(unit, lost.name or "such weapon", names)
        del whole[index]
    return frozenset(range(len(unit.design.weapons))) - whole.keys()
