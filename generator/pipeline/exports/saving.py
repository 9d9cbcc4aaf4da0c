"""Saving a roster as another program's file, which is then read back and compared with the roster."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from generator.formats import readers
from generator.games.registry import game_of
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Embedded, Reference, Roster, RosterEntry
from generator.model.roster_tree import map_entries
from generator.model.source import Source
from generator.model.text import alphanumeric_key
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.differences import Differences
from generator.pipeline.exports.facts import Facts, list_roster_facts, list_squadron_facts, list_unit_facts
from generator.pipeline.exports.members import ExportedUnit, list_members
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.saving import Saved, check_roster
from generator.rules.profile import Profile

OTHER_DESIGN = "a design of your own, and only names it. The library has another design of that name"
NO_DESIGN = "a design of your own, and only names it. Add it to the library to read the file back"


class FileFormat(NamedTuple):
    """How one sort of file is written."""

    suffix: str
    # It opens the warnings, as "A .mul" does.
    name: str
    # Gives the bytes of a file that lists the roster's units in this order. It may remark on other programs.
    write: Callable[[Sequence[ExportedUnit], Roster, Differences], bytes]
    # The designs that it has a place for, and the error for a roster without one.
    holds: type[Design]
    nothing_to_save: tuple[str, str]
    # Gives a unit's facts again, in the terms in which this format keeps them.
    restate_facts: Callable[[Facts, Profile], Facts] = lambda facts, _: facts


def export_roster(roster: Roster, file: str, job: Job, file_format: FileFormat) -> Saved:
    """Write a roster that came from `file`, in our own terms, and warn of all that does not read back."""
    side, job = check_roster(roster, file, job), job.quietly()
    if (whole := embed_named_files(roster, file, job.resolver.paths)) != roster:
        roster, side = whole, check_roster(whole, file, job)
    members, differences = list(list_members(side)), Differences(file_format.name)
    written = [member for member in members if isinstance(member.profile.unit.design, file_format.holds)]
    if not written:
        raise CardwrightError(*file_format.nothing_to_save, Place(file))
    _name_units_left_out(roster, members, file_format, differences)
    data = file_format.write(written, roster, differences)
    try:
        read = readers.read(Source(f"export{file_format.suffix}", data))
    except CardwrightError as error:
        differences.say(f"cardwright cannot read this file back. {error.problems[0].cause.removesuffix('.')}")
    else:
        _Comparison(roster, file, job, file_format, differences).compare(written, read)
    return Saved(data, differences.warnings())


def _name_units_left_out(
    roster: Roster, members: Sequence[ExportedUnit], file_format: FileFormat, differences: Differences
) -> None:
    converted = {member.profile.unit.entry_id for member in members}
    for entry in roster.all_entries():
        if not entry.is_squadron and entry.id not in converted:
            name = entry.name or _name_design(entry) or f"line {entry.place.line}"
            differences.say("Units that could not be found or used are left out", name)
    for member in members:
        if not isinstance(member.profile.unit.design, file_format.holds):
            differences.lose("the units of other games, which are left out", member.profile.label)


class _Comparison(NamedTuple):
    """Compares a roster with what its export reads back as."""

    roster: Roster
    file: str
    job: Job
    file_format: FileFormat
    differences: Differences

    def compare(self, written: Sequence[ExportedUnit], read: Roster) -> None:
        """Note every difference between the units that were `written` and the roster that was `read`."""
        own_entries = _index_entries(self.roster)
        paired = dict(_pair_entries(written, read))

        def with_design(entry: RosterEntry) -> RosterEntry:
            if entry.id not in paired:
                return entry
            own = own_entries[paired[entry.id].profile.unit.entry_id]
            return self._give_design(entry, self.job.resolver.find_design(own, self.file))

        read = map_entries(read, with_design)
        returned = {
            each.profile.unit.entry_id: each for each in list_members(check_roster(read, self.file, self.job))
        }
        pairs = [(member, returned[entry_id]) for entry_id, member in paired.items() if entry_id in returned]
        back = {id(member) for member, _ in pairs}
        for member in written:
            if id(member) not in back:
                self.differences.say("These units do not read back from the file", member.profile.label)
        before = self._list_facts([member for member, _ in pairs], own_entries)
        after = self._list_facts([member for _, member in pairs], _index_entries(read))
        for (member, other), was, now in zip(pairs, before, after, strict=True):
            self.differences.compare(was, now, member.label)
            if member.squadron:
                kept = list_squadron_facts(other.squadron) if other.squadron else {}
                self.differences.compare(list_squadron_facts(member.squadron), kept, member.squadron_name)
        self._compare_rosters(read)

    def _compare_rosters(self, read: Roster) -> None:
        self.differences.compare(list_roster_facts(self.roster), list_roster_facts(read))
        kept = set(read.all_spare_pilots())
        for spare in self.roster.all_spare_pilots():
            if spare not in kept:
                self.differences.lose("spare pilots", spare.pilot.name or spare.pilot.callsign)
        # A file without a name of its own goes by that of the file.
        if self.roster.name not in ("", read.name, PurePath(self.file).stem):
            self.differences.lose("the roster's name, so it goes by the name of the file")

    def _give_design(self, entry: RosterEntry, own: Design) -> RosterEntry:
        """Give an entry that was read back in our own terms.

        If the file does not lead to the design that the unit had, that is noted, and it is given that one,
        so that the rest can still be compared.
        """
        try:
            found = _apply_state(entry, self.job.resolver.find_design(entry, self.file))
            if _is_same_design(self.job.resolver.find_design(found, self.file), own):
                return found
            self.differences.lose(OTHER_DESIGN, own.name)
        except CardwrightError:
            self.differences.lose(NO_DESIGN, own.name)
        return _apply_state(replace(entry, design=own), own)

    def _list_facts(
        self, members: Sequence[ExportedUnit], entries: Mapping[int, RosterEntry]
    ) -> Iterator[Facts]:
        networks: dict[str, list[int]] = defaultdict(list)
        for position, member in enumerate(members):
            networks[" ".join(member.profile.unit.network.casefold().split())].append(position)
        linked: dict[int, list[int]] = {}
        for name, positions in networks.items():
            if name and len(positions) > 1:
                linked |= dict.fromkeys(positions, positions)
        for position, member in enumerate(members):
            facts = list_unit_facts(member, entries[member.profile.unit.entry_id])
            facts["the links of a network"] = linked.get(position)
            yield self.file_format.restate_facts(facts, member.profile)


def _index_entries(roster: Roster) -> dict[int, RosterEntry]:
    """Give every entry by its id, with the catalogue that its squadron or its forces hand down."""
    catalogues = roster.catalogues_by_id()
    return {entry.id: replace(entry, catalogue=catalogues[entry.id]) for entry in roster.all_entries()}


def _pair_entries(written: Sequence[ExportedUnit], read: Roster) -> Iterator[tuple[int, ExportedUnit]]:
    """Yield the id of each entry that was read back, with the unit that it was written from."""
    entries = sorted(
        (each for each in read.all_entries() if not each.is_squadron), key=lambda each: each.place.line or 0
    )
    is_complete, position = len(entries) == len(written), 0
    for member in written:
        if position == len(entries):
            return
        names = map(alphanumeric_key, member.profile.unit.design.names)
        if is_complete or alphanumeric_key(_name_design(entries[position])) in names:
            yield entries[position].id, member
            position += 1


def _name_design(entry: RosterEntry) -> str:
    design = entry.design.entry.design if isinstance(entry.design, Embedded) else entry.design
    return design.name if isinstance(design, Design | Reference) else ""


def _apply_state(entry: RosterEntry, design: Design) -> RosterEntry:
    return entry if isinstance(entry.damage, Damage) else entry.damage.applied_to(entry, design)


def _is_same_design(one: Design, other: Design) -> bool:
    """Tell whether two designs are built alike, whichever files they came from."""
    if one is other or replace(one, place=other.place, warnings=other.warnings) == other:
        return True
    describe = game_of(one.kind).describe_design
    return bool(describe and one.kind == other.kind and one.kind.schema and describe(one) == describe(other))
