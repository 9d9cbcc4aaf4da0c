"""Putting the units that were drawn into a roster."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from generator.games.battletech.generation.formations import Formation
from generator.games.battletech.generation.pools import Pick
from generator.games.battletech.kinds import BattleTechKind
from generator.model.errors import Place
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.roster_tree import Item, T, map_lists
from generator.model.unit import Pilot, Squadron
from generator.pipeline.library.names import Library
from generator.pipeline.rosters.library_entries import entry_for

F = TypeVar("F", bound=Force)


def build_forces(
    roster: Roster,
    formations: Sequence[Formation],
    find_drawn: Callable[[Formation], Iterator[Pick]],
    library: Library,
) -> Roster:
    """Fill each formation from the units that were drawn for its sort.

    Within one, the heaviest come first, so that a company has a heavy lance and a light one.
    """
    parts = []
    for formation in formations:
        picks = [pick for each in formation.list_smallest() for pick in islice(find_drawn(each), each.units)]
        picks.sort(key=lambda pick: (-(pick.choice.design.tons or 0), pick.choice.design.name))
        parts.append(_build_part(formation, (build_entry(pick, library) for pick in picks)))
    return _add_parts(roster, parts)


def build_entry(pick: Pick, library: Library) -> RosterEntry:
    """Make a unit's entry. Of a player's own entry it takes the design, and no pilot or damage."""
    pilot, written = Pilot(gunnery=pick.skills.gunnery, piloting=pick.skills.piloting), pick.choice.written
    if written:
        return RosterEntry(design=written.design, place=Place(written.place.file), pilot=pilot)
    return replace(entry_for(library, pick.choice.design), pilot=pilot)


def replace_entries(holder: T, new: Mapping[int, Sequence[RosterEntry]]) -> T:
    """Give a force or a squadron with other entries in place of those that have these ids."""

    def replace_each(items: list[Item]) -> list[Item]:
        return [after for item in items for after in new.get(item.id, [replace_entries(item, new)])]

    return map_lists(holder, replace_each)


def _build_part(formation: Formation, entries: Iterator[RosterEntry]) -> Force:
    """Build a formation's force. That of a squadron, or of a plain number of units, has no name."""
    own = tuple(islice(entries, formation.units))
    if formation.is_squadron:
        design = Squadron(kind=BattleTechKind.SQUADRON, chassis=formation.name, place=Place())
        return Force(entries=(RosterEntry(design=design, place=Place(), members=own),))
    parts = [_build_part(part, entries) for part in formation.parts]
    return _add_parts(Force(name=formation.name, entries=own), parts)


def _add_parts(force: F, parts: Sequence[Force]) -> F:
    loose = [entry for part in parts if not part.name for entry in part.entries]
    named = tuple(part for part in parts if part.name)
    return replace(force, entries=(*force.entries, *loose), forces=named, forces_first=bool(named))
