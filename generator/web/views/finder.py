"""The library's search box: what it lists, and the roster entry for what was picked."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from generator.games.registry import KINDS, LISTED_KINDS
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.kinds import Currency
from generator.model.roster import Reference
from generator.model.text import format_number, join_with_dots, name_key, pluralize
from generator.pipeline.library.entries import LibraryEntry, format_value
from generator.pipeline.library.names import Library
from generator.pipeline.library.search import ANY, NumberRange, search
from generator.web.views.customised import CUSTOMISED
from generator.web.views.design_filters import apply_filters, has_filters

MOST_SHOWN = 60
# In the order in which `search` takes them.
FIGURES = {"tons": "Tonnage", "year": "Year", "bv": "Battle Value"}
ENDS = ("from", "to")
# As the page writes them too: 1,500.
_NUMBER = re.compile(r"([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})(\.[0-9]{0,6})?")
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
    points = "" if entry.points is None else f"{entry.points:,} {Currency.POINTS}"
    return join_with_dots(
        [kind_name(entry.kind), tons, str(entry.year or ""), value, points, entry.catalogue]
    )


def version(entry: LibraryEntry) -> str:
    """Tell apart designs of one name, without giving a path to the browser or taking one from it."""
    return f"{entry.checksum:x}-{entry.position}"


def results(
    library: Library, asked: Mapping[str, str], only_kind: str = "", own: Sequence[LibraryEntry] = ()
) -> Results:
    """Search the library and the user's `own` designs as a request asks, within `only_kind` if given.

    With no text, those and the uploads come first.
    """
    if fault := _check_ranges(asked):
        return Results([], 0, fault, {})
    text, kind = asked.get("q", "")[: limits.NAME_LENGTH], only_kind or asked.get("kind", "")
    named = search([*own, *library.entries], text)
    of_kind = search(named, kinds=[kind] if kind else [])
    found = search(of_kind, "", (), *(_read_range(asked, figure) for figure in FIGURES))
    uploaded = {entry.file for entry in (*own, *library.tiers[0].entries)}
    why_none = "" if found else _explain_none(named, of_kind, kind, is_fixed=bool(only_kind))
    if found and has_filters(asked):
        why_none = f"Those filters leave out the {pluralize(len(found), 'design')} found. Clear some."
        try:
            found = apply_filters(found, library, asked)
        except CardwrightError as error:
            found, why_none = [], error.problems[0].message
    if not text.strip():
        found.sort(key=lambda entry: (entry.file not in uploaded, KIND_RANKS.get(entry.kind, 0)))
    shown = found[:MOST_SHOWN]
    return Results(shown, len(found), why_none, _tell_apart(shown, uploaded))


def has_ranges(asked: Mapping[str, str]) -> bool:
    """Tell whether a request narrows the search by any figure."""
    return any(asked.get(f"{figure}_{end}", "").strip() for figure in FIGURES for end in ENDS)


def is_searching(asked: Mapping[str, str]) -> bool:
    """Tell whether a request narrows the search at all."""
    return bool(asked.get("q", "").strip() or asked.get("kind") or has_ranges(asked) or has_filters(asked))


def choose_opening(library: Library, found: Results) -> LibraryEntry:
    """Choose the card to show before any search: the user's own if there is one, and else a sample."""
    first = found.shown[0]
    if first.file == CUSTOMISED or first in library.tiers[0].entries:
        return first
    samples = (entry for entry in library.tiers[-1].entries if entry.kind)
    return min(samples, key=lambda entry: (KIND_RANKS[entry.kind], entry.name), default=first)


def _check_ranges(asked: Mapping[str, str]) -> str:
    """Say what is wrong with the figures that a request gives, if anything is."""
    for figure, label in FIGURES.items():
        for text in (asked.get(f"{figure}_{end}", "").strip() for end in ENDS):
            if text and not _NUMBER.fullmatch(text):
                return f"{label} cannot be “{text[:20]}”. Give a number of 0 or more, or leave it empty."
        wanted = _read_range(asked, figure)
        if wanted.least > wanted.most:
            return f"{label} has a “from” that is more than its “to”. Swap them, or leave one empty."
    return ""


def _read_range(asked: Mapping[str, str], figure: str) -> NumberRange:
    """Read the range that is asked of a figure. An end that is empty is open."""
    ends = []
    for end, otherwise in zip(ENDS, ANY, strict=True):
        text = asked.get(f"{figure}_{end}", "").strip()
        ends.append(float(text.replace(",", "")) if text else otherwise)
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
            source = "dropped file" if entry.file in uploaded - {CUSTOMISED} else "from"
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
