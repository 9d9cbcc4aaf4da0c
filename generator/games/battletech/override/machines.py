"""Cards for 'Mechs, vehicles and fighters."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from generator.games.battletech.common.movement import rate_thrust
from generator.games.battletech.common.weapon_profiles import five_ranges
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, ProtoMech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.armament import build_armament, plan_weapons
from generator.games.battletech.override.card import (
    OverrideCard,
    build_condition_fields,
    build_heading_fields,
    build_movement_fields,
)
from generator.games.battletech.override.condition import (
    build_craft_condition,
    build_mech_condition,
    build_vehicle_condition,
    explain_fall,
    get_fallen_move,
)
from generator.games.battletech.override.condition_builder import GYRO, LEGS, MOTIVE, ConditionResult
from generator.games.battletech.override.movement import (
    apply_movement_hits,
    limit_to_fallen_move,
    list_mech_speeds,
    list_vehicle_speeds,
)
from generator.games.battletech.override.rows import WeaponRow
from generator.games.battletech.override.sinks import convert_sinks, convert_sinks_left
from generator.games.battletech.override.tables import Tables, tables_for
from generator.games.battletech.override.zones import (
    convert_craft_zones,
    convert_mech_zones,
    convert_threshold,
    convert_vehicle_zones,
)
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

Walker = TypeVar("Walker", Mech, ProtoMech, Vehicle)

PHYSICAL_ATTACKS = ("punch", "kick")
CARD_TEMPLATE = "override/card.yaml"
CONFIGS = {
    "quad": "Quad",
    "tripod": "Tripod",
    "lam": "LAM, in 'Mech mode",
    "quadvee": "QuadVee, in 'Mech mode",
}
MOTIVES = {"vtol": "VTOL", "wige": "WiGE"}
VEHICLE_ART = {"vtol": "vtol", "naval": "naval", "hydrofoil": "naval", "submarine": "naval"}
QUAD_LEG = "The rules that we have do not say what a lost leg does to a quad: see DFA's rules."


def convert_mech(unit: Unit[Mech], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a 'Mech."""
    mech, is_quad = unit.design, LIMBS[unit.design.config] == QUAD
    speeds = list_mech_speeds(mech)
    zones = convert_mech_zones(mech, tables, work)
    # Damage never regroups the weapons, so the whole design's Sinks steer them.
    sinks = convert_sinks(mech, mech.heat_sinks, tables, work)
    plan = plan_weapons(unit, tables, sinks)
    result = build_mech_condition(unit, zones, plan, speeds[0].mp, tables.readings)
    left = remove_lost_equipment(mech, result)
    speeds = apply_movement_hits(
        speeds if left is mech else list_mech_speeds(left), result.condition.crossed(LEGS)
    )
    legs_lost = result.list_lost_zones("_leg")
    if why := explain_fall(mech, legs_lost, result.condition.gone(GYRO)):
        most = get_fallen_move(result.condition.gone(GYRO), tables.readings)
        speeds = limit_to_fallen_move(speeds if result.condition.remains.can_jump else speeds[:2], why, most)
    movement = build_movement_fields(speeds, tables, work)
    armament = build_armament(mech, plan, result, tables, work, heat=True)
    if is_quad and legs_lost:
        armament = armament._replace(caveats=(*armament.caveats, QUAD_LEG))
    attacks = _list_physical_attacks(mech, result, tables, work)
    melee = _build_melee_row(attacks, result)
    return OverrideCard(
        unit=unit,
        template=CARD_TEMPLATE,
        **build_heading_fields(_name_mech_type(mech), mech),
        **movement,
        sinks=convert_sinks_left(left, result.heat_sinks_left, sinks, tables, work, changed=left is not mech),
        physical_attacks=attacks,
        melee=melee.damage,
        innate=(melee,),
        art="quad" if is_quad else "biped",
        **build_condition_fields(result),
        **armament._asdict(),
        working=tuple(work.steps),
    )


def convert_vehicle(unit: Unit[Vehicle], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a vehicle or a VTOL."""
    vehicle, speeds = unit.design, list_vehicle_speeds(unit.design)
    zones, plan = convert_vehicle_zones(vehicle, tables, work), plan_weapons(unit, tables)
    result = build_vehicle_condition(unit, zones, plan, speeds[0].mp if speeds else 0, tables.readings)
    speeds = apply_movement_hits(
        list_vehicle_speeds(remove_lost_equipment(vehicle, result)), result.condition.crossed(MOTIVE)
    )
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


def convert_fighter(unit: Unit[Craft], house: HouseRules, work: CalculationLog) -> OverrideCard:
    """Convert an aerospace or a conventional fighter."""
    craft, tables = unit.design, tables_for(house)
    aerospace = craft.kind is BattleTechKind.FIGHTER
    zones = convert_craft_zones(craft, tables, work)
    # A conventional fighter prints no Sinks, but they still steer its grouping.
    sinks = convert_sinks(craft, craft.heat_sinks, tables, work if aerospace else CalculationLog())
    plan = plan_weapons(unit, tables, sinks)
    result = build_craft_condition(unit, zones, plan, house)
    flight = build_flight_fields(craft, result, tables, work)
    return OverrideCard(
        unit=unit,
        template=CARD_TEMPLATE,
        **build_heading_fields(_name_fighter_type(craft), craft),
        sinks=convert_sinks_left(craft, result.heat_sinks_left, sinks, tables, work) if aerospace else None,
        art="fighter",
        **flight,
        **build_armament(craft, plan, result, tables, work, heat=aerospace)._asdict(),
        working=tuple(work.steps),
    )


def build_flight_fields(
    craft: Craft, result: ConditionResult, tables: Tables, work: CalculationLog
) -> dict[str, Any]:
    """Give the fields of a card that fighters and grounded ships have alike."""
    native, lost = craft.safe_thrust, result.condition.thrust_lost
    formula = f"{native} − {lost} for engine hits" if lost else str(native)
    rated = rate_thrust("thrust", max(native - lost, 0), formula, tables.movement_scale, work)
    threshold = convert_threshold(craft, tables, work)
    return {
        "speeds": (rated,),
        "thrust": rated.move,
        "tmm": str(rated.tmm),
        "threshold": threshold,
        **build_condition_fields(result),
    }


def remove_lost_equipment(design: Walker, result: ConditionResult) -> Walker:
    """Give the design without its destroyed equipment, and the jump of its destroyed jets."""
    lost = {index for index in result.lost_mounts if not design.mounts[index].is_weapon}
    if not lost:
        return design
    jets = sum("jump_jet" in design.mounts[index].item.flags for index in lost)
    mounts = tuple(mount for index, mount in enumerate(design.mounts) if index not in lost)
    return replace(design, mounts=mounts, jump=max(design.jump - jets, 0))


def _list_physical_attacks(
    mech: Mech, result: ConditionResult, tables: Tables, work: CalculationLog
) -> dict[str, int]:
    """Give the damage of a punch and of a kick, if the 'Mech still has the limbs for them."""
    attacks = {
        attack: work.divide(attack, mech.tons, tables.divisors[attack], "Melee, from tons", rounding=ceil_div)
        for attack in PHYSICAL_ATTACKS
    }
    if not _list_arms_left(result):
        del attacks["punch"]
    if result.list_lost_zones("_leg") and LIMBS[mech.config] != QUAD:
        del attacks["kick"]
    return attacks


def _build_melee_row(attacks: Mapping[str, int], result: ConditionResult) -> WeaponRow:
    """Write a 'Mech's punch and kick as one row, with a dash for an attack that it has lost."""
    damage = " / ".join(str(attacks.get(attack, "–")) for attack in PHYSICAL_ATTACKS)
    arms_left = _list_arms_left(result)
    note = f"Punches with the {arms_left[0]} arm only" if len(arms_left) == 1 else ""
    name = "Punch / Kick"
    return WeaponRow(name, name, damage, None, None, five_ranges([0]), note=note, destroyed=not attacks)


def _list_arms_left(result: ConditionResult) -> list[str]:
    return [side for side in ("left", "right") if f"{side}_arm" not in result.list_lost_zones("_arm")]


def _name_mech_type(mech: Mech) -> str:
    plain = "IndustrialMech" if mech.structure_type == "industrial" else "BattleMech"
    kind = "OmniMech" if mech.omni else plain
    return f"{kind} ({CONFIGS[mech.config]})" if mech.config in CONFIGS else kind


def _name_vehicle_type(vehicle: Vehicle) -> str:
    plain = "Support Vehicle" if vehicle.support else "Combat Vehicle"
    kind = "Omni-Vehicle" if vehicle.omni else plain
    return f"{kind} ({MOTIVES.get(vehicle.motive, vehicle.motive.capitalize())})"


def _name_fighter_type(craft: Craft) -> str:
    if craft.support:
        return "Fixed-Wing Support"
    title = craft.kind.label
    return title.replace("Fighter", "OmniFighter") if craft.omni else title
