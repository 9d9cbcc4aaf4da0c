"""The library's search box: what it lists, and the roster entry for what was picked."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.kinds import Kind
from generator.model.text import format_number, join_with_dots
from generator.model.unit import Reference
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.names import Library
from generator.pipeline.library.search import search
from generator.rules.registry import RULESETS
from generator.web.embedding import written_out
from generator.web.workspace import Data

MOST_SHOWN = 60
KINDS: dict[str, int] = {
    kind: n for n, kind in enumerate(k for rules in RULESETS.values() for k in rules.default_for)
}


class Results(NamedTuple):
    shown: list[LibraryEntry]
    total: int


def kind_name(kind: str) -> str:
    return Kind(kind).label


def particulars(entry: LibraryEntry) -> str:
    tons = f"{format_number(entry.tons)} t" if entry.tons else ""
    return join_with_dots([kind_name(entry.kind), tons, str(entry.year or ""), entry.catalogue])


def version(entry: LibraryEntry) -> str:
    """Tells apart designs of one name, without giving a path to the browser or taking one from it."""
    return f"{entry.checksum:x}-{entry.position}"


def results(library: Library, text: str, kind: str) -> Results:
    found = search(library.entries, text[: limits.NAME_LENGTH], [kind] if kind else [])
    if not text.strip():
        uploaded = {entry.file for entry in library.tiers[0].entries}
        found.sort(key=lambda entry: (entry.file not in uploaded, KINDS.get(entry.kind, 0)))
    return Results(found[:MOST_SHOWN], len(found))


def picked(library: Library, asked: Mapping[str, str]) -> LibraryEntry:
    name = asked.get("design", "")[: limits.NAME_LENGTH]
    same = (e for e in library.entries if e.name == name and version(e) == asked.get("version"))
    return next(same, None) or library.find(Reference(name), Place())


def entry_for(library: Library, entry: LibraryEntry, rules: str = "") -> Data:
    """By name, unless the name would mean another design or several."""
    try:
        named = version(library.find(Reference(entry.name, entry.catalogue), Place())) == version(entry)
    except CardwrightError:
        named = False
    design = entry.name if named else written_out(library.file_of(entry), entry.position)
    keys = {"design": design, "catalogue": entry.catalogue if named else "", "rules": rules}
    return {key: value for key, value in keys.items() if value}
