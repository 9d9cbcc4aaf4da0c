"""Fighters, fixed-wing support craft and Small Craft."""

from dataclasses import replace
from fractions import Fraction

from generator.games.battletech.battle_value.ammunition import total_ammunition
from generator.games.battletech.battle_value.armor import PLAIN_TENTHS, find_blue_shield_tenths, total_armor
from generator.games.battletech.battle_value.equipment import total_defensive_items, total_equipment
from generator.games.battletech.battle_value.formulas import apply_formulas
from generator.games.battletech.battle_value.inventory import Inventory, list_working_mounts
from generator.games.battletech.battle_value.links import link_aids
from generator.games.battletech.battle_value.movement import apply_speed, find_running_mp
from generator.games.battletech.battle_value.rating import Rating, apply_defense_factor, find_control_factor
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import (
    FRONT,
    HEAT_ALLOWANCE,
    REAR,
    WeaponModifiers,
    find_fire_control_factor,
    find_radical_sink_bonus,
    rate_weapons,
    total_weapons,
    total_within_heat,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact

FIGHTER_TENTHS = {
    BattleTechKind.FIGHTER: 12,
    BattleTechKind.CONVENTIONAL_FIGHTER: 11,
    BattleTechKind.SMALL_CRAFT: 10,
}
STEALTH_TENTHS = 3
CASES = frozenset({"case", "casep", "caseii"})
AMMUNITION_GROUP_COST = 15
CRAMPED_COCKPITS = ("small", "command_console")


def rate_fighter(craft: Craft, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a fighter or a Small Craft. It has no target modifier."""
    inventory = Inventory(list_working_mounts(craft, remains))
    apply_formulas(inventory, craft.tons)
    return Rating(
        _rate_fighter_defense(craft, inventory, remains, steps),
        _rate_fighter_offense(craft, inventory, remains, steps),
        find_control_factor(inventory, steps, cramped=craft.cockpit in CRAMPED_COCKPITS),
    )


def _count_integrity_left(craft: Craft, remains: Remains) -> int:
    """Give any craft's structural integrity after damage."""
    return remains.structure.get("si", craft.structural_integrity)


def _count_sinks_left(craft: Craft, remains: Remains) -> tuple[int, int]:
    """Give the number of any craft's heat sinks after damage, and the heat that they dissipate."""
    left = craft if remains.heat_sinks is None else replace(craft, heat_sinks=remains.heat_sinks)
    return left.heat_sinks, left.dissipation


def _find_maximum_thrust(craft: Craft, remains: Remains) -> int:
    """Give any craft's maximum thrust after damage."""
    return find_running_mp(max(craft.safe_thrust - remains.mp_lost, 0))


def _rate_fighter_defense(craft: Craft, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    integrity = (
        2 * _count_integrity_left(craft, remains) * (PLAIN_TENTHS + find_blue_shield_tenths(inventory))
    )
    terms = [
        ("armor", total_armor(craft, inventory, remains, steps)),
        ("integrity", Fraction(integrity, 10)),
        ("items", total_defensive_items(inventory, steps)),
        ("explosives", -_total_explosives(craft, inventory, steps)),
    ]
    tenths = FIGHTER_TENTHS[craft.kind] + (STEALTH_TENTHS if craft.armor_type == "stealth" else 0)
    return apply_defense_factor(steps, terms, Fraction(tenths, 10), least=1)


def _total_explosives(craft: Craft, inventory: Inventory, steps: StepRecorder) -> Exact:
    if craft.clan or not CASES.isdisjoint(inventory.gear):
        return 0
    groups = set()
    others = 0
    for part in inventory.explosive:
        item = part.mount.item
        if isinstance(item, Ammo):
            groups.add((item.ammo_type, item.rack_size))
        else:
            others += 1
    terms: list[tuple[str, Exact]] = [("ammunition", AMMUNITION_GROUP_COST * len(groups)), ("other", others)]
    return steps.add("Explosives", terms, "without CASE, 15 for each type of ammunition and 1 for an item")


def _rate_fighter_offense(craft: Craft, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    fire_control = find_fire_control_factor(inventory, craft.support, steps)
    gunnery = WeaponModifiers(inventory, link_aids(craft, inventory, remains), fire_control)
    rated = rate_weapons(gunnery, _find_facing, steps)
    if craft.kind == BattleTechKind.CONVENTIONAL_FIGHTER:
        weapons = total_weapons(rated, steps)
    else:
        weapons = total_within_heat(rated, _find_heat_limit(craft, inventory, remains, steps), steps)
    terms = [
        ("weapons", weapons),
        ("ammunition", total_ammunition(inventory, steps, fire_control=fire_control)),
        ("equipment", total_equipment(inventory, steps)),
    ]
    return apply_speed(steps, terms, _find_maximum_thrust(craft, remains))


def _find_heat_limit(craft: Craft, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    sinks, dissipation = _count_sinks_left(craft, remains)
    terms: list[tuple[str, Exact]] = [
        ("allowance", HEAT_ALLOWANCE),
        ("sinks", dissipation),
        ("radical sinks", find_radical_sink_bonus(inventory, sinks)),
    ]
    return steps.add("Heat limit", terms, "weapons count half once it is reached")


def _find_facing(mount: Mount) -> str:
    return REAR if mount.rear or mount.location == "aft" else FRONT
