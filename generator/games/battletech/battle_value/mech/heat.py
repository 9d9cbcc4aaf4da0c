"""How much heat a 'Mech can spend on its weapons."""

from dataclasses import replace

from generator.games.battletech.battle_value.inventory import Inventory, list_working_mounts
from generator.games.battletech.battle_value.mech.movement import _is_standard_lam, _MechMovement
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import HEAT_ALLOWANCE, find_radical_sink_bonus
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact, ceil_div, round_half_up

COOL_ENGINES = ("ice", "fuel_cell")
ENGINE_HIT_HEAT = 5
STEALTH_HEAT = 10
# What each system adds to the limit.
SYSTEM_HEAT = {
    "partial_wing": ("partial wing", 3),
    "emergency_coolant_system": ("emergency coolant", 4),
    "nullsig": ("null signature", -10),
    "voidsig": ("void signature", -10),
    "chameleon_shield": ("chameleon shield", -6),
}


def _find_heat_limit(
    mech: Mech, inventory: Inventory, movement: _MechMovement, remains: Remains, steps: StepRecorder
) -> Exact:
    """Give the heat at which further weapons count half."""
    sinks = mech.heat_sinks if remains.heat_sinks is None else remains.heat_sinks
    pods = sum(part.mount.item.id == "Coolant Pod" for part in inventory.by_role["ammo"])
    terms: list[tuple[str, Exact]] = [
        ("allowance", HEAT_ALLOWANCE),
        ("sinks", _find_dissipation(mech, sinks, remains)),
        ("movement", -_find_movement_heat(mech, inventory, movement)),
        ("radical sinks", find_radical_sink_bonus(inventory, sinks)),
        ("coolant pods", ceil_div(sinks * pods, 5)),
    ]
    if _is_standard_lam(mech):
        terms.append(("LAM", 3))
    if mech.armor_type == "stealth":
        terms.append(("stealth armor", -STEALTH_HEAT))
    if remains.engine_hits and mech.engine not in COOL_ENGINES:
        terms.append(("engine hits", -ENGINE_HIT_HEAT * remains.engine_hits))
    terms += [term for flag, term in SYSTEM_HEAT.items() if flag in inventory.gear]
    return steps.add("Heat limit", terms, "weapons count half once it is reached")


def _find_dissipation(mech: Mech, sinks: int, remains: Remains) -> int:
    if sinks == mech.heat_sinks:
        return mech.dissipation
    mounts = tuple(mount for _, mount in list_working_mounts(mech, remains))
    return replace(mech, heat_sinks=sinks, mounts=mounts).dissipation


def _find_movement_heat(mech: Mech, inventory: Inventory, movement: _MechMovement) -> int:
    if movement.airmech:
        return round_half_up(movement.airmech, 3)
    if mech.engine in COOL_ENGINES or "scm" in inventory.gear:
        running = 0
    else:
        running = 6 if mech.engine == "xxl" else 2
    if movement.hot_jets is None:
        return running
    return max(running, _find_jumping_heat(mech, inventory, movement.hot_jets))


def _find_jumping_heat(mech: Mech, inventory: Inventory, jets: int) -> int:
    heat, least = jets, 3
    if "Improved Jump Jet" in inventory.gear:
        heat = ceil_div(jets, 2)
    elif "ISPrototypeImprovedJumpJet" in inventory.gear:
        heat, least = 2 * jets, 6
    return max(2 * heat, 6) if mech.engine == "xxl" else max(heat, least)
