"""Giving a typed roster as its writer meant it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from generator.games.registry import KINDS, game_of
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.model.unit import Unit
from generator.pipeline.conversion.design_finder import DesignFinder
from generator.pipeline.conversion.typed.base_values import settle_base_values
from generator.pipeline.conversion.typed.rival_names import ask_which, find_rival_names, index_units
from generator.pipeline.conversion.typed.words import list_words, take_options

if TYPE_CHECKING:
    pass


def settle_typed_roster(
    roster: Roster, units: Sequence[Unit[Design]], finder: DesignFinder, is_list: bool
) -> Roster:
    """Give a roster as its writer meant it. `units` are its entries as they resolve before that."""
    by_entry = index_units(units)
    rivals = find_rival_names(roster, by_entry, lambda: finder.library)

    def list_possible_designs(entry: RosterEntry) -> list[Design]:
        """List an entry's design or, while its name is in doubt, all that it may turn out to be."""
        if entry.id in rivals:
            return [design for name in rivals[entry.id] for design in _read_designs_like(name, finder)]
        if entry.id in by_entry:
            return [by_entry[entry.id].design]
        return _read_designs_like(entry.design.name, finder) if isinstance(entry.design, Reference) else []

    def settle(entry: RosterEntry) -> RosterEntry:
        if is_list and list_words(entry):
            entry = take_options(entry, list_possible_designs(entry))
        if entry.id in rivals:
            entry = ask_which(entry, by_entry[entry.id].design, rivals[entry.id])
        return entry

    return map_all_entries(settle_base_values(roster, by_entry), settle)


def _read_designs_like(name: str, finder: DesignFinder) -> list[Design]:
    """Read the designs of a name, or else those that its error suggests, if their game has options."""
    designs = []
    for listed in finder.list_alike(name):
        if listed.kind and game_of(KINDS[listed.kind]).list_option_names:
            # What is wrong with its file is told if the design is ever asked for.
            with suppress(CardwrightError):
                designs.append(finder.read_listed(listed))
    return designs
