"""A 'Mech's offense."""

from fractions import Fraction

from generator.games.battletech.battle_value.ammunition import total_ammunition
from generator.games.battletech.battle_value.equipment import total_equipment
from generator.games.battletech.battle_value.mech.heat import _find_heat_limit
from generator.games.battletech.battle_value.mech.movement import _MechMovement
from generator.games.battletech.battle_value.movement import apply_speed
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import (
    FRONT,
    NEITHER,
    REAR,
    WeaponModifiers,
    find_firing_location,
    rate_weapons,
    total_within_heat,
)
from generator.games.battletech.model.designs import Mech, Mount
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact, ceil_div

# What an actuator enhancement system in every leg adds to the weight's factor, by the number of legs.
ENHANCED_LEGS_TENTHS = {2: 2, 4: 4}
MYOMER_FACTORS = {"tsm": Fraction(150, 100), "industrial_tsm": Fraction(115, 100)}
POOR_FIRE_CONTROL = Fraction(9, 10)


def _rate_offense(
    mech: Mech, gunnery: WeaponModifiers, movement: _MechMovement, remains: Remains, steps: StepRecorder
) -> Exact:
    """Give a 'Mech's offense."""
    inventory = gunnery.inventory
    limit = _find_heat_limit(mech, inventory, movement, remains, steps)
    terms = [
        ("weapons", total_within_heat(rate_weapons(gunnery, _find_facing, steps), limit, steps)),
        ("ammunition", total_ammunition(inventory, steps)),
        ("equipment", total_equipment(inventory, steps, gunnery.enhanced_arms)),
        ("weight", _value_weight(mech, gunnery, steps)),
    ]
    off_the_ground = movement.airmech or max(movement.jump, movement.umu)
    offense = apply_speed(steps, terms, movement.run + ceil_div(off_the_ground, 2))
    advanced = mech.advanced_fire_control or "advanced_firecontrol" in inventory.gear
    if "industrial" in mech.cockpit and not advanced:
        rule = "an industrial cockpit without advanced fire control"
        return steps.note("Offense", offense * POOR_FIRE_CONTROL, rule, "{} × 0.9", offense)
    return offense


def _find_facing(mount: Mount) -> str:
    if mount.turret or find_firing_location(mount).endswith("arm"):
        return NEITHER
    return REAR if mount.rear else FRONT


def _value_weight(mech: Mech, gunnery: WeaponModifiers, steps: StepRecorder) -> Exact:
    factor: Exact = 1
    if enhanced := gunnery.inventory.locations_of("actuator_enhancement_system"):
        legs = {location for location in mech.structure if location.endswith("leg")}
        for_legs = ENHANCED_LEGS_TENTHS.get(len(legs), 0) if legs.issubset(enhanced) else 0
        factor = Fraction(10 + len(gunnery.enhanced_arms) + for_legs, 10)
    for flag, myomer in MYOMER_FACTORS.items():
        if flag in gunnery.inventory.gear:
            factor *= myomer
    tons = int(mech.tons)
    if factor == 1:
        return tons
    return steps.note("Weight value", tons * factor, "with its actuators and myomer", "{} × {}", tons, factor)
