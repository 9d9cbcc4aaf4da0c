"""Chooses the conversion for a unit by the class of its design."""

from generator.games.gothic.convert.commander import convert_commander
from generator.games.gothic.convert.ship import convert_ship
from generator.games.gothic.convert.squadron import convert_squadron
from generator.games.gothic.model.designs import Commander, GothicShip
from generator.games.gothic.profile import GothicProfile
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.unit import Squadron, Unit


def convert(unit: Unit[Design], house: HouseRules) -> list[GothicProfile]:
    """Convert a ship or a commander into one profile, or a squadron into several."""
    if isinstance(unit.design, Squadron):
        return convert_squadron(unit)
    if isinstance(unit.design, Commander):
        return [convert_commander(unit.of(Commander))]
    return [convert_ship(unit.of(GothicShip))]
