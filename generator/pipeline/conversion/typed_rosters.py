"""Settling what only the designs can tell about a list or a spreadsheet that someone typed.

A word may be a pilot or a ship's option, a Battle Value may or may not allow for skills, and a short name may
be a design of another game than the one that is meant.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from generator.formats.leftover_words import sort_words
from generator.formats.quoting import quote_some
from generator.formats.unit_list import NOTE_SEPARATOR
from generator.games.registry import KINDS, game_of
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.kinds import Kind
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.model.text import name_key
from generator.model.unit import Unit
from generator.pipeline.conversion.converter import Converter
from generator.rules.arithmetic import round_half_up
from generator.rules.valuation import Valuation

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library

# Published Battle Values differ from ours by a few points now and then, and skills change them by far more.
BASE_VALUE_TOLERANCE = 0.01
TAKEN_FOR_BASE = (
    "Most Battle Values here do not allow for skills, so these are adjusted for them too: {}. "
    'To keep every figure as it is, call them "Points".'
)
# How like an option's name a word must be to count as a misspelling of it, and not as a captain.
OPTION_LIKENESS = 0.85
_AROUND_OPTIONS = re.compile(
    r"^(?:with |w/ ?|and |\+ ?)(?:an? )?| ?[(\[]\+?\d+(?: ?pts| points)?[)\]]| \+\d+(?: ?pts| points)?$",
    re.IGNORECASE,
)
_BETWEEN_OPTIONS = re.compile(r"(?: and | & | \+ |; )(?:an? )?", re.IGNORECASE)


def settle_typed_roster(
    roster: Roster, units: Sequence[Unit[Design]], library: Callable[[], "Library"], is_list: bool
) -> Roster:
    """Give a roster as its writer meant it. `units` are its entries as they resolve before that."""
    by_entry = _index_units(units)
    rivals = _find_rival_names(roster, by_entry, library)

    def settle(entry: RosterEntry) -> RosterEntry:
        if (unit := by_entry.get(entry.id)) is None:
            return entry
        if entry.id in rivals:
            return _ask_which(entry, unit.design, rivals[entry.id])
        return _take_options(entry, unit) if is_list else entry

    return map_all_entries(_settle_base_values(roster, by_entry), settle)


def rejoin_dashed_names(roster: Roster, library: Callable[[], "Library"]) -> Roster:
    """Give a list's roster with each design whole whose name has a dash, and so was taken for a pilot's."""

    def rejoin(entry: RosterEntry) -> RosterEntry:
        if not (isinstance(entry.design, Reference) and entry.pilot.name):
            return entry
        whole = f"{entry.design.name} - {entry.pilot.name}"
        if not any(name_key(found.name) == name_key(whole) for found in library().namesakes(whole)):
            return entry
        assert isinstance(entry.damage, Damage)
        pilot, _, others, _ = sort_words(_list_note_words(entry.damage))
        damage = replace(entry.damage, notes=(NOTE_SEPARATOR.join(others),) if others else ())
        return replace(entry, design=Reference(whole), pilot=entry.pilot._replace(name=pilot), damage=damage)

    return map_all_entries(roster, rejoin)


def _settle_base_values(roster: Roster, units: dict[int, Unit[Design]]) -> Roster:
    """Give the roster with skills counted for each Battle Value that was typed without them.

    One that is the design's own gives way to the computed value. Where most are, so is the whole column, and
    any other figure is kept and raised or lowered by its unit's skills.
    """
    typed = (entry for entry in roster.all_entries() if entry.points_may_be_base and entry.id in units)
    values = [_TypedValue(each, value) for each in typed if each.points and (value := _value(units[each.id]))]
    points: dict[int, int | None] = {value.entry.id: None for value in values if value.is_base}
    # With average skills, a figure tells nothing of its column.
    telling = [value for value in values if value.computed.base != value.computed.adjusted]
    others = [value for value in telling if not value.is_base]
    if 2 * len(others) < len(telling) and (others := [value for value in others if value.is_nearer_base]):
        points |= {value.entry.id: value.adjust() for value in others}
        names = quote_some([units[value.entry.id].design.name for value in others])
        roster = replace(roster, warnings=(*roster.warnings, TAKEN_FOR_BASE.format(names)))
    return map_all_entries(roster, lambda each: replace(each, points=points.get(each.id, each.points)))


class _TypedValue(NamedTuple):
    """An entry with a typed Battle Value, and the value that we compute for it."""

    entry: RosterEntry
    computed: Valuation

    @property
    def figure(self) -> int:
        return self.entry.points or 0

    @property
    def is_nearer_base(self) -> bool:
        return abs(self.figure - self.computed.base) < abs(self.figure - self.computed.adjusted)

    @property
    def is_base(self) -> bool:
        """Whether it is the design's Battle Value before skills, and so says nothing of its own."""
        miss = abs(self.figure - self.computed.base)
        return not miss or (miss <= BASE_VALUE_TOLERANCE * self.figure and self.is_nearer_base)

    def adjust(self) -> int:
        return round_half_up(self.figure * self.computed.adjusted, self.computed.base)


def _value(unit: Unit[Design]) -> Valuation | None:
    with suppress(CardwrightError):
        return Converter().convert(unit)[0].valuation
    return None


def _take_options(entry: RosterEntry, unit: Unit[Design]) -> RosterEntry:
    """Move each word that is one of the design's options out of the pilot's name and the notes."""
    assert isinstance(entry.damage, Damage)
    list_names = game_of(unit.design.kind).list_option_names
    words = list(filter(None, (entry.pilot.name, *_list_note_words(entry.damage))))
    if not (list_names and words):
        return entry
    names = list(list_names(unit.design))
    found = {word: _read_options(word, names) for word in words}
    options = [option for word in words for option in found[word]]
    if not options:
        return entry
    pilot, _, notes, warnings = sort_words(word for word in words if not found[word])
    return replace(
        entry,
        pilot=entry.pilot._replace(name=pilot),
        damage=replace(entry.damage, notes=(NOTE_SEPARATOR.join(notes),) if notes else ()),
        warnings=warnings,
        points=None if _is_price_of_option(unit) else entry.points,
        choices={**entry.choices, "options": options},
    )


def _is_price_of_option(unit: Unit[Design]) -> bool:
    """Tell whether a line's points are too few for the ship, as in "Lunar, Nova Cannon (20 pts)"."""
    with suppress(CardwrightError):
        if unit.points:
            return 2 * unit.points < (Converter().convert(replace(unit, points=None))[0].worth.amount or 0)
    return False


def _list_note_words(damage: Damage) -> list[str]:
    return [word for note in damage.notes for word in note.split(NOTE_SEPARATOR)]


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


def _find_rival_names(
    roster: Roster, units: dict[int, Unit[Design]], library: Callable[[], "Library"]
) -> dict[int, list[str]]:
    """For each entry that alone brings its game into the roster, list other games' designs it may mean."""
    games = {entry_id: game_of(unit.design.kind).kinds for entry_id, unit in units.items()}
    present = set(games.values())
    if len(present) < 2:
        return {}
    rivals = {}
    for entry in roster.all_entries():
        if entry.id in games and isinstance(entry.design, Reference):
            kinds = {kind for game in present - {games[entry.id]} for kind in game}
            if names := _list_longer_names(entry.design.name, kinds, library()):
                rivals[entry.id] = names
    certain = {game for entry_id, game in games.items() if entry_id not in rivals}
    return {entry_id: names for entry_id, names in rivals.items() if games[entry_id] not in certain}


def _list_longer_names(name: str, kinds: Container[Kind], library: "Library") -> list[str]:
    longer = sorted(
        {each for tier in library.tiers for each in tier.find_names_starting_with(name_key(name))}
    )
    return [
        each for each in longer if any(KINDS.get(found.kind) in kinds for found in library.namesakes(each))
    ]


def list_doubtful_names(
    roster: Roster, units: Sequence[Unit[Design]], library: Callable[[], "Library"]
) -> Iterator[tuple[str, Place]]:
    """Word a warning for each such name in a roster that is taken as it is written, as our YAML is."""
    by_entry = _index_units(units)
    rivals = _find_rival_names(roster, by_entry, library)
    for entry in roster.all_entries():
        if entry.id in rivals and isinstance(entry.design, Reference):
            yield (
                " ".join(_word_question(entry.design.name, by_entry[entry.id].design, rivals[entry.id])),
                entry.place,
            )


def _index_units(units: Sequence[Unit[Design]]) -> dict[int, Unit[Design]]:
    return {each.entry_id: each for unit in units for each in unit.members or (unit,)}


def _word_question(name: str, found: Design, names: list[str]) -> tuple[str, str]:
    cause = f'"{name}" is a {found.kind.label}, but the other units are of another game.'
    return cause, f"Write the whole name if you mean one of these: {quote_some(names)}."


def _ask_which(entry: RosterEntry, found: Design, names: list[str]) -> RosterEntry:
    """Give the entry without a design, and with the question in its place. Saving keeps the name."""
    assert isinstance(entry.design, Reference)
    cause, remedy = _word_question(entry.design.name, found, names)
    problems = (*entry.problems, Problem(cause, f"{remedy} To mix games, use a YAML roster.", entry.place))
    return replace(
        entry, design=None, rejected={**entry.rejected, ("design",): entry.design.name}, problems=problems
    )
