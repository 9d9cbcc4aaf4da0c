"""Changing what is crossed off on a unit's card, as an edit of its roster's entry."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.model.design import Design
from generator.model.errors import CardwrightError, KeyPath
from generator.model.nested import value_at, with_value, without_value
from generator.model.roster import Roster, RosterEntry
from generator.model.unit import Unit
from generator.pipeline.rosters.editing import copy_of, insert_after, own_data, update, with_own_data
from generator.rules.condition import CREW, Condition, Markable, Notation, in_roster_terms
from generator.rules.profile import Profile


class Target(NamedTuple):
    """A markable, and the unit or squadron's member whose it is."""

    owner: Profile
    mark: Markable
    # Which of the units of its entry's `count` that is, from 0.
    position: int


def find_target(profiles: Sequence[Profile], index: int, key: str) -> Target | None:
    """Find what a key means on the cards of `profiles[index]`. The profiles are all those of one unit."""
    if not 0 <= index < len(profiles):
        return None
    profile = profiles[index]
    earlier = [each for other in profiles[:index] for each in other.single_units]
    owners = [("", profile, earlier)]
    for number, member in enumerate(members := profile.members):
        owners.append((f"{profile.condition.members_key}.{number}.", member, [*earlier, *members[:number]]))
    for prefix, owner, before in owners:
        if key.startswith(prefix) and (mark := owner.condition.marks.get(key.removeprefix(prefix))):
            return Target(owner, mark, sum(each.unit.entry_id == owner.unit.entry_id for each in before))
    return None


def mark_target(roster: Roster, target: Target, count: int) -> Roster:
    """Give the roster with so many of one unit's boxes crossed off. It leaves any `count` that it was in."""
    unit, condition = target.owner.unit, target.owner.condition
    roster, entry_id = single_out(roster, unit.entry_id, target.position)
    return update(roster, entry_id, lambda entry: set_marks(entry, unit, condition, {target.mark.key: count}))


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
    with card boxes on top, unless a count is less than it alone crosses off.
    """
    counts = {**_echoes_to_clear(condition, counts), **counts}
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


def _echoes_to_clear(condition: Condition, counts: Mapping[str, int]) -> dict[str, int]:
    cleared = [condition.marks[key] for key, count in counts.items() if not count and key in condition.marks]
    return {echo: 0 for mark in cleared for echo in mark.echoed_by if condition.gone(echo)}


def _replaces_native(mark: Markable) -> bool:
    """Tell whether a count must replace the native damage: it is less, or is a figure such as fuel left."""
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
