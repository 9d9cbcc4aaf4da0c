"""Keeping each `aboard` aimed at the same unit through an edit, although it goes by name."""

from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from generator.model import limits
from generator.model.roster import Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.model.unit import Squadron
from generator.pipeline.conversion.boarding import list_boardable
from generator.pipeline.conversion.job import Job
from generator.pipeline.rosters.editing import update
from generator.pipeline.rosters.marking import single_out


class _Names:
    """What the units of a roster are known as, and the other way round."""

    def __init__(self, roster: Roster, file: str, job: Job) -> None:
        units = list_boardable(job.quietly().resolver.resolve_roster(roster, file).units)
        self.by_id = {unit.entry_id: unit.known_as for unit in units}
        self._ids: dict[str, list[int]] = defaultdict(list)
        for unit in units:
            self._ids[unit.known_as.casefold()].append(unit.entry_id)

    def find(self, name: str) -> list[int]:
        """Give the entry's id for each unit that has this name."""
        return self._ids.get(name.casefold(), [])

    def claim_like(self, name: str, first: int = 2) -> str:
        """Give a name like this one that no unit has, and that will not be given again."""
        numbered = (f"{name[: limits.NAME_LENGTH - 10]} ({number})" for number in count(first))
        unused = next(each for each in numbered if each.casefold() not in self._ids)
        self._ids[unused.casefold()] = []
        return unused


def keep_aboard(before: Roster, after: Roster, file: str, job: Job) -> Roster:
    """Give the edited roster with every passenger still on the carrier that it was on before the edit.

    Where a carrier now has a namesake, one of the two gets a name of its own. A passenger that was copied
    along with its carrier is on the copy.
    """
    old_entries = {entry.id: entry for entry in before.all_entries()}
    if not any(entry.aboard for entry in old_entries.values()):
        return after
    old, new = _Names(before, file, job), _Names(after, file, job)
    carriers = _find_carriers(after, old_entries, old, new)
    # Copies first, so that they give way to their originals.
    for carrier in sorted(set(carriers.values()), key=old_entries.__contains__):
        if len(new.find(new.by_id[carrier])) > 1:
            after = _tell_apart(after, carrier, new, old_entries.keys())
            new = _Names(after, file, job)

    def aim(entry: RosterEntry) -> RosterEntry:
        name = new.by_id[carriers[entry.id]] if entry.id in carriers else entry.aboard
        return entry if name.casefold() == entry.aboard.casefold() else replace(entry, aboard=name)

    return map_all_entries(after, aim)


def _find_carriers(
    after: Roster, old_entries: Mapping[int, RosterEntry], old: _Names, new: _Names
) -> dict[int, int]:
    """Give the id of each passenger's carrier, unless the edit removed that or changed the `aboard`."""
    carriers = {}
    for entry in after.all_entries():
        found = old.find(entry.aboard)
        is_retyped = old_entries.get(entry.id, entry).aboard != entry.aboard
        if is_retyped or len(found) != 1 or found[0] not in new.by_id:
            continue
        copies = [each for each in new.find(entry.aboard) if each not in old_entries]
        is_copied_along = copies and entry.id not in old_entries
        carriers[entry.id] = copies[0] if is_copied_along else found[0]
    return carriers


def _tell_apart(roster: Roster, carrier: int, names: _Names, old_ids: Container[int]) -> Roster:
    """Rename a carrier's namesakes if they are copies of it, and else the carrier itself."""
    name = names.by_id[carrier]
    entries = {entry.id: entry for entry in roster.all_entries()}
    others = set(names.find(name)) - {carrier}
    are_copies = all(each not in old_ids and _has_own_name(entries[each]) for each in others)
    if others and are_copies and carrier in old_ids and entries[carrier].count == 1:
        for other in sorted(others):
            roster = update(roster, other, partial(_rename, name=names.claim_like(name)))
        return roster
    roster, _ = single_out(roster, carrier, 0)
    first = 1 if carrier in old_ids else 2
    return update(roster, carrier, partial(_rename, name=names.claim_like(name, first)))


def _has_own_name(entry: RosterEntry) -> bool:
    return bool(entry.name) or entry.is_squadron


def _rename(entry: RosterEntry, name: str) -> RosterEntry:
    if isinstance(entry.design, Squadron):
        return replace(entry, design=replace(entry.design, chassis=name))
    return replace(entry, name=name)
