"""The condition of a 'Mech, a vehicle or a craft on an Override card."""

from collections.abc import Iterator, Sequence

from generator.games.battletech.common.critical_tracks import printed_tracks, thrust_lost
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.missiles.load import add_fired_stores
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.armament import WeaponPlan
from generator.games.battletech.override.condition_builder import (
    AVIONICS,
    ENGINE,
    GYRO,
    HEAT,
    LEGS,
    MOTIVE,
    ConditionResult,
    OverrideConditionBuilder,
)
from generator.games.battletech.override.play_readings import Readings
from generator.games.battletech.override.tables import constants
from generator.games.battletech.override.zones import ConvertedZone
from generator.model.house import HouseRules
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div

LEG_ACTUATORS = ("hip", "upper_leg_actuator", "lower_leg_actuator", "foot_actuator")


def build_mech_condition(
    unit: Unit[Mech], zones: Sequence[ConvertedZone], plan: WeaponPlan, ground_move: int, readings: Readings
) -> ConditionResult:
    """Work out a 'Mech's condition."""
    mech, builder = unit.design, OverrideConditionBuilder(unit)
    fatal = constants()["fatal_native_hits"]
    builder.add_zones(zones)
    builder.add_wounds("Pilot")
    builder.add_vital_system(ENGINE, fatal[ENGINE])
    builder.add_vital_system(GYRO, fatal["heavy_duty_gyro" if mech.gyro == "heavy_duty" else GYRO])
    actuators = list(_list_leg_actuators(mech)) if unit.damage.criticals else []
    builder.add_system(LEGS, boxes=count_hits_to_stop(ground_move), parts=actuators)
    builder.add_heat()
    builder.add_weapon_boxes(plan.groups, plan.magazines)
    builder.cross_off_roster()
    lost = builder.list_lost_zones()
    side_torsos = [side for side in ("left_torso", "right_torso") if side in builder.native.lost_locations]
    builder.highlights += [f"{humanize(location)} lost" for location in (*side_torsos, *lost)]
    builder.lose_equipment([zone for zone in lost if zone != "torso"])
    _apply_system_damage(builder, mech, lost)
    _count_lost_mp(builder, mech, lost, readings)
    if builder.gone(LEGS) and not mech.jump:
        builder.highlights.append("immobile")
    builder.cripple_if_open("torso")
    return builder.finish()


def build_vehicle_condition(
    unit: Unit[Vehicle],
    zones: Sequence[ConvertedZone],
    plan: WeaponPlan,
    ground_move: int,
    readings: Readings,
) -> ConditionResult:
    """Work out a vehicle's condition."""
    builder = OverrideConditionBuilder(unit)
    builder.add_zones(zones)
    builder.add_wounds("Crew")
    boxes = count_hits_to_stop(ground_move)
    if engine_hits := builder.hits[ENGINE]:
        # In Total Warfare, an engine hit stops a vehicle.
        builder.add_system(MOTIVE, boxes=boxes, native=boxes, parts=[ENGINE])
        builder.say(f"{ENGINE} × {engine_hits}")
    else:
        builder.add_system(MOTIVE, boxes=boxes)
    builder.add_stunned()
    builder.add_weapon_boxes(plan.groups, plan.magazines)
    builder.cross_off_roster()
    _apply_lost_locations(builder, readings)
    builder.mp_lost = builder.crossed(MOTIVE) * constants()["slowing_hit"]
    if builder.gone(MOTIVE):
        builder.highlights.append("immobile")
    builder.cripple_if_open("front")
    return builder.finish()


def build_craft_condition(
    unit: Unit[Craft], zones: Sequence[ConvertedZone], plan: WeaponPlan, house: HouseRules
) -> ConditionResult:
    """Work out the condition of a fighter, or of a Small Craft or a DropShip in a ground action."""
    craft, builder = unit.design, OverrideConditionBuilder(unit)
    is_fighter = craft.kind in FIGHTERS
    builder.add_zones(zones)
    builder.add_wounds("Pilot" if is_fighter else "Crew")
    if is_fighter:
        builder.add_vital_system(ENGINE, constants()["fatal_native_hits"][ENGINE])
        builder.add_system(AVIONICS)
    else:
        # Override has no rule for a ship's engine, so the space rules' boxes stand.
        builder.tracks.append(printed_tracks(craft.kind)[ENGINE])
        builder.add_track(builder.tracks[-1])
    if craft.kind is BattleTechKind.DROPSHIP:
        builder.add_bays(lost_with_any_weapon=True)
    if craft.kind is not BattleTechKind.CONVENTIONAL_FIGHTER:
        builder.add_heat()
    builder.add_weapon_boxes(plan.groups, plan.magazines)
    add_fired_stores(builder, house)
    builder.cross_off_roster()
    builder.lose_equipment(each_weapon=craft.kind is not BattleTechKind.DROPSHIP)
    if builder.gone("si"):
        builder.destroy("no SI left")
    if not is_fighter:
        return builder.finish(thrust_lost(craft, builder.crossed(ENGINE)))
    _apply_engine_hits(builder)
    if builder.crossed(AVIONICS):
        builder.effects.append("+2 to piloting checks")
    return builder.finish()


def _apply_lost_locations(builder: OverrideConditionBuilder, readings: Readings) -> None:
    lost = builder.list_lost_zones()
    if readings.vehicle_destroyed_by == "all" and len(lost) < len(builder.zones):
        builder.highlights += [f"{humanize(zone)} lost" for zone in lost]
        builder.lose_equipment(lost)
        return
    builder.lose_equipment()
    for zone in lost:
        builder.destroy(f"{humanize(zone)} lost")


def count_hits_to_stop(ground_move: int) -> int:
    """So many actuator or motive hits bring a unit to a stop."""
    return ceil_div(ground_move, constants()["slowing_hit"])


def _list_leg_actuators(mech: Mech) -> Iterator[str]:
    for leg in LIMBS[mech.config]:
        if leg.endswith("_leg"):
            yield from (f"{leg}_{actuator}" for actuator in LEG_ACTUATORS)


def _apply_system_damage(builder: OverrideConditionBuilder, mech: Mech, lost: list[str]) -> None:
    if "torso" in lost:
        builder.destroy("torso lost")
    if "head" in lost and "torso" not in mech.cockpit:
        builder.destroy("head lost")
    _apply_engine_hits(builder)
    seats = (
        max(sum(mount.item.id == "Cockpit" for mount in mech.mounts), 2) if "console" in mech.cockpit else 1
    )
    if builder.hits["cockpit"] >= seats:
        builder.destroy("cockpit destroyed")
    if builder.gone(GYRO):
        builder.effects.append("falls and cannot stand")
    elif builder.crossed(GYRO):
        builder.effects.append("+2 to piloting checks")


def explain_fall(mech: Mech, lost_zones: Sequence[str], gyro_is_gone: bool) -> str:
    """Say what has brought a 'Mech down for good, or give "" if it stands."""
    if gyro_is_gone:
        return "no gyro"
    has_lost_leg = any(zone.endswith("_leg") for zone in lost_zones)
    return "a lost leg" if has_lost_leg and LIMBS[mech.config] != QUAD else ""


def get_fallen_move(gyro_is_gone: bool, readings: Readings) -> int:
    """Give the Move of a 'Mech that is down for good."""
    return int(constants()["fallen_move"]) if gyro_is_gone else readings.lost_leg_move


def _count_lost_mp(
    builder: OverrideConditionBuilder, mech: Mech, lost: list[str], readings: Readings
) -> None:
    builder.mp_lost = builder.crossed(LEGS) * constants()["slowing_hit"]
    builder.can_jump = not builder.gone(GYRO)
    if explain_fall(mech, lost, builder.gone(GYRO)):
        builder.mp_lost = max(builder.mp_lost, mech.walk - get_fallen_move(builder.gone(GYRO), readings))


def _apply_engine_hits(builder: OverrideConditionBuilder) -> None:
    if builder.gone(ENGINE):
        builder.destroy("engine destroyed")
    elif builder.crossed(ENGINE) and HEAT in builder.marks:
        builder.effects.append("+1 heat every turn")
