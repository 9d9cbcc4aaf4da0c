"""Narrowing the library down by text, kind, tonnage and year."""

from collections.abc import Collection, Iterable
from math import inf
from typing import NamedTuple

from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry


class NumberRange(NamedTuple):
    least: float = -inf
    most: float = inf

    def includes(self, value: float | None) -> bool:
        return self == ANY if value is None else self.least <= value <= self.most


ANY = NumberRange()


def search(
    entries: Iterable[LibraryEntry],
    text: str = "",
    kinds: Collection[str] = (),
    tons: NumberRange = ANY,
    year: NumberRange = ANY,
) -> list[LibraryEntry]:
    """Every word of `text` must be in the name or the catalogue. Names that begin with it come first."""
    found = list(entries)
    for word in map(name_key, text.split()):
        found = [
            e for e in found if word in " ".join(e.keys) or (e.catalogue and word in name_key(e.catalogue))
        ]
    if kinds:
        found = [entry for entry in found if entry.kind in kinds]
    if (tons, year) != (ANY, ANY):
        found = [entry for entry in found if tons.includes(entry.tons) and year.includes(entry.year)]
    whole = name_key(text)
    return sorted(found, key=lambda e: (whole not in e.keys, f" {whole}" not in f" {' '.join(e.keys)}"))
