"""Cards for ProtoMechs: a house conversion, after Onlinemph's Override Card Builder."""

from bisect import bisect_left

from generator.games.battletech.common.weapon_profiles import five_ranges
from generator.games.battletech.model.designs import ProtoMech
from generator.games.battletech.override.armament import Loadout, build_armament, plan_loadout
from generator.games.battletech.override.card import (
    OverrideCard,
    heading_fields,
    marked_fields,
    movement_fields,
)
from generator.games.battletech.override.condition_builder import Judged, OverrideConditionBuilder
from generator.games.battletech.override.machines import CARD, without_lost_equipment
from generator.games.battletech.override.movement import limit_to_fallen_move, protomech_speeds
from generator.games.battletech.override.rows import WeaponRow
from generator.games.battletech.override.tables import Tables, constants
from generator.games.battletech.override.zones import ConvertedZone
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Zone

HOUSE_CONVERSION = "House conversion: Override has no rules for ProtoMechs."


def protomech_card(unit: Unit[ProtoMech], tables: Tables, work: CalculationLog) -> OverrideCard:
    """Convert a ProtoMech. It tracks no heat, and makes no piloting checks."""
    proto, loadout = unit.design, plan_loadout(unit, tables)
    zones = [_convert_zone(proto, key, tables, work) for key in _hit_numbers() if key in proto.structure]
    judged = _judge(unit, zones, loadout, tables)
    speeds = protomech_speeds(without_lost_equipment(proto, judged))
    if judged.lost("legs"):
        speeds = limit_to_fallen_move(speeds[:2], "no legs", tables.readings.lost_leg_move)
    movement = movement_fields(speeds, tables, work)
    arms, frenzy = build_armament(proto, loadout, judged, tables, work, heat=False), _frenzy(proto, work)
    return OverrideCard(
        unit=unit,
        template=CARD,
        **heading_fields(f"{_name_build(proto)}, house conversion", proto),
        **movement,
        melee=frenzy.damage,
        innate=(frenzy,),
        art="biped",
        **marked_fields(judged),
        **arms._replace(caveats=(f"{HOUSE_CONVERSION} {_other_rolls(proto)}", *arms.caveats))._asdict(),
        working=tuple(work.steps),
    )


def _hit_numbers() -> dict[str, list[int]]:
    return dict(constants()["protomech"]["hit_locations"])


def _convert_zone(proto: ProtoMech, key: str, tables: Tables, work: CalculationLog) -> ConvertedZone:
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
    zone = Zone.of(key, name.capitalize(), armor, structure, ", ".join(map(str, _hit_numbers()[key])))
    return ConvertedZone(zone, {key: proto.armor[key]}, {key: proto.structure[key]})


def _other_rolls(proto: ProtoMech) -> str:
    """Say what the location rolls do that the silhouette does not show."""
    said = f"Location rolls of {' and '.join(map(str, constants()['protomech']['misses']))} miss"
    lacking = sorted(rolls[0] for key, rolls in _hit_numbers().items() if key not in proto.structure)
    return f"{said}; it has nothing at {', '.join(map(str, lacking))}." if lacking else f"{said}."


def _name_build(proto: ProtoMech) -> str:
    if proto.quad:
        return "Quad ProtoMech"
    return "Glider ProtoMech" if proto.glider else "ProtoMech"


def _frenzy(proto: ProtoMech, work: CalculationLog) -> WeaponRow:
    damage = 1 + bisect_left(constants()["protomech"]["frenzy_tons"], proto.tons)
    work.note(
        "frenzy", damage, f"{int(proto.tons)} t on the table", "Frenzy: 1 up to 5 tons, 2 up to 9, then 3"
    )
    return WeaponRow("Frenzy", "Frenzy", str(damage), None, None, five_ranges([0]))


def _judge(unit: Unit[ProtoMech], zones: list[ConvertedZone], loadout: Loadout, tables: Tables) -> Judged:
    builder = OverrideConditionBuilder(unit)
    builder.add_zones(zones)
    builder.add_wounds("Pilot")
    builder.add_loadout(loadout.groups, loadout.magazines)
    builder.cross_off_roster()
    lost = builder.lost_zones()
    builder.highlights += [f"{humanize(zone)} lost" for zone in lost]
    builder.lose_equipment(lost)
    # As in Total Warfare, the pilot sits in the torso, so it fights on without its head.
    if "torso" in lost:
        builder.destroy("torso lost")
    if "legs" in lost:
        builder.mp_lost, builder.can_jump = max(unit.design.walk - tables.readings.lost_leg_move, 0), False
    return builder.finish()
