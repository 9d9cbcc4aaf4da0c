"""A unit's weapon table and equipment line."""

from typing import NamedTuple

from generator.model.battletech import BattleTech
from generator.model.unit import Unit
from generator.rules.override.equipment_line import equipment_line
from generator.rules.override.grouping import groups_of
from generator.rules.override.grouping_rules import GroupingRules
from generator.rules.override.guns import Gun, guns_of, without_lost_gear
from generator.rules.override.legend import caveats_for
from generator.rules.override.rows import WeaponRow, split_by_loss, write_row
from generator.rules.override.tables import Tables
from generator.rules.state import destroyed_mounts
from generator.rules.working import Working


class Armament(NamedTuple):
    """These are fields of a card."""

    weapons: tuple[WeaponRow, ...]
    equipment: str
    caveats: tuple[str, ...]


def armament(
    unit: Unit[BattleTech], tables: Tables, work: Working, *, sinks: int = 0, heat: bool
) -> Armament:
    """`sinks` steers the grouping, and `heat` says whether the card has a heat column."""
    guns, destroyed = guns_of(unit.design, tables), destroyed_mounts(unit)
    groups = groups_of(unit, guns, GroupingRules(tables, sinks))
    # A unit keeps its groups when it loses an aid.
    if (damaged := without_lost_gear(unit.design, destroyed)) is not unit.design:
        now = {gun.mount: gun for gun in guns_of(damaged, tables)}
        groups = [[_as_it_is(gun, now[gun.mount]) for gun in group] for group in groups]
    rows = tuple(
        write_row(part, tables, work, heat)._replace(destroyed=lost)
        for part, lost in split_by_loss(groups, destroyed)
    )
    return Armament(rows, equipment_line(unit.design, guns, destroyed), caveats_for(rows))


def _as_it_is(grouped: Gun, now: Gun) -> Gun:
    """An autocannon keeps the profile of the ammunition chosen for it."""
    return grouped._replace(aids=now.aids) if grouped.ammunition else now
