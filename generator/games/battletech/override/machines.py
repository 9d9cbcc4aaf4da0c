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
from generator.games.battletech.override.armament import build_armament, plan_loadout
from generator.games.battletech.override.card import (
    OverrideCard,
    heading_fields,
    marked_fields,
    movement_fields,
)
from generator.games.battletech.override.condition import (
    fallen_move,
    judge_craft,
    judge_mech,
    judge_vehicle,
    why_fallen,
)
from generator.games.battletech.override.condition_builder import GYRO, LEGS, MOTIVE, Judged
from generator.games.battletech.override.movement import (
    apply_movement_hits,
    limit_to_fallen_move,
    mech_speeds,
    vehicle_speeds,
)
from generator.games.battletech.override.rows import WeaponRow
from generator.games.battletech.override.sinks import convert_sinks, sinks_left
from generator.games.battletech.override.tables import Tables, tables_for
from generator.games.battletech.override.zones import (
    convert_threshold,
    craft_zones,
    mech_zones,
    vehicle_zones,
)
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

Walker = TypeVar("Walker", Mech, ProtoMech, Vehicle)

PHYSICAL_ATTACKS = ("punch", "kick")
CARD = "override/card.yaml"
CONFIGS = {
    "quad": "Quad",
    "tripod": "Tripod",
    "lam": "LAM, in 'Mech mode",
    "quadvee": "QuadVee, in 'Mech mode",
}
MOTIVES = {"vtol": "VTOL", "wige": "WiGE"}
VEHICLE_ART = {"vtol": "vtol", "naval": "naval", "hydrofoil": "naval", "submarine": "naval"}
QUAD_LEG = "The rules that we have do not say what a lost leg does to a quad: see DFA's rules."


def mech_card(unit: Unit[Mech], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a 'Mech."""
    mech, is_quad = unit.design, LIMBS[unit.design.config] == QUAD
    speeds = mech_speeds(mech)
    zones = mech_zones(mech, tables, work)
    # Damage never regroups the weapons, so the whole design's Sinks steer them.
    sinks = convert_sinks(mech, mech.heat_sinks, tables, work)
    loadout = plan_loadout(unit, tables, sinks)
    judged = judge_mech(unit, zones, loadout, speeds[0].mp, tables.readings)
    left = without_lost_equipment(mech, judged)
    speeds = apply_movement_hits(
        speeds if left is mech else mech_speeds(left), judged.condition.crossed(LEGS)
    )
    legs_lost = judged.lost("_leg")
    if why := why_fallen(mech, legs_lost, judged.condition.gone(GYRO)):
        most = fallen_move(judged.condition.gone(GYRO), tables.readings)
        speeds = limit_to_fallen_move(speeds if judged.condition.remains.can_jump else speeds[:2], why, most)
    movement = movement_fields(speeds, tables, work)
    arms = build_armament(mech, loadout, judged, tables, work, heat=True)
    if is_quad and legs_lost:
        arms = arms._replace(caveats=(*arms.caveats, QUAD_LEG))
    attacks = _list_physical_attacks(mech, judged, tables, work)
    melee = _write_melee_row(attacks, judged)
    return OverrideCard(
        unit=unit,
        template=CARD,
        **heading_fields(_mech_type(mech), mech),
        **movement,
        sinks=sinks_left(left, judged.heat_sinks_left, sinks, tables, work, changed=left is not mech),
        physical_attacks=attacks,
        melee=melee.damage,
        innate=(melee,),
        art="quad" if is_quad else "biped",
        **marked_fields(judged),
        **arms._asdict(),
        working=tuple(work.steps),
    )


def vehicle_card(unit: Unit[Vehicle], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a vehicle or a VTOL."""
    vehicle, speeds = unit.design, vehicle_speeds(unit.design)
    zones, loadout = vehicle_zones(vehicle, tables, work), plan_loadout(unit, tables)
    judged = judge_vehicle(unit, zones, loadout, speeds[0].mp if speeds else 0, tables.readings)
    speeds = apply_movement_hits(
        vehicle_speeds(without_lost_equipment(vehicle, judged)), judged.condition.crossed(MOTIVE)
    )
    movement = movement_fields(speeds, tables, work)
    return OverrideCard(
        unit=unit,
        template=CARD,
        **heading_fields(_vehicle_type(vehicle), vehicle),
        **movement,
        art=VEHICLE_ART.get(vehicle.motive, "vehicle"),
        art_parts=(vehicle.motive,),
        **marked_fields(judged),
        **build_armament(vehicle, loadout, judged, tables, work, heat=False)._asdict(),
        working=tuple(work.steps),
    )


def fighter_card(unit: Unit[Craft], house: HouseRules, work: CalculationLog) -> OverrideCard:
    """Convert an aerospace or a conventional fighter."""
    craft, tables = unit.design, tables_for(house)
    aerospace = craft.kind is BattleTechKind.FIGHTER
    zones = craft_zones(craft, tables, work)
    # A conventional fighter prints no Sinks, but they still steer its grouping.
    sinks = convert_sinks(craft, craft.heat_sinks, tables, work if aerospace else CalculationLog())
    loadout = plan_loadout(unit, tables, sinks)
    judged = judge_craft(unit, zones, loadout, house)
    flight = flight_fields(craft, judged, tables, work)
    return OverrideCard(
        unit=unit,
        template=CARD,
        **heading_fields(_fighter_type(craft), craft),
        sinks=sinks_left(craft, judged.heat_sinks_left, sinks, tables, work) if aerospace else None,
        art="fighter",
        **flight,
        **build_armament(craft, loadout, judged, tables, work, heat=aerospace)._asdict(),
        working=tuple(work.steps),
    )


def flight_fields(craft: Craft, judged: Judged, tables: Tables, work: CalculationLog) -> dict[str, Any]:
    """Give the fields of a card that fighters and grounded ships have alike."""
    native, lost = craft.safe_thrust, judged.condition.thrust_lost
    formula = f"{native} − {lost} for engine hits" if lost else str(native)
    rated = rate_thrust("thrust", max(native - lost, 0), formula, tables.movement_scale, work)
    threshold = convert_threshold(craft, tables, work)
    return {
        "speeds": (rated,),
        "thrust": rated.move,
        "tmm": str(rated.tmm),
        "threshold": threshold,
        **marked_fields(judged),
    }


def without_lost_equipment(design: Walker, judged: Judged) -> Walker:
    """Give the design without its destroyed equipment, and the jump of its destroyed jets."""
    lost = {index for index in judged.lost_mounts if not design.mounts[index].is_weapon}
    if not lost:
        return design
    jets = sum("jump_jet" in design.mounts[index].item.flags for index in lost)
    mounts = tuple(mount for index, mount in enumerate(design.mounts) if index not in lost)
    return replace(design, mounts=mounts, jump=max(design.jump - jets, 0))


def _list_physical_attacks(
    mech: Mech, judged: Judged, tables: Tables, work: CalculationLog
) -> dict[str, int]:
    """Give the damage of a punch and of a kick, if the 'Mech still has the limbs for them."""
    attacks = {
        attack: work.divide(attack, mech.tons, tables.divisors[attack], "Melee, from tons", rounding=ceil_div)
        for attack in PHYSICAL_ATTACKS
    }
    if not _list_arms_left(judged):
        del attacks["punch"]
    if judged.lost("_leg") and LIMBS[mech.config] != QUAD:
        del attacks["kick"]
    return attacks


def _write_melee_row(attacks: Mapping[str, int], judged: Judged) -> WeaponRow:
    """Write a 'Mech's punch and kick as one row, with a dash for an attack that it has lost."""
    damage = " / ".join(str(attacks.get(attack, "–")) for attack in PHYSICAL_ATTACKS)
    arms_left = _list_arms_left(judged)
    note = f"Punches with the {arms_left[0]} arm only" if len(arms_left) == 1 else ""
    name = "Punch / Kick"
    return WeaponRow(name, name, damage, None, None, five_ranges([0]), note=note, destroyed=not attacks)


def _list_arms_left(judged: Judged) -> list[str]:
    return [side for side in ("left", "right") if f"{side}_arm" not in judged.lost("_arm")]


def _mech_type(mech: Mech) -> str:
    plain = "IndustrialMech" if mech.structure_type == "industrial" else "BattleMech"
    kind = "OmniMech" if mech.omni else plain
    return f"{kind} ({CONFIGS[mech.config]})" if mech.config in CONFIGS else kind


def _vehicle_type(vehicle: Vehicle) -> str:
    plain = "Support Vehicle" if vehicle.support else "Combat Vehicle"
    kind = "Omni-Vehicle" if vehicle.omni else plain
    return f"{kind} ({MOTIVES.get(vehicle.motive, vehicle.motive.capitalize())})"


def _fighter_type(craft: Craft) -> str:
    if craft.support:
        return "Fixed-Wing Support"
    title = craft.kind.label
    return title.replace("Fighter", "OmniFighter") if craft.omni else title
