"""Narrowing the library down by text, kind, figures and facts."""

from collections.abc import Collection, Iterable, Mapping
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
TECH_BASES = {"is": "Inner Sphere", "clan": "Clan", "mixed": "Mixed"}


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


def filter_by_facts(
    entries: Iterable[LibraryEntry], tech: str = "", role: str = "", level: NumberRange = ANY
) -> list[LibraryEntry]:
    """List the entries whose designs state this tech base and this role, and a rules level in the range."""
    found = list(entries)
    for name, wanted in (("tech", tech), ("role", role)):
        if wanted:
            found = [entry for entry in found if entry.find_fact(name) == wanted]
    if level != ANY:
        found = [entry for entry in found if (own := entry.find_fact("level")) and level.includes(int(own))]
    return found


def list_roles(entries: Iterable[LibraryEntry]) -> list[str]:
    """List the roles that any of these designs has, as keywords."""
    return sorted({entry.find_fact("role") for entry in entries} - {""})


def list_commonest_first(
    weights: Mapping[LibraryEntry, float], found: Iterable[LibraryEntry]
) -> list[LibraryEntry]:
    """Sort some of a faction's designs by their weights, and then by their names."""
    return sorted(found, key=lambda entry: (-weights[entry], entry.name))
