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
    CriticalTableRow,
    build_critical_table,
    list_rows_at,
    word_rows,
)
from generator.games.battletech.override.back.subject import CardBackContext, list_machine_speeds
from generator.games.battletech.override.condition import explain_fall
from generator.games.battletech.override.condition_builder import ENGINE, GYRO, LEGS, MOTIVE
from generator.games.battletech.override.guns import disable_lost_gear
from generator.games.battletech.override.movement import apply_movement_hits
from generator.games.battletech.override.play import load_play_data
from generator.model.text import humanize
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import FACES
from generator.rules.wording import Rule

# The track of each result that slows a unit.
SLOWING = {"actuator": LEGS, "motive": MOTIVE}


class CriticalRoll(NamedTuple):
    """One line of a table that is rolled on 2d6."""

    roll: str
    result: str
    effect: str


class Criticals(NamedTuple):
    """A unit has a `table` for a d6, or `rolls` for 2d6, or neither."""

    hint: str = ""
    table: tuple[CriticalTableRow, ...] = ()
    rolls: tuple[CriticalRoll, ...] = ()
    effects: tuple[Rule, ...] = ()
    faces: range = FACES


def _build_criticals(context: CardBackContext) -> Criticals:
    """Word a unit's critical hits. Troops have none."""
    check = context.phrasebook.fill("{critical_roll}+ on 2d6, then")
    if isinstance(context.design, Craft):
        whose = "2d6" if context.kind in FIGHTERS else "2d6 on a fighter’s table‡"
        when = context.word_rule("fighter_check", threshold=f"its Threshold of {context.card.threshold}")
        return Criticals(
            f"{check} {whose}",
            rolls=tuple(_list_craft_rolls(context)),
            effects=(when, context.word_rule(WEAPON)),
        )
    if isinstance(context.design, Mech | Vehicle):
        table = build_critical_table(context)
        return Criticals(f"{check} a d6", table, effects=tuple(_list_critical_effects(context, table)))
    if context.kind is BattleTechKind.PROTOMECH:
        return Criticals(effects=(context.word_rule("protomech_check"),))
    return Criticals()


def _list_critical_effects(context: CardBackContext, table: tuple[CriticalTableRow, ...]) -> Iterator[Rule]:
    is_mech = context.kind is BattleTechKind.MECH
    if is_mech:
        yield context.word_rule("mech_check")
    else:
        yield context.word_rule(
            "vehicle_check", rotor=" No rotor table." if context.kind is BattleTechKind.VTOL else ""
        )
    for result in dict.fromkeys(result for row in table for result in row.results):
        if result in SLOWING:
            yield context.word_rule(result, steps=_word_slowing_steps(context, SLOWING[result]))
        else:
            yield context.word_rule(
                result, limb=context.phrasebook.fill("{limb_ammunition}") if is_mech else ""
            )


def _word_slowing_steps(context: CardBackContext, track: str) -> str:
    """Give Move and TMM after each further hit."""
    condition = context.card.condition
    boxes = condition.marks.get(track)
    if boxes is None or not boxes.left:
        return "It has no ground move to lose."
    if _has_fallen(context):
        return context.word_rule("slowed").text
    speeds = list_machine_speeds(disable_lost_gear(context.design, condition.remains.lost_mounts))[:2]
    scale = context.card.tables.movement_scale
    steps: list[str] = []
    for hits in range(boxes.crossed + 1, boxes.size):
        slowed = rate_speeds(apply_movement_hits(speeds, hits), scale, CalculationLog())
        move, tmm = format_moves(slowed, "/"), format_tmms(slowed, "/")
        steps.append(f"{move} ({tmm})" if steps else f"Next: Move {move} (TMM {tmm})")
    stopped = "only able to jump" if context.can_jump else "immobile"
    return f"{', '.join(steps)}, then {stopped}." if steps else f"The next leaves it {stopped}."


def _has_fallen(context: CardBackContext) -> bool:
    gone = context.card.condition.gone
    lost = [zone.key for zone in context.card.zones if gone(zone.structure_key)]
    return isinstance(context.design, Mech) and bool(explain_fall(context.design, lost, gone(GYRO)))


def _list_craft_rolls(context: CardBackContext) -> Iterator[CriticalRoll]:
    for roll, entry in load_play_data()["fighter_criticals"].items():
        result, _, place = entry.partition("/")
        if result == WEAPON:
            yield CriticalRoll(roll, *_word_craft_weapon_hit(context, place))
        elif result == AMMO and not context.ammunition_places:
            yield CriticalRoll(roll, "Ammo", "None aboard.")
        else:
            rule = context.word_rule(_choose_engine_rule(context) if result == ENGINE else result, limb="")
            yield CriticalRoll(roll, rule.lead, rule.text)


def _word_craft_weapon_hit(context: CardBackContext, place: str) -> tuple[str, str]:
    # A lander's sides stand for a fighter's wings.
    place = place if place in context.design.armor else place.removesuffix("_wing")
    rows = list_rows_at(context, [place])
    which = (
        word_rows(rows, "bay" if context.kind is BattleTechKind.DROPSHIP else "row") if rows else "none there"
    )
    return "Weapon", f"{humanize(place).capitalize()}: {which}."


def _choose_engine_rule(context: CardBackContext) -> str:
    if context.kind not in FIGHTERS:
        return "ship_engine"
    return ENGINE if context.tracks_heat else "heatless_engine"
