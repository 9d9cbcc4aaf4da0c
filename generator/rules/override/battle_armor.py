"""Cards for battle armor."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from generator.model.battletech import BattleArmor
from generator.model.text import format_number
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, round_half_up
from generator.rules.override.card import subtitle
from generator.rules.override.damage import damage_of
from generator.rules.override.equipment_line import equipment_line
from generator.rules.override.grouping import groups_of
from generator.rules.override.grouping_rules import GroupingRules
from generator.rules.override.guns import Gun, guns_of
from generator.rules.override.legend import caveats_for
from generator.rules.override.movement import move_and_tmm, suit_speeds
from generator.rules.override.profiles import five_ranges
from generator.rules.override.rows import WeaponRow, split_by_loss, write_row
from generator.rules.override.tables import Tables, constants
from generator.rules.override.troops import Strength, TroopCard
from generator.rules.state import Zone, boxes_lost, cross_off, destroyed_mounts
from generator.rules.working import Working

SMALL_ARMS = "Anti-Infantry"


def battle_armor_card(unit: Unit[BattleArmor], tables: Tables, work: Working) -> TroopCard:
    squad = unit.design
    move, tmm = move_and_tmm(suit_speeds(squad), tables, work)
    native, divisor = squad.armor["trooper"], tables.divisors["troop_armor"]
    armor = work.divide("armor a trooper", native, divisor, "Battle armor pips", rounding=ceil_div, least=1)
    work.note("structure a trooper", 1, "one trooper", "Each trooper has one structure pip")
    guns, destroyed = guns_of(squad, tables), destroyed_mounts(unit)
    rows, small_arms = _rows(unit, guns, destroyed, tables, work), _small_arms(squad.troopers, work)
    firing = [row for row in (*rows, small_arms) if not row.destroyed]
    damage = zip(*(row.damage_by_troopers or () for row in firing), strict=True)
    weight = constants()["battle_armor_classes"][squad.weight_class]
    mass = _mass(Fraction(weight["tons"]), squad.troopers, work)
    return TroopCard(
        entry=unit,
        template="override/troops.yaml",
        subtitle=subtitle(f"{weight['name']} Battle Armor{' (Quad)' if squad.quad else ''}", squad, mass),
        move=move,
        tmm=tmm,
        troopers=squad.troopers,
        anti_mech=weight["anti_mech"] and not squad.quad,
        armor={"trooper": armor},
        structure={"trooper": 1},
        weapons=tuple(rows),
        innate=(small_arms,),
        attacks=tuple(row.full_name for row in firing),
        strengths=tuple(map(Strength, range(squad.troopers, 0, -1), _troopers(unit, armor), damage)),
        equipment=equipment_line(squad, guns, destroyed),
        caveats=caveats_for(rows),
        art="quad-suit" if squad.quad else "suit",
        working=tuple(work.steps),
    )


def _mass(each: Fraction, troopers: int, work: Working) -> str:
    def half_tons(name: str, tons: Fraction, formula: str) -> str:
        rule = "Battle armor mass, by weight class: to the nearest half ton"
        return work.note(name, format_number(Fraction(round_half_up(2 * tons), 2)), formula, rule)

    suit = half_tons("tons a suit", each, format_number(each))
    squad = half_tons("tons in all", each * troopers, f"{troopers} × {format_number(each)}")
    return f"{suit} Tons ea. ({squad} total)"


def _rows(
    unit: Unit[BattleArmor], guns: list[Gun], destroyed: frozenset[int], tables: Tables, work: Working
) -> list[WeaponRow]:
    troopers = unit.design.troopers
    shared, single = _by_carriers(guns, unit.design)
    groups = groups_of(unit, shared, GroupingRules(tables, troopers=troopers))
    return [
        _row(part, troopers, everyone, tables, work)._replace(destroyed=lost)
        for listed, everyone in ((groups, True), ([[gun] for gun in single], False))
        for part, lost in split_by_loss(listed, destroyed)
    ]


def _small_arms(troopers: int, work: Working) -> WeaponRow:
    dice = tuple(f"{left}d6" for left in range(troopers, 0, -1))
    work.note(f"{SMALL_ARMS} damage", dice[0], f"{troopers} troopers", "Small arms: a d6 for each trooper")
    return WeaponRow(
        SMALL_ARMS, SMALL_ARMS, dice[0], None, None, five_ranges([0, 0]), damage_by_troopers=dice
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


def _row(group: Sequence[Gun], troopers: int, everyone: bool, tables: Tables, work: Working) -> WeaponRow:
    row = write_row(group, tables, work, heat=False)
    rule = "A squad fires one copy of the group for each trooper" if everyone else "One trooper carries it"
    lines = []
    for left in range(troopers, 0, -1):
        damage, formula = damage_of([gun.profile for gun in group] * (left if everyone else 1), tables)
        lines.append(work.note(f"{row.name} damage at strength {left}", damage, formula, rule))
    note = "" if everyone else "One in the squad"
    return row._replace(damage=lines[0], damage_by_troopers=tuple(lines), location=None, note=note)


def _troopers(unit: Unit[BattleArmor], armor: int) -> list[Zone]:
    """The worst hurt come first, so that the first line not crossed off is the squad's strength."""
    squad, damage = unit.design, unit.damage
    zones = []
    for number in range(1, squad.troopers + 1):
        key = f"trooper_{number}"
        dead = damage.structure_left.get(key) == 0
        lost = armor if dead else boxes_lost(armor, {key: squad.armor["trooper"]}, damage.armor_left)
        zones.append(Zone(key, f"Trooper {number}", armor, 1, armor_lost=lost, structure_lost=int(dead)))
    crossed = cross_off(zones, unit)
    return sorted(crossed, key=lambda zone: (-zone.structure_lost, -zone.armor_lost))
