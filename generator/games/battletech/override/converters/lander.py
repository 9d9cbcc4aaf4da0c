"""Converts a DropShip or a Small Craft for a ground action: a house conversion, by a fighter's formulas."""

from collections import Counter, defaultdict

from generator.games.battletech.common.craft import shape_of
from generator.games.battletech.common.transport import describe_transports
from generator.games.battletech.common.weapon_profiles import pad_ranges
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.arcs import arc_label, bay_numbers, find_arc
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.override.condition import ConditionResult
from generator.games.battletech.override.converters.common import (
    ArmamentFields,
    WeaponPlan,
    build_armament,
    build_heading_fields,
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
from generator.model.text import join_counts, join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

HOUSE_CONVERSION = "House conversion: Override has no rule for this craft, so it uses a fighter's formulas."
UNGROUPED = "Weapon groups are not used: a DropShip fires by bays."
CAPITAL = "A capital bay's damage is in capital points. Each is ten standard points."


def convert_lander(unit: Unit[Ship], house: HouseRules, work: CalculationLog) -> CraftCard:
    """Convert a DropShip or a Small Craft."""
    ship, tables = unit.design, build_tables(house)
    zones = convert_craft_zones(ship, tables, work)
    sinks = convert_sinks(ship, ship.heat_sinks, tables, work)
    is_dropship = ship.kind is BattleTechKind.DROPSHIP
    # A DropShip's bays have boxes of their own.
    plan = WeaponPlan([], (), ()) if is_dropship else plan_weapons(unit, tables, sinks)
    result = build_craft_condition(unit, zones, plan, house)
    flight = build_flight_fields(ship, result, tables, work)
    if is_dropship:
        armament = _build_bay_armament(ship, result, tables, work)
    else:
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
        **flight,
        **armament._replace(caveats=(HOUSE_CONVERSION, *armament.caveats))._asdict(),
        working=tuple(work.steps),
    )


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
    for bay, mounts in bays.items():
        firing = [guns[index] for index in mounts if index in guns]
        row, key = _build_bay_row(list(mounts.values()), firing, ship, tables, work), f"bays.{numbers[bay]}"
        rows.append(row._replace(key=key, destroyed=result.condition.gone(key)))
    for index, gun in guns.items():
        # A weapon that only house rules know is in no bay of the design's.
        if not (mount := ship.mounts[index]).known:
            row, is_lost = build_row([gun], tables, work), index in result.lost_mounts
            rows.append(row._replace(arc=arc_label(find_arc(mount, ship)), destroyed=is_lost))
    arcs = list(dict.fromkeys(row.arc for row in rows))
    capital = [CAPITAL] if any("capital" in row.tags for row in rows) else []
    return ArmamentFields(
        weapons=tuple(sorted(rows, key=lambda row: arcs.index(row.arc))),
        **build_equipment_fields(ship, list(guns.values()), result.lost_mounts),
        rejections=result.rejections,
        caveats=(*list_caveats(rows), *capital),
    )


def _build_bay_row(
    bay: list[Mount], guns: list[Gun], ship: Ship, tables: Tables, work: CalculationLog
) -> WeaponRow:
    """Write one bay's row, with its arc and a note of its rounds."""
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
    else:
        row = _build_defence_row(weapons, place_mount(bay[0], ship), tables, work)
    if weapons[0].scale == "capital":
        row = row._replace(damage=f"{row.damage} capital", tags=(*row.tags, "capital"))
    held = (f"{ammo.short_name.removesuffix(' Ammo')}: {count} rounds" for ammo, count in rounds.items())
    return row._replace(arc=arc_label(find_arc(bay[0], ship)), note=join_with_dots(held))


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
