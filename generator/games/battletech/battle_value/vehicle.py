"""The Battle Value of combat and support vehicles: ground, naval and VTOL."""

from fractions import Fraction

from generator.games.battletech.battle_value.inventory import Inventory, apply_formulas, list_working_mounts
from generator.games.battletech.battle_value.rating import (
    PLAIN_TENTHS,
    Rating,
    StepRecorder,
    apply_defense_factor,
    apply_speed,
    count_points_left,
    find_blue_shield_tenths,
    find_control_factor,
    find_running_mp,
    find_target_modifier,
    total_armor,
)
from generator.games.battletech.battle_value.weapons import (
    FRONT,
    NEITHER,
    REAR,
    WeaponModifiers,
    find_fire_control_factor,
    link_aids,
    rate_weapons,
    total_ammunition,
    total_defensive_items,
    total_equipment,
    total_weapons,
)
from generator.games.battletech.model.designs import Mount, Vehicle
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact, ceil_div, round_half_up

MOTIVE_TENTHS = {"tracked": 9, "wheeled": 8, "hover": 7, "vtol": 7, "wige": 7}
OTHER_MOTIVE_TENTHS = 6
CHASSIS_TENTHS = {
    "fully_amphibious": 2,
    "limited_amphibious": 1,
    "dune_buggy": 1,
    "environmental_sealing": 1,
    "armored_motive_system": 1,
}
MAST_BONUS = 10
MAST_SENSORS = frozenset({"ecm", "bap"})
MAST_NETWORKS = frozenset({"c3s", "c3sbs", "c3i"})


def rate_vehicle(vehicle: Vehicle, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a vehicle. It loses nothing for explosives or for heat."""
    inventory = Inventory(list_working_mounts(vehicle, remains))
    cruise = max(vehicle.cruise - remains.mp_lost, 0)
    if "hydrofoil" in inventory.gear:
        cruise = round_half_up(5 * cruise, 4)
    run = find_running_mp(cruise, "masc" in inventory.gear)
    jump = _count_jets(vehicle, inventory, steps) if remains.can_jump else 0
    apply_formulas(inventory, vehicle.tons, run)
    defense = _rate_defense(vehicle, inventory, run, jump, remains, steps)
    speed = max(cruise if vehicle.motive == "rail" else run, 1) + ceil_div(jump, 2)
    offense = apply_speed(steps, _list_offense(vehicle, inventory, remains, steps), speed)
    return Rating(defense, offense, find_control_factor(inventory, steps))


def _count_jets(vehicle: Vehicle, inventory: Inventory, steps: StepRecorder) -> int:
    if vehicle.jump and not vehicle.with_flag("jump_jet"):
        steps.assume("Jump jets", vehicle.jump, "one for each Jump MP")
        return vehicle.jump
    return inventory.count("jump_jet")


def _rate_defense(
    vehicle: Vehicle, inventory: Inventory, run: int, jump: int, remains: Remains, steps: StepRecorder
) -> Exact:
    whole = dict.fromkeys(vehicle.armor, ceil_div(vehicle.tons, 10))
    structure = sum(count_points_left(whole, remains.structure).values())
    terms = [
        ("armor", total_armor(vehicle, inventory, remains, steps)),
        ("structure", Fraction(3 * structure * (PLAIN_TENTHS + find_blue_shield_tenths(inventory)), 20)),
        ("items", total_defensive_items(inventory, steps)),
        ("mast", _value_mast(vehicle, inventory, MAST_SENSORS, remains)),
    ]
    modifier = find_target_modifier(steps, run, jump, flying=run > 0 and vehicle.motive in ("vtol", "wige"))
    if run and vehicle.armor_type == "stealth":
        modifier = steps.note("Target modifier", modifier + 2, "with stealth armor", "{} + 2", modifier)
    tenths = MOTIVE_TENTHS.get(vehicle.motive, OTHER_MOTIVE_TENTHS)
    tenths += sum(more for flag, more in CHASSIS_TENTHS.items() if flag in inventory.gear)
    factor = Fraction(tenths * (10 + modifier), 100)
    rule = "its motive type and chassis, and its target modifier"
    steps.note("Defense factor", factor, rule, "{} / 10 × (1 + {} / 10)", tenths, modifier)
    return apply_defense_factor(steps, terms, factor)


def _list_offense(
    vehicle: Vehicle, inventory: Inventory, remains: Remains, steps: StepRecorder
) -> list[tuple[str, Exact]]:
    fire_control = find_fire_control_factor(inventory, vehicle.support, steps)
    modifiers = WeaponModifiers(inventory, link_aids(vehicle, inventory, remains), fire_control)
    return [
        ("weapons", total_weapons(rate_weapons(modifiers, _find_facing, steps), steps)),
        ("ammunition", total_ammunition(inventory, steps, fire_control=fire_control)),
        ("equipment", total_equipment(inventory, steps)),
        ("mast", _value_mast(vehicle, inventory, MAST_NETWORKS, remains)),
        ("weight", vehicle.tons / 2),
    ]


def _find_facing(mount: Mount) -> str:
    return mount.location if mount.location in (FRONT, REAR) else NEITHER


def _value_mast(vehicle: Vehicle, inventory: Inventory, flags: frozenset[str], remains: Remains) -> int:
    """Give the bonus for items of these sorts on a VTOL's mast mount."""
    if "mast_mount" not in inventory.gear:
        return 0
    raised = [mount for _, mount in list_working_mounts(vehicle, remains) if mount.location == "rotor"]
    return MAST_BONUS * sum(not flags.isdisjoint(mount.item.flags) for mount in raised)
