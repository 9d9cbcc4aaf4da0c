"""From a ship, a squadron or a commander to its card."""

from generator.model.design import Design
from generator.model.gothic import Commander, Ship
from generator.model.unit import Squadron, Unit
from generator.rules.bfg.commander import commander_profile
from generator.rules.bfg.profile import GothicProfile
from generator.rules.bfg.ship import ship_profile
from generator.rules.bfg.squadron import squadron_profiles


def convert(unit: Unit[Design]) -> list[GothicProfile]:
    """Make the card of a ship or a commander, or the cards of a squadron."""
    if isinstance(unit.design, Squadron):
        return squadron_profiles(unit)
    if isinstance(unit.design, Commander):
        return [commander_profile(unit.of(Commander))]
    return [ship_profile(unit.of(Ship))]
