"""Builds the profile of a craft that is not in a squadron."""

from fractions import Fraction
from typing import Any

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.craft import max_thrust, shape_of
from generator.games.battletech.kinds import CAPITAL_SHIPS, LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.space.craft import hull, systems
from generator.games.battletech.space.craft.carrier import count_aboard, list_hangars
from generator.games.battletech.space.craft.condition import ENGINE, WITH_ROWS, judge_craft
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft.systems import jump_systems
from generator.games.battletech.space.tables.constants import Constants, constants
from generator.games.battletech.space.weapons import bay_tables
from generator.games.battletech.space.weapons.ammunition import (
    RoundsLeft,
    ammunition_faults,
    list_supplies,
    rounds_left,
)
from generator.games.battletech.space.weapons.bays import arc_heat, convert_bays, native_bays
from generator.games.battletech.space.weapons.guns import rounds_by_bay
from generator.games.battletech.space.weapons.rows import weapon_groups, weapon_row
from generator.games.battletech.space.weapons.shots import weapon_cautions
from generator.model.house import HouseRules
from generator.model.text import format_number, join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

TEMPLATES = {BattleTechKind.FIGHTER: "fighter", BattleTechKind.SMALL_CRAFT: "small-craft"}


def convert_craft(unit: Unit[Craft], house: HouseRules) -> SpaceProfile:
    design, rules, working = unit.design, constants(house), CalculationLog()
    facings, si = hull.convert_facings(design, rules, working), hull.convert_si(design, rules, working)
    jump = jump_systems(design, rules, working)
    judged = judge_craft(unit, facings, si, jump, house)
    condition, native = judged.condition, judged.builder.native
    thrust, most_thrust = _thrust(design, condition, rules, working)
    dissipation = systems.native_dissipation(design, native.left, working)
    left, lost = rounds_left(design, condition), judged.builder.lost_mounts
    if design.kind in WITH_ROWS:
        arms = _rows(design, lost, dissipation, rules, working)
    else:
        arms = _bays(design, lost, left, rules, working)
    hangars, overloads = list_hangars(unit, condition, house)
    return SpaceProfile(
        unit=unit,
        condition=condition,
        rejections=judged.builder.rejections.problems,
        template=f"override-space/{TEMPLATES.get(design.kind, 'ship')}.yaml",
        warnings=overloads,
        subtitle=_subtitle(design),
        scale="capital" if design.kind in CAPITAL_SHIPS else "standard",
        armor={facing.key: facing.boxes for facing in facings},
        structure={"si": si},
        native_si=design.structural_integrity,
        native_armor={facing.key: facing.native for facing in facings},
        native_left={**native.armor_left, **native.structure_left} or None,
        thresholds=hull.thresholds_now(facings, native.armor_left, rules, working),
        variable_thresholds=rules.variable_thresholds,
        capital_ranges=rules.capital_ranges,
        thrust=thrust,
        max_thrust=most_thrust,
        fuel=design.fuel,
        dissipation=dissipation,
        ammunition=list_supplies(rounds_by_bay(design)[None], left),
        equipment=tuple(systems.list_equipment(design)),
        criticals={key: track.crossed_off(condition) for key, track in judged.builder.criticals.items()},
        fittings=judged.fittings,
        jump={name: system._replace(lost=condition.crossed(system.key)) for name, system in jump.items()},
        carried=judged.holds,
        hangars=hangars,
        aboard=count_aboard(design),
        other_damage=condition.unboxed,
        divisors=rules.divisors,
        art=_shape(design) or design.kind.value,
        zones=judged.zones,
        working=tuple(working.steps),
        **arms,
    )


def _thrust(
    design: Craft, condition: BattleTechCondition, rules: Constants, working: CalculationLog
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
    return safe, max_thrust(safe, working)


def _rows(
    design: Craft, lost: set[int], dissipation: int, rules: Constants, working: CalculationLog
) -> dict[str, Any]:
    groups = weapon_groups(design, lost, rules)
    guns = [group.gun for group in groups]
    return {
        "sinks": working.divide("Sinks:", dissipation, rules.divisors.heat, "Override's Sinks"),
        "weapons": tuple(weapon_row(group, rules, working) for group in groups),
        "remarks": (*weapon_cautions(guns), *ammunition_faults(guns, rounds_by_bay(design)[None])),
    }


def _bays(
    design: Craft, lost: set[int], left: RoundsLeft, rules: Constants, working: CalculationLog
) -> dict[str, Any]:
    native = native_bays(design, lost, rules)
    bays = convert_bays(native, left, rules, working)
    groups = bay_tables.group_identical(bay for bay in native if not bay.destroyed)
    return {
        "bays": bays,
        "arc_heat": arc_heat(bays, working),
        "weapon_ranges": bay_tables.list_weapon_ranges(native, rules),
        "by_distance": tuple(bay_tables.list_by_distance(groups, bays)),
        "bracketing": tuple(bay_tables.list_bracketing(groups, rules, working)),
        "point_defence": tuple(bay_tables.list_point_defence(groups, rules, working)),
    }


def _subtitle(design: Craft) -> str:
    use = ""
    if isinstance(design, Ship) and design.kind != BattleTechKind.WARSHIP:
        use = "Military" if design.military else "Civilian"
    words = (use, _shape(design).capitalize(), design.kind.label)
    return join_with_dots(
        [" ".join(filter(None, words)), f"{format_number(design.tons)} Tons", design.tech_base]
    )


def _shape(design: Craft) -> str:
    return shape_of(design) if design.kind in LANDERS else ""
