"""Short names that are one game's design, in a roster of another game that has designs like them."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.formats.quoting import quote_some
from generator.games.registry import KINDS, game_of
from generator.model.design import Design
from generator.model.errors import Place, Problem
from generator.model.kinds import Kind
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.text import name_key
from generator.model.unit import Unit

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library


def find_rival_names(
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


def list_doubtful_names(
    roster: Roster, units: Sequence[Unit[Design]], library: Callable[[], "Library"]
) -> Iterator[tuple[str, Place]]:
    """Word a warning for each such name in a roster that is taken as it is written, as our YAML is."""
    by_entry = index_units(units)
    rivals = find_rival_names(roster, by_entry, library)
    for entry in roster.all_entries():
        if entry.id in rivals and isinstance(entry.design, Reference):
            question = _word_question(entry.design.name, by_entry[entry.id].design, rivals[entry.id])
            yield " ".join(question), entry.place


def ask_which(entry: RosterEntry, found: Design, names: list[str]) -> RosterEntry:
    """Give the entry without a design, and with the question in its place. Saving keeps the name."""
    assert isinstance(entry.design, Reference)
    cause, remedy = _word_question(entry.design.name, found, names)
    problems = (*entry.problems, Problem(cause, f"{remedy} To mix games, use a YAML roster.", entry.place))
    return replace(
        entry, design=None, rejected={**entry.rejected, ("design",): entry.design.name}, problems=problems
    )


def index_units(units: Sequence[Unit[Design]]) -> dict[int, Unit[Design]]:
    """Give each single unit, a squadron's members too, by the id of its entry."""
    return {each.entry_id: each for unit in units for each in unit.members or (unit,)}


def _list_longer_names(name: str, kinds: Container[Kind], library: "Library") -> list[str]:
    longer = sorted(
        {each for tier in library.tiers for each in tier.find_names_starting_with(name_key(name))}
    )
    return [
        each for each in longer if any(KINDS.get(found.kind) in kinds for found in library.namesakes(each))
    ]


def _word_question(name: str, found: Design, names: list[str]) -> tuple[str, str]:
    cause = f'"{name}" is a {found.kind.label}, but the other units are of another game.'
    return cause, f"Write the whole name if you mean one of these: {quote_some(names)}."
