"""Sinks and the heat scale."""

from functools import cache
from typing import Any, NamedTuple

from generator.model.battletech import Craft, Mech
from generator.model.equipment import Ammo
from generator.model.unit import Unit
from generator.rules.arithmetic import round_half_up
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
    dissipation, shown = count, ""
    if design.double_sinks:
        dissipation, shown = count * 2, f"{count} × 2"
    elif prototypes := len(design.with_flag("is_double_heat_sink_prototype")):
        dissipation, shown = count + prototypes, f"({count} + {prototypes} prototypes)"
    sinks = work.divide("sinks", dissipation, tables.divisors["heat"], "Sinks", shown=shown)
    return _with_equipment(sinks, design, count, work) if isinstance(design, Mech) else sinks


def _with_equipment(sinks: int, mech: Mech, count: int, work: Working) -> int:
    if mech.with_flag("partial_wing"):
        more = constants()["partial_wing"]["sinks"]
        sinks = work.note("sinks", sinks + more, f"{sinks} + {more}", f"A partial wing adds {more} to Sinks")
    if pods := sum(isinstance(m.item, Ammo) and m.item.ammo_type == "coolant_pod" for m in mech.mounts):
        divisor, bonus = constants()["coolant_pods"]["divisor"], constants()["coolant_pods"]["bonus"]
        formula = f"{sinks} + {count} × {pods} / {divisor} + {bonus}"
        sinks += round_half_up(count * pods, divisor) + bonus
        work.note("sinks", sinks, formula, "Coolant pods add to Sinks")
    if mech.armor_type == "stealth":
        less = constants()["stealth_sinks"]
        rule = f"Stealth armor takes {less} from Sinks"
        sinks = work.note("sinks", max(sinks - less, 0), f"{sinks} − {less}", rule)
    return sinks


def sinks_left(unit: Unit[Any], whole: int, tables: Tables, work: Working) -> int:
    """Sinks after any recorded loss of heat sinks."""
    count = unit.damage.left.get("heat_sinks", unit.design.heat_sinks)
    return sinks_of(unit.design, count, tables, work) if count < unit.design.heat_sinks else whole
