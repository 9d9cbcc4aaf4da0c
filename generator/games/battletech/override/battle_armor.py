"""Cards for battle armor."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from generator.games.battletech.common.damage import add_damage
from generator.games.battletech.common.weapon_profiles import five_ranges
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.card import (
    Strength,
    TroopCard,
    equipment_fields,
    heading_fields,
    movement_fields,
)
from generator.games.battletech.override.condition_builder import Judged, OverrideConditionBuilder, row_key
from generator.games.battletech.override.grouping import Group, group_weapons
from generator.games.battletech.override.grouping_rules import GroupingRules
from generator.games.battletech.override.guns import Gun, list_guns, without_lost_gear
from generator.games.battletech.override.legend import caveats_for
from generator.games.battletech.override.movement import suit_speeds
from generator.games.battletech.override.rows import WeaponRow, split_by_loss, write_row
from generator.games.battletech.override.tables import Tables, constants
from generator.games.battletech.override.zones import ConvertedZone
from generator.model.text import format_number
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, round_half_up
from generator.rules.calculation_log import CalculationLog
from generator.rules.rejected_values import RejectedValues
from generator.rules.zones import Zone

SMALL_ARMS = "Anti-Infantry"


def battle_armor_card(unit: Unit[BattleArmor], tables: Tables, work: CalculationLog) -> TroopCard:
    """Convert a squad of battle armor."""
    squad = unit.design
    native, divisor = squad.armor["trooper"], tables.divisors["troop_armor"]
    armor = work.divide("armor a trooper", native, divisor, "Battle armor pips", rounding=ceil_div, least=1)
    work.note("structure a trooper", 1, "one trooper", "Each trooper has one structure pip")
    guns, rejections = list_guns(squad, tables), RejectedValues(unit)
    shared, single = _by_carriers(guns, squad)
    groups = group_weapons(unit, shared, GroupingRules(tables, troopers=squad.troopers), rejections)
    judged = _judge(unit, armor, [*groups, *([gun] for gun in single)])
    movement = movement_fields(suit_speeds(without_lost_gear(squad, judged.lost_mounts)), tables, work)
    alive = squad.troopers - len(judged.lost())
    rows = _rows(squad, groups, single, judged, tables, work)
    small_arms = _small_arms(squad.troopers, alive, work)
    firing = [row for row in (*rows, small_arms) if not row.destroyed]
    damage = zip(*(row.damage_by_troopers or () for row in firing), strict=True)
    # The worst hurt come first, so that the first line not crossed off is the squad's strength.
    troopers = sorted(judged.zones, key=lambda zone: (-zone.structure_lost, -zone.armor_lost))
    weight = constants()["battle_armor_classes"][squad.weight_class]
    mass = _mass(Fraction(weight["tons"]), squad.troopers, work)
    return TroopCard(
        unit=unit,
        template="override/troops.yaml",
        **heading_fields(f"{weight['name']} Battle Armor{' (Quad)' if squad.quad else ''}", squad, mass),
        **movement,
        condition=judged.condition,
        rejections=(*judged.rejections, *rejections.problems),
        troopers=alive,
        anti_mech=weight["anti_mech"] and not squad.quad,
        armor={"trooper": armor},
        structure={"trooper": 1},
        weapons=tuple(rows),
        innate=(small_arms,),
        attacks=tuple(row.full_name for row in firing),
        strengths=tuple(map(Strength, range(squad.troopers, 0, -1), troopers, damage)),
        **equipment_fields(squad, guns, judged.lost_mounts),
        caveats=caveats_for(rows),
        art="quad-suit" if squad.quad else "suit",
        working=tuple(work.steps),
    )


def _mass(each: Fraction, troopers: int, work: CalculationLog) -> str:
    def half_tons(name: str, tons: Fraction, formula: str) -> str:
        rule = "Battle armor mass, by weight class: to the nearest half ton"
        return work.note(name, format_number(Fraction(round_half_up(2 * tons), 2)), formula, rule)

    suit = half_tons("tons a suit", each, format_number(each))
    squad = half_tons("tons in all", each * troopers, f"{troopers} × {format_number(each)}")
    return f"{suit} Tons ea. ({squad} total)"


def _rows(
    squad: BattleArmor,
    groups: list[Group],
    single: list[Gun],
    judged: Judged,
    tables: Tables,
    work: CalculationLog,
) -> list[WeaponRow]:
    rows, dead = [], judged.lost()
    alive = squad.troopers - len(dead)
    for number, group in enumerate(groups, 1):
        for part, lost in split_by_loss(group, judged.lost_mounts):
            row = _row(part, squad.troopers, alive, True, tables, work)
            rows.append(row._replace(destroyed=lost, key=row_key(number)))
    for number, gun in enumerate(single, len(groups) + 1):
        lost = gun.mount in judged.lost_mounts or f"trooper_{squad.mounts[gun.mount].trooper}" in dead
        row = _row([gun], squad.troopers, alive, False, tables, work)
        rows.append(row._replace(destroyed=lost, key=row_key(number)))
    return rows


def _small_arms(troopers: int, alive: int, work: CalculationLog) -> WeaponRow:
    """Write the row of the squad's small arms, with the damage of the troopers that are `alive`."""
    dice = tuple(f"{left}d6" for left in range(troopers, 0, -1))
    work.note(f"{SMALL_ARMS} damage", dice[0], f"{troopers} troopers", "Small arms: a d6 for each trooper")
    return WeaponRow(
        SMALL_ARMS, SMALL_ARMS, dice[-alive], None, None, five_ranges([0, 0]), damage_by_troopers=dice
    )


def _by_carriers(guns: list[Gun], squad: BattleArmor) -> tuple[list[Gun], list[Gun]]:
    """One suit's share of the weapons that every trooper has, and those that a single trooper carries."""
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


def _row(
    group: Sequence[Gun], troopers: int, alive: int, everyone: bool, tables: Tables, work: CalculationLog
) -> WeaponRow:
    """Write a group's row, with the damage of the troopers that are `alive`, or of them all if none is."""
    row = write_row(group, tables, work, heat=False)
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


def _judge(unit: Unit[BattleArmor], armor: int, groups: list[Group]) -> Judged:
    squad, builder = unit.design, OverrideConditionBuilder(unit)
    zones = [Zone.of(f"trooper_{n}", f"Trooper {n}", armor, 1) for n in range(1, squad.troopers + 1)]
    builder.add_zones(
        ConvertedZone(zone, {zone.key: squad.armor["trooper"]}, {zone.key: 1}) for zone in zones
    )
    builder.add_loadout(groups)
    builder.cross_off_roster()
    dead = builder.lost_zones()
    builder.count_troopers(squad.troopers - len(dead), squad.troopers)
    builder.lose_equipment()
    return builder.finish()
