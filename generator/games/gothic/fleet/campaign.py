"""The campaign rules for a whole side: its prices, its renown and its repair points."""

from collections.abc import Sequence
from dataclasses import replace

from generator.games.gothic.kinds import GothicKind
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.model.design import Design
from generator.model.unit import Unit
from generator.rules.profile import Profile

EARNED = ("renown", "systems", "crew_skills")
PRICED = (GothicKind.SHIP, GothicKind.ESCORT_SQUADRON)


def set_campaign_pricing(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Mark a side's ships for campaign prices if anything on it was earned in a campaign.

    A ship whose entry says otherwise keeps its own choice.
    """
    if not any(_has_earned(each) for unit in units for each in (unit, *unit.members)):
        return list(units)
    return [
        replace(unit, choices={"campaign": True, **unit.choices}) if unit.design.kind in PRICED else unit
        for unit in units
    ]


def _has_earned(unit: Unit[Design]) -> bool:
    refits = unit.choices.get("refits", ())
    is_refitted = any(key in table for key in refits for table in CAMPAIGN["refits"].values())
    return is_refitted or any(map(unit.choices.get, EARNED))


def compute_campaign_totals(profiles: Sequence[Profile]) -> dict[str, int]:
    """Work out the renown of a side's commander, the repair points that he has, and those that it needs."""
    renown = next((holder.renown for holder in _list_renowned(profiles)), None)
    if renown is None:
        return {}
    totals = {"Renown": renown.points, "Repair points": renown.repair_points}
    if renown.repair_rolls:
        totals[f"Further repair rolls of {renown.repair_roll} (at least 1)"] = renown.repair_rolls
    if needed := sum(map(_count_repair_points, profiles)):
        totals["Repairs needed"] = needed
    return totals


def _list_renowned(profiles: Sequence[Profile]) -> list[GothicProfile]:
    return [each for each in profiles if isinstance(each, GothicProfile) and each.renown]


def _count_repair_points(unit: Profile) -> int:
    """Count the repair points that a unit needs.

    A capital ship that is lost is replaced, and one that is withdrawn returns whole.
    """
    if not isinstance(unit, ShipProfile | EscortsProfile) or unit.unit.status == "reserve":
        return 0
    if isinstance(unit, EscortsProfile):
        return sum(map(_count_repair_points, unit.ships))
    lost = int(unit.type == "Escort") if unit.condition.is_destroyed else sum(h.crossed for h in unit.hull)
    rate: int = CAMPAIGN["necron_repair_cost"] if unit.faction == "necrons" else 1
    return lost * rate


def check_renown(profiles: Sequence[Profile]) -> list[str]:
    """Warn of a fleet with several commanders of renown."""
    names = [holder.label for holder in _list_renowned(profiles)]
    if len(names) < 2:
        return []
    return [f"A fleet has one renown, but {' and '.join(names)} each have it. Repair points are the first's."]
