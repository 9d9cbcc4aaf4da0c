"""What the makers of a card's table lines share."""

from fractions import Fraction

from generator.games.air_strike.figures import Figures
from generator.rules.arithmetic import format_percent
from generator.rules.calculation_log import CalculationLog


class Rows:
    """Holds the figures, and notes the working of each chance."""

    def __init__(self, figures: Figures, working: CalculationLog) -> None:
        self.figures, self.working = figures, working

    def _chance(self, name: str, chance: Fraction, rule: str) -> int:
        return self.working.note(f"{name}, %:", int(format_percent(chance)), f"{chance} × 100", rule)
