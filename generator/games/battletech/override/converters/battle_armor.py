"""Converts a squad of battle armor: its damage at each strength, and its condition."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from generator.games.battletech.common.attack_damage import add_damage
from generator.games.battletech.common.weapon_profiles import pad_ranges
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.condition import (
    ConditionResult,
    OverrideConditionBuilder,
    make_row_key,
)
from generator.games.battletech.override.converters.common import (
    build_heading_fields,
    build_movement_fields,
)
from generator.games.battletech.override.converters.troop_card import StrengthLine, TroopCard
from generator.games.battletech.override.figures.equipment import build_equipment_fields
from generator.games.battletech.override.figures.movement import list_suit_speeds
from generator.games.battletech.override.figures.zones import ConvertedZone
from generator.games.battletech.override.tables import Tables, load_troop_constants
from generator.games.battletech.override.weapons.grouping import Group, GroupingRules, group_weapons
from generator.games.battletech.override.weapons.guns import Gun, disable_lost_gear, list_guns
from generator.games.battletech.override.weapons.rows import WeaponRow, build_row, list_caveats, split_by_loss
from generator.model.text import format_number, format_tons
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, round_half_up
from generator.rules.calculation_log import CalculationLog
from generator.rules.rejected_values import RejectedValues
from generator.rules.zones import Zone

SMALL_ARMS = "Anti-Infantry"


def convert_battle_armor(unit: Unit[BattleArmor], tables: Tables, work: CalculationLog) -> TroopCard:
    """Convert a squad of battle armor."""
    squad = unit.design
    native, divisor = squad.armor["trooper"], tables.divisors["troop_armor"]
    armor = work.divide("armor a trooper", native, divisor, "Battle armor pips", rounding=ceil_div, least=1)
    work.note("structure a trooper", 1, "one trooper", "Each trooper has one structure pip")
    guns, rejections = list_guns(squad, tables), RejectedValues(unit)
    shared, single = _split_by_carriers(guns, squad)
    groups = group_weapons(unit, shared, GroupingRules(tables, troopers=squad.troopers), rejections)
    result = _build_condition(unit, armor, [*groups, *([gun] for gun in single)])
    movement = build_movement_fields(
        list_suit_speeds(disable_lost_gear(squad, result.lost_mounts)), tables, work
    )
    alive = squad.troopers - len(result.list_lost_zones())
    rows = _build_rows(squad, groups, single, result, tables, work)
    small_arms = _build_small_arms_row(squad.troopers, alive, work)
    firing = [row for row in (*rows, small_arms) if not row.destroyed]
    damage = zip(*(row.damage_by_troopers or () for row in firing), strict=True)
    # The worst hurt come first, so that the first line not crossed off is the squad's strength.
    troopers = sorted(result.zones, key=lambda zone: (-zone.structure_lost, -zone.armor_lost))
    weight = load_troop_constants()["battle_armor_classes"][squad.weight_class]
    mass = _describe_mass(Fraction(weight["tons"]), squad.troopers, work)
    return TroopCard(
        unit=unit,
        template="override/troops.yaml",
        **build_heading_fields(
            f"{weight['name']} Battle Armor{' (Quad)' if squad.quad else ''}", squad, mass
        ),
        **movement,
        condition=result.condition,
        rejections=(*result.rejections, *rejections.problems),
        troopers=alive,
        anti_mech=weight["anti_mech"] and not squad.quad,
        armor={"trooper": armor},
        structure={"trooper": 1},
        weapons=tuple(rows),
        innate=(small_arms,),
        attacks=tuple(row.full_name for row in firing),
        strengths=tuple(map(StrengthLine, range(squad.troopers, 0, -1), troopers, damage)),
        **build_equipment_fields(squad, guns, result.lost_mounts),
        caveats=list_caveats(rows),
        art="quad-suit" if squad.quad else "suit",
        working=tuple(work.steps),
    )


def _describe_mass(each: Fraction, troopers: int, work: CalculationLog) -> str:
    """Word the mass of one suit and of the squad."""

    def round_to_half_tons(name: str, tons: Fraction, formula: str) -> Fraction:
        rule = "Battle armor mass, by weight class: to the nearest half ton"
        rounded = Fraction(round_half_up(2 * tons), 2)
        work.note(name, format_number(rounded), formula, rule)
        return rounded

    suit = round_to_half_tons("tons a suit", each, format_number(each))
    squad = round_to_half_tons("tons in all", each * troopers, f"{troopers} × {format_number(each)}")
    return f"{format_tons(suit)} each ({format_number(squad)} in all)"


def _build_rows(
    squad: BattleArmor,
    groups: list[Group],
    single: list[Gun],
    result: ConditionResult,
    tables: Tables,
    work: CalculationLog,
) -> list[WeaponRow]:
    """Write a row for each group that every trooper has, and then for each `single` weapon."""
    rows, dead = [], result.list_lost_zones()
    alive = squad.troopers - len(dead)
    for number, group in enumerate(groups, 1):
        for part, lost in split_by_loss(group, result.lost_mounts):
            row = _build_squad_row(part, squad.troopers, alive, True, tables, work)
            rows.append(row._replace(destroyed=lost, key=make_row_key(number)))
    for number, gun in enumerate(single, len(groups) + 1):
        lost = gun.mount in result.lost_mounts or f"trooper_{squad.mounts[gun.mount].trooper}" in dead
        row = _build_squad_row([gun], squad.troopers, alive, False, tables, work)
        rows.append(row._replace(destroyed=lost, key=make_row_key(number)))
    return rows


def _build_small_arms_row(troopers: int, alive: int, work: CalculationLog) -> WeaponRow:
    """Write the row of the squad's small arms, with the damage of the troopers that are `alive`."""
    dice = tuple(f"{left}d6" for left in range(troopers, 0, -1))
    work.note(f"{SMALL_ARMS} damage", dice[0], f"{troopers} troopers", "Small arms: a d6 for each trooper")
    return WeaponRow(
        SMALL_ARMS, SMALL_ARMS, dice[-alive], None, None, pad_ranges([0, 0]), damage_by_troopers=dice
    )


def _split_by_carriers(guns: list[Gun], squad: BattleArmor) -> tuple[list[Gun], list[Gun]]:
    """Split the guns into one suit's share of those that all have, and those that one trooper has."""
    shared, single = [], []
    personal: dict[str, dict[int, list[Gun]]] = defaultdict(lambda: defaultdict(list))
    for gun in guns:
        mount = squad.mounts[gun.mount]
        if mount.squad_support:
            single.append(gun)
        elif mount.trooper is None:
            shared.append(gun)
        else:
            personal[mount.item.id][mount.trooper].append(gun)
    for carriers in personal.values():
        each = min(len(carriers.get(trooper, ())) for trooper in range(1, squad.troopers + 1))
        shared += carriers.get(1, [])[:each]
        single += [gun for carried in carriers.values() for gun in carried[each:]]
    return shared, single


def _build_squad_row(
    group: Sequence[Gun], troopers: int, alive: int, everyone: bool, tables: Tables, work: CalculationLog
) -> WeaponRow:
    """Write a group's row, with the damage of the troopers that are `alive`, or of them all if none is."""
    row = build_row(group, tables, work, heat=False)
    rule = "A squad fires one copy of the group for each trooper" if everyone else "One trooper carries it"
    figures = []
    for left in range(troopers, 0, -1):
        figure, formula = add_damage(
            [gun.profile for gun in group] * (left if everyone else 1), tables.divisors
        )
        work.note(f"{row.name} damage at strength {left}", str(figure), formula, rule)
        figures.append(figure)
    return row._replace(
        figure=figures[-alive],
        damage=str(figures[-alive]),
        damage_by_troopers=tuple(map(str, figures)),
        location=None,
        places=(),
        is_reversed=False,
        note="" if everyone else "One in the squad",
    )


def _build_condition(unit: Unit[BattleArmor], armor: int, groups: list[Group]) -> ConditionResult:
    """Work out a squad's condition. Each trooper is a zone."""
    squad, builder = unit.design, OverrideConditionBuilder(unit)
    zones = [Zone.of(f"trooper_{n}", f"Trooper {n}", armor, 1) for n in range(1, squad.troopers + 1)]
    builder.add_zones(
        ConvertedZone(zone, {zone.key: squad.armor["trooper"]}, {zone.key: 1}) for zone in zones
    )
    builder.add_weapon_boxes(groups)
    builder.cross_off_roster()
    dead = builder.list_lost_zones()
    builder.count_troopers(squad.troopers - len(dead), squad.troopers)
    builder.lose_equipment()
    return builder.finish()
