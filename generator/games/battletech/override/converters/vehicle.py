"""Converts a vehicle or a VTOL: its figures and its condition."""

from collections.abc import Sequence

from generator.games.battletech.model.designs import Vehicle
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import (
    ENGINE,
    MOTIVE,
    ConditionResult,
    OverrideConditionBuilder,
)
from generator.games.battletech.override.converters.common import (
    CARD_TEMPLATE,
    WeaponPlan,
    build_armament,
    build_condition_fields,
    build_heading_fields,
    build_movement_fields,
    plan_weapons,
    remove_lost_equipment,
)
from generator.games.battletech.override.figures.movement import (
    apply_movement_hits,
    count_hits_to_stop,
    list_vehicle_speeds,
)
from generator.games.battletech.override.figures.zones import (
    ConvertedZone,
    convert_vehicle_zones,
)
from generator.games.battletech.override.tables import Readings, Tables, constants
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

MOTIVES = {"vtol": "VTOL", "wige": "WiGE"}
VEHICLE_ART = {"vtol": "vtol", "naval": "naval", "hydrofoil": "naval", "submarine": "naval"}


def convert_vehicle(unit: Unit[Vehicle], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a vehicle or a VTOL."""
    vehicle, speeds = unit.design, list_vehicle_speeds(unit.design)
    zones, plan = convert_vehicle_zones(vehicle, tables, work), plan_weapons(unit, tables)
    result = build_vehicle_condition(unit, zones, plan, speeds[0].mp if speeds else 0, tables.readings)
    left = remove_lost_equipment(vehicle, result)
    speeds = apply_movement_hits(list_vehicle_speeds(left), result.condition.crossed(MOTIVE))
    movement = build_movement_fields(speeds, tables, work)
    return OverrideCard(
        unit=unit,
        template=CARD_TEMPLATE,
        **build_heading_fields(_name_vehicle_type(vehicle), vehicle),
        **movement,
        art=VEHICLE_ART.get(vehicle.motive, "vehicle"),
        art_parts=(vehicle.motive,),
        **build_condition_fields(result),
        **build_armament(vehicle, plan, result, tables, work, heat=False)._asdict(),
        working=tuple(work.steps),
    )


def _name_vehicle_type(vehicle: Vehicle) -> str:
    plain = "Support Vehicle" if vehicle.support else "Combat Vehicle"
    kind = "Omni-Vehicle" if vehicle.omni else plain
    return f"{kind} ({MOTIVES.get(vehicle.motive, vehicle.motive.capitalize())})"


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


def _apply_lost_locations(builder: OverrideConditionBuilder, readings: Readings) -> None:
    """Destroy a vehicle that has lost a location, unless the readings let it fight on without some."""
    lost = builder.list_lost_zones()
    if readings.vehicle_destroyed_by == "all" and len(lost) < len(builder.zones):
        builder.highlights += [f"{humanize(zone)} lost" for zone in lost]
        builder.lose_equipment(lost)
        return
    builder.lose_equipment()
    for zone in lost:
        builder.destroy(f"{humanize(zone)} lost")
