"""Telling a campaign's fleet from one for a single game, since their prices differ."""

from collections.abc import Sequence
from dataclasses import replace

from generator.games.gothic.kinds import GothicKind
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.model.design import Design
from generator.model.unit import Unit

EARNED = ("renown", "systems", "crew_skills")
PRICED = (GothicKind.SHIP, GothicKind.ESCORT_SQUADRON)


def with_campaign_prices(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """If anything on a side was earned in a campaign, price for one each ship that does not say otherwise."""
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
