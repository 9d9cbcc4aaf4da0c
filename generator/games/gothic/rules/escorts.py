"""The card that a squadron's escorts share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from generator.games.gothic.model.designs import FACTIONS, Rule
from generator.games.gothic.rules.condition import HULL, add_table_state, judge_without_hull
from generator.games.gothic.rules.gunnery import build_gunnery
from generator.games.gothic.rules.legend import VICTORY, victory_share
from generator.games.gothic.rules.profile import (
    ClassLine,
    EscortClass,
    EscortsProfile,
    HullTrack,
    ShipProfile,
)
from generator.games.gothic.rules.tables import faction_rules
from generator.model.design import Design
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track

T = TypeVar("T")
Classes = dict[str, list[ShipProfile]]


def escorts_profile(unit: Unit[Design], ships: list[ShipProfile]) -> EscortsProfile:
    """Gather escorts, each already converted, onto one card."""
    classes, first = _classes(ships), ships[0]
    working = _class_working(classes)
    points = sum(ship.points for ship in ships) if unit.points is None else unit.points
    working.note("Points", points, " + ".join(str(ship.points) for ship in ships), "All its ships")
    builder, fitted = ConditionBuilder(unit), _unique(refit for ship in ships for refit in ship.fitted)
    tracks = _unique(track._replace(crossed=0) for ship in ships for track in ship.tracks)
    tracks = _with_one_row_each(tracks)
    add_table_state(builder, tracks, first.orders, fitted)
    condition = judge_without_hull(builder, [ship.condition for ship in ships])
    keys = {id(ship): f"{condition.members_key}.{index}.{HULL}" for index, ship in enumerate(ships)}
    survivors = [ship for ship in ships if not ship.condition.is_destroyed]
    ships_slips = [rejection for ship in ships for rejection in ship.rejections]
    is_mixed = len(classes) > 1
    legend = {note.name: note for ship in ships for note in ship.legend}
    return EscortsProfile(
        condition=condition,
        rejections=_unique([*builder.rejections.problems, *ships_slips]),
        unit=replace(unit, points=points),
        template="bfg/squadron.yaml",
        subtitle=_subtitle(ships, classes),
        faction=first.faction,
        points=points,
        price=" ".join(_unique(f"{ship.name}: {ship.price}" for ship in ships if ship.price)),
        leadership=max((int(ship.leadership) for ship in ships if ship.leadership), default=None),
        ships=tuple(ships),
        classes=tuple(_escort_class(name, alike) for name, alike in classes.items()),
        armament=tuple(
            ClassLine(_short_class_name(name) if is_mixed else "", line._replace(lost=False))
            for name, alike in classes.items()
            for line in alike[0].armament
        ),
        hull=tuple(track for name, alike in classes.items() for track in _boxes(name, alike, keys, is_mixed)),
        craft=join_with_dots(_unique(ship.craft for ship in ships)),
        fitted=fitted,
        rerolls=max(ship.rerolls for ship in ships),
        particulars=_unique(remark for ship in ships for remark in ship.particulars),
        special_rules=_unique(rule for ship in ships for rule in ship.special_rules),
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        orders=first.orders,
        renown=next((ship.renown for ship in ships if ship.renown), None),
        legend=tuple((legend | {VICTORY: _victory(ships, points)}).values()),
        remarks=tuple(Rule(f"{ship.label}:", text) for ship in ships if (text := _remark(ship))),
        gunnery=build_gunnery([ship.armament for ship in survivors], working),
        warnings=_warnings(ships),
        working=tuple(working.steps),
    )


def _victory(ships: list[ShipProfile], points: int) -> Rule:
    """Escorts earn nothing one by one. The squadron's worth includes any commander aboard."""
    total = points + sum(ship.victory_points - ship.points for ship in ships)
    crippled, disengaged = victory_share(total, "crippled"), victory_share(total, "disengaged")
    half = ceil_div(len(ships), 2)
    return Rule(VICTORY, f"all destroyed {total}; disengaged {disengaged}, or {crippled} with {half} lost.")


def _with_one_row_each(tracks: Iterable[Track]) -> tuple[Track, ...]:
    """Of its ships' rows of one key, the squadron has the longest."""
    longest: dict[str, Track] = {}
    for track in tracks:
        longest[track.key] = max(longest.get(track.key, track), track, key=lambda each: len(each.boxes))
    return tuple(longest.values())


def _class_working(classes: Classes) -> CalculationLog:
    """Start with one ship's working for each class. The squadron rolls its battery dice together."""
    working = CalculationLog()
    for name, alike in classes.items():
        steps = (step for step in alike[0].working if step.figure != "Battery dice")
        working.steps += [step._replace(figure=f"{name}: {step.figure}") for step in steps]
    return working


def _subtitle(ships: list[ShipProfile], classes: Classes) -> str:
    size = pluralize(len(ships), "escort") if len(classes) > 1 else f"{len(ships)} × {next(iter(classes))}"
    return join_with_dots([size, *_unique(FACTIONS[ship.faction] for ship in ships)])


def _warnings(ships: list[ShipProfile]) -> tuple[str, ...]:
    warnings = _unique(f"{ship.name}: {text}" for ship in ships for text in ship.warnings)
    largest = faction_rules(ships[0].faction).largest_squadron
    if len(ships) > largest:
        return (f"A squadron has at most {largest} escorts; this has {len(ships)}.", *warnings)
    return warnings


def _escort_class(name: str, ships: list[ShipProfile]) -> EscortClass:
    return EscortClass(name, len(ships), sum(ship.points for ship in ships), ships[0].band)


def _classes(ships: list[ShipProfile]) -> Classes:
    """Ships of one class that are armed differently are listed apart."""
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


def _short_class_name(class_name: str) -> str:
    return re.sub(r"(?i) class\b| rapid strike vessel", "", class_name)


def _boxes(
    class_name: str, ships: list[ShipProfile], keys: dict[int, str], mixed: bool
) -> Iterator[HullTrack]:
    """Nameless ships share a run of numbered boxes. Any other has its own. `keys` is by each ship's `id`."""
    short = _short_class_name(class_name)
    nameless = [ship for ship in ships if not ship.unit.name and ship.hits <= 1]
    if nameless:
        numbers, lost = tuple(range(1, len(nameless) + 1)), sum(ship.hull[0].crossed for ship in nameless)
        yield HullTrack(short if mixed else "", numbers, lost, 0, tuple(keys[id(ship)] for ship in nameless))
    for ship in ships:
        if ship.unit.name or ship.hits > 1:
            label = f"{ship.unit.name} ({short})" if mixed and ship.unit.name else ship.unit.name or short
            boxes = ship.hull[0].boxes if ship.hits > 1 else ("",)
            yield ship.hull[0]._replace(label=label, boxes=boxes, key=keys[id(ship)])


def _remark(ship: ShipProfile) -> str:
    lost = [f"{line.name} lost" for line in ship.armament if line.lost]
    callsign = ship.pilot.callsign and f"“{ship.pilot.callsign}”"
    return join_with_dots([ship.pilot.name, callsign, *lost, ship.other_damage, *ship.unit.damage.notes])


def _unique(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))
