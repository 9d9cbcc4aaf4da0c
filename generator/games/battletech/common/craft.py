"""The maximum thrust and the shape of an aerospace craft, which are the same in every ruleset."""

from fractions import Fraction

from generator.games.battletech.model.aerospace import Craft
from generator.model.text import format_number
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

OVERTHRUST = Fraction(3, 2)


def compute_max_thrust(safe: int, working: CalculationLog | None = None) -> int:
    """Work out maximum thrust from safe thrust."""
    formula = f"{safe} × {format_number(OVERTHRUST)}"
    return (working or CalculationLog()).note(
        "Maximum thrust:", ceil_div(safe * OVERTHRUST), formula, "Total Warfare: rounded up"
    )


def shape_of(design: Craft) -> str:
    """Name a craft's shape: `spheroid` or `aerodyne`."""
    return "spheroid" if design.spheroid else "aerodyne"
