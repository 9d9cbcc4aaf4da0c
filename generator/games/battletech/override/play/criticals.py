"""Words one unit's critical hits: when to check, its table, and what each result does."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.common.movement import format_moves, format_tmms, rate_speeds
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.override.condition import ENGINE, GYRO, LEGS, MOTIVE
from generator.games.battletech.override.figures.movement import (
    apply_movement_hits,
    explain_fall,
    list_machine_speeds,
)
from generator.games.battletech.override.play.critical_table import (
    AMMO,
    DROPSHIP_ROLLS,
    WEAPON,
    CriticalTableRow,
    build_critical_table,
    build_dropship_table,
    list_rows_at,
    word_rows,
)
from generator.games.battletech.override.play.phrasebook import load_play_data
from generator.games.battletech.override.play.unit_rules import CardBackContext
from generator.games.battletech.override.weapons.guns import disable_lost_gear
from generator.model.text import humanize
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import FACES
from generator.rules.wording import Rule

# The track of each result that slows a unit.
SLOWING = {"actuator": LEGS, "motive": MOTIVE}
DROPSHIP_RESULTS = (WEAPON, "crew_hit", "aiming_systems", "ship_engine", "fuel", "holds", "flight_systems")


class CriticalRoll(NamedTuple):
    """One line of a table that is rolled on 2d6."""

    roll: str
    result: str
    effect: str


class Criticals(NamedTuple):
    """A unit's critical hits. It has a `table` under its `faces`, or a list of `rolls`, or neither."""

    hint: str = ""
    # When a hit is critical.
    check: tuple[Rule, ...] = ()
    table: tuple[CriticalTableRow, ...] = ()
    rolls: tuple[CriticalRoll, ...] = ()
    results: tuple[Rule, ...] = ()
    faces: range = FACES

    @property
    def effects(self) -> tuple[Rule, ...]:
        """The check and the results, as one list."""
        return (*self.check, *self.results)


def build_criticals(context: CardBackContext) -> Criticals:
    """Word a unit's critical hits. Troops have none."""
    if isinstance(context.design, Craft):
        return _build_craft_criticals(context)
    if isinstance(context.design, Mech | Vehicle):
        key = "mech_check" if context.kind is BattleTechKind.MECH else "vehicle_check"
        rotor = ", except in the rotor" if context.kind is BattleTechKind.VTOL else ""
        table = build_critical_table(context)
        check, results = context.word_rule(key, rotor=rotor), tuple(_list_results(context, table))
        return Criticals("for each one, roll 1d6 on this table", (check,), table, results=results)
    if context.kind is BattleTechKind.PROTOMECH:
        return Criticals(check=(context.word_rule("protomech_check"),))
    return Criticals()


def _build_craft_criticals(context: CardBackContext) -> Criticals:
    """Word the critical hits of a craft. A Small Craft's are a fighter's."""
    hint = "for each one, roll 2d6 on this table" + ("" if context.kind in FIGHTERS else "‡")
    check = (context.word_rule("fighter_check", threshold=f"{context.card.threshold} (your Threshold)"),)
    if context.kind is BattleTechKind.DROPSHIP:
        results = tuple(map(context.word_rule, DROPSHIP_RESULTS))
        return Criticals(hint, check, build_dropship_table(), results=results, faces=DROPSHIP_ROLLS)
    return Criticals(
        hint, check, rolls=tuple(_list_craft_rolls(context)), results=(context.word_rule(WEAPON),)
    )


def _list_craft_rolls(context: CardBackContext) -> Iterator[CriticalRoll]:
    """Give the fighters' 2d6 critical table, with what each result does to this craft."""
    for roll, entry in load_play_data()["fighter_criticals"].items():
        result, _, place = entry.partition("/")
        if result == WEAPON:
            yield CriticalRoll(roll, *_word_craft_weapon_hit(context, place))
        elif result == AMMO and not context.ammunition_places:
            yield CriticalRoll(roll, "Ammo", "No effect: you have no ammunition.")
        else:
            rule = context.word_rule(_choose_engine_rule(context) if result == ENGINE else result, limb="")
            yield CriticalRoll(roll, rule.lead, rule.text)


def _word_craft_weapon_hit(context: CardBackContext, place: str) -> tuple[str, str]:
    """Word the result and the effect of a weapon critical in one of a craft's locations."""
    # A lander's sides stand for a fighter's wings.
    place = place if place in context.design.armor else place.removesuffix("_wing")
    rows = list_rows_at(context, [place])
    which = word_rows(rows) if rows else "no weapon to lose"
    return "Weapon", f"{humanize(place).capitalize()}: {which}."


def _choose_engine_rule(context: CardBackContext) -> str:
    """Give the key of the rule for an engine hit on this craft."""
    if context.kind not in FIGHTERS:
        return "ship_engine"
    return ENGINE if context.tracks_heat else "heatless_engine"


def _list_results(context: CardBackContext, table: tuple[CriticalTableRow, ...]) -> Iterator[Rule]:
    """Give a rule for each result in the unit's table."""
    limb = context.phrasebook.word_phrase("limb_ammunition") if context.kind is BattleTechKind.MECH else ""
    for result in dict.fromkeys(result for row in table for result in row.results):
        steps = _word_slowing_steps(context, SLOWING[result]) if result in SLOWING else ""
        yield context.word_rule(result, steps=steps, limb=limb)


def _word_slowing_steps(context: CardBackContext, track: str) -> str:
    """Say what Move and TMM are after each further hit on this track."""
    condition = context.card.condition
    boxes = condition.marks.get(track)
    if boxes is None or not boxes.left:
        return context.phrasebook.word_phrase("not_slowed")
    if _has_fallen(context):
        return context.word_rule("slowed").text
    speeds = list_machine_speeds(disable_lost_gear(context.design, condition.remains.lost_mounts))[:2]
    scale = context.card.tables.movement_scale
    steps: list[str] = []
    for hits in range(boxes.crossed + 1, boxes.size):
        slowed = rate_speeds(apply_movement_hits(speeds, hits), scale, CalculationLog())
        move, tmm = format_moves(slowed, " / "), format_tmms(slowed, " / ")
        steps.append(context.phrasebook.word_phrase("slowing_step", hits=hits, move=move, tmm=tmm))
    stopped = "you can only jump" if context.can_jump else "you are immobile"
    return " ".join([*steps, context.phrasebook.word_phrase("stopped", hits=boxes.size, stopped=stopped)])


def _has_fallen(context: CardBackContext) -> bool:
    """Tell whether the unit is a 'Mech that is down for good."""
    gone = context.card.condition.gone
    lost = [zone.key for zone in context.card.zones if gone(zone.structure_key)]
    return isinstance(context.design, Mech) and bool(explain_fall(context.design, lost, gone(GYRO)))
