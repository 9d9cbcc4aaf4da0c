"""From a ship, a squadron or a commander to its card."""

from dataclasses import replace
from typing import Any

from generator.model.gothic import FACTIONS, Commander
from generator.model.house import HouseRules
from generator.model.unit import Squadron, Unit
from generator.rules.bfg import notation
from generator.rules.bfg.profile import GothicProfile
from generator.rules.bfg.ship import ship_profile
from generator.rules.bfg.squadron import squadron_profiles
from generator.rules.bfg.tables import faction, orders
from generator.rules.state import Track
from generator.rules.working import Working

MOST_REROLL_BOXES = 12


def convert(unit: Unit[Any], house: HouseRules) -> list[GothicProfile]:
    if isinstance(unit.design, Squadron):
        return squadron_profiles(unit)
    return [_commander(unit) if isinstance(unit.design, Commander) else ship_profile(unit)]


def _commander(unit: Unit[Commander]) -> GothicProfile:
    design, working = unit.design, Working()
    points = working.note("Points", design.points if unit.points is None else unit.points, "", "As listed")
    boxes = min(notation.number(design.rerolls) or 0, MOST_REROLL_BOXES)
    said = "" if design.rerolls in ("", str(boxes)) else f"Re-rolls: {design.rerolls}."
    upgrades = f"Has {', '.join(design.upgrades)}." if design.upgrades else ""
    return GothicProfile(
        entry=replace(unit, points=points),
        template="bfg/commander.yaml",
        subtitle=FACTIONS[design.faction],
        faction=design.faction,
        points=points,
        price=f"{said} {upgrades}".strip(),
        leadership=unit.choices.get("leadership") or design.leadership.removeprefix("Ldr ") or None,
        special_rules=design.rules,
        tracks=(Track("Re-rolls", ("",) * boxes),) if boxes else (),
        orders=orders(faction(design.faction).barred_orders),
        working=tuple(working.steps),
    )
