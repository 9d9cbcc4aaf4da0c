"""The words of a list's line that were taken for a pilot or a note, but are an option or part of a name."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import TYPE_CHECKING

from generator.formats.leftover_words import Leftovers, sort_words
from generator.formats.unit_text import NOTE_SEPARATOR
from generator.games.registry import game_of
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.model.text import name_key
from generator.model.unit import Unit
from generator.pipeline.conversion.converter import Converter

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library

# How like an option's name a word must be to count as a misspelling of it, and not as a captain.
OPTION_LIKENESS = 0.85
_AROUND_OPTIONS = re.compile(
    r"^(?:with |w/ ?|and |\+ ?)(?:an? )?| ?[(\[]\+?\d+(?: ?pts| points)?[)\]]| \+\d+(?: ?pts| points)?$",
    re.IGNORECASE,
)
_BETWEEN_OPTIONS = re.compile(r"(?: and | & | \+ |; )(?:an? )?", re.IGNORECASE)


def rejoin_dashed_names(roster: Roster, library: Callable[[], "Library"]) -> Roster:
    """Give a list's roster with each design whole whose name has a dash, and so was taken for a pilot's."""

    def rejoin(entry: RosterEntry) -> RosterEntry:
        if not (isinstance(entry.design, Reference) and entry.pilot.name):
            return entry
        whole = f"{entry.design.name} - {entry.pilot.name}"
        if not any(name_key(found.name) == name_key(whole) for found in library().namesakes(whole)):
            return entry
        return _with_words(replace(entry, design=Reference(whole)), sort_words(list_words(entry)[1:]))

    return map_all_entries(roster, rejoin)


def list_words(entry: RosterEntry) -> list[str]:
    """List what a line had beside its design and its figures: any pilot's name, and then the notes."""
    assert isinstance(entry.damage, Damage)
    notes = [word for note in entry.damage.notes for word in note.split(NOTE_SEPARATOR)]
    return list(filter(None, (entry.pilot.name, *notes)))


def take_options(entry: RosterEntry, designs: Sequence[Design]) -> RosterEntry:
    """Move each word that is an option of any of these designs out of the pilot's name and the notes."""
    names = [name for design in designs for name in _list_option_names(design)]
    if not names:
        return entry
    words = list_words(entry)
    found = {word: _read_options(word, names) for word in words}
    options = [option for word in words for option in found[word]]
    if not options:
        return entry
    leftovers = sort_words(word for word in words if not found[word])
    ship = next(filter(_list_option_names, designs))
    return replace(
        _with_words(entry, leftovers),
        warnings=leftovers.warnings,
        points=None if _is_price_of_option(entry, ship) else entry.points,
        choices={**entry.choices, "options": options},
    )


def _with_words(entry: RosterEntry, leftovers: Leftovers) -> RosterEntry:
    """Give the entry with the pilot and the notes that its words now come to."""
    assert isinstance(entry.damage, Damage)
    notes = (NOTE_SEPARATOR.join(leftovers.notes),) if leftovers.notes else ()
    pilot = entry.pilot._replace(name=leftovers.pilot)
    return replace(entry, pilot=pilot, damage=replace(entry.damage, notes=notes))


def _list_option_names(design: Design) -> list[str]:
    list_names = game_of(design.kind).list_option_names
    return list(list_names(design)) if list_names else []


def _is_price_of_option(entry: RosterEntry, ship: Design) -> bool:
    """Tell whether a line's points are too few for the ship, as in "Lunar, Nova Cannon (20 pts)"."""
    if entry.points:
        with suppress(CardwrightError):
            profile = Converter().convert(Unit(design=ship, place=entry.place))[0]
            return 2 * entry.points < (profile.worth.amount or 0)
    return False


def _read_options(text: str, names: Sequence[str]) -> list[str]:
    """Give the options that text asks for, as "with Nova Cannon (+20) and Power Ram" does."""
    if _is_option(text, names):
        return [text]
    bare = _AROUND_OPTIONS.sub("", text)
    is_whole = any(name_key(bare) == name_key(name) for name in names)
    parts = [bare] if is_whole else _BETWEEN_OPTIONS.split(bare)
    # A misspelt one is passed on too, so that its error offers the right spelling.
    return parts if any(_is_option(part, names) or _is_misspelt(part, names) for part in parts) else []


def _is_misspelt(text: str, names: Iterable[str]) -> bool:
    """Tell whether text is nearly an option's name, or nearly its last two words or more."""
    spellings = []
    for words in (name.casefold().split() for name in names):
        spellings += [" ".join(words[start:]) for start in range(max(len(words) - 1, 1))]
    return bool(get_close_matches(text.casefold(), spellings, 1, OPTION_LIKENESS))


def _is_option(word: str, names: Iterable[str]) -> bool:
    """Tell whether a word is an option's name, or some whole words of it."""
    wanted = f" {word.casefold()} "
    return any(name_key(word) == name_key(name) or wanted in f" {name.casefold()} " for name in names)
