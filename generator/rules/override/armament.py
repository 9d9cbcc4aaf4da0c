"""A unit's weapon table and equipment line."""

from typing import NamedTuple

from generator.model.battletech import BattleTech
from generator.model.errors import Problem
from generator.model.unit import Unit
from generator.rules.override.condition_builder import Judged
from generator.rules.override.equipment_line import equipment_line
from generator.rules.override.grouping import group_weapons
from generator.rules.override.grouping_rules import GroupingRules
from generator.rules.override.guns import Gun, list_guns, without_lost_gear
from generator.rules.override.legend import caveats_for
from generator.rules.override.munitions import ammunition_notes, load_groups
from generator.rules.override.rows import WeaponRow, split_by_loss, write_row
from generator.rules.override.tables import Tables
from generator.rules.slips import Slips
from generator.rules.working import Working


class Armament(NamedTuple):
    """These are fields of a card."""

    weapons: tuple[WeaponRow, ...]
    equipment: str
    caveats: tuple[str, ...]
    # The condition's, and those of the groups that the roster chose.
    slips: tuple[Problem, ...]


def build_armament(
    unit: Unit[BattleTech], judged: Judged, tables: Tables, work: Working, *, sinks: int = 0, heat: bool
) -> Armament:
    """Group the weapons and write their rows. `sinks` steers the grouping; `heat` adds a heat column."""
    guns, lost, slips = list_guns(unit.design, tables), judged.lost_mounts, Slips(unit)
    groups = group_weapons(unit, guns, GroupingRules(tables, sinks), slips)
    # A unit keeps its groups when it loses an aid.
    if (damaged := without_lost_gear(unit.design, lost)) is not unit.design:
        now = {gun.mount: gun for gun in list_guns(damaged, tables)}
        for group in groups:
            group[:] = [_with_current_aids(gun, now[gun.mount]) for gun in group]
    groups = load_groups(groups, unit.design)
    rows = tuple(
        write_row(part, tables, work, heat)._replace(destroyed=is_lost)
        for part, is_lost in split_by_loss(groups, lost)
    )
    line = equipment_line(unit.design, guns, lost)
    caveats = (*caveats_for(rows), *ammunition_notes(groups, unit.design))
    return Armament(rows, line, caveats, (*judged.slips, *slips.problems))


def _with_current_aids(grouped: Gun, now: Gun) -> Gun:
    """An autocannon keeps the profile of the ammunition chosen for it."""
    return grouped._replace(aids=now.aids) if grouped.ammunition else now
