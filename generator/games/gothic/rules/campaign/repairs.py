"""A fleet's renown and repair points, for its summary."""

from collections.abc import Sequence

from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.profile import EscortsProfile, GothicProfile, ShipProfile
from generator.rules.profile import Profile


def campaign_totals(profiles: Sequence[Profile]) -> dict[str, int]:
    """Give the renown of a fleet's commander, the repair points that he has, and those that it needs."""
    renown = next((holder.renown for holder in _holders(profiles)), None)
    if renown is None:
        return {}
    totals = {"Renown": renown.points, "Repair points": renown.repair_points}
    if renown.repair_rolls:
        totals[f"Further repair rolls of {renown.repair_roll} (at least 1)"] = renown.repair_rolls
    if needed := sum(map(_repair_cost, profiles)):
        totals["Repairs needed"] = needed
    return totals


def campaign_warnings(profiles: Sequence[Profile]) -> list[str]:
    """Warn of a fleet with several commanders of renown."""
    names = [holder.label for holder in _holders(profiles)]
    if len(names) < 2:
        return []
    return [f"A fleet has one renown, but {' and '.join(names)} each have it. Repair points are the first's."]


def _holders(profiles: Sequence[Profile]) -> list[GothicProfile]:
    return [each for each in profiles if isinstance(each, GothicProfile) and each.renown]


def _repair_cost(unit: Profile) -> int:
    """A capital ship that is lost is replaced, and one that is withdrawn returns whole."""
    if not isinstance(unit, ShipProfile | EscortsProfile) or unit.unit.status == "reserve":
        return 0
    if isinstance(unit, EscortsProfile):
        return sum(map(_repair_cost, unit.ships))
    lost = int(unit.type == "Escort") if unit.condition.is_destroyed else sum(h.crossed for h in unit.hull)
    rate: int = CAMPAIGN["necron_repair_cost"] if unit.faction == "necrons" else 1
    return lost * rate
