"""Converts a vehicle into two profiles: one for its own card, and one for the card of its attacks."""

from collections.abc import Mapping

from generator.games.real_world import penetration
from generator.games.real_world.condition import IMMOBILE, VehicleCondition, build_vehicle_condition
from generator.games.real_world.design import ModernVehicle
from generator.games.real_world.figures import Figures, load_figures
from generator.games.real_world.game import RULESET
from generator.games.real_world.profile import (
    FiringProfile,
    PenetrationLadder,
    VehicleProfile,
    VehicleWeaponRow,
)
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.text import format_number, format_tons, join_with_dots
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import Condition, weapon_key
from generator.rules.profile import Profile
from generator.rules.rejected_values import unused_groups

# The rule that `explain` gives for a figure that the design states.
GIVEN_BY_DESIGN = "The design's own figure"


def convert(any_unit: Unit[Design], house: HouseRules) -> list[Profile]:
    """Convert a vehicle into the profile of its card, with that of its firing card as a supplement.

    Each figure passes through `working`, so that `cardwright explain` can show it.
    """
    unit = any_unit.of(ModernVehicle)
    design = unit.design
    figures = load_figures(house)
    working = CalculationLog()

    structure = _compute_structure(design, figures, working)
    marked = build_vehicle_condition(unit, structure, figures.armor_wear)
    cruise, flank = _compute_speeds(design, marked.condition, figures, working)
    to_hit = _compute_to_hit(design, figures, working)
    rolls = {
        name: _compute_location_rolls(name, armor, figures, working) for name, armor in design.armor.items()
    }
    weapons = _build_weapon_rows(design, marked, working)

    profile = VehicleProfile(
        unit=unit,
        condition=marked.condition,
        rejections=marked.rejections,
        template="real-world/vehicle.yaml",
        subtitle=_build_subtitle(design),
        table=figures,
        tons=design.tons,
        cruise=cruise,
        flank=flank,
        to_hit=to_hit,
        armor=design.armor,
        armor_wear=figures.armor_wear,
        structure=structure,
        penetration=rolls,
        weapons=weapons,
        smoke_tubes=design.smoke_tubes,
        smoke_lands=design.smoke_lands,
        engine_smoke=design.engine_smoke,
        blow_out_panels=design.blow_out_panels,
        tracks=marked.tracks,
        other_damage=marked.condition.unboxed,
        remarks=design.notes,
        zones=marked.zones,
        art=_list_art_parts(design),
        warnings=unused_groups(unit),
        working=tuple(working.steps),
        supplements={"firing": _build_firing_profile(unit, marked.condition, house, figures)},
    )
    return [profile]


def _compute_structure(design: ModernVehicle, figures: Figures, working: CalculationLog) -> int:
    """Work out the structure of each location from the tonnage, unless the design gives it."""
    if design.structure is not None:
        return working.note("Structure", design.structure, "as given", GIVEN_BY_DESIGN)
    rule = "BattleTech: a vehicle's structure in each location"
    return working.divide("Structure", design.tons or 0, figures.tons_per_structure, rule, rounding=ceil_div)


def _compute_speeds(
    design: ModernVehicle, condition: Condition, figures: Figures, working: CalculationLog
) -> tuple[int, int]:
    """Work out cruising and flank speed. An immobile vehicle has neither."""
    cruise = working.note("Cruise", design.cruise, "as given", GIVEN_BY_DESIGN)
    if design.flank is None:
        formula = f"{cruise} × {format_number(figures.flank_rate)}"
        flank = working.note(
            "Flank", ceil_div(cruise * figures.flank_rate), formula, "BattleTech: rounded up"
        )
    else:
        flank = working.note("Flank", design.flank, "as given", GIVEN_BY_DESIGN)
    if condition.gone(IMMOBILE):
        cruise = flank = working.note("Cruise and flank", 0, "immobile", "A critical hit")
    return cruise, flank


def _compute_to_hit(design: ModernVehicle, figures: Figures, working: CalculationLog) -> int:
    """Work out the modifier to shots at the vehicle, unless the design gives it."""
    if design.to_hit is not None:
        return working.note("To be hit", design.to_hit, "as given", GIVEN_BY_DESIGN)
    return working.note("To be hit", figures.to_hit, "modifier", "Modern vehicles are small for their weight")


def _compute_location_rolls(
    location: str, armor: int, figures: Figures, working: CalculationLog
) -> Mapping[int, int]:
    """Work out the roll that each damage needs to penetrate one location, and note the working."""
    rolls = penetration.compute_incoming_rolls(armor, figures)
    if not rolls:
        return rolls
    rule = f"Armor penetration: rounded up, from {figures.always_penetrates} to {figures.cap_real_armor}"
    for damage in figures.incoming_damage:
        formula = penetration.format_formula(damage, armor, figures)
        working.note(f"{location.capitalize()}, damage {damage}:", rolls[damage], formula, rule)
    return rolls


def _build_weapon_rows(
    design: ModernVehicle, marked: VehicleCondition, working: CalculationLog
) -> tuple[VehicleWeaponRow, ...]:
    """Build a row for each weapon, with its rounds spent and whether it is lost."""
    rows = []
    for index, weapon in enumerate(design.weapons):
        shown = f"{weapon.damage}/{weapon.penetration}"
        working.note(weapon.name, shown, "basic damage/penetration", "A single number is both")
        infantry = weapon.damage if weapon.infantry_damage is None else weapon.infantry_damage
        row = VehicleWeaponRow(
            name=weapon.name,
            mount=weapon.mount,
            damage=weapon.damage,
            penetration=weapon.penetration,
            infantry_damage=infantry,
            ranges=weapon.ranges,
            minimum_range=weapon.minimum_range,
            rounds=weapon.rounds,
            rounds_spent=marked.condition.crossed(marked.rounds_keys[index]),
            destroyed=marked.condition.gone(weapon_key(index)),
            key=weapon_key(index),
            rounds_key=marked.rounds_keys[index],
        )
        rows.append(row)
    return tuple(rows)


def _build_subtitle(design: ModernVehicle) -> str:
    """Word a vehicle's sort, mass and year: "Tracked Vehicle · 62 Tons · 1998"."""
    sort = f"{design.motion or 'modern'} vehicle".title()
    return join_with_dots([sort, format_tons(design.tons or 0), str(design.year or "")])


def _list_art_parts(design: ModernVehicle) -> tuple[str, ...]:
    """Name the parts of the silhouette that the card shows: tracks or wheels, and any main gun."""
    motion = design.motion or "tracked"
    return (motion, "gun") if design.main_weapon else (motion,)


def _build_firing_profile(
    unit: Unit[ModernVehicle], condition: Condition, house: HouseRules, figures: Figures
) -> FiringProfile:
    """Build the profile of the second card, which has the vehicle's attacks and its critical results."""
    design = unit.design
    working = CalculationLog()
    ladders = _build_ladders(design, figures)
    for ladder in ladders:
        _note_ladder(ladder, figures, working)
    return FiringProfile(
        unit=unit,
        condition=condition,
        template="real-world/firing.yaml",
        subtitle="Its rolls to penetrate, and its critical hits",
        rules=RULESET.name,
        house_rules=house.name if RULESET.name in house.sections else None,
        table=figures,
        ladders=tuple(ladders),
        ammunition=design.main_weapon.name if design.main_weapon else "",
        blow_out_panels=design.blow_out_panels,
        exposed_gunners=any(weapon.mount == "exposed" for weapon in design.weapons),
        working=tuple(working.steps),
    )


def _build_ladders(design: ModernVehicle, figures: Figures) -> list[PenetrationLadder]:
    """Build one ladder for each penetration. The weapons that have it share the ladder."""
    names_by_power: dict[int, list[str]] = {}
    for weapon in design.weapons:
        names = names_by_power.setdefault(weapon.penetration, [])
        if weapon.name not in names:
            names.append(weapon.name)
    return [
        PenetrationLadder(tuple(names), power, penetration.build_ladder(power, figures))
        for power, names in names_by_power.items()
    ]


def _note_ladder(ladder: PenetrationLadder, figures: Figures, working: CalculationLog) -> None:
    """Note how each rung of a ladder was reached, taking its thickest armor as the example."""
    for rung in ladder.rungs:
        armor = rung.last or rung.first
        rule = f"Modern weapons: roll {rung.roll} or less ({rung.roll_real_armor} on real armor)"
        working.note(
            f"Penetration {ladder.penetration}, armor {armor}:",
            penetration.compute_penetration_value(ladder.penetration, armor, figures),
            penetration.format_formula(ladder.penetration, armor, figures),
            rule + (f"; extra critical rolls: {rung.extra_rolls}" if rung.extra_rolls else ""),
        )
