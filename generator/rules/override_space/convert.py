"""From a unit to its space card or sheet."""

from fractions import Fraction
from typing import Any

from generator.model.battletech import Craft, Ship
from generator.model.house import HouseRules
from generator.model.kinds import CAPITAL_SHIPS, LANDERS, Kind
from generator.model.text import format_number, join_with_dots
from generator.model.unit import Unit
from generator.rules.craft import max_thrust, shape_of
from generator.rules.override_space import details, hull, systems
from generator.rules.override_space.ammunition import ammunition_faults, supplies
from generator.rules.override_space.bays import arc_heat, convert_bay, native_bays
from generator.rules.override_space.constants import Constants, constants
from generator.rules.override_space.guns import magazines
from generator.rules.override_space.jump import jump_systems
from generator.rules.override_space.profile import SpaceProfile
from generator.rules.override_space.rows import weapon_groups, weapon_row
from generator.rules.override_space.shots import cautions
from generator.rules.profile import Profile
from generator.rules.state import unplaced_criticals
from generator.rules.working import Working

WITH_ROWS = (Kind.FIGHTER, Kind.SMALL_CRAFT)


def convert(unit: Unit[Any], house: HouseRules) -> list[Profile]:
    if unit.design.kind == Kind.SQUADRON:
        from generator.rules.override_space.squadron.convert import convert_squadron

        return convert_squadron(unit, house)
    return [convert_craft(unit, constants(house))]


def convert_craft(unit: Unit[Craft], rules: Constants) -> SpaceProfile:
    design, working = unit.design, Working()
    facings, si = hull.facings(design, rules, working), hull.integrity(design, rules, working)
    thrust, most_thrust = _thrust(design, rules, working)
    dissipation = systems.dissipation(unit, working)
    criticals, fittings = systems.critical_tracks(unit, rules), systems.fitting_tracks(unit)
    jump = jump_systems(unit, rules, working)
    if design.kind in WITH_ROWS:
        arms = _rows(unit, dissipation, rules, working)
    else:
        arms = _bays(unit, rules, working)
    return SpaceProfile(
        entry=unit,
        template=f"override-space/{'fighter' if design.kind == 'fighter' else 'ship'}.yaml",
        subtitle=_subtitle(design),
        scale="capital" if design.kind in CAPITAL_SHIPS else "standard",
        armor={facing.key: facing.boxes for facing in facings},
        structure={"si": si},
        native_si=design.structural_integrity,
        native_armor={facing.key: facing.native for facing in facings},
        thresholds={facing.key: facing.threshold for facing in facings},
        thrust=thrust,
        max_thrust=most_thrust,
        fuel=design.fuel,
        dissipation=dissipation,
        ammunition=supplies(magazines(design)[None]),
        equipment=tuple(systems.equipment(design)),
        criticals=criticals,
        fittings=fittings,
        jump=jump,
        carried=systems.holds(design),
        aboard=systems.aboard(design),
        other_damage=(
            *(["the unit is destroyed"] if unit.status == "destroyed" else []),
            *systems.spent_supplies(unit, list(jump)),
            *unplaced_criticals(unit, [*criticals, *fittings]),
        ),
        divisors=rules.divisors,
        art=_shape(design) or design.kind,
        zones=hull.zones(unit, facings, si),
        working=tuple(working.steps),
        **arms,
    )


def _rows(unit: Unit[Craft], dissipation: int, rules: Constants, working: Working) -> dict[str, Any]:
    groups = weapon_groups(unit, rules)
    guns = [group.gun for group in groups]
    return {
        "sinks": working.divide("Sinks:", dissipation, rules.divisors.heat, "Override's Sinks"),
        "weapons": tuple(weapon_row(group, rules, working) for group in groups),
        "remarks": (*cautions(guns), *ammunition_faults(guns, magazines(unit.design)[None])),
    }


def _bays(unit: Unit[Craft], rules: Constants, working: Working) -> dict[str, Any]:
    native = native_bays(unit, rules)
    bays, groups = tuple(convert_bay(bay, rules, working) for bay in native), details.group_identical(native)
    return {
        "bays": bays,
        "arc_heat": arc_heat(bays, working),
        "weapon_ranges": details.weapon_ranges(native, rules),
        "by_distance": tuple(details.by_distance(groups, rules, working)),
        "bracketing": tuple(details.bracketing(groups, rules, working)),
        "point_defence": tuple(details.point_defence(groups, rules, working)),
    }


def _thrust(design: Craft, rules: Constants, working: Working) -> tuple[int | Fraction | None, int | None]:
    if design.kind == Kind.STATION:
        return None, None
    if design.kind == Kind.JUMPSHIP and not design.safe_thrust:
        working.note("Thrust:", format_number(rules.station_keeping), "station-keeping drive", "Movement 3")
        return rules.station_keeping, None
    return design.safe_thrust, max_thrust(design.safe_thrust, working)


def _shape(design: Craft) -> str:
    return shape_of(design) if design.kind in LANDERS else ""


def _subtitle(design: Craft) -> str:
    use = ""
    if isinstance(design, Ship) and design.kind != Kind.WARSHIP:
        use = "Military" if design.military else "Civilian"
    words = (use, _shape(design).capitalize(), design.kind.label)
    return join_with_dots(
        [" ".join(filter(None, words)), f"{format_number(design.tons)} Tons", design.tech_base]
    )
