"""Converts a ProtoMech. This is a house conversion, after Onlinemph's Override Card Builder."""

from bisect import bisect_left

from generator.games.battletech.common.weapon_profiles import pad_ranges
from generator.games.battletech.model.designs import ProtoMech
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import ConditionResult, OverrideConditionBuilder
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
from generator.games.battletech.override.figures.movement import limit_to_fallen_move, list_protomech_speeds
from generator.games.battletech.override.figures.zones import ConvertedZone, add_rolls
from generator.games.battletech.override.tables import Tables, constants
from generator.games.battletech.override.weapons.rows import WeaponRow
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Zone

HOUSE_CONVERSION = "House conversion: Override has no rules for ProtoMechs."


def convert_protomech(unit: Unit[ProtoMech], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a ProtoMech. It tracks no heat, and makes no piloting checks."""
    proto, plan = unit.design, plan_weapons(unit, tables)
    zones = [
        _convert_zone(proto, key, tables, work) for key in _get_hit_locations() if key in proto.structure
    ]
    result = _build_condition(unit, zones, plan, tables)
    speeds = list_protomech_speeds(remove_lost_equipment(proto, result))
    if result.list_lost_zones("legs"):
        speeds = limit_to_fallen_move(speeds[:2], "no legs", tables.readings.lost_leg_move)
    movement = build_movement_fields(speeds, tables, work)
    armament = build_armament(proto, plan, result, tables, work, heat=False)
    frenzy = _build_frenzy_row(proto, work)
    return OverrideCard(
        unit=unit,
        template=CARD_TEMPLATE,
        **build_heading_fields(f"{_name_type(proto)}, house conversion", proto),
        **movement,
        melee=frenzy.damage,
        innate=(frenzy,),
        art="biped",
        **build_condition_fields(result),
        **armament._replace(
            caveats=(f"{HOUSE_CONVERSION} {_describe_other_rolls(proto)}", *armament.caveats)
        )._asdict(),
        working=tuple(work.steps),
    )


def _get_hit_locations() -> dict[str, list[int]]:
    return dict(constants()["protomech"]["hit_locations"])


def _convert_zone(proto: ProtoMech, key: str, tables: Tables, work: CalculationLog) -> ConvertedZone:
    """Convert one location's armor and structure to pips."""
    name, divisors, rule = humanize(key), tables.divisors, "ProtoMech pips, a house conversion"
    armor = work.divide(f"{name} armor", proto.armor[key], divisors["limb_armor"], rule, least=1)
    tons = int(proto.tons)
    by_weight = {"torso": (tons, f"{tons} t"), "legs": (tons // 2 + 1, f"({tons} t / 2, rounded down, + 1)")}
    if key in by_weight:
        points, shown = by_weight[key]
        structure = work.divide(
            f"{name} structure", points, divisors["limb_structure"], rule, least=1, shown=shown
        )
    else:
        structure = work.note(f"{name} structure", 1, "always 1", rule)
    zone = add_rolls(Zone.of(key, name.capitalize(), armor, structure), _get_hit_locations()[key])
    return ConvertedZone(zone, {key: proto.armor[key]}, {key: proto.structure[key]})


def _describe_other_rolls(proto: ProtoMech) -> str:
    """Say what the location rolls do that the silhouette does not show."""
    said = f"A location roll of {' or '.join(map(str, constants()['protomech']['misses']))} misses"
    lacking = sorted(rolls[0] for key, rolls in _get_hit_locations().items() if key not in proto.structure)
    if not lacking:
        return f"{said}."
    return f"{said}. This design has no location for a roll of {' or '.join(map(str, lacking))}."


def _name_type(proto: ProtoMech) -> str:
    if proto.quad:
        return "Quad ProtoMech"
    return "Glider ProtoMech" if proto.glider else "ProtoMech"


def _build_frenzy_row(proto: ProtoMech, work: CalculationLog) -> WeaponRow:
    """Write the row of a ProtoMech's melee attack."""
    damage = 1 + bisect_left(constants()["protomech"]["frenzy_tons"], proto.tons)
    work.note(
        "frenzy", damage, f"{int(proto.tons)} t on the table", "Frenzy: 1 up to 5 tons, 2 up to 9, then 3"
    )
    return WeaponRow("Frenzy", "Frenzy", str(damage), None, None, pad_ranges([0]))


def _build_condition(
    unit: Unit[ProtoMech], zones: list[ConvertedZone], plan: WeaponPlan, tables: Tables
) -> ConditionResult:
    """Work out a ProtoMech's condition."""
    builder = OverrideConditionBuilder(unit)
    builder.add_zones(zones)
    builder.add_wounds("Pilot")
    builder.add_weapon_boxes(plan.groups, plan.magazines)
    builder.cross_off_roster()
    lost = builder.list_lost_zones()
    builder.highlights += [f"{humanize(zone)} lost" for zone in lost]
    builder.lose_equipment(lost)
    # As in Total Warfare, the pilot sits in the torso, so it fights on without its head.
    if "torso" in lost:
        builder.destroy("torso lost")
    if "legs" in lost:
        builder.mp_lost, builder.can_jump = max(unit.design.walk - tables.readings.lost_leg_move, 0), False
    return builder.finish()
