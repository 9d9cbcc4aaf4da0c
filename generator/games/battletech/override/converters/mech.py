"""Converts a 'Mech: its figures, its condition and its physical attacks."""

from collections.abc import Iterator, Mapping, Sequence

from generator.games.battletech.common.movement import Speed
from generator.games.battletech.common.weapon_profiles import pad_ranges
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import (
    ENGINE,
    GYRO,
    LEGS,
    ConditionResult,
    OverrideConditionBuilder,
    apply_engine_hits,
    get_penalty,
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
    explain_fall,
    get_fallen_move,
    limit_to_fallen_move,
    list_mech_speeds,
)
from generator.games.battletech.override.figures.sinks import convert_sinks, convert_sinks_left
from generator.games.battletech.override.figures.zones import (
    ConvertedZone,
    convert_mech_zones,
)
from generator.games.battletech.override.tables import Readings, Tables, constants
from generator.games.battletech.override.weapons.rows import WeaponRow
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

PHYSICAL_ATTACKS = ("punch", "kick")
CONFIGS = {
    "quad": "Quad",
    "tripod": "Tripod",
    "lam": "LAM, in 'Mech mode",
    "quadvee": "QuadVee, in 'Mech mode",
}
QUAD_LEG = "Look up what a lost leg does to a quad in the Override rulebook."

LEG_ACTUATORS = ("hip", "upper_leg_actuator", "lower_leg_actuator", "foot_actuator")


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
    if left is not mech:
        speeds = list_mech_speeds(left)
    movement = build_movement_fields(_slow_by_damage(speeds, mech, result, tables.readings), tables, work)
    armament = build_armament(mech, plan, result, tables, work, heat=True)
    if is_quad and result.list_lost_zones("_leg"):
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


def _slow_by_damage(
    speeds: list[Speed], mech: Mech, result: ConditionResult, readings: Readings
) -> list[Speed]:
    """Apply actuator hits to a 'Mech's speeds, and then the limit of a fall that it cannot rise from."""
    condition, gyro_is_gone = result.condition, result.condition.gone(GYRO)
    speeds = apply_movement_hits(speeds, condition.crossed(LEGS))
    why = explain_fall(mech, result.list_lost_zones(), gyro_is_gone)
    if not why:
        return speeds
    if not condition.remains.can_jump:
        speeds = speeds[:2]
    return limit_to_fallen_move(speeds, why, get_fallen_move(gyro_is_gone, readings))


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


def _list_arms_left(result: ConditionResult) -> list[str]:
    return [side for side in ("left", "right") if f"{side}_arm" not in result.list_lost_zones("_arm")]


def _build_melee_row(attacks: Mapping[str, int], result: ConditionResult) -> WeaponRow:
    """Write a 'Mech's punch and kick as one row, with a dash for an attack that it has lost."""
    damage = " / ".join(str(attacks.get(attack, "–")) for attack in PHYSICAL_ATTACKS)
    arms_left = _list_arms_left(result)
    note = f"Punches with the {arms_left[0]} arm only" if len(arms_left) == 1 else ""
    name = "Punch / Kick"
    return WeaponRow(name, name, damage, None, None, pad_ranges([0]), note=note, destroyed=not attacks)


def _name_mech_type(mech: Mech) -> str:
    plain = "IndustrialMech" if mech.structure_type == "industrial" else "BattleMech"
    kind = "OmniMech" if mech.omni else plain
    return f"{kind} ({CONFIGS[mech.config]})" if mech.config in CONFIGS else kind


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


def _list_leg_actuators(mech: Mech) -> Iterator[str]:
    """Give the keys under which native damage may name each actuator of a 'Mech's legs."""
    for leg in LIMBS[mech.config]:
        if leg.endswith("_leg"):
            yield from (f"{leg}_{actuator}" for actuator in LEG_ACTUATORS)


def _apply_system_damage(builder: OverrideConditionBuilder, mech: Mech, lost: list[str]) -> None:
    """Apply what a lost torso or head, and hits to the engine, cockpit and gyro, do to a 'Mech."""
    if "torso" in lost:
        builder.destroy("torso lost")
    if "head" in lost and "torso" not in mech.cockpit:
        builder.destroy("head lost")
    apply_engine_hits(builder)
    if builder.hits["cockpit"] >= _count_cockpits(mech):
        builder.destroy("cockpit destroyed")
    if builder.gone(GYRO):
        builder.effects.append("falls and cannot stand")
    elif builder.crossed(GYRO):
        builder.effects.append(f"piloting checks need {get_penalty(GYRO)} more")


def _count_cockpits(mech: Mech) -> int:
    """Count the cockpit hits that destroy a 'Mech. A command console gives it at least two."""
    if "console" not in mech.cockpit:
        return 1
    return max(sum(mount.item.id == "Cockpit" for mount in mech.mounts), 2)


def _count_lost_mp(
    builder: OverrideConditionBuilder, mech: Mech, lost: list[str], readings: Readings
) -> None:
    """Record the MP and the jump that a 'Mech has lost, in Total Warfare terms."""
    builder.mp_lost = builder.crossed(LEGS) * constants()["slowing_hit"]
    builder.can_jump = not builder.gone(GYRO)
    if explain_fall(mech, lost, builder.gone(GYRO)):
        builder.mp_lost = max(builder.mp_lost, mech.walk - get_fallen_move(builder.gone(GYRO), readings))
