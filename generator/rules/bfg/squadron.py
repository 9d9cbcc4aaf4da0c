"""One card for a squadron of escorts. Capital ships in a squadron keep their own cards."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.gothic import FACTIONS, Rule, Ship
from generator.model.text import humanize, join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.bfg.condition import HULL, add_table_state, judge_without_hull
from generator.rules.bfg.gunnery import build_gunnery
from generator.rules.bfg.profile import (
    ClassLine,
    EscortClass,
    EscortsProfile,
    GothicProfile,
    HullTrack,
    ShipProfile,
)
from generator.rules.bfg.ship import ship_profile
from generator.rules.bfg.tables import faction_rules
from generator.rules.judging import ConditionBuilder
from generator.rules.working import Working

Classes = dict[str, list[ShipProfile]]


def squadron_profiles(unit: Unit[Design]) -> list[GothicProfile]:
    """Make a card for each capital ship, and one for all the escorts."""
    ships = _ships(unit)
    escorts = [ship for ship in ships if ship.type == "Escort"]
    capital_ships = [ship for ship in ships if ship.type != "Escort"]
    force = (*unit.force, unit.design.name)
    profiles: list[GothicProfile] = [
        replace(ship, unit=replace(ship.unit, force=force)) for ship in capital_ships
    ]
    if escorts:
        # A price for the whole squadron covers its capital ships, which are counted on their own cards.
        points = unit.points and max(unit.points - sum(ship.points for ship in capital_ships), 0)
        members = tuple(ship.unit for ship in escorts)
        profiles.append(_escorts(replace(unit, members=members, points=points), escorts))
    elif profiles and replace(unit.damage, notes=()) != NO_DAMAGE:
        cause = f"{unit.design.name} has no escorts, and so no card for damage of its own."
        slip = Problem(cause, "Move it to one of its ships.", unit.place_of("damage"))
        profiles[0] = replace(profiles[0], slips=(*profiles[0].slips, slip))
    return profiles


def _ships(unit: Unit[Design]) -> list[ShipProfile]:
    """What the squadron's entry chooses holds for each ship that does not choose for itself."""
    ships = []
    problems: list[Problem] = []
    for member in unit.members:
        if not isinstance(member.design, Ship):
            cause = f"{member.design.name} is of the kind {humanize(member.design.kind)}, not a Gothic ship."
            problems.append(Problem(cause, f"Take it out of {unit.design.name}.", member.place))
            continue
        status = unit.status if unit.status == "destroyed" else member.status
        member = replace(member, status=status, choices={**unit.choices, **member.choices})
        try:
            ships.append(ship_profile(member.of(Ship)))
        except CardwrightError as error:
            problems += error.problems
    raise_any(dict.fromkeys(problems))
    return ships


def _escorts(unit: Unit[Design], ships: list[ShipProfile]) -> EscortsProfile:
    working, classes, first = Working(), _classes(ships), ships[0]
    points = sum(ship.points for ship in ships) if unit.points is None else unit.points
    working.steps += [
        step._replace(figure=f"{name}: {step.figure}")
        for name, alike in classes.items()
        for step in alike[0].working
        if step.figure != "Battery dice"
    ]
    working.note("Points", points, " + ".join(str(ship.points) for ship in ships), "All its ships")
    largest = faction_rules(first.faction).largest_squadron
    warnings = _merge_unique([f"{ship.name}: {text}" for text in ship.warnings] for ship in ships)
    if len(ships) > largest:
        warnings = (f"A squadron has at most {largest} escorts; this has {len(ships)}.", *warnings)
    makeup = [f"{len(alike)} × {name}" for name, alike in classes.items()]
    size = makeup[0] if len(makeup) == 1 else pluralize(len(ships), "escort")
    builder, fitted = ConditionBuilder(unit), _merge_unique(ship.fitted for ship in ships)
    tracks = _merge_unique((track._replace(crossed=0) for track in ship.tracks) for ship in ships)
    add_table_state(builder, tracks, first.orders, fitted)
    condition = judge_without_hull(builder, [ship.condition for ship in ships])
    keys = {id(ship): f"{condition.members_key}.{index}.{HULL}" for index, ship in enumerate(ships)}
    afloat = [ship for ship in ships if not ship.condition.is_destroyed]
    return EscortsProfile(
        condition=condition,
        slips=_merge_unique([builder.slips.problems, *(ship.slips for ship in ships)]),
        unit=replace(unit, points=points),
        template="bfg/squadron.yaml",
        subtitle=join_with_dots([size, *dict.fromkeys(FACTIONS[ship.faction] for ship in ships)]),
        faction=first.faction,
        points=points,
        price=" ".join(_merge_unique([f"{ship.name}: {ship.price}"] for ship in ships if ship.price)),
        leadership=max((int(ship.leadership) for ship in ships if ship.leadership), default=None),
        ships=tuple(ships),
        classes=tuple(
            EscortClass(name, len(s), sum(ship.points for ship in s), s[0].band)
            for name, s in classes.items()
        ),
        armament=tuple(
            ClassLine(_short_class_name(name) if len(classes) > 1 else "", line._replace(lost=False))
            for name, alike in classes.items()
            for line in alike[0].armament
        ),
        hull=tuple(t for name, alike in classes.items() for t in _boxes(name, alike, keys, len(classes) > 1)),
        craft=join_with_dots(_merge_unique([ship.craft] for ship in ships)),
        fitted=fitted,
        special_rules=_merge_unique(ship.special_rules for ship in ships),
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        orders=first.orders,
        legend=tuple({note.name: note for ship in ships for note in ship.legend}.values()),
        remarks=tuple(Rule(f"{ship.label}:", text) for ship in ships if (text := _remark(ship))),
        gunnery=build_gunnery([ship.armament for ship in afloat], working),
        warnings=warnings,
        working=tuple(working.steps),
    )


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


def _merge_unique(lists: Iterable[Iterable[Any]]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(item for items in lists for item in items))
