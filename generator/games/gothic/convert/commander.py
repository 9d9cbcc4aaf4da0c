"""Converts a commander into the profile of his own card."""

from dataclasses import replace

from generator.games.gothic.damage.condition import add_harmless_boxes, build_condition_without_hull
from generator.games.gothic.fitting.commanders import (
    EquippedCommander,
    build_reroll_tracks,
    count_rerolls,
    describe_bonuses,
    describe_leadership,
    describe_odd_rerolls,
    equip_commander,
)
from generator.games.gothic.fitting.options import list_option_names
from generator.games.gothic.fitting.purchases import warn_of_unknown_effects
from generator.games.gothic.model.designs import FACTIONS, Commander
from generator.games.gothic.profile import GothicProfile
from generator.games.gothic.rules.effects import AppliedEffect
from generator.games.gothic.rules.tables import list_orders, look_up_faction
from generator.model.text import join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition_builder import ConditionBuilder

NO_FLAGSHIP = 'No flagship is named with "aboard", so no ship\'s card shows these bonuses.'


def convert_commander(unit: Unit[Commander]) -> GothicProfile:
    """Convert a commander. Once he is aboard a ship, his re-rolls are ticked on its card."""
    design, working, builder = unit.design, CalculationLog(), ConditionBuilder(unit)
    commander = equip_commander(unit, builder.rejections)
    purchases = commander.purchases
    effects = list(purchases.list_effects(purchases.describe_circumstances()))
    formula = " + ".join(f"{each.points} {each.label}" for each in commander.fitted if each.points)
    points = working.note("Points", commander.points, formula, "As listed")
    tracks = [] if unit.carrier else list(build_reroll_tracks(effects))
    add_harmless_boxes(builder, tracks, ())
    condition = build_condition_without_hull(builder)
    # Leadership that is neither a number nor a bonus is printed as it is written.
    written = "" if commander.renown else design.leadership.removeprefix("Ldr ")
    return GothicProfile(
        condition=condition,
        rejections=builder.rejections.problems,
        unit=replace(unit, points=points),
        template="bfg/commander.yaml",
        subtitle=join_with_dots([FACTIONS[design.faction], unit.carrier and f"aboard {unit.carrier}"]),
        faction=design.faction,
        points=points,
        price=" ".join(filter(None, _describe_purchases(unit, commander, effects, formula))),
        leadership=unit.choices.get("leadership") or describe_leadership(effects) or written or None,
        rerolls=count_rerolls(effects),
        options=list_option_names(design.fit),
        taken=tuple(each.name for each in commander.fitted[1:]),
        not_offered=purchases.not_offered,
        special_rules=purchases.rules,
        renown=commander.renown,
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        orders=list_orders(look_up_faction(design.faction).barred_orders, design.faction),
        warnings=tuple(warn_of_unknown_effects(purchases.unknown)),
        working=tuple(working.steps),
    )


def _describe_purchases(
    unit: Unit[Commander], commander: EquippedCommander, effects: list[AppliedEffect], formula: str
) -> list[str]:
    """Word what a commander costs and gives. A sentence that does not apply is empty."""
    design, bought = unit.design, commander.fitted[1:]
    is_sum = sum(bool(each.points) for each in commander.fitted) > 1
    free = [*design.upgrades, *(each.label for each in bought if not (is_sum and each.points))]
    rerolls = count_rerolls(effects)
    odd_rerolls = describe_odd_rerolls(effects) if rerolls else design.rerolls.strip("0")
    bonuses = describe_bonuses(effects)
    needs_ship = any(each.effect.figure not in ("rerolls", "points") for each in effects)
    return [
        f"{formula} = {commander.points} pts." if is_sum else "",
        f"Re-rolls: {odd_rerolls}." if odd_rerolls else "",
        f"Has {', '.join(free)}." if free else "",
        f"Add to the flagship’s Ld: {bonuses}." if bonuses else "",
        f"Cross off re-rolls ({rerolls}) on the card of {unit.carrier}." if rerolls and unit.carrier else "",
        NO_FLAGSHIP if needs_ship and (design.fit.effects or bought) and not unit.carrier else "",
    ]
