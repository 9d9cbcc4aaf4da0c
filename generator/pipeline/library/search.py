"""Narrowing the library down by text, kind, tonnage, year and Battle Value."""

from collections.abc import Collection, Iterable
from math import inf
from typing import NamedTuple

from generator.pipeline.library.entries import LibraryEntry, loose_key


class NumberRange(NamedTuple):
    """The numbers from `least` to `most`, both included."""

    least: float = -inf
    most: float = inf

    def includes(self, value: float | None) -> bool:
        """Tell whether a value is in the range. An unknown one is not."""
        return value is not None and self.least <= value <= self.most


ANY = NumberRange()


def search(
    entries: Iterable[LibraryEntry],
    text: str = "",
    kinds: Collection[str] = (),
    tons: NumberRange = ANY,
    year: NumberRange = ANY,
    bv: NumberRange = ANY,
) -> list[LibraryEntry]:
    """List the entries that pass every filter.

    Every word of `text` must be in the name or the catalogue. Names that begin with it come first.
    """
    found = list(entries)
    for word in map(loose_key, text.split()):
        found = [entry for entry in found if word in entry.loose_keys]
    if kinds:
        found = [entry for entry in found if entry.kind in kinds]
    for figure, wanted in (("tons", tons), ("year", year), ("bv", bv)):
        if wanted != ANY:
            found = [entry for entry in found if wanted.includes(getattr(entry, figure))]
    key = loose_key(text)

    def rank(entry: LibraryEntry) -> tuple[bool, bool]:
        is_whole_name = key in entry.loose_keys.split()
        begins_a_name = any(loose_key(name).startswith(key) for name in entry.keys.split())
        return not is_whole_name, not begins_a_name

    return sorted(found, key=rank) if key else found
