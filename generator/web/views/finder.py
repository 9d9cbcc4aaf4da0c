"""The library's search box: what it lists, and the roster entry for what was picked."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from generator.games.registry import KINDS, LISTED_KINDS
from generator.model import limits
from generator.model.errors import Place
from generator.model.roster import Reference
from generator.model.text import format_number, join_with_dots, name_key, pluralize
from generator.pipeline.library.entries import LibraryEntry, format_value
from generator.pipeline.library.names import Library
from generator.pipeline.library.search import ANY, NumberRange, search

MOST_SHOWN = 60
# In the order in which `search` takes them.
FIGURES = {"tons": "Tonnage", "year": "Year", "bv": "Battle Value"}
_NUMBER = re.compile(r"[0-9]{1,12}(\.[0-9]{1,6})?")
KIND_RANKS: dict[str, int] = {kind: rank for rank, kind in enumerate(LISTED_KINDS)}


class Results(NamedTuple):
    """The first of the designs that a search found."""

    shown: list[LibraryEntry]
    total: int
    why_none: str
    # For those that share a name.
    origins: Mapping[LibraryEntry, str]


def kind_name(kind: str) -> str:
    """Give a kind's title."""
    return KINDS[kind].label


def particulars(entry: LibraryEntry) -> str:
    """Describe a design in a line."""
    tons = f"{format_number(entry.tons)} t" if entry.tons else ""
    value = "" if entry.bv is None else f"BV {format_value(entry.bv, entry.bv_is_short)}"
    return join_with_dots([kind_name(entry.kind), tons, str(entry.year or ""), value, entry.catalogue])


def version(entry: LibraryEntry) -> str:
    """Tell apart designs of one name, without giving a path to the browser or taking one from it."""
    return f"{entry.checksum:x}-{entry.position}"


def results(library: Library, asked: Mapping[str, str], only_kind: str = "") -> Results:
    """Search the library as a request asks, within `only_kind` if given. With no text, uploads come first."""
    text, kind = asked.get("q", "")[: limits.NAME_LENGTH], only_kind or asked.get("kind", "")
    named = search(library.entries, text)
    of_kind = search(named, kinds=[kind] if kind else [])
    found = search(of_kind, "", (), *(_read_range(asked, figure) for figure in FIGURES))
    uploaded = {entry.file for entry in library.tiers[0].entries}
    if not text.strip():
        found.sort(key=lambda entry: (entry.file not in uploaded, KIND_RANKS.get(entry.kind, 0)))
    shown = found[:MOST_SHOWN]
    why_none = "" if found else _explain_none(named, of_kind, kind, is_fixed=bool(only_kind))
    return Results(shown, len(found), why_none, _tell_apart(shown, uploaded))


def has_ranges(asked: Mapping[str, str]) -> bool:
    """Tell whether a request narrows the search by any figure."""
    return any(_read_range(asked, figure) != ANY for figure in FIGURES)


def _read_range(asked: Mapping[str, str], figure: str) -> NumberRange:
    """Read the range that is asked of a figure. An end that is empty, or is no number, is open."""
    ends = []
    for end, otherwise in zip(("from", "to"), ANY, strict=True):
        text = asked.get(f"{figure}_{end}", "")
        ends.append(float(text) if _NUMBER.fullmatch(text) else otherwise)
    return NumberRange(*ends)


def _explain_none(named: list[LibraryEntry], of_kind: list[LibraryEntry], kind: str, is_fixed: bool) -> str:
    """Say which part of a search left nothing."""
    if not named:
        return "No design has all those words in its name."
    if of_kind:
        return f"Those figures leave out the {pluralize(len(of_kind), 'design')} found. Widen or clear them."
    found = f"Found {pluralize(len(named), 'design')}, such as {named[0].name} ({kind_name(named[0].kind)})"
    if is_fixed:
        return (
            f"{found}, but only aerospace fighters can join a squadron. Use Cards or Roster for the others."
        )
    return f"{found}, but none of that kind. Choose All kinds."


def _tell_apart(shown: list[LibraryEntry], uploaded: set[str]) -> dict[LibraryEntry, str]:
    """Say where each design comes from that shares its name with another."""
    namesakes = defaultdict(list)
    for entry in shown:
        namesakes[name_key(entry.name), entry.catalogue].append(entry)
    origins = {}
    for entries in (entries for entries in namesakes.values() if len(entries) > 1):
        for entry in entries:
            source = "dropped file" if entry.file in uploaded else "from"
            place = f", no. {entry.position + 1}" if sum(e.file == entry.file for e in entries) > 1 else ""
            origins[entry] = f"{source} {_shorten_path(entry.file, {e.file for e in entries})}{place}"
    return origins


def _shorten_path(file: str, among: set[str]) -> str:
    """Give as little of a path, from its end, as no other has."""
    parts, others = PurePath(file).parts, [PurePath(other).parts for other in among - {file}]
    lengths = range(1, len(parts))
    length = next((n for n in lengths if all(other[-n:] != parts[-n:] for other in others)), len(parts))
    return "/".join(parts[-length:])


def picked(library: Library, asked: Mapping[str, str]) -> LibraryEntry:
    """Find the design that a request names."""
    name = asked.get("design", "")[: limits.NAME_LENGTH]
    same = (e for e in library.entries if e.name == name and version(e) == asked.get("version"))
    return next(same, None) or library.find(Reference(name), Place())
