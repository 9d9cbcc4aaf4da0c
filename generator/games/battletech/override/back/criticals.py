"""When a unit checks for a critical hit, its table, and what each result does to it."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.common.movement import format_moves, format_tmms, rate_speeds
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.override.back.critical_table import (
    AMMO,
    WEAPON,
    TableRow,
    critical_table,
    rows_at,
    word_rows,
)
from generator.games.battletech.override.back.subject import Subject, ground_speeds
from generator.games.battletech.override.condition import why_fallen
from generator.games.battletech.override.condition_builder import ENGINE, GYRO, LEGS, MOTIVE
from generator.games.battletech.override.guns import without_lost_gear
from generator.games.battletech.override.movement import apply_movement_hits
from generator.games.battletech.override.play import play_data
from generator.model.text import humanize
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import FACES
from generator.rules.wording import Rule

# The track of each result that slows a unit.
SLOWING = {"actuator": LEGS, "motive": MOTIVE}


class Roll(NamedTuple):
    """One line of a table that is rolled on 2d6."""

    roll: str
    result: str
    effect: str


class Criticals(NamedTuple):
    """A unit has a `table` for a d6, or `rolls` for 2d6, or neither."""

    hint: str = ""
    table: tuple[TableRow, ...] = ()
    rolls: tuple[Roll, ...] = ()
    effects: tuple[Rule, ...] = ()
    faces: range = FACES


def criticals_of(unit: Subject) -> Criticals:
    """Word a unit's critical hits. Troops have none."""
    check = unit.words.fill("{critical_roll}+ on 2d6, then")
    if isinstance(unit.design, Craft):
        whose = "2d6" if unit.kind in FIGHTERS else "2d6 on a fighter’s table‡"
        when = unit.rule("fighter_check", threshold=f"its Threshold of {unit.card.threshold}")
        return Criticals(
            f"{check} {whose}", rolls=tuple(_craft_rolls(unit)), effects=(when, unit.rule(WEAPON))
        )
    if isinstance(unit.design, Mech | Vehicle):
        table = critical_table(unit)
        return Criticals(f"{check} a d6", table, effects=tuple(_effects(unit, table)))
    if unit.kind is BattleTechKind.PROTOMECH:
        return Criticals(effects=(unit.rule("protomech_check"),))
    return Criticals()


def _effects(unit: Subject, table: tuple[TableRow, ...]) -> Iterator[Rule]:
    is_mech = unit.kind is BattleTechKind.MECH
    if is_mech:
        yield unit.rule("mech_check")
    else:
        yield unit.rule("vehicle_check", rotor=" No rotor table." if unit.kind is BattleTechKind.VTOL else "")
    for result in dict.fromkeys(result for row in table for result in row.results):
        if result in SLOWING:
            yield unit.rule(result, steps=_slowing_steps(unit, SLOWING[result]))
        else:
            yield unit.rule(result, limb=unit.words.fill("{limb_ammunition}") if is_mech else "")


def _slowing_steps(unit: Subject, track: str) -> str:
    """Give Move and TMM after each further hit."""
    condition = unit.card.condition
    boxes = condition.marks.get(track)
    if boxes is None or not boxes.left:
        return "It has no ground move to lose."
    if _has_fallen(unit):
        return unit.rule("slowed").text
    speeds = ground_speeds(without_lost_gear(unit.design, condition.remains.lost_mounts))[:2]
    scale = unit.card.tables.movement_scale
    steps: list[str] = []
    for hits in range(boxes.crossed + 1, boxes.size):
        slowed = rate_speeds(apply_movement_hits(speeds, hits), scale, CalculationLog())
        move, tmm = format_moves(slowed, "/"), format_tmms(slowed, "/")
        steps.append(f"{move} ({tmm})" if steps else f"Next: Move {move} (TMM {tmm})")
    stopped = "only able to jump" if unit.can_jump else "immobile"
    return f"{', '.join(steps)}, then {stopped}." if steps else f"The next leaves it {stopped}."


def _has_fallen(unit: Subject) -> bool:
    gone = unit.card.condition.gone
    lost = [zone.key for zone in unit.card.zones if gone(zone.structure_key)]
    return isinstance(unit.design, Mech) and bool(why_fallen(unit.design, lost, gone(GYRO)))


def _craft_rolls(unit: Subject) -> Iterator[Roll]:
    for roll, entry in play_data()["fighter_criticals"].items():
        result, _, place = entry.partition("/")
        if result == WEAPON:
            yield Roll(roll, *_craft_weapon(unit, place))
        elif result == AMMO and not unit.ammunition_places:
            yield Roll(roll, "Ammo", "None aboard.")
        else:
            rule = unit.rule(_engine_rule(unit) if result == ENGINE else result, limb="")
            yield Roll(roll, rule.lead, rule.text)


def _craft_weapon(unit: Subject, place: str) -> tuple[str, str]:
    # A lander's sides stand for a fighter's wings.
    place = place if place in unit.design.armor else place.removesuffix("_wing")
    rows = rows_at(unit, [place])
    which = (
        word_rows(rows, "bay" if unit.kind is BattleTechKind.DROPSHIP else "row") if rows else "none there"
    )
    return "Weapon", f"{humanize(place).capitalize()}: {which}."


def _engine_rule(unit: Subject) -> str:
    if unit.kind not in FIGHTERS:
        return "ship_engine"
    return ENGINE if unit.tracks_heat else "heatless_engine"
