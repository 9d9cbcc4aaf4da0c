"""What the tablet's script needs to save a mark: where each is written in its roster, and on top of what."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from generator.model.design import Design
from generator.model.errors import KeyPath
from generator.model.nested import value_at
from generator.model.roster import Force, RosterEntry
from generator.model.unit import Squadron, Unit
from generator.pipeline.rosters.editing import own_data
from generator.pipeline.rosters.marking import Owner, set_marks, typed_paths
from generator.rules.condition import CREW, Condition, Markable, Notation
from generator.rules.plain_board import STATUS

# The keys of an entry that marks are written under.
MARKED_KEYS = ("damage", "pilot")


class TrackTable:
    """Says how each mark of some rosters' units is saved. Two sheets of one squadron share its own."""

    def __init__(self, holders: Sequence[Force | RosterEntry]) -> None:
        """Take what each side is saved as: its roster, or its one squadron."""
        self.tracks: dict[str, dict[str, Any]] = {}
        # By the id of each owner of marks.
        self.entries: dict[str, dict[str, Any]] = {}
        self._located = {
            entry.id: (entry, side, path)
            for side, holder in enumerate(holders)
            for entry, path in _locate(holder, ())
        }

    def add(self, owner: Owner) -> None:
        """Add the marks of a unit, or of a squadron's member."""
        unit, condition = owner.profile.unit, owner.profile.condition
        entry, side, path = self._located[unit.entry_id]
        marks = [mark for mark in condition.marks.values() if mark.size]
        ids = {mark.key: owner.id_of(mark.key) for mark in marks}
        self.tracks |= {ids[mark.key]: _describe_track(mark) for mark in marks}
        self.entries[owner.id] = {
            "side": side,
            "path": path,
            "status": owner.id_of(STATUS),
            "tracks": list(ids.values()),
            "native": _unmarked(entry, unit, condition, {mark.key: mark.native for mark in marks}),
            "clear": _unmarked(entry, unit, condition, dict.fromkeys(ids, 0)),
            "typed": _describe_typed_values(entry, unit, marks, ids),
        }


def _unmarked(entry: RosterEntry, unit: Unit[Design], condition: Condition, counts: dict[str, int]) -> Any:
    data = own_data(set_marks(entry, unit, condition, counts))
    return {key: data.get(key, {}) for key in MARKED_KEYS}


def _describe_typed_values(
    entry: RosterEntry, unit: Unit[Design], marks: list[Markable], ids: dict[str, str]
) -> list[dict[str, Any]]:
    """List the entry's values with the tracks that they are about. They stay while those are untouched."""
    data = own_data(replace(entry, damage=unit.damage, pilot=unit.pilot))
    groups: list[tuple[list[str], set[KeyPath]]] = []
    for mark in marks:
        tracks = [ids[mark.key]]
        paths = {path for path in (*typed_paths(mark), *mark.sources) if value_at(data, *path) is not None}
        # Tracks that share a value, as armor does with the structure behind it, stand or fall together.
        for shared in [group for group in groups if group[1] & paths]:
            groups.remove(shared)
            tracks, paths = shared[0] + tracks, shared[1] | paths
        if paths:
            groups.append((tracks, paths))
    return [
        {
            "tracks": tracks,
            "values": [(path, value_at(data, *path)) for path in sorted(paths)],
        }
        for tracks, paths in groups
        # An item of a list has no key of its own to go back under.
        if not any(isinstance(path[-1], int) for path in paths)
    ]


def _describe_track(mark: Markable) -> dict[str, Any]:
    path, item = mark.written_as()
    place: dict[str, Any]
    if mark.key == CREW:
        place = {"path": ("pilot", "hits"), "writes": "total"}
    elif item is not None:
        place = {"path": ("damage", *path), "writes": "item", "item": item}
    else:
        place = {"path": ("damage", *path), "writes": "left" if mark.notation is Notation.LEFT else "added"}
    return place | {"native": mark.native} if mark.native else place


def _locate(holder: Force | RosterEntry, path: KeyPath) -> Iterator[tuple[RosterEntry, KeyPath]]:
    """Yield each entry with its keys in the roster's plain data."""
    lists: dict[str, tuple[Force | RosterEntry, ...]] = {}
    if isinstance(holder, Force):
        lists = {"units": holder.entries, "forces": holder.forces}
    else:
        yield holder, path
        if isinstance(holder.design, Squadron):
            lists = {holder.design.kind.members_key: holder.members}
    for key, items in lists.items():
        for index, item in enumerate(items):
            yield from _locate(item, (*path, key, index))
