"""From a modern vehicle to its cards: one for what it suffers, one for what it does."""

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
from generator.model.text import format_number, join_with_dots
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import Condition, weapon_key
from generator.rules.profile import Profile
from generator.rules.rejected_values import unused_groups

OWN = "The design's own figure"


def convert(any_unit: Unit[Design], house: HouseRules) -> list[Profile]:
    """Make a vehicle's card, with its firing card as a supplement."""
    unit = any_unit.of(ModernVehicle)
    design, figures, working = unit.design, load_figures(house), CalculationLog()
    structure = _structure(design, figures, working)
    judged = build_vehicle_condition(unit, structure, figures.armor_wear)
    cruise = working.note("Cruise", design.cruise, "as given", OWN)
    flank = _flank(design, figures, working)
    if judged.condition.gone(IMMOBILE):
        cruise = flank = working.note("Cruise and flank", 0, "immobile", "A critical hit")
    sort = f"{design.motion or 'modern'} vehicle".title()
    card = VehicleProfile(
        unit=unit,
        condition=judged.condition,
        rejections=judged.rejections,
        template="real-world/vehicle.yaml",
        subtitle=join_with_dots([sort, f"{format_number(design.tons or 0)} Tons", str(design.year or "")]),
        table=figures,
        tons=design.tons,
        cruise=cruise,
        flank=flank,
        to_hit=_to_hit(design, figures, working),
        armor=design.armor,
        armor_wear=figures.armor_wear,
        structure=structure,
        penetration={name: _incoming(name, armor, figures, working) for name, armor in design.armor.items()},
        weapons=_weapons(design, judged, working),
        smoke_tubes=design.smoke_tubes,
        smoke_lands=design.smoke_lands,
        engine_smoke=design.engine_smoke,
        blow_out_panels=design.blow_out_panels,
        tracks=judged.tracks,
        other_damage=judged.condition.unboxed,
        remarks=design.notes,
        zones=judged.zones,
        art=(design.motion or "tracked", *(["gun"] if design.main_weapon else [])),
        warnings=unused_groups(unit),
        working=tuple(working.steps),
        supplements={"firing": _firing_card(unit, judged.condition, house, figures)},
    )
    return [card]


def _structure(design: ModernVehicle, figures: Figures, working: CalculationLog) -> int:
    if design.structure is not None:
        return working.note("Structure", design.structure, "as given", OWN)
    rule = "BattleTech: a vehicle's structure in each location"
    return working.divide("Structure", design.tons or 0, figures.tons_per_structure, rule, rounding=ceil_div)


def _flank(design: ModernVehicle, figures: Figures, working: CalculationLog) -> int:
    if design.flank is not None:
        return working.note("Flank", design.flank, "as given", OWN)
    formula = f"{design.cruise} × {format_number(figures.flank_rate)}"
    return working.note(
        "Flank", ceil_div(design.cruise * figures.flank_rate), formula, "BattleTech: rounded up"
    )


def _to_hit(design: ModernVehicle, figures: Figures, working: CalculationLog) -> int:
    if design.to_hit is not None:
        return working.note("To be hit", design.to_hit, "as given", OWN)
    return working.note("To be hit", figures.to_hit, "modifier", "Modern vehicles are small for their weight")


def _incoming(location: str, armor: int, figures: Figures, working: CalculationLog) -> Mapping[int, int]:
    rolls = penetration.compute_incoming_rolls(armor, figures)
    rule = f"Armor penetration: rounded up, from {figures.always_penetrates} to {figures.cap_real_armor}"
    for damage in figures.incoming_damage if rolls else ():
        formula = penetration.format_formula(damage, armor, figures)
        working.note(f"{location.capitalize()}, damage {damage}:", rolls[damage], formula, rule)
    return rolls


def _weapons(
    design: ModernVehicle, judged: VehicleCondition, working: CalculationLog
) -> tuple[VehicleWeaponRow, ...]:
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
            rounds_spent=judged.condition.crossed(judged.rounds_keys[index]),
            destroyed=judged.condition.gone(weapon_key(index)),
            key=weapon_key(index),
            rounds_key=judged.rounds_keys[index],
        )
        rows.append(row)
    return tuple(rows)


def _firing_card(
    unit: Unit[ModernVehicle], condition: Condition, house: HouseRules, figures: Figures
) -> FiringProfile:
    design, working = unit.design, CalculationLog()
    names: dict[int, dict[str, None]] = {}
    for weapon in design.weapons:
        names.setdefault(weapon.penetration, {})[weapon.name] = None
    ladders = [
        PenetrationLadder(tuple(names[power]), power, penetration.build_ladder(power, figures))
        for power in names
    ]
    for ladder in ladders:
        _explain(ladder, figures, working)
    return FiringProfile(
        unit=unit,
        condition=condition,
        template="real-world/firing.yaml",
        subtitle="Firing ladders and critical results",
        rules=RULESET.name,
        house_rules=house.name if RULESET.name in house.sections else None,
        table=figures,
        ladders=tuple(ladders),
        ammunition=design.main_weapon.name if design.main_weapon else "",
        blow_out_panels=design.blow_out_panels,
        exposed_gunners=any(weapon.mount == "exposed" for weapon in design.weapons),
        working=tuple(working.steps),
    )


def _explain(ladder: PenetrationLadder, figures: Figures, working: CalculationLog) -> None:
    for rung in ladder.rungs:
        armor = rung.last or rung.first
        rule = f"Modern weapons: roll {rung.roll} or less ({rung.roll_real_armor} on real armor)"
        working.note(
            f"Penetration {ladder.penetration}, armor {armor}:",
            penetration.compute_penetration_value(ladder.penetration, armor, figures),
            penetration.format_formula(ladder.penetration, armor, figures),
            rule + (f"; extra critical rolls: {rung.extra_rolls}" if rung.extra_rolls else ""),
        )
