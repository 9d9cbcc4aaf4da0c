"""Typed Battle Values that do not allow for skills."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from generator.formats.quoting import quote_some
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.model.unit import Unit
from generator.pipeline.conversion.converter import Converter
from generator.rules.arithmetic import round_half_up
from generator.rules.valuation import Valuation

if TYPE_CHECKING:
    pass

# Published Battle Values differ from ours by a few points now and then, and skills change them by far more.
BASE_VALUE_TOLERANCE = 0.01
TAKEN_FOR_BASE = (
    "Most Battle Values here do not allow for skills, so these are adjusted for them too: {}. "
    'To keep every figure as it is, call them "Points".'
)


def settle_base_values(roster: Roster, units: dict[int, Unit[Design]]) -> Roster:
    """Give the roster with skills counted for each Battle Value that was typed without them.

    One that is the design's own gives way to the computed value. Where most are, so is the whole column, and
    any other figure is kept and raised or lowered by its unit's skills.
    """
    values = []
    for entry in roster.all_entries():
        is_open = entry.points_may_be_base and entry.points and entry.id in units
        if is_open and (computed := _compute_value(units[entry.id])):
            values.append(_TypedValue(entry, computed))
    points: dict[int, int | None] = {value.entry.id: None for value in values if value.is_base}
    # With average skills, a figure tells nothing of its column.
    telling = [value for value in values if value.computed.base != value.computed.adjusted]
    others = [value for value in telling if not value.is_base]
    is_base_column = 2 * len(others) < len(telling)
    others = [value for value in others if value.is_nearer_base]
    if is_base_column and others:
        points |= {value.entry.id: value.adjust() for value in others}
        names = quote_some([units[value.entry.id].design.name for value in others])
        roster = replace(roster, warnings=(*roster.warnings, TAKEN_FOR_BASE.format(names)))
    return map_all_entries(roster, lambda each: replace(each, points=points.get(each.id, each.points)))


class _TypedValue(NamedTuple):
    """An entry with a typed Battle Value, and the value that we compute for it."""

    entry: RosterEntry
    computed: Valuation

    @property
    def figure(self) -> int:
        return self.entry.points or 0

    @property
    def is_nearer_base(self) -> bool:
        return abs(self.figure - self.computed.base) < abs(self.figure - self.computed.adjusted)

    @property
    def is_base(self) -> bool:
        """Whether it is the design's Battle Value before skills, and so says nothing of its own."""
        miss = abs(self.figure - self.computed.base)
        return not miss or (miss <= BASE_VALUE_TOLERANCE * self.figure and self.is_nearer_base)

    def adjust(self) -> int:
        return round_half_up(self.figure * self.computed.adjusted, self.computed.base)


def _compute_value(unit: Unit[Design]) -> Valuation | None:
    with suppress(CardwrightError):
        return Converter().convert(unit)[0].valuation
    return None
