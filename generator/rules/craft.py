"""What every ruleset says alike of an aerospace craft."""

from fractions import Fraction

from generator.model.text import figure
from generator.rules.arithmetic import up
from generator.rules.working import Working

KIND_TITLES = {
    "fighter": "Aerospace Fighter",
    "conventional_fighter": "Conventional Fighter",
    "small_craft": "Small Craft",
    "dropship": "DropShip",
    "jumpship": "JumpShip",
    "warship": "WarShip",
    "station": "Space Station",
}
OVERTHRUST = Fraction(3, 2)


def max_thrust(safe: int, working: Working | None = None) -> int:
    formula = f"{safe} × {figure(OVERTHRUST)}"
    return (working or Working()).note(
        "Maximum thrust:", up(safe * OVERTHRUST), formula, "Total Warfare: rounded up"
    )
