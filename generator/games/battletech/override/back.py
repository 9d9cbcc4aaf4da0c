"""Words the back of a card: the rules of play as they bear on that one unit. Start at `build_back`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.common.movement import (
    RatedSpeed,
    Speed,
    format_moves,
    format_tmms,
    rate_speeds,
    rate_thrust,
)
from generator.games.battletech.kinds import FIGHTERS, LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import AVIONICS, ENGINE, GYRO, LEGS, MOTIVE
from generator.games.battletech.override.figures.movement import (
    apply_movement_hits,
    explain_fall,
    list_mech_speeds,
    list_protomech_speeds,
    list_vehicle_speeds,
)
from generator.games.battletech.override.play.critical_table import (
    AMMO,
    WEAPON,
    CriticalTableRow,
    build_critical_table,
    list_rows_at,
    word_rows,
)
from generator.games.battletech.override.play.phrasebook import load_play_data
from generator.games.battletech.override.play.traits import list_ability_rules, list_quirk_rules
from generator.games.battletech.override.play.unit_rules import (
    BLANK,
    TO_ADD,
    CardBackContext,
    build_to_hit_sum,
    list_attack_rules,
    list_loss_rules,
    list_notation_rules,
)
from generator.games.battletech.override.weapons.guns import disable_lost_gear
from generator.model.text import humanize, join_with_dots, pluralize
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import FACES
from generator.rules.wording import Rule, ToHitTerm, gather_rules

# The track of each result that slows a unit.
SLOWING = {"actuator": LEGS, "motive": MOTIVE}

# The back leaves out the short word in brackets that ends some names, such as a location. That of a
# sneak suit tells one from another.
_QUALIFIER = re.compile(r"(?<!Sneak Suit) \((All|[A-Z]{1,3})\)")
# Weapons that have rules beyond their rows, by a word of their names.
_SPECIAL_WEAPON = re.compile(r"\b(Streak|i?Narc)\b")


class CriticalRoll(NamedTuple):
    """One line of a table that is rolled on 2d6."""

    roll: str
    result: str
    effect: str


class Criticals(NamedTuple):
    """A unit's critical hits. It has a `table` for a d6, or `rolls` for 2d6, or neither."""

    hint: str = ""
    table: tuple[CriticalTableRow, ...] = ()
    rolls: tuple[CriticalRoll, ...] = ()
    effects: tuple[Rule, ...] = ()
    faces: range = FACES


class BackSteps(NamedTuple):
    """The numbers of the sections that follow the to-hit sum. One that a back lacks has none."""

    notation: str
    criticals: str
    end_phase: str


class CardBack(NamedTuple):
    """The wording of a card's back, which templates call `unit.back`."""

    subtitle: str
    round: tuple[Rule, ...]
    steps: BackSteps
    to_hit: tuple[ToHitTerm, ...]
    attacks: tuple[Rule, ...]
    notation: tuple[Rule, ...]
    criticals: Criticals
    end_phase: tuple[Rule, ...]
    losses: tuple[Rule, ...]
    abilities: tuple[Rule, ...]
    quirks: tuple[Rule, ...]
    equipment: tuple[Rule, ...]

    @property
    def brief_attack(self) -> tuple[Rule, ...]:
        """The to-hit sum as sentences, each led by its figure, and then the rules of attack."""
        return (*map(_word_term, self.to_hit), *self.attacks)

    @property
    def brief_traits(self) -> tuple[Rule, ...]:
        """Abilities and quirks as one paragraph, which starts by calling them unofficial."""
        unofficial = [*self.abilities, *self.quirks]
        if unofficial:
            unofficial[0] = unofficial[0]._replace(lead=f"Unofficial – {unofficial[0].lead}")
        return tuple(unofficial)


def build_back(card: OverrideCard) -> CardBack:
    """Word the back of a card."""
    context = CardBackContext(card)
    notation, criticals = tuple(list_notation_rules(context)), _build_criticals(context)
    end_phase = tuple(_list_end_phase_rules(context))
    return CardBack(
        subtitle=join_with_dots([_word_subtitle(context), card.pilot.name]),
        round=(context.word_rule("round"), context.word_rule("order", place=_word_place_in_phase(context))),
        steps=_number_sections(notation, criticals.effects, end_phase),
        to_hit=tuple(build_to_hit_sum(context).values()),
        attacks=tuple(list_attack_rules(context)),
        notation=notation,
        criticals=criticals,
        end_phase=end_phase,
        losses=tuple(list_loss_rules(context)),
        abilities=list_ability_rules(card),
        quirks=list_quirk_rules(card),
        equipment=_list_equipment_rules(context),
    )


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


def _list_craft_rolls(context: CardBackContext) -> Iterator[CriticalRoll]:
    """Give the fighters' 2d6 critical table, with what each result does to this craft."""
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
    """Word the result and the effect of a weapon critical in one of a craft's locations."""
    # A lander's sides stand for a fighter's wings.
    place = place if place in context.design.armor else place.removesuffix("_wing")
    rows = list_rows_at(context, [place])
    noun = "bay" if context.kind is BattleTechKind.DROPSHIP else "row"
    which = word_rows(rows, noun) if rows else "none there"
    return "Weapon", f"{humanize(place).capitalize()}: {which}."


def _choose_engine_rule(context: CardBackContext) -> str:
    """Give the key of the rule for an engine hit on this craft."""
    if context.kind not in FIGHTERS:
        return "ship_engine"
    return ENGINE if context.tracks_heat else "heatless_engine"


def _list_critical_effects(context: CardBackContext, table: tuple[CriticalTableRow, ...]) -> Iterator[Rule]:
    """Give the rule for when to check, and then one for each result in the unit's table."""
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
    """Say what Move and TMM are after each further hit on this track."""
    condition = context.card.condition
    boxes = condition.marks.get(track)
    if boxes is None or not boxes.left:
        return "It has no ground move to lose."
    if _has_fallen(context):
        return context.word_rule("slowed").text
    speeds = _list_machine_speeds(disable_lost_gear(context.design, condition.remains.lost_mounts))[:2]
    scale = context.card.tables.movement_scale
    steps: list[str] = []
    for hits in range(boxes.crossed + 1, boxes.size):
        slowed = rate_speeds(apply_movement_hits(speeds, hits), scale, CalculationLog())
        move, tmm = format_moves(slowed, "/"), format_tmms(slowed, "/")
        steps.append(f"{move} ({tmm})" if steps else f"Next: Move {move} (TMM {tmm})")
    stopped = "only able to jump" if context.can_jump else "immobile"
    return f"{', '.join(steps)}, then {stopped}." if steps else f"The next leaves it {stopped}."


def _has_fallen(context: CardBackContext) -> bool:
    """Tell whether the unit is a 'Mech that is down for good."""
    gone = context.card.condition.gone
    lost = [zone.key for zone in context.card.zones if gone(zone.structure_key)]
    return isinstance(context.design, Mech) and bool(explain_fall(context.design, lost, gone(GYRO)))


def _list_end_phase_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give the unit's rules for the End phase: heat, piloting checks and its pilot's roll."""
    is_mech = context.kind is BattleTechKind.MECH
    if context.tracks_heat:
        yield context.word_rule(
            "heat", sources=_word_heat_sources(context), sinks=pluralize(context.card.sinks or 0, "Sink")
        )
        yield context.word_rule("mech_shutdown" if is_mech else "shutdown")
    if is_mech or context.card.thrust is not None:
        blows = "kick, charge or death from above" if context.can_jump else "kick or charge"
        yield context.word_rule(
            "mech_piloting" if is_mech else "fighter_piloting",
            skill=_word_piloting_roll(context),
            blows=blows,
        )
    if context.crew:
        yield context.word_rule("consciousness", falls=" and fall" if is_mech else "")
    if context.kind is BattleTechKind.INFANTRY:
        yield context.word_rule("platoon_losses")


def _word_heat_sources(context: CardBackContext) -> str:
    sources = ["each bay fired" if context.kind is BattleTechKind.DROPSHIP else "each row fired"]
    if context.can_jump and context.readings.jump_heat:
        sources.append(f"{context.readings.jump_heat} for a jump‡")
    if context.kind in (BattleTechKind.MECH, *FIGHTERS) and context.card.condition.crossed(ENGINE):
        sources.append("1 for the engine hit")
    return ", ".join(sources)


def _word_piloting_roll(context: CardBackContext) -> str:
    """Word the roll that passes a piloting check, with the unit's own figure if its skill is known."""
    skill, wounds = context.card.pilot.piloting, context.wounds
    if skill is None:
        return f"2d6 at or over Piloting + {context.crew} hits"
    parts = [pluralize(wounds, f"{context.crew} hit")] if wounds else []
    total = skill + wounds
    if context.card.condition.crossed(AVIONICS):
        parts.append("avionics")
        total += context.phrasebook.figures["avionics"]
    reasons = f" ({skill}, with {' and '.join(parts)})" if parts else ""
    return f"2d6 at or over {total}{reasons}"


def _word_subtitle(context: CardBackContext) -> str:
    if context.kind in LANDERS:
        return "A fighter’s rules, as a house conversion"
    return f"This {context.noun}’s own rules"


def _word_place_in_phase(context: CardBackContext) -> str:
    """Say where the unit comes in a phase: at its first TMM figure, which damage may or may not lower."""
    speeds = (
        context.card.speeds if context.readings.slowed_units_act_earlier else _rate_undamaged_speeds(context)
    )
    return f"; this {context.noun} at {speeds[0].tmm if speeds else 0}"


def _rate_undamaged_speeds(context: CardBackContext) -> tuple[RatedSpeed, ...]:
    """Give the Move and TMM figures of the undamaged design. Troops keep those of their card."""
    design, scale, work = context.design, context.card.tables.movement_scale, CalculationLog()
    if isinstance(design, Craft):
        return (rate_thrust("thrust", design.safe_thrust, "", scale, work),)
    return rate_speeds(_list_machine_speeds(design), scale, work) or context.card.speeds


def _list_machine_speeds(design: BattleTech) -> list[Speed]:
    """List the speeds of a 'Mech, a vehicle or a ProtoMech. Any other design gives none."""
    match design:
        case Mech():
            return list_mech_speeds(design)
        case Vehicle():
            return list_vehicle_speeds(design)
        case ProtoMech():
            return list_protomech_speeds(design)
    return []


def _number_sections(*sections: tuple[Rule, ...]) -> BackSteps:
    """Number the sections that are not empty, from 2. The to-hit sum is 1."""
    numbers = iter("234")
    return BackSteps._make(next(numbers) if section else "" for section in sections)


def _list_equipment_rules(context: CardBackContext) -> tuple[Rule, ...]:
    """Give each item's effect, with those that have the same one together and the unknown last."""
    unknown = load_play_data()["unknown_equipment"]
    effects = [(name, _find_equipment_effect(name) or unknown) for name in _list_working_items(context)]
    effects.sort(key=lambda pair: pair[1] == unknown)
    return gather_rules((name, context.phrasebook.fill(effect)) for name, effect in effects)


@lru_cache(maxsize=512)
def _find_equipment_effect(name: str) -> str:
    """Find what play.yaml says an item does, by the start of its name. Give "" if it is not there."""
    known = (
        entry["does"] for entry in load_play_data()["equipment"] if name.startswith(tuple(entry["names"]))
    )
    return str(next(known, ""))


def _list_working_items(context: CardBackContext) -> Iterator[str]:
    """Name the equipment that still works, and then the sorts of weapon that have rules of their own."""
    for entry in (*context.card.gear.official, *context.card.gear.other):
        if not entry.is_destroyed:
            yield _QUALIFIER.sub("", entry.name)
    for row in context.rows:
        for weapon in row.weapons:
            yield from _SPECIAL_WEAPON.findall(weapon)


def _word_term(term: ToHitTerm) -> Rule:
    """Word a term of the to-hit sum for a running paragraph."""
    if term.figure == TO_ADD:
        return Rule(f"+ {term.lead}", f"{term.text}.")
    if term.figure == BLANK:
        return Rule(term.lead, f"{term.text}.")
    return Rule(term.figure, f"{term.lead} {term.text.removeprefix('…')}.".strip())
