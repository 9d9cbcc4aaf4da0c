"""Changing what is crossed off on a unit's card, as an edit of its roster's entry."""

from collections.abc import Mapping
from dataclasses import replace

from generator.model.design import Design
from generator.model.errors import KeyPath
from generator.model.nested import value_at, with_value, without_value
from generator.model.roster import RosterEntry
from generator.model.unit import Unit
from generator.pipeline.editing import own_data, with_own_data
from generator.rules.condition import CREW, Condition, Markable, Notation, in_roster_terms


def set_marks(
    entry: RosterEntry, unit: Unit[Design], condition: Condition, counts: Mapping[str, int]
) -> RosterEntry:
    """Give the entry whose card has just so many boxes crossed off under these keys, and the rest as it was.

    `unit` is the entry as resolved, and `condition` is its condition. Native damage stays in its own terms,
    with card boxes on top, unless a count is less than it alone crosses off.
    """
    marks = {
        key: mark._replace(crossed=counts.get(key, mark.crossed)) for key, mark in condition.marks.items()
    }
    undone = {source for key in counts if _replaces_native(marks[key]) for source in marks[key].sources}
    # The damage may be that of a file which the entry names. It becomes the entry's own.
    data = own_data(replace(entry, damage=unit.damage, pilot=unit.pilot))
    for path in _paths_to_rewrite(condition, counts, undone):
        data = without_value(data, path)
    on_top = {
        key: mark.crossed - (0 if undone & {*mark.sources} else mark.native) for key, mark in marks.items()
    }
    if on_top.pop(CREW, 0):
        data = with_value(data, ("pilot", "hits"), marks[CREW].crossed)
    damage = value_at(data, "damage")
    damage = in_roster_terms(marks, on_top, damage if isinstance(damage, dict) else {})
    return with_own_data(entry, data | {"damage": damage})


def _replaces_native(mark: Markable) -> bool:
    """A figure that is left, such as fuel, is one value that nothing can go on top of."""
    return mark.crossed < mark.native or mark.notation is Notation.LEFT


def _paths_to_rewrite(condition: Condition, counts: Mapping[str, int], undone: set[KeyPath]) -> list[KeyPath]:
    paths = {*undone, *(("damage", *path) for path in condition.read)}
    for key in counts:
        # A value that the card could not take gives way to the new one.
        mark, path = condition.marks[key], ("damage", *key.split("."))
        if mark.notation is not Notation.WEAPON and not (mark.native and path in mark.sources):
            paths.add(path)
    # From the last, so that the indexes of a list's other items hold.
    return sorted(paths, key=lambda path: path[-1] if isinstance(path[-1], int) else 0, reverse=True)
