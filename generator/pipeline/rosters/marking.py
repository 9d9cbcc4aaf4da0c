"""Changing what is crossed off on a unit's card, as an edit of its roster's entry."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from generator.model.design import Design
from generator.model.errors import CardwrightError, KeyPath
from generator.model.nested import value_at, with_value, without_value
from generator.model.roster import Roster, RosterEntry
from generator.model.unit import WOUNDS_PATH, Unit
from generator.pipeline.rosters.editing import copy_of, insert_after, own_data, update, with_own_data
from generator.rules.condition import CREW, Condition, Markable, Notation, in_roster_terms
from generator.rules.plain_board import STATUS, STATUSES
from generator.rules.profile import Profile


@dataclass(frozen=True)
class Owner:
    """A unit or a squadron's member, as that whose entry its marks are written in."""

    id: str
    profile: Profile
    # Which of the units of its entry's `count` it is, from 0.
    position: int

    @cached_property
    def marks(self) -> dict[str, Markable]:
        """All that can be marked on it, its status included."""
        boxes = {key: mark for key, mark in self.profile.condition.marks.items() if mark.size}
        place = STATUSES.index(self.profile.unit.status)
        return boxes | {STATUS: Markable(STATUS, "Status", len(STATUSES) - 1, place, harmful=False)}

    def id_of(self, key: str) -> str:
        """Give the id of one of its marks."""
        return f"{self.id}/{key}"


def mark_owner(roster: Roster, owner: Owner, counts: Mapping[str, int]) -> Roster:
    """Give the roster with so many of one unit's boxes crossed off. It leaves any `count` that it was in."""
    unit, condition = owner.profile.unit, owner.profile.condition
    boxes = {key: count for key, count in counts.items() if key != STATUS}

    def marked(entry: RosterEntry) -> RosterEntry:
        entry = set_marks(entry, unit, condition, boxes) if boxes else entry
        return replace(entry, status=STATUSES[counts[STATUS]]) if STATUS in counts else entry

    roster, entry_id = single_out(roster, unit.entry_id, owner.position)
    return update(roster, entry_id, marked)


def check_cleared(mark: Markable, count: int) -> None:
    """Refuse a count that a markable, as it is after the change, is still above."""
    if mark.crossed > count:
        cause = f"{mark.label} is lost to other damage, such as a location that is gone."
        raise CardwrightError(cause, "Clear that first.")


def single_out(roster: Roster, entry_id: int, position: int) -> tuple[Roster, int]:
    """Give one unit of a `count` an entry of its own, and give that entry's id. All keep their order."""
    entry = next(each for each in roster.all_entries() if each.id == entry_id)
    single = replace(entry, count=1)
    if behind := entry.count - position - 1:
        roster = insert_after(roster, entry_id, copy_of(replace(entry, count=behind)))
    if position:
        single = copy_of(single)
        roster = insert_after(roster, entry_id, single)
    return update(roster, entry_id, lambda _: replace(entry, count=position or 1)), single.id


def set_marks(
    entry: RosterEntry, unit: Unit[Design], condition: Condition, counts: Mapping[str, int]
) -> RosterEntry:
    """Give the entry whose card has just so many boxes crossed off under these keys, and the rest as it was.

    `unit` is the entry as resolved, and `condition` is its condition. Native damage stays in its own terms,
    with card boxes on top, unless a count is less than it alone crosses off. Values that are about other
    markables stay as they were typed, rejected ones too.
    """
    counts = {**_echoes_to_clear(condition, counts), **counts}
    marks = {
        key: mark._replace(crossed=counts.get(key, mark.crossed)) for key, mark in condition.marks.items()
    }
    undone = {source for key in counts if _replaces_native(marks[key]) for source in marks[key].sources}
    retyped = {path for key in counts for path in typed_paths(marks[key])}
    # The damage may be that of a file which the entry names. It becomes the entry's own.
    data = own_data(replace(entry, damage=unit.damage, pilot=unit.pilot))
    # From the last, so that the indexes of a list's other items hold.
    for path in sorted(undone | retyped, key=_list_index, reverse=True):
        data = without_value(data, path)
    for path in retyped & condition.stray_items.keys():
        data = with_value(data, path, list(condition.stray_items[path]))
    to_write = {
        key: _count_boxes_to_write(mark, key in counts, undone, retyped) for key, mark in marks.items()
    }
    if to_write.pop(CREW, 0):
        data = with_value(data, WOUNDS_PATH, marks[CREW].crossed)
    damage = value_at(data, "damage")
    if any(to_write.values()) or damage is None:
        damage = in_roster_terms(marks, to_write, damage if isinstance(damage, dict) else {})
    return with_own_data(entry, data | {"damage": damage})


def typed_paths(mark: Markable) -> set[KeyPath]:
    """Give the keys in an entry whose values a new count for this markable replaces, native damage apart."""
    own: KeyPath = WOUNDS_PATH if mark.key == CREW else ("damage", *mark.key.split("."))
    is_native = mark.native and own in mark.sources
    # Its own key may hold a value that could not be read, which gives way to the new one.
    return {*mark.typed} if is_native or mark.notation is Notation.WEAPON else {*mark.typed, own}


def _count_boxes_to_write(mark: Markable, is_set: bool, undone: set[KeyPath], retyped: set[KeyPath]) -> int:
    """Count a markable's crossed boxes that nothing in the entry stands for, once these keys are out."""
    native_kept = mark.native if undone.isdisjoint(mark.sources) else 0
    if is_set:
        return mark.crossed - native_kept
    return mark.native - native_kept + sum(boxes for path, boxes in mark.typed.items() if path in retyped)


def _list_index(path: KeyPath) -> int:
    return path[-1] if isinstance(path[-1], int) else 0


def _echoes_to_clear(condition: Condition, counts: Mapping[str, int]) -> dict[str, int]:
    cleared = [condition.marks[key] for key, count in counts.items() if not count and key in condition.marks]
    return {echo: 0 for mark in cleared for echo in mark.echoed_by if condition.gone(echo)}


def _replaces_native(mark: Markable) -> bool:
    """Tell whether a count must replace the native damage: it is less, or is a figure such as fuel left."""
    return mark.crossed < mark.native or mark.notation is Notation.LEFT
