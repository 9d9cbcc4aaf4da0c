"""The steps that the converters of several kinds share. Most give some of a card's fields."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from generator.games.battletech.common.movement import (
    Speed,
    format_moves,
    format_tmms,
    rate_speeds,
)
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.override.condition import ConditionResult, make_row_key
from generator.games.battletech.override.figures.equipment import (
    CardGear,
    build_equipment_fields,
)
from generator.games.battletech.override.tables import Tables
from generator.games.battletech.override.weapons.ammunition import (
    Magazine,
    list_ammunition_notes,
    list_dry_weapons,
    list_magazines,
    load_groups,
)
from generator.games.battletech.override.weapons.grouping import Group, GroupingRules, group_weapons
from generator.games.battletech.override.weapons.guns import Gun, disable_lost_gear, list_guns
from generator.games.battletech.override.weapons.rows import (
    WeaponRow,
    build_row,
    list_caveats,
    split_by_loss,
)
from generator.model.errors import Problem
from generator.model.text import format_tons, join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.rejected_values import RejectedValues

Walker = TypeVar("Walker", Mech, ProtoMech, Vehicle)
CARD_TEMPLATE = "override/card.yaml"


class WeaponPlan(NamedTuple):
    """A whole design's weapons, in the groups that each have a box, and its ammunition."""

    guns: list[Gun]
    groups: Sequence[Group]
    magazines: tuple[Magazine, ...]
    # The faults in the groups that the roster chose.
    rejections: tuple[Problem, ...] = ()


class ArmamentFields(NamedTuple):
    """The fields of a card that hold its weapons and its equipment."""

    weapons: tuple[WeaponRow, ...]
    gear: CardGear
    equipment: str
    other_equipment: tuple[str, ...]
    caveats: tuple[str, ...]
    rejections: tuple[Problem, ...]


def build_heading_fields(type_line: str, design: BattleTech, mass: str = "") -> dict[str, Any]:
    """Give the fields of a card that say what sort of unit it is."""
    mass = mass or format_tons(design.tons or 0)
    return {"type_line": type_line, "subtitle": join_with_dots([type_line, mass, design.tech_base])}


def build_movement_fields(speeds: Iterable[Speed], tables: Tables, work: CalculationLog) -> dict[str, Any]:
    """Give the fields of a card that hold its Move and TMM. A trailer has neither."""
    rated = rate_speeds(speeds, tables.movement_scale, work)
    return {"speeds": rated, "move": format_moves(rated) or None, "tmm": format_tmms(rated) or None}


def build_condition_fields(result: ConditionResult) -> dict[str, Any]:
    """Give the fields of a card that hold its pips, its tracks and its condition."""
    return {
        "condition": result.condition,
        "zones": result.zones,
        "tracks": result.tracks,
        "magazines": result.magazines,
        "armor": {zone.key: zone.armor for zone in result.zones if zone.armor},
        "structure": {zone.key: zone.structure for zone in result.zones if zone.structure},
    }


def plan_weapons(unit: Unit[BattleTech], tables: Tables, sinks: int = 0) -> WeaponPlan:
    """Group a unit's weapons, as `sinks` steers them, and find its magazines. Damage never regroups."""
    guns, rejections = list_guns(unit.design, tables), RejectedValues(unit)
    groups = load_groups(group_weapons(unit, guns, GroupingRules(tables, sinks), rejections), unit.design)
    return WeaponPlan(guns, groups, list_magazines(unit.design, guns), rejections.problems)


def build_armament(
    design: BattleTech,
    plan: WeaponPlan,
    result: ConditionResult,
    tables: Tables,
    work: CalculationLog,
    *,
    heat: bool,
) -> ArmamentFields:
    """Write a card's weapon rows and equipment as damage leaves them. `heat` adds a heat column."""
    groups, lost = plan.groups, result.lost_mounts
    if (damaged := disable_lost_gear(design, lost)) is not design:
        now = {gun.mount: gun for gun in list_guns(damaged, tables)}
        groups = [[_update_aids(gun, now[gun.mount]) for gun in group] for group in groups]
    rows = []
    for number, group in enumerate(groups, 1):
        for part, is_lost in split_by_loss(group, lost):
            row = build_row(part, tables, work, heat)._replace(destroyed=is_lost, key=make_row_key(number))
            if not is_lost and len(part) < len(group):
                row = row._replace(before=build_row(group, tables, CalculationLog(), heat))
            if not is_lost and result.empty_bins:
                row = _note_missing_ammunition(row, list_dry_weapons(part, design, result.empty_bins))
            rows.append(row)
    return ArmamentFields(
        weapons=tuple(rows),
        **build_equipment_fields(design, plan.guns, lost),
        caveats=(*list_caveats(rows), *list_ammunition_notes(groups, design)),
        rejections=(*result.rejections, *plan.rejections),
    )


def _update_aids(grouped: Gun, now: Gun) -> Gun:
    """Give a grouped gun the aids that it has now. An autocannon keeps its chosen ammunition."""
    return grouped._replace(aids=now.aids) if grouped.ammunition else now


def _note_missing_ammunition(row: WeaponRow, dry: list[str]) -> WeaponRow:
    """Add a note to a row if any of its weapons are `dry`, which is to say out of ammunition."""
    if not dry:
        return row
    which = "" if set(dry) == set(row.weapons) else f" for the {' or the '.join(dry)}"
    return row._replace(note=f"No ammunition left{which}")


def remove_lost_equipment(design: Walker, result: ConditionResult) -> Walker:
    """Give the design without its destroyed equipment, and with less jump for each destroyed jet."""
    lost = {index for index in result.lost_mounts if not design.mounts[index].is_weapon}
    if not lost:
        return design
    jets = sum("jump_jet" in design.mounts[index].item.flags for index in lost)
    mounts = tuple(mount for index, mount in enumerate(design.mounts) if index not in lost)
    return replace(design, mounts=mounts, jump=max(design.jump - jets, 0))
