"""Builds the profile of a craft that is not in a squadron."""

from fractions import Fraction
from typing import Any

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.craft import compute_max_thrust, shape_of
from generator.games.battletech.kinds import CAPITAL_SHIPS, LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.space.craft import hull, systems
from generator.games.battletech.space.craft.carrier import count_aboard, list_hangars
from generator.games.battletech.space.craft.condition import ENGINE, KINDS_WITH_ROWS, build_craft_condition
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft.systems import convert_jump_systems
from generator.games.battletech.space.tables.constants import SpaceConstants, load_constants
from generator.games.battletech.space.weapons import bay_tables
from generator.games.battletech.space.weapons.ammunition import (
    RoundsLeft,
    list_ammunition_faults,
    list_supplies,
    read_rounds_left,
)
from generator.games.battletech.space.weapons.bays import convert_bays, list_native_bays, sum_heat_by_arc
from generator.games.battletech.space.weapons.guns import count_rounds_by_bay
from generator.games.battletech.space.weapons.rows import convert_weapon_row, group_weapons_by_arc
from generator.games.battletech.space.weapons.shots import list_weapon_cautions
from generator.model.house import HouseRules
from generator.model.text import format_number, format_tons, join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

TEMPLATES = {BattleTechKind.FIGHTER: "fighter", BattleTechKind.SMALL_CRAFT: "small-craft"}


def convert_craft(unit: Unit[Craft], house: HouseRules) -> SpaceProfile:
    """Work out every figure of a craft's card or sheet."""
    design, rules, working = unit.design, load_constants(house), CalculationLog()
    facings, si = hull.convert_facings(design, rules, working), hull.convert_si(design, rules, working)
    jump = convert_jump_systems(design, rules, working)
    result = build_craft_condition(unit, facings, si, jump, house)
    condition, native = result.condition, result.builder.native
    thrust, most_thrust = _compute_thrust(design, condition, rules, working)
    dissipation = systems.compute_native_dissipation(design, native.left, working)
    left, lost = read_rounds_left(design, condition), result.builder.lost_mounts
    if design.kind in KINDS_WITH_ROWS:
        arms = _convert_row_fields(design, lost, dissipation, rules, working)
    else:
        arms = _convert_bay_fields(design, lost, left, rules, working)
    hangars, overloads = list_hangars(unit, condition, house)
    return SpaceProfile(
        unit=unit,
        condition=condition,
        rejections=result.builder.rejections.problems,
        template=f"override-space/{TEMPLATES.get(design.kind, 'ship')}.yaml",
        warnings=overloads,
        subtitle=_build_subtitle(design),
        scale="capital" if design.kind in CAPITAL_SHIPS else "standard",
        armor={facing.key: facing.boxes for facing in facings},
        structure={"si": si},
        native_si=design.structural_integrity,
        native_armor={facing.key: facing.native for facing in facings},
        native_left={**native.armor_left, **native.structure_left} or None,
        thresholds=hull.compute_current_thresholds(facings, native.armor_left, rules, working),
        variable_thresholds=rules.variable_thresholds,
        capital_ranges=rules.capital_ranges,
        thrust=thrust,
        max_thrust=most_thrust,
        fuel=design.fuel,
        dissipation=dissipation,
        ammunition=list_supplies(count_rounds_by_bay(design)[None], left),
        equipment=tuple(systems.list_equipment(design)),
        criticals={key: track.crossed_off(condition) for key, track in result.builder.criticals.items()},
        fittings=result.fittings,
        jump={name: system._replace(lost=condition.crossed(system.key)) for name, system in jump.items()},
        carried=result.holds,
        hangars=hangars,
        aboard=count_aboard(design),
        other_damage=condition.unboxed,
        divisors=rules.divisors,
        art=_name_shape(design) or design.kind.value,
        zones=result.zones,
        working=tuple(working.steps),
        **arms,
    )


def _compute_thrust(
    design: Craft, condition: BattleTechCondition, rules: SpaceConstants, working: CalculationLog
) -> tuple[int | Fraction | None, int | None]:
    """Give safe and maximum thrust, as engine hits leave them."""
    if design.kind is BattleTechKind.STATION:
        return None, None
    if design.kind is BattleTechKind.JUMPSHIP and not design.safe_thrust:
        # The first engine hit costs a whole point, which is more than this drive has.
        thrust = 0 if condition.crossed(ENGINE) else rules.station_keeping
        working.note("Thrust:", format_number(thrust), "station-keeping drive", "Movement 3")
        return thrust, None
    safe = design.safe_thrust - condition.thrust_lost
    if condition.thrust_lost:
        formula = f"{design.safe_thrust} − {condition.thrust_lost}"
        working.note("Safe thrust:", safe, formula, "Strategic Operations: less that lost to engine hits")
    return safe, compute_max_thrust(safe, working)


def _convert_row_fields(
    design: Craft, lost: set[int], dissipation: int, rules: SpaceConstants, working: CalculationLog
) -> dict[str, Any]:
    """Give the profile's fields for the weapons of a fighter or a Small Craft."""
    groups = group_weapons_by_arc(design, lost, rules)
    guns = [group.gun for group in groups]
    return {
        "sinks": working.divide("Sinks:", dissipation, rules.divisors.heat, "Override's Sinks"),
        "weapons": tuple(convert_weapon_row(group, rules, working) for group in groups),
        "remarks": (
            *list_weapon_cautions(guns),
            *list_ammunition_faults(guns, count_rounds_by_bay(design)[None]),
        ),
    }


def _convert_bay_fields(
    design: Craft, lost: set[int], left: RoundsLeft, rules: SpaceConstants, working: CalculationLog
) -> dict[str, Any]:
    """Give the profile's fields for the weapons of a large craft."""
    native = list_native_bays(design, lost, rules)
    bays = convert_bays(native, left, rules, working)
    groups = bay_tables.group_identical_bays(bay for bay in native if not bay.destroyed)
    return {
        "bays": bays,
        "arc_heat": sum_heat_by_arc(bays, working),
        "weapon_ranges": bay_tables.list_weapon_ranges(native, rules),
        "by_distance": tuple(bay_tables.list_by_distance(groups, bays)),
        "bracketing": tuple(bay_tables.list_bracketing(groups, rules, working)),
        "point_defence": tuple(bay_tables.list_point_defence(groups, rules, working)),
    }


def _build_subtitle(design: Craft) -> str:
    use = ""
    if isinstance(design, Ship) and design.kind != BattleTechKind.WARSHIP:
        use = "Military" if design.military else "Civilian"
    words = (use, _name_shape(design).capitalize(), design.kind.label)
    return join_with_dots([" ".join(filter(None, words)), format_tons(design.tons), design.tech_base])


def _name_shape(design: Craft) -> str:
    """Name the shape of a Small Craft or a DropShip. Other kinds have none."""
    return shape_of(design) if design.kind in LANDERS else ""
