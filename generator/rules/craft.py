"""What every ruleset says alike of an aerospace craft."""

from fractions import Fraction

from generator.model.battletech import Craft, Mount
from generator.model.text import format_number, humanize
from generator.rules.arithmetic import ceil_div
from generator.rules.working import Working

ARC_LABELS = {"left_wing_rear": "Left wing, rear", "right_wing_rear": "Right wing, rear"}
OVERTHRUST = Fraction(3, 2)


def max_thrust(safe: int, working: Working | None = None) -> int:
    formula = f"{safe} × {format_number(OVERTHRUST)}"
    return (working or Working()).note(
        "Maximum thrust:", ceil_div(safe * OVERTHRUST), formula, "Total Warfare: rounded up"
    )


def shape_of(design: Craft) -> str:
    return "spheroid" if design.spheroid else "aerodyne"


def arc_of(mount: Mount, design: Craft) -> str:
    side = mount.location.removesuffix("_wing")
    if side not in ("left", "right"):
        return mount.location
    if design.spheroid:
        return f"aft_{side}" if mount.rear else f"fore_{side}"
    return f"{side}_wing_rear" if mount.rear else f"{side}_wing"


def arc_label(arc: str) -> str:
    return ARC_LABELS.get(arc, humanize(arc).capitalize())
