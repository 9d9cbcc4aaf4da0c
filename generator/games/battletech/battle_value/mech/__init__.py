"""'Mechs of every shape."""

from fractions import Fraction

from generator.games.battletech.battle_value.formulas import apply_formulas
from generator.games.battletech.battle_value.inventory import Inventory, list_working_mounts
from generator.games.battletech.battle_value.links import link_aids
from generator.games.battletech.battle_value.mech.defense import _rate_defense
from generator.games.battletech.battle_value.mech.movement import _find_movement
from generator.games.battletech.battle_value.mech.offense import _rate_offense
from generator.games.battletech.battle_value.rating import Rating, find_control_factor
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import WeaponModifiers
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact

CRAMPED_COCKPITS = ("small", "small_command", "torso")
INTERFACE_COCKPIT = Fraction(13, 10)
HEAT_SINK_KIT = Fraction(101, 100)


def rate_mech(mech: Mech, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a 'Mech."""
    inventory = Inventory(list_working_mounts(mech, remains))
    movement = _find_movement(mech, inventory, remains, steps)
    apply_formulas(inventory, mech.tons, movement.run)
    enhanced = inventory.locations_of("actuator_enhancement_system")
    enhanced_arms = {location for location in enhanced if location.endswith("arm")}
    gunnery = WeaponModifiers(inventory, link_aids(mech, inventory, remains), enhanced_arms=enhanced_arms)
    return Rating(
        _rate_defense(mech, gunnery, movement, remains, steps),
        _rate_offense(mech, gunnery, movement, remains, steps),
        _find_final_factor(mech, inventory, steps),
    )


def _find_final_factor(mech: Mech, inventory: Inventory, steps: StepRecorder) -> Exact:
    factor = find_control_factor(inventory, steps, cramped=mech.cockpit in CRAMPED_COCKPITS)
    if factor == 1 and mech.cockpit == "interface":
        factor = steps.note("Control factor", INTERFACE_COCKPIT, "in the final factor", "interface cockpit")
    if mech.heat_sink_kit:
        factor *= steps.note("Kit factor", HEAT_SINK_KIT, "in the final factor", "heat sink override kit")
    return factor
