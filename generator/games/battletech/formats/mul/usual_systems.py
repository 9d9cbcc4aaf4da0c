"""Where a 'Mech's systems are by the construction rules, for a design that lists no slots."""

from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.mech_damage import engine_hits_in

HEADS = {
    "standard": ("life_support", "sensors", "cockpit", "", "sensors", "life_support"),
    "small": ("life_support", "sensors", "cockpit", "sensors"),
}
ARM = ("shoulder", "upper_arm_actuator", "lower_arm_actuator", "hand_actuator")
LEG = ("hip", "upper_leg_actuator", "lower_leg_actuator", "foot_actuator")
GYRO_SLOTS = {"compact": 2, "xl": 6}
USUAL_GYRO_SLOTS = 4
ENGINE_BLOCK = ("engine",) * 3


def find_usual_system(mech: Mech, location: str, slot: int) -> str:
    """Give the keyword of the system in a slot, counted from 1, or nothing if the rules put none there."""
    systems = list_usual_systems(mech, location)
    return systems[slot - 1] if 0 < slot <= len(systems) else ""


def list_usual_systems(mech: Mech, location: str) -> tuple[str, ...]:
    """Give the keyword of the system in each of a location's first slots."""
    if location == "head":
        return HEADS.get(mech.cockpit, ())
    if location == "center_torso":
        gyro = ("gyro",) * GYRO_SLOTS.get(mech.gyro, USUAL_GYRO_SLOTS)
        return (*ENGINE_BLOCK, *gyro, *(() if mech.engine == "compact" else ENGINE_BLOCK))
    if location.endswith("torso"):
        return ("engine",) * engine_hits_in(mech, [location])
    return ARM if location.endswith("arm") else LEG
