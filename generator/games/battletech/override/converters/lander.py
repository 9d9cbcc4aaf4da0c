"""Converts a DropShip or a Small Craft for a ground action: a house conversion, by a fighter's formulas.

A Small Craft flies as a fighter does. A DropShip stands still.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from generator.games.battletech.common.condition import index_stocks_by_bin
from generator.games.battletech.common.constants import load_common_constants
from generator.games.battletech.common.craft import shape_of
from generator.games.battletech.common.movement import Speed
from generator.games.battletech.common.transport import describe_transports
from generator.games.battletech.common.weapon_profiles import pad_ranges
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.ammunition import AmmunitionStock
from generator.games.battletech.model.arcs import ARCS, arc_label, bay_numbers, find_arc
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.override.condition import ConditionResult
from generator.games.battletech.override.converters.common import (
    ArmamentFields,
    WeaponPlan,
    build_armament,
    build_heading_fields,
    build_movement_fields,
    plan_weapons,
)
from generator.games.battletech.override.converters.fighter import (
    CraftCard,
    build_craft_condition,
    build_flight_fields,
)
from generator.games.battletech.override.figures.equipment import build_equipment_fields
from generator.games.battletech.override.figures.sinks import convert_sinks, convert_sinks_left
from generator.games.battletech.override.figures.zones import convert_craft_zones
from generator.games.battletech.override.tables import Tables, build_tables
from generator.games.battletech.override.weapons.guns import (
    Gun,
    MountPlace,
    disable_lost_gear,
    list_guns,
    place_mount,
)
from generator.games.battletech.override.weapons.rows import (
    WeaponRow,
    build_row,
    convert_group_heat,
    list_caveats,
)
from generator.model.house import HouseRules
from generator.model.text import join_counts, join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

HOUSE_CONVERSION = "House conversion: Override has no rules for this craft, so these figures are our own."
UNGROUPED = "Weapon groups are not used: a DropShip fires by bays."
CAPITAL = "Multiply capital damage by {capital_point} against a unit on the ground."


def convert_lander(unit: Unit[Ship], house: HouseRules, work: CalculationLog) -> CraftCard:
    """Convert a DropShip or a Small Craft."""
    ship, tables = unit.design, build_tables(house)
    zones = convert_craft_zones(ship, tables, work)
    sinks = convert_sinks(ship, ship.heat_sinks, tables, work)
    is_dropship = ship.kind is BattleTechKind.DROPSHIP
    # A DropShip's bays have boxes of their own.
    plan = WeaponPlan([], (), ()) if is_dropship else plan_weapons(unit, tables, sinks)
    result = build_craft_condition(unit, zones, plan, house)
    if is_dropship:
        figures = _build_grounded_fields(ship, result, tables, work)
        armament = _build_bay_armament(ship, result, tables, work)
    else:
        figures = build_flight_fields(ship, result, tables, work)
        armament = build_armament(ship, plan, result, tables, work, heat=True)
    shape = shape_of(ship)
    return CraftCard(
        unit=unit,
        template="override/lander.yaml",
        **build_heading_fields(f"{shape.capitalize()} {ship.kind.label}, house conversion", ship),
        sinks=convert_sinks_left(ship, result.heat_sinks_left, sinks, tables, work),
        art=shape,
        carried=tuple(describe_transports(ship.transports)),
        warnings=(UNGROUPED,) if unit.groups and is_dropship else (),
        **figures,
        **armament._replace(caveats=(HOUSE_CONVERSION, *armament.caveats))._asdict(),
        working=tuple(work.steps),
    )


def _build_grounded_fields(
    ship: Ship, result: ConditionResult, tables: Tables, work: CalculationLog
) -> dict[str, Any]:
    """Give a DropShip's figures. It stands still, and its `thrust` is only what it would take off with."""
    flight = build_flight_fields(ship, result, tables, work)
    return flight | build_movement_fields([Speed("move", 0, "grounded")], tables, work)


def _build_bay_armament(
    ship: Ship, result: ConditionResult, tables: Tables, work: CalculationLog
) -> ArmamentFields:
    """Write a DropShip's weapons as a row for each bay, with the rows of each arc together."""
    guns = {gun.mount: gun for gun in list_guns(disable_lost_gear(ship, result.lost_mounts), tables)}
    bays: dict[int, dict[int, Mount]] = defaultdict(dict)
    for index, mount in enumerate(ship.mounts):
        if mount.bay is not None and mount.known:
            bays[mount.bay][index] = mount
    rows, numbers = [], bay_numbers(ship)
    for bay, mounts in sorted(bays.items(), key=lambda entry: numbers[entry[0]]):
        firing = [guns[index] for index in mounts if index in guns]
        row, key = _build_bay_row(list(mounts.values()), firing, ship, tables, work), f"bays.{numbers[bay]}"
        note = _word_rounds_left(mounts, ship, result)
        rows.append(row._replace(key=key, destroyed=result.condition.gone(key), note=note))
    for index, gun in guns.items():
        # A weapon that only house rules know is in no bay of the design's.
        if not (mount := ship.mounts[index]).known:
            row, is_lost = build_row([gun], tables, work), index in result.lost_mounts
            rows.append(row._replace(arc=arc_label(find_arc(mount, ship)), destroyed=is_lost))
    arcs = [arc_label(arc) for arc in ARCS]
    caveats = list_caveats(rows)
    if any("capital" in row.tags for row in rows):
        caveats += (CAPITAL.format_map(load_common_constants()),)
    return ArmamentFields(
        weapons=tuple(sorted(rows, key=lambda row: arcs.index(row.arc or ""))),
        **build_equipment_fields(ship, list(guns.values()), result.lost_mounts),
        rejections=result.rejections,
        caveats=caveats,
    )


def _build_bay_row(
    bay: list[Mount], guns: list[Gun], ship: Ship, tables: Tables, work: CalculationLog
) -> WeaponRow:
    """Write one bay's row, with its arc and a further line for each drop with range."""
    weapons = [mount.item for mount in bay if isinstance(mount.item, Weapon)]
    rounds: Counter[Ammo] = Counter()
    for mount in bay:
        if isinstance(mount.item, Ammo):
            rounds[mount.item] += mount.rounds
    if "ar10" in weapons[0].flags and rounds:
        # An AR10 does the damage of the missile that it fires: the row shows the heaviest aboard.
        heaviest = max(rounds, key=lambda ammo: ammo.missile_av)
        guns = [_load_missile(gun, heaviest) for gun in guns]
    if guns:
        row = build_row(guns, tables, work)
        others = tuple(_list_partial_rows(guns, tables, work))
    else:
        row = _build_defence_row(weapons, place_mount(bay[0], ship), tables, work)
        others = ()
    lines = [line._replace(arc=arc_label(find_arc(bay[0], ship))) for line in (row, *others)]
    if weapons[0].scale == "capital":
        lines = [
            line._replace(damage=f"{line.damage} capital", tags=(*line.tags, "capital")) for line in lines
        ]
    return lines[0]._replace(other_ranges=tuple(lines[1:]) or None)


def _list_partial_rows(guns: list[Gun], tables: Tables, work: CalculationLog) -> Iterator[WeaponRow]:
    """Give a row for each part of a bay that reaches some ranges alone, with a shot at only those."""
    reaching = [
        tuple(index for index, gun in enumerate(guns) if gun.profile.ranges[bracket] is not None)
        for bracket in range(len(guns[0].profile.ranges))
    ]
    for part in dict.fromkeys(reaching):
        if 0 < len(part) < len(guns):
            row = build_row([guns[index] for index in part], tables, work)
            shots = zip(row.ranges, reaching, strict=True)
            yield row._replace(ranges=tuple(modifier if some == part else None for modifier, some in shots))


def _word_rounds_left(bay: dict[int, Mount], ship: Ship, result: ConditionResult) -> str:
    """Say how many rounds of each sort a bay has now. `bay` has its mounts, by their indexes."""
    stocks, marks = index_stocks_by_bin(ship), result.condition.marks
    held: Counter[AmmunitionStock] = Counter()
    for index, mount in bay.items():
        if index in stocks:
            held[stocks[index]] += 0 if index in result.empty_bins else mount.rounds
    left = {
        stock: min(count, marks[stock.key].left) if stock.key in marks else count
        for stock, count in held.items()
    }
    return join_with_dots(f"{stock.name}: {pluralize(count, 'round')}" for stock, count in left.items())


def _load_missile(gun: Gun, missile: Ammo) -> Gun:
    """Give a launcher the damage and the heat of the missile that it fires."""
    return gun._replace(profile=gun.profile._replace(damage=missile.missile_av, heat=missile.missile_heat))


def _build_defence_row(
    weapons: list[Weapon], at: MountPlace, tables: Tables, work: CalculationLog
) -> WeaponRow:
    """Write the row of a bay that makes no attack, such as one of anti-missile systems."""
    name = join_counts(Counter(weapon.short_name for weapon in weapons).items())
    return WeaponRow(
        name=name,
        full_name=name,
        damage="–",
        heat=convert_group_heat(f"{name} [{at.label}]", sum(weapon.heat for weapon in weapons), tables, work),
        location=at.label,
        ranges=pad_ranges([]),
        weapons=tuple(weapon.name for weapon in weapons),
        places=(at.place,),
        is_reversed=at.is_reversed,
        terse_name=name,
    )
