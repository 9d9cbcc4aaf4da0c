"""A unit's weapon table and equipment."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.ammunition import Magazine, list_dry_weapons, list_magazines
from generator.games.battletech.override.card import CardGear, build_equipment_fields
from generator.games.battletech.override.condition_builder import ConditionResult, make_row_key
from generator.games.battletech.override.grouping import Group, group_weapons
from generator.games.battletech.override.grouping_rules import GroupingRules
from generator.games.battletech.override.guns import Gun, disable_lost_gear, list_guns
from generator.games.battletech.override.legend import list_caveats
from generator.games.battletech.override.munitions import list_ammunition_notes, load_groups
from generator.games.battletech.override.rows import WeaponRow, build_row, split_by_loss
from generator.games.battletech.override.tables import Tables
from generator.model.errors import Problem
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.rejected_values import RejectedValues


class WeaponPlan(NamedTuple):
    """A whole design's weapons, in the groups that each have a box, and its ammunition."""

    guns: list[Gun]
    groups: Sequence[Group]
    magazines: tuple[Magazine, ...]
    # Of the groups that the roster chose.
    rejections: tuple[Problem, ...] = ()


class ArmamentFields(NamedTuple):
    """These are fields of a card."""

    weapons: tuple[WeaponRow, ...]
    gear: CardGear
    equipment: str
    other_equipment: tuple[str, ...]
    caveats: tuple[str, ...]
    rejections: tuple[Problem, ...]


def plan_weapons(unit: Unit[BattleTech], tables: Tables, sinks: int = 0) -> WeaponPlan:
    """Group the weapons, as steered by `sinks`. Damage never regroups them."""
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
    """Write the rows as damage leaves them. `heat` adds a heat column."""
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
    """An autocannon keeps the profile of the ammunition chosen for it."""
    return grouped._replace(aids=now.aids) if grouped.ammunition else now


def _note_missing_ammunition(row: WeaponRow, dry: list[str]) -> WeaponRow:
    if not dry:
        return row
    which = "" if set(dry) == set(row.weapons) else f" for the {' or the '.join(dry)}"
    return row._replace(note=f"No ammunition left{which}")
