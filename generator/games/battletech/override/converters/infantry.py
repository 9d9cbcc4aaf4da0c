"""Converts conventional infantry. Override builds platoons from a menu, and we pick the nearest entries."""

from fractions import Fraction
from typing import Any

from generator.games.battletech.common.attack_damage import AttackFigure, convert_heat_damage
from generator.games.battletech.common.movement import Speed
from generator.games.battletech.common.weapon_profiles import pad_ranges
from generator.games.battletech.model.equipment import Weapon
from generator.games.battletech.model.troops import Infantry
from generator.games.battletech.override.condition import ConditionResult, OverrideConditionBuilder
from generator.games.battletech.override.converters.common import (
    WeaponPlan,
    build_armament,
    build_heading_fields,
    build_movement_fields,
    plan_weapons,
)
from generator.games.battletech.override.converters.troop_card import StrengthLine, TroopCard
from generator.games.battletech.override.figures.movement import make_jump_speed, make_run_speed
from generator.games.battletech.override.figures.zones import ConvertedZone
from generator.games.battletech.override.tables import Tables, load_troop_constants
from generator.games.battletech.override.weapons.rows import WeaponRow, format_ranges
from generator.model.text import format_number, format_tons, humanize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, round_half_up
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import Markable
from generator.rules.zones import Zone

# An entry of `infantry_motives` or of `infantry_weapons` in troops.yaml.
MenuItem = dict[str, Any]
SQUAD = "squad"
# More platoons of the design, which get boxes only if the roster marks them. They are no part of this unit.
SPARE_PLATOONS = {"platoon_b": "Platoon B", "platoon_c": "Platoon C"}


def convert_infantry(unit: Unit[Infantry], tables: Tables, work: CalculationLog) -> TroopCard:
    """Convert a platoon."""
    platoon, fixed = unit.design, load_troop_constants()
    motive_name = fixed["nearest_motives"].get(platoon.motive, platoon.motive)
    motive = fixed["infantry_motives"][motive_name]
    small_arm = platoon.secondary or platoon.primary
    menu_weapon = fixed["infantry_weapons"][_find_nearest_weapon(small_arm)] if small_arm else None
    slowed = menu_weapon is not None and "heavy" in menu_weapon["traits"] and motive_name != "tracked"
    movement = build_movement_fields(_list_speeds(motive, slowed), tables, work)
    troops, each = platoon.squads * platoon.squad_size, Fraction(motive["tons"])
    work.note(
        "troopers", troops, f"{platoon.squads} squads × {platoon.squad_size}", "The design's own squads"
    )
    mass = work.note(
        "tons", ceil_div(troops * each), f"{troops} × {format_number(each)}", "Infantry mass, rounded up"
    )
    figures = []
    if menu_weapon:
        for squads_left in range(platoon.squads, 0, -1):
            figures.append(_convert_damage(menu_weapon, squads_left * platoon.squad_size, tables, work))
    # A platoon with no small arms still has a line for each squad.
    damage: list[tuple[str, ...]] = [(str(figure),) for figure in figures] or [()] * platoon.squads
    plan = plan_weapons(unit, tables)
    result = _build_condition(unit, troops, plan)
    alive = result.condition.marks[SQUAD].left
    # Only the top line that still has a trooper fires.
    squads = ceil_div(alive, platoon.squad_size)
    rows = [_build_small_arms_row(menu_weapon, figures[-squads], platoon, work)] if menu_weapon else []
    field_guns = build_armament(platoon, plan, result, tables, work, heat=False)
    return TroopCard(
        unit=unit,
        template="override/troops.yaml",
        **build_heading_fields(f"{motive['name']} Infantry", platoon, format_tons(mass)),
        **movement,
        condition=result.condition,
        rejections=field_guns.rejections,
        troopers=alive,
        squads=squads,
        anti_mech=motive["anti_mech"],
        armor={},
        structure={"troopers": troops},
        weapons=(*rows, *field_guns.weapons),
        spare_platoons=tuple(key for key in SPARE_PLATOONS if key in result.condition.marks),
        attacks=tuple(row.name for row in rows),
        strengths=_list_strengths(result.zones[0], platoon.squad_size, damage),
        gear=field_guns.gear,
        equipment=field_guns.equipment,
        other_equipment=field_guns.other_equipment,
        magazines=result.magazines,
        caveats=(_describe_derivation(platoon, motive_name), *field_guns.caveats),
        art="trooper",
        working=tuple(work.steps),
    )


def _describe_derivation(platoon: Infantry, motive: str) -> str:
    """Word the caveat that says which entries of the menu stand for the design."""
    derived = "Unofficial: these are the figures of the Override platoon that is most like this design."
    if platoon.motive in ("leg", motive):
        return derived
    own = platoon.beast or humanize(platoon.motive).replace("vtol", "VTOL").replace("scuba", "SCUBA")
    taken_as = load_troop_constants()["infantry_motives"][motive]["name"].lower()
    return f"{derived} Its movement ({own}) counts as {taken_as}."


def _build_small_arms_row(
    menu_weapon: MenuItem, figure: AttackFigure, platoon: Infantry, work: CalculationLog
) -> WeaponRow:
    name, ranges = menu_weapon["name"], pad_ranges(menu_weapon["ranges"])
    carried = tuple(weapon.name for weapon in (platoon.primary, platoon.secondary) if weapon)
    rule = "Infantry ranges: those of the nearest Override weapon"
    work.note(f"{name} ranges", format_ranges(ranges), "on the table", rule)
    return WeaponRow(
        name=name,
        full_name=name,
        damage=str(figure),
        heat=None,
        location=None,
        ranges=ranges,
        weapons=carried,
        tags=("AI",) if "anti_infantry" in menu_weapon["traits"] else (),
        derived=True,
        figure=figure,
    )


def _find_nearest_weapon(weapon: Weapon) -> str:
    """Give the key of the menu's weapon that is most like a design's small arm."""
    if "flamer" in weapon.flags or "flamer" in weapon.name.lower():
        return "flamer"
    if "missile" in weapon.flags:
        return "lrm" if "lrm" in weapon.name.lower() else "srm"
    if "energy" in weapon.flags:
        return "laser"
    return "machine_gun" if "infantry_support" in weapon.flags else "rifle"


def _list_speeds(motive: MenuItem, slowed: bool) -> list[Speed]:
    """List the speeds of one of the menu's motives. A platoon that is `slowed` loses 1 MP."""

    def rate_mp(name: str) -> tuple[int, str]:
        mp = motive[name]
        return (mp - 1, f"{mp} − 1 heavy weapon") if slowed else (mp, str(mp))

    walk = Speed("walk", *rate_mp("walk"))
    run = make_run_speed("run", walk.mp)
    run = run._replace(mp=max(run.mp, 1), formula=f"{run.formula}, at least 1", letter=motive["letter"])
    return [walk, run, make_jump_speed(*rate_mp("jump"))] if motive["jump"] else [walk, run]


def _convert_damage(menu_weapon: MenuItem, troops: int, tables: Tables, work: CalculationLog) -> AttackFigure:
    """Work out the damage of so many troops with one of the menu's weapons."""
    full, divisor = load_troop_constants()["full_platoon"], tables.divisors["damage"]
    native = round_half_up(troops * menu_weapon["damage"], full)
    damage = ceil_div(native, divisor)
    if "missile" in menu_weapon["traits"]:
        base = ceil_div(damage, 2)
        dice = ceil_div(damage - base, 3)
        figure = AttackFigure((base,), missile_dice=dice, most=damage)
    else:
        hits = (2,) * (damage // 2) + (1,) * (damage % 2)
        figure = AttackFigure(hits=hits or (0,))
    if "heat" in menu_weapon["traits"]:
        figure = figure._replace(heat=convert_heat_damage(native, tables.divisors))
    native_formula = f"{troops} × {menu_weapon['damage']} / {full} is {native}"
    formula = f"{native_formula}; {native} / {format_number(divisor)} is {damage}"
    rule = "Infantry damage: in hits of 2, or for missiles half fixed and the rest as dice"
    work.note(f"{menu_weapon['name']} damage of {troops} troops", str(figure), formula, rule)
    return figure


def _build_condition(unit: Unit[Infantry], troops: int, plan: WeaponPlan) -> ConditionResult:
    """Work out a platoon's condition. All its troopers are one zone."""
    builder = OverrideConditionBuilder(unit)
    builder.add_zones([ConvertedZone(Zone.of(SQUAD, "Troopers", 0, troops), {}, {SQUAD: troops})])
    for key, label in SPARE_PLATOONS.items():
        if key in unit.damage.marks:
            builder.add(Markable(key, label, troops, harmful=False))
    builder.add_weapon_boxes(plan.groups, plan.magazines)
    builder.cross_off_roster()
    builder.count_troopers(builder.marks[SQUAD].left, troops)
    builder.lose_equipment()
    return builder.finish()


def _list_strengths(whole: Zone, size: int, damage: list[tuple[str, ...]]) -> tuple[StrengthLine, ...]:
    """Share a platoon's pips out into a line for each squad.

    Losses fill the top line first, so that the first line not crossed off is the platoon's strength.
    """
    lines = []
    for index, figures in enumerate(damage):
        first = index * size
        pips = whole._replace(structure=size, structure_lost=min(max(whole.structure_lost - first, 0), size))
        lines.append(StrengthLine(len(damage) - index, pips, figures, first))
    return tuple(lines)
