"""What the tablet's script needs to save a mark: where each is written in its roster, and on top of what."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.model.design import Design
from generator.model.errors import KeyPath
from generator.model.nested import value_at
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.unit import Squadron, Unit
from generator.pipeline.rosters.editing import own_data
from generator.pipeline.rosters.marking import set_marks, typed_paths
from generator.rules.condition import CREW, Condition, Markable, Notation
from generator.rules.profile import Profile

# The keys of an entry that marks are written under.
MARKED_KEYS = ("damage", "pilot")


class TrackTable:
    """Numbers every markable of some rosters' units. Two sheets of one squadron share its own."""

    def __init__(self, rosters: list[Roster]) -> None:
        self.tracks: list[dict[str, Any]] = []
        self.entries: list[dict[str, Any]] = []
        # Single weapons, which a player marks by the box of their row or their critical.
        self.weapons: set[int] = set()
        self._located = {
            entry.id: (entry, side, path)
            for side, roster in enumerate(rosters)
            for entry, path in _locate(roster, ())
        }
        self._numbers: dict[int, dict[str, int]] = {}

    def tracks_of(self, profile: Profile) -> dict[str, int]:
        """Give the number of each track of a unit, by the key that its cards have for it."""
        condition = profile.condition
        numbers = dict(self._add_entry(profile.unit, condition))
        for index, (member, own) in enumerate(zip(profile.unit.members, condition.members, strict=True)):
            for key, number in self._add_entry(member, own, f"#{index + 1} ").items():
                numbers[f"{condition.members_key}.{index}.{key}"] = number
        return numbers

    def _add_entry(self, unit: Unit[Design], condition: Condition, lead: str = "") -> dict[str, int]:
        if unit.entry_id not in self._numbers:
            entry, side, path = self._located[unit.entry_id]
            marks = [mark for mark in condition.marks.values() if mark.size]
            numbers = {mark.key: number for number, mark in enumerate(marks, len(self.tracks))}
            self._numbers[unit.entry_id] = numbers
            self.tracks += [_describe_track(mark._replace(label=lead + mark.label)) for mark in marks]
            self.weapons.update(numbers[mark.key] for mark in marks if mark.weapon)
            native = _unmarked(entry, unit, condition, {mark.key: mark.native for mark in marks})
            clear = _unmarked(entry, unit, condition, dict.fromkeys(numbers, 0))
            self.entries.append(
                {
                    "side": side,
                    "path": path,
                    "tracks": list(numbers.values()),
                    "native": native,
                    "clear": clear,
                    "typed": _describe_typed_values(entry, unit, marks, numbers),
                }
            )
        return self._numbers[unit.entry_id]


def _unmarked(entry: RosterEntry, unit: Unit[Design], condition: Condition, counts: dict[str, int]) -> Any:
    data = own_data(set_marks(entry, unit, condition, counts))
    return {key: data.get(key, {}) for key in MARKED_KEYS}


def _describe_typed_values(
    entry: RosterEntry, unit: Unit[Design], marks: list[Markable], numbers: dict[str, int]
) -> list[dict[str, Any]]:
    """List the entry's values with the tracks that they are about. They stay while those are untouched."""
    data = own_data(replace(entry, damage=unit.damage, pilot=unit.pilot))
    groups: list[tuple[list[int], set[KeyPath]]] = []
    for mark in marks:
        tracks = [numbers[mark.key]]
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
    counts = {"crossed": mark.crossed, "native": mark.native}
    return {"label": mark.label, "size": mark.size, **place, **{name: n for name, n in counts.items() if n}}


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
