"""The library's search box: what it lists, and the roster entry for what was picked."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.formats.embedded import embed
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.kinds import Kind
from generator.model.roster import Reference, RosterEntry
from generator.model.text import format_number, join_with_dots
from generator.pipeline.library.entries import LibraryEntry, format_value
from generator.pipeline.library.kinds import LISTED_KINDS
from generator.pipeline.library.names import Library
from generator.pipeline.library.search import search

MOST_SHOWN = 60
KINDS: dict[str, int] = {kind: rank for rank, kind in enumerate(LISTED_KINDS)}


class Results(NamedTuple):
    """The first of the designs that a search found."""

    shown: list[LibraryEntry]
    total: int


def kind_name(kind: str) -> str:
    """Give a kind's title."""
    return Kind(kind).label


def particulars(entry: LibraryEntry) -> str:
    """Describe a design in a line."""
    tons = f"{format_number(entry.tons)} t" if entry.tons else ""
    value = "" if entry.bv is None else f"BV {format_value(entry.bv, entry.bv_is_short)}"
    return join_with_dots([kind_name(entry.kind), tons, str(entry.year or ""), value, entry.catalogue])


def version(entry: LibraryEntry) -> str:
    """Tell apart designs of one name, without giving a path to the browser or taking one from it."""
    return f"{entry.checksum:x}-{entry.position}"


def results(library: Library, text: str, kind: str) -> Results:
    """Search the library. With no text, the uploads come first."""
    found = search(library.entries, text[: limits.NAME_LENGTH], [kind] if kind else [])
    if not text.strip():
        uploaded = {entry.file for entry in library.tiers[0].entries}
        found.sort(key=lambda entry: (entry.file not in uploaded, KINDS.get(entry.kind, 0)))
    return Results(found[:MOST_SHOWN], len(found))


def picked(library: Library, asked: Mapping[str, str]) -> LibraryEntry:
    """Find the design that a request names."""
    name = asked.get("design", "")[: limits.NAME_LENGTH]
    same = (e for e in library.entries if e.name == name and version(e) == asked.get("version"))
    return next(same, None) or library.find(Reference(name), Place())


def entry_for(library: Library, entry: LibraryEntry, rules: str = "") -> RosterEntry:
    """Make the entry for a design: by name, unless the name would mean another design or several."""
    try:
        named = version(library.find(Reference(entry.name, entry.catalogue), Place())) == version(entry)
    except CardwrightError:
        named = False
    if named:
        return RosterEntry(
            design=Reference(entry.name), place=Place(), catalogue=entry.catalogue, rules=rules or None
        )
    design = embed(library.file_of(entry).read(), entry.position)
    return RosterEntry(design=design, place=Place(), rules=rules or None)
