"""A 'Mech's defense."""

from fractions import Fraction

from generator.games.battletech.battle_value.armor import (
    PLAIN_TENTHS,
    count_points_left,
    find_blue_shield_tenths,
    total_armor,
)
from generator.games.battletech.battle_value.equipment import total_defensive_items
from generator.games.battletech.battle_value.formulas import value_melee_weapon
from generator.games.battletech.battle_value.inventory import Inventory, list_working_mounts
from generator.games.battletech.battle_value.mech.explosives import _total_explosives
from generator.games.battletech.battle_value.mech.movement import _MechMovement
from generator.games.battletech.battle_value.mech.slots import (
    _count_side_engine_slots,
    _count_slots,
    _lists_slots,
)
from generator.games.battletech.battle_value.movement import find_target_modifier
from generator.games.battletech.battle_value.rating import apply_defense_factor
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.table import find_item_figures
from generator.games.battletech.battle_value.weapons import WeaponModifiers, halve
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact

STRUCTURE_TENTHS = {"industrial": 5, "composite": 5, "reinforced": 20}
# By the engine's slots in one side torso.
ENGINE_THOUSANDTHS = (1000, 825, 750, 500, 500, 500, 250)
ARMORED_SHARE = Fraction(5, 100)
# For a slot whose item has no value of its own.
ARMORED_SLOT = 5
VOID_SIGNATURE_LEAST = 3


def _rate_defense(
    mech: Mech, gunnery: WeaponModifiers, movement: _MechMovement, remains: Remains, steps: StepRecorder
) -> Exact:
    """Give a 'Mech's defense."""
    inventory, gyro = gunnery.inventory, _value_gyro(mech)
    terms = [
        ("armor", total_armor(mech, inventory, remains, steps)),
        ("structure", _value_structure(mech, inventory, remains, steps)),
        ("gyro", gyro),
        ("items", total_defensive_items(inventory, steps)),
        ("armored components", _value_armored(mech, gunnery, gyro, movement.run, remains, steps)),
        ("explosives", -_total_explosives(mech, gunnery, steps)),
    ]
    modifier = _find_modifier(mech, inventory, movement, steps)
    return apply_defense_factor(steps, terms, Fraction(10 + modifier, 10), least=1)


def _value_structure(mech: Mech, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    points = sum(count_points_left(mech.structure, remains.structure).values())
    tenths = STRUCTURE_TENTHS.get(mech.structure_type, PLAIN_TENTHS) + find_blue_shield_tenths(inventory)
    side_slots = _count_side_engine_slots(mech)
    thousandths = ENGINE_THOUSANDTHS[side_slots]
    value = Fraction(points * 3 * tenths * thousandths, 20_000)
    if steps.working is not None:
        if not _lists_slots(mech):
            steps.assume(
                "Engine slots in a side torso",
                side_slots,
                "as its type has them, unless it gives their number",
            )
        factors = Fraction(tenths, 10), Fraction(thousandths, 1000)
        rule = "points times the factors of its type and its engine"
        steps.note("Structure value", value, rule, "{} × 1.5 × {} × {}", points, *factors)
    return value


def _value_gyro(mech: Mech) -> Exact:
    if mech.gyro == "none" and mech.cockpit != "interface":
        return 0
    # A 'Mech's weight is always whole.
    tons = int(mech.tons)
    return tons if mech.gyro == "heavy_duty" else halve(tons)


def _value_armored(
    mech: Mech, gunnery: WeaponModifiers, gyro: Exact, run: int, remains: Remains, steps: StepRecorder
) -> Exact:
    """Value each armored slot. A capacitor counts as one more slot of its PPC."""
    armored = [(number, mount) for number, mount in list_working_mounts(mech, remains) if mount.armored]
    if not armored:
        return 0
    joined = {part.number: part.bv for part in gunnery.inventory.by_role["weapon"]}
    terms: list[tuple[str, Exact]] = []
    for number, mount in armored:
        figures, slots = find_item_figures(mount.item.id), _count_slots(mech, mount)
        if figures.bv == "capacitor":
            continue
        if isinstance(figures.bv, str):
            plain = joined.get(number) or value_melee_weapon(figures.bv, gunnery.inventory, mech.tons, run)
        else:
            plain = figures.bv
        if gunnery.aids.get(number) == "ppc_capacitor":
            plain, slots = plain + figures.capacitor_bv, slots + 1
        if mount.item.id == "Gyro":
            terms.append(("Gyro", slots * ARMORED_SHARE * gyro))
        else:
            terms.append((mount.item.name, slots * (ARMORED_SHARE * plain or ARMORED_SLOT)))
    return steps.add("Armored components", terms, "each slot adds 5% of its item, or 5")


def _find_modifier(mech: Mech, inventory: Inventory, movement: _MechMovement, steps: StepRecorder) -> int:
    """Give a 'Mech's target modifier, with what its stealth systems add."""
    ground = movement.airmech or movement.run
    moving = find_target_modifier(steps, ground, movement.jump, movement.umu, flying=movement.airmech > 0)
    modifier = moving
    if mech.armor_type == "stealth" or "nullsig" in inventory.gear:
        modifier += 2
    if "chameleon_shield" in inventory.gear:
        modifier += 2
    if "voidsig" in inventory.gear and modifier <= VOID_SIGNATURE_LEAST:
        modifier = max(modifier + 1, VOID_SIGNATURE_LEAST)
    if modifier != moving:
        steps.note("Target modifier", modifier, "with concealment", "{} + {}", moving, modifier - moving)
    return modifier
