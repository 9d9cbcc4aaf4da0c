"""From a ship, a squadron or a commander to its card."""

from dataclasses import replace

from generator.model.design import Design
from generator.model.gothic import FACTIONS, Commander, Ship
from generator.model.unit import Squadron, Unit
from generator.rules.bfg import notation
from generator.rules.bfg.condition import add_table_state, judge_without_hull
from generator.rules.bfg.profile import GothicProfile
from generator.rules.bfg.ship import ship_profile
from generator.rules.bfg.squadron import squadron_profiles
from generator.rules.bfg.tables import faction_rules, list_orders
from generator.rules.judging import ConditionBuilder
from generator.rules.working import Working
from generator.rules.zones import Track

MOST_REROLL_BOXES = 12


def convert(unit: Unit[Design]) -> list[GothicProfile]:
    """Make the card of a ship or a commander, or the cards of a squadron."""
    if isinstance(unit.design, Squadron):
        return squadron_profiles(unit)
    if isinstance(unit.design, Commander):
        return [_commander(unit.of(Commander))]
    return [ship_profile(unit.of(Ship))]


def _commander(unit: Unit[Commander]) -> GothicProfile:
    design, working = unit.design, Working()
    points = working.note("Points", design.points if unit.points is None else unit.points, "", "As listed")
    boxes = min(notation.parse_number(design.rerolls) or 0, MOST_REROLL_BOXES)
    said = "" if design.rerolls in ("", str(boxes)) else f"Re-rolls: {design.rerolls}."
    upgrades = f"Has {', '.join(design.upgrades)}." if design.upgrades else ""
    tracks = [Track("Re-rolls", ("",) * boxes, key="rerolls")] if boxes else []
    builder = ConditionBuilder(unit)
    add_table_state(builder, tracks, ())
    condition = judge_without_hull(builder)
    return GothicProfile(
        condition=condition,
        slips=builder.slips.problems,
        unit=replace(unit, points=points),
        template="bfg/commander.yaml",
        subtitle=FACTIONS[design.faction],
        faction=design.faction,
        points=points,
        price=f"{said} {upgrades}".strip(),
        leadership=unit.choices.get("leadership") or design.leadership.removeprefix("Ldr ") or None,
        special_rules=design.rules,
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        orders=list_orders(faction_rules(design.faction).barred_orders),
        working=tuple(working.steps),
    )
