"""Sinks and the heat scale."""

from functools import cache
from typing import Any, NamedTuple

from generator.model.battletech import Craft, Mech
from generator.model.equipment import Ammo
from generator.model.unit import Unit
from generator.rules.arithmetic import near
from generator.rules.override.tables import Tables, constants
from generator.rules.working import Working


class HeatStep(NamedTuple):
    heat: int
    effect: str


@cache
def heat_scale(move: str) -> tuple[HeatStep, ...]:
    return tuple(
        HeatStep(heat, text.format(move=move)) for heat, text in enumerate(constants()["heat_scale"])
    )


def sinks_of(design: Mech | Craft, count: int, tables: Tables, work: Working) -> int:
    """`count` is the number of heat sinks that work."""
    prototypes = 0 if design.double_sinks else len(design.with_flag("is_double_heat_sink_prototype"))
    dissipation = count * (2 if design.double_sinks else 1) + prototypes
    shown = (
        f"{count} × 2"
        if design.double_sinks
        else f"({count} + {prototypes} prototypes)"
        if prototypes
        else ""
    )
    sinks = work.divide("sinks", dissipation, tables.divisors["heat"], "Sinks", shown=shown)
    if not isinstance(design, Mech):
        return sinks
    if design.with_flag("partial_wing"):
        sinks = work.note("sinks", sinks + 1, f"{sinks} + 1", "A partial wing adds 1 to Sinks")
    if pods := sum(isinstance(m.item, Ammo) and m.item.ammo_type == "coolant_pod" for m in design.mounts):
        formula = f"{sinks} + {count} × {pods} / 50 + 1"
        sinks = work.note("sinks", sinks + near(count * pods, 50) + 1, formula, "Coolant pods add to Sinks")
    if design.armor_type == "stealth":
        sinks = work.note("sinks", max(sinks - 2, 0), f"{sinks} − 2", "Stealth armor takes 2 from Sinks")
    return sinks


def sinks_left(unit: Unit[Any], whole: int, tables: Tables, work: Working) -> int:
    """Sinks after any recorded loss of heat sinks."""
    count = unit.damage.left.get("heat_sinks", unit.design.heat_sinks)
    return sinks_of(unit.design, count, tables, work) if count < unit.design.heat_sinks else whole
