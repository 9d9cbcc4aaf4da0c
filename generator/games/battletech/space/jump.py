"""The integrity of a K-F drive and of a jump sail."""

from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.kinds import CAPITAL_SHIPS
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.space.constants import Constants, Jump
from generator.model import limits
from generator.model.text import format_number
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

RULE = "Strategic Operations: rounded up"


class Integrity(NamedTuple):
    """The pips of a K-F drive or of a sail."""

    label: str
    points: int
    # Its key in the condition.
    key: str
    lost: int = 0


def jump_systems(design: Craft, rules: Constants, working: CalculationLog) -> dict[str, Integrity]:
    """Work out the integrity of a ship's drive and sail, where it has them."""
    if not isinstance(design, Ship) or design.kind not in CAPITAL_SHIPS:
        return {}
    limits.check(int(design.tons), limits.FIGURE, "tons", design.place)
    found = {}
    if design.kind in rules.jump.drive and design.kf_core != "none":
        found["kf_drive"] = Integrity("K-F drive", _drive(design, rules.jump, working), "kf_drive_left")
    if design.sail:
        found["sail"] = Integrity("Sail", _sail(design, rules.jump, working), "sail_left")
    return found


def _drive(ship: Ship, jump: Jump, working: CalculationLog) -> int:
    percent = Fraction(jump.core_percent[ship.kf_core])
    if ship.kf_core == "primitive":
        percent += jump.primitive_percent_per_light_year * ship.jump_range
    drive, mass = jump.drive[ship.kind], ceil_div(ship.tons * percent, 100)
    points = ceil_div(Fraction(drive["base"]) + Fraction(mass, drive["tons_per_point"]))
    limits.check(points, limits.ARMOR_POINTS, "points of K-F integrity", ship.place)
    formula = f"{drive['base']} + {format_number(mass)} t of drive / {format_number(drive['tons_per_point'])}"
    return working.note("K-F integrity:", points, formula, RULE)


def _sail(ship: Ship, jump: Jump, working: CalculationLog) -> int:
    least, per_point = jump.sail["least_tons"], jump.sail["tons_per_point"]
    ratio = jump.ship_tons_per_sail_ton[ship.kind]
    formula = f"1 + ({least} + {format_number(ship.tons)} / {format_number(ratio)}) / {per_point}"
    return working.note(
        "Sail integrity:", 1 + ceil_div(least + Fraction(ship.tons, ratio), per_point), formula, RULE
    )
