"""Works out the Sinks figure: how much heat a unit sheds in a turn, on Override's scale."""

from dataclasses import replace

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.override.tables import Tables, constants
from generator.rules.arithmetic import round_half_up
from generator.rules.calculation_log import CalculationLog


def convert_sinks(design: Mech | Craft, count: int, tables: Tables, work: CalculationLog) -> int:
    """Work out Sinks from the `count` of heat sinks that work."""
    dissipation, shown = count, ""
    if isinstance(design, Mech) and design.odd_sinks:
        dissipation = replace(design, heat_sinks=count).dissipation
        doubles = dissipation - count
        shown = f"({doubles} × 2 + {count - doubles})"
    elif design.double_sinks:
        dissipation, shown = count * 2, f"{count} × 2"
    sinks = work.divide("sinks", dissipation, tables.divisors["heat"], "Sinks", shown=shown)
    return _apply_equipment(sinks, design, count, work) if isinstance(design, Mech) else sinks


def _apply_equipment(sinks: int, mech: Mech, count: int, work: CalculationLog) -> int:
    """Adjust a 'Mech's Sinks for a partial wing, coolant pods and stealth armor."""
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


def convert_sinks_left(
    design: Mech | Craft,
    count: int | None,
    whole: int,
    tables: Tables,
    work: CalculationLog,
    *,
    changed: bool = False,
) -> int:
    """Work out Sinks after damage, with `count` heat sinks left.

    The `whole` figure stands unless some are lost, or the design's equipment has `changed`.
    """
    if count is None and not changed:
        return whole
    return convert_sinks(design, design.heat_sinks if count is None else count, tables, work)
