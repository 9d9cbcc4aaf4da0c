"""Converts a squadron. Its escorts share one card, and its capital ships keep their own."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from generator.games.gothic.convert.notes import VICTORY, compute_victory_points
from generator.games.gothic.convert.ship import convert_ship
from generator.games.gothic.damage.condition import HULL, add_harmless_boxes, build_condition_without_hull
from generator.games.gothic.fitting.purchases import find_fleet_list
from generator.games.gothic.fleet.general_limits import check_capital_squadron
from generator.games.gothic.model.designs import FACTIONS, GothicShip, NamedRule
from generator.games.gothic.profile import (
    ClassLine,
    EscortClass,
    EscortsProfile,
    GothicProfile,
    HullTrack,
    ShipProfile,
)
from generator.games.gothic.rules.gunnery import BATTERY_DICE, build_gunnery_table
from generator.games.gothic.rules.tables import look_up_faction
from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track

T = TypeVar("T")
Classes = dict[str, list[ShipProfile]]
OF_A_COMMANDER = ("renown", "systems")


def convert_squadron(unit: Unit[Design]) -> list[GothicProfile]:
    """Convert a squadron into a profile for each capital ship, and one for all its escorts."""
    ships = _convert_ships(unit)
    escorts = [ship for ship in ships if ship.type == "Escort"]
    capital_ships = [ship for ship in ships if ship.type != "Escort"]
    force = (*unit.force, unit.design.name)
    profiles: list[GothicProfile] = [
        replace(ship, unit=replace(ship.unit, force=force)) for ship in capital_ships
    ]
    if capital_ships and find_fleet_list(capital_ships[0].unit):
        profiles[0] = replace(profiles[0], warnings=(*profiles[0].warnings, *check_capital_squadron(ships)))
    if escorts:
        # A price for the whole squadron covers its capital ships, which are counted on their own cards.
        points = unit.points and max(unit.points - sum(ship.points for ship in capital_ships), 0)
        members = tuple(ship.unit for ship in escorts)
        profiles.append(_build_escorts_profile(replace(unit, members=members, points=points), escorts))
    elif profiles and replace(unit.damage, notes=()) != NO_DAMAGE:
        cause = f"{unit.design.name} has no escorts, and so no card for damage of its own."
        rejection = Problem(cause, "Move it to one of its ships.", unit.place_of("damage"))
        profiles[0] = replace(profiles[0], rejections=(*profiles[0].rejections, rejection))
    return profiles


def _convert_ships(unit: Unit[Design]) -> list[ShipProfile]:
    """Convert each ship of a squadron.

    What the squadron's entry chooses holds for each ship that does not choose for itself.
    """
    ships: list[ShipProfile] = []
    problems: list[Problem] = []
    for member in unit.members:
        if not isinstance(member.design, GothicShip):
            cause = f"{member.design.name} ({member.design.kind.label}) is not a Gothic ship."
            problems.append(Problem(cause, f"Take it out of {unit.design.name}.", member.place))
            continue
        status = unit.status if unit.status in ("destroyed", "reserve") else member.status
        shares_price = bool(ships) and "options" not in member.choices
        # A squadron's renown is that of the commander on its first ship.
        shared = {key: value for key, value in unit.choices.items() if not (ships and key in OF_A_COMMANDER)}
        member = replace(
            member,
            status=status,
            choices={**shared, **member.choices},
            fleet_list=member.fleet_list or unit.fleet_list,
            # Whoever is aboard a squadron is aboard its first ship.
            passengers=member.passengers if ships else (*unit.passengers, *member.passengers),
        )
        try:
            ships.append(convert_ship(member.of(GothicShip), shares_price))
        except CardwrightError as error:
            problems += error.problems
    raise_any(dict.fromkeys(problems))
    return ships


def _build_escorts_profile(unit: Unit[Design], ships: list[ShipProfile]) -> EscortsProfile:
    """Gather escorts, each already converted, onto one card."""
    classes, first = _group_by_class(ships), ships[0]
    working = _gather_working(classes)
    points = sum(ship.points for ship in ships) if unit.points is None else unit.points
    working.note("Points", points, " + ".join(str(ship.points) for ship in ships), "All its ships")
    builder = ConditionBuilder(unit)
    fitted = _drop_repeats(refit for ship in ships for refit in ship.fitted)
    tracks = _drop_repeats(track._replace(crossed=0) for ship in ships for track in ship.tracks)
    tracks = _keep_longest_tracks(tracks)
    add_harmless_boxes(builder, tracks, first.orders, fitted)
    condition = build_condition_without_hull(builder, [ship.condition for ship in ships])
    keys = {id(ship): f"{condition.members_key}.{index}.{HULL}" for index, ship in enumerate(ships)}
    survivors = [ship for ship in ships if not ship.condition.is_destroyed]
    ships_rejections = [rejection for ship in ships for rejection in ship.rejections]
    is_mixed = len(classes) > 1
    legend = {note.name: note for ship in ships for note in ship.legend}
    armament: list[ClassLine] = []
    hull: list[HullTrack] = []
    for name, alike in classes.items():
        label = _shorten_class_name(name) if is_mixed else ""
        armament += [ClassLine(label, line._replace(lost=False)) for line in alike[0].armament]
        hull += _build_hull_tracks(name, alike, keys, is_mixed)
    return EscortsProfile(
        condition=condition,
        rejections=_drop_repeats([*builder.rejections.problems, *ships_rejections]),
        unit=replace(unit, points=points),
        template="bfg/squadron.yaml",
        subtitle=_build_subtitle(ships, classes),
        faction=first.faction,
        points=points,
        price=" ".join(_drop_repeats(f"{ship.name}: {ship.price}" for ship in ships if ship.price)),
        leadership=max((int(ship.leadership) for ship in ships if ship.leadership), default=None),
        ships=tuple(ships),
        classes=tuple(_build_escort_class(name, alike) for name, alike in classes.items()),
        armament=tuple(armament),
        hull=tuple(hull),
        craft=join_with_dots(_drop_repeats(ship.craft for ship in ships)),
        fitted=fitted,
        rerolls=max(ship.rerolls for ship in ships),
        particulars=_drop_repeats(remark for ship in ships for remark in ship.particulars),
        special_rules=_drop_repeats(rule for ship in ships for rule in ship.special_rules),
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        orders=first.orders,
        renown=next((ship.renown for ship in ships if ship.renown), None),
        legend=tuple((legend | {VICTORY: _build_victory_note(ships, points)}).values()),
        remarks=tuple(
            NamedRule(f"{ship.label}:", text) for ship in ships if (text := _describe_escort(ship))
        ),
        gunnery=build_gunnery_table([ship.armament for ship in survivors], working),
        warnings=_gather_warnings(ships),
        working=tuple(working.steps),
    )


def _group_by_class(ships: list[ShipProfile]) -> Classes:
    """Group escorts by the name of their class.

    Ships of one class that are armed differently are listed apart.
    """
    alike: dict[Any, list[ShipProfile]] = {}
    for ship in ships:
        lines = tuple(line._replace(lost=False) for line in ship.armament)
        alike.setdefault((ship.name, ship.band, lines), []).append(ship)
    classes: Classes = {}
    seen: Counter[str] = Counter()
    for (name, *_), members in alike.items():
        seen[name] += 1
        classes[f"{name} ({seen[name]})" if seen[name] > 1 else name] = members
    return classes


def _gather_working(classes: Classes) -> CalculationLog:
    """Gather one ship's working for each class.

    Battery dice are left out, since a squadron rolls them together.
    """
    working = CalculationLog()
    for name, alike in classes.items():
        steps = (step for step in alike[0].working if step.figure != BATTERY_DICE)
        working.steps += [step._replace(figure=f"{name}: {step.figure}") for step in steps]
    return working


def _drop_repeats(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


def _keep_longest_tracks(tracks: Iterable[Track]) -> tuple[Track, ...]:
    """Keep only the longest of the ships' tracks of each key."""
    longest: dict[str, Track] = {}
    for track in tracks:
        longest[track.key] = max(longest.get(track.key, track), track, key=lambda each: len(each.boxes))
    return tuple(longest.values())


def _build_subtitle(ships: list[ShipProfile], classes: Classes) -> str:
    size = pluralize(len(ships), "escort") if len(classes) > 1 else f"{len(ships)} × {next(iter(classes))}"
    return join_with_dots([size, *_drop_repeats(FACTIONS[ship.faction] for ship in ships)])


def _build_escort_class(name: str, ships: list[ShipProfile]) -> EscortClass:
    return EscortClass(name, len(ships), sum(ship.points for ship in ships), ships[0].band)


def _shorten_class_name(class_name: str) -> str:
    return re.sub(r"(?i) class\b| rapid strike vessel", "", class_name)


def _build_hull_tracks(
    class_name: str, ships: list[ShipProfile], keys: dict[int, str], mixed: bool
) -> Iterator[HullTrack]:
    """Yield the hull boxes of one class: a numbered run for its nameless ships, and a track for each other.

    `keys` has each ship's key in the condition, by the ship's `id`.
    """
    short = _shorten_class_name(class_name)
    nameless = [ship for ship in ships if not ship.unit.name and ship.hits <= 1]
    if nameless:
        numbers, lost = tuple(range(1, len(nameless) + 1)), sum(ship.hull[0].crossed for ship in nameless)
        yield HullTrack(short if mixed else "", numbers, lost, 0, tuple(keys[id(ship)] for ship in nameless))
    for ship in ships:
        if ship.unit.name or ship.hits > 1:
            label = f"{ship.unit.name} ({short})" if mixed and ship.unit.name else ship.unit.name or short
            boxes = ship.hull[0].boxes if ship.hits > 1 else ("",)
            yield ship.hull[0]._replace(label=label, boxes=boxes, key=keys[id(ship)])


def _build_victory_note(ships: list[ShipProfile], points: int) -> NamedRule:
    """Word what the enemy gains for a squadron, with any commander aboard.

    Escorts earn nothing one by one.
    """
    total = points + sum(ship.victory_points - ship.points for ship in ships)
    crippled, disengaged = (
        compute_victory_points(total, "crippled"),
        compute_victory_points(total, "disengaged"),
    )
    half = ceil_div(len(ships), 2)
    fled = f"If they disengage, it gains {disengaged}, or {crippled} if {half} or more were lost."
    return NamedRule(VICTORY, f"The enemy gains {total} if all are destroyed. {fled}")


def _describe_escort(ship: ShipProfile) -> str:
    """Word one escort's commander, damage and notes."""
    lost = [f"{line.name} lost" for line in ship.armament if line.lost]
    callsign = ship.pilot.callsign and f"“{ship.pilot.callsign}”"
    return join_with_dots([ship.pilot.name, callsign, *lost, ship.other_damage, *ship.unit.damage.notes])


def _gather_warnings(ships: list[ShipProfile]) -> tuple[str, ...]:
    """Gather the ships' warnings, after one for a squadron that is too large."""
    warnings = _drop_repeats(f"{ship.name}: {text}" for ship in ships for text in ship.warnings)
    largest = look_up_faction(ships[0].faction).largest_squadron
    if len(ships) > largest:
        return (f"A squadron has at most {largest} escorts; this has {len(ships)}.", *warnings)
    return warnings
