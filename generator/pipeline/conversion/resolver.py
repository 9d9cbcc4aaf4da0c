"""From a roster's entries to units: each with its design, and checked against it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from generator.formats import readers
from generator.games.registry import SQUADRON_KINDS, game_of
from generator.model import limits
from generator.model.damage import NO_DAMAGE, Damage
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.messages import MessageCode, join_sentences
from generator.model.roster import NO_FORCE_CONTEXT, ForceContext, Reference, Roster, RosterEntry
from generator.model.sides import read_color
from generator.model.text import pluralize
from generator.model.unit import Munitions, ResolvedRoster, Unit, spell_trait
from generator.pipeline.conversion.design_finder import Chain as Chain
from generator.pipeline.conversion.design_finder import DesignFinder, is_path
from generator.pipeline.conversion.picture_finder import PictureFinder
from generator.pipeline.conversion.ruleset_keys import check_choices
from generator.pipeline.conversion.squadrons import warn_of_missing
from generator.pipeline.files.inputs import Input, OpenRoster
from generator.pipeline.files.paths import Paths
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library


def load_munitions(entry: RosterEntry, design: Design) -> tuple[Design, Munitions, list[Problem]]:
    """Give the loaded design, the choices that are sound, and a problem for each that is not."""
    if not entry.munitions:
        return design, {}, []
    load_bins = game_of(design.kind).load_munitions
    if load_bins is None:
        cause = f"{design.name} has no ammunition bins to load."
        place = entry.place.at(("munitions",), entry.lines)
        return design, {}, [Problem(cause, 'Take "munitions" out.', place)]
    sound, problems = {}, []
    for weapon, munitions in entry.munitions.items():
        try:
            design = load_bins(design, weapon, munitions)
            sound[weapon] = munitions
        except CardwrightError as error:
            place = entry.place.at(("munitions", to_keyword(weapon)), entry.lines)
            problems += [problem._replace(place=place) for problem in error.problems]
    return design, sound, problems


def _read_roster(file: LazyFile) -> Roster:
    return readers.read(file.read())


class Resolver:
    """Finds each entry's design, within `paths`. The library is opened only once a name needs it."""

    def __init__(
        self,
        paths: Paths,
        library: Callable[[], "Library"],
        report: Report,
        library_folders: Callable[[], Sequence[Path]] = tuple,
        read: Callable[[LazyFile], Roster] = _read_roster,
    ) -> None:
        self._pictures = PictureFinder(paths, library_folders)
        self.designs = DesignFinder(paths, library, report, read)
        self._paths, self._report, self._library_folders = paths, report, library_folders

    @property
    def library(self) -> "Library":
        """The designs that can be asked for by name."""
        return self.designs.library

    @property
    def paths(self) -> Paths:
        """Where the paths in a roster lead."""
        return self._paths

    def reporting_to(self, report: Report) -> "Resolver":
        """Give a resolver that finds the same designs, and tells another report."""
        other = Resolver(self._paths, lambda: self.library, report, self._library_folders)
        other.designs = self.designs.reporting_to(report)
        return other

    def load(self, asked: Input) -> ResolvedRoster:
        """Read a file, or find a design by name, and give its units."""
        if isinstance(asked, Reference):
            unit = self.resolve(self.designs.find_named(asked, Place()), ("",))
            return ResolvedRoster((unit,), file=asked.name, is_loose=True)
        roster = asked.roster if isinstance(asked, OpenRoster) else self.read(asked)
        return self.resolve_roster(roster, asked.name)

    def read(self, file: LazyFile) -> Roster:
        """Read a file. What a typed list or a spreadsheet leaves open is settled by its designs."""
        roster, name = readers.read(file.read()), file.name.lower()
        if not name.endswith(readers.TYPED):
            return roster
        from generator.pipeline.conversion.typed.settling import settle_typed_roster
        from generator.pipeline.conversion.typed.words import rejoin_dashed_names

        if is_list := name.endswith(readers.LIST):
            roster = rejoin_dashed_names(roster, lambda: self.library)
        units = self.reporting_to(Report()).resolve_roster(roster, file.name).units
        return settle_typed_roster(roster, units, self.designs, is_list)

    def resolve_roster(self, roster: Roster, file: str) -> ResolvedRoster:
        """Give the units whose designs could be found. The report has the others."""
        self._report.fail(*roster.problems)
        for warning in roster.warnings:
            self._report.warn(warning, Place(file))
        self.check_size(roster, file)
        if roster.name and roster.name != PurePath(file).stem:
            self._report.roster_names.add(roster.name)
        units: list[Unit[Design]] = []
        for entry, posting in roster.entries_in_context():
            self._note_pictures(entry, posting, file)
            with self._report.catching(entry.place):
                units += [self.resolve(entry, (file,), posting)] * entry.count
                if file.lower().endswith(readers.LIST):
                    self._warn_of_design_as_pilot(entry)
        if len({id(game_of(unit.design.kind)) for unit in units}) > 1:
            self._warn_of_doubtful_names(roster, units)
        return ResolvedRoster(
            units=tuple(units),
            name=roster.name,
            notes=roster.notes,
            faction=roster.faction,
            year=roster.year,
            budget=roster.budget,
            force_budgets=roster.force_budgets(),
            spare_pilots=roster.all_spare_pilots(),
            file=file,
            is_loose=roster.is_loose,
            color=read_color(roster.color),
        )

    def resolve(
        self, entry: RosterEntry, chain: Chain, posting: ForceContext = NO_FORCE_CONTEXT
    ) -> Unit[Design]:
        """Give one of the units that an entry asks for, and report the values that are left out."""
        if posting.catalogue and not entry.catalogue:
            entry = replace(entry, catalogue=posting.catalogue)
        picture = self._pictures.named(entry.picture, chain[-1])
        entry, chain = self.designs.follow(entry, chain)
        design = entry.design
        assert isinstance(design, Design)
        picture = picture or self._pictures.named(entry.picture, chain[-1])
        self._report.note_files(entry.place, (*chain[1:], design.place.file, picture.key if picture else ""))
        if not isinstance(entry.damage, Damage):
            entry = entry.damage.applied_to(entry, design)
            # The state may have refitted the design.
            design = self.find_design(entry, chain[-1])
        assert isinstance(entry.damage, Damage)
        choices, faulty_choices = check_choices(entry)
        design, munitions, faulty_munitions = load_munitions(entry, design)
        problems = (*entry.problems, *faulty_choices, *faulty_munitions)
        rejections = tuple(problem.about(design.name) for problem in problems)
        self._report.fail(*rejections)
        members, missing = self._members(entry, chain) if entry.is_squadron else ((), 0)
        fleet_list = choices.get("fleet_list") or posting.fleet_list
        unit = Unit(
            design=self._complete_design(design, fleet_list),
            place=entry.place,
            entry_id=entry.id,
            lines=entry.lines,
            name=entry.name,
            force=posting.path,
            fleet_list=posting.fleet_list,
            rules=entry.rules,
            status=entry.status,
            pilot=entry.pilot,
            damage=entry.damage,
            points=entry.points,
            network=entry.network,
            quirks=entry.quirks or tuple(map(spell_trait, design.quirks)),
            munitions=munitions,
            groups=entry.groups or (),
            stores=entry.stores or {},
            choices=choices,
            members=members,
            carrier=entry.aboard,
            pictures=partial(self._pictures.search, picture, design),
            insignia=self._pictures.named(posting.insignia, chain[0]),
            notes=entry.notes,
            warnings=tuple(dict.fromkeys((*entry.warnings, *_count_warnings(entry)))),
            rejections=rejections,
        )
        return warn_of_missing(unit, missing)

    def find_design(self, entry: RosterEntry, file: str) -> Design:
        """Give an entry's design as it is built, without the entry's munitions."""
        design = self.designs.follow(entry, (file,))[0].design
        assert isinstance(design, Design)
        return design

    def check_size(self, roster: Roster, file: str) -> None:
        """Count all that is asked for, found or not, before any squadron's members are looked for."""
        total = 0
        for entry, _ in roster.listed():
            members = entry.members
            if is_path(entry.design):
                # Whatever is wrong with the file is reported when the entry is resolved.
                with Report().catching():
                    members = self.designs.follow(entry, (file,))[0].members
            total += entry.count * (sum(member.count for member in members) or 1)
            limits.check(total, limits.UNITS, "units", entry.place)

    def _note_pictures(self, entry: RosterEntry, posting: ForceContext, file: str) -> None:
        """Record an entry's pictures, which no result may replace even if its design is not found."""
        if entry.picture or posting.insignia:
            named = (self._pictures.named(path, file) for path in (entry.picture, posting.insignia))
            self._report.note_files(entry.place, (picture.key for picture in named if picture))

    def _complete_design(self, design: Design, fleet_list: str) -> Design:
        """Let its game give a design what it needs from the library."""
        complete = game_of(design.kind).complete_design
        return complete(design, fleet_list, self._catalogue_namesakes) if complete else design

    def _catalogue_namesakes(self, name: str) -> list[Design]:
        """List the design of this name in each catalogue of the library that can be read."""
        designs = []
        with Report().catching():
            for catalogue in dict.fromkeys(each.catalogue for each in self.library.namesakes(name)):
                designs.append(self.designs.find_named(Reference(name, catalogue=catalogue), Place()).design)
        return [design for design in designs if isinstance(design, Design)]

    def _warn_of_doubtful_names(self, roster: Roster, units: Sequence[Unit[Design]]) -> None:
        """Warn of a short name that is one game's design, among units of a game that has a design like it."""
        from generator.pipeline.conversion.typed.rival_names import list_doubtful_names

        for warning, place in list_doubtful_names(roster, units, lambda: self.library):
            self._report.warn(warning, place)

    def _warn_of_design_as_pilot(self, entry: RosterEntry) -> None:
        """Warn if a typed list's pilot has a design's name, and so may be a second unit on the line."""
        if (name := entry.pilot.name) and self.library.namesakes(name):
            remedy = "If it is a unit, give it a line of its own."
            self._report.warn(f'"{name}" is read as a pilot, but is also a design. {remedy}', entry.place)

    def _members(self, squadron: RosterEntry, chain: Chain) -> tuple[tuple[Unit[Design], ...], int]:
        """Give a squadron's units, and how many more could not be found."""
        asked = sum(entry.count for entry in squadron.members)
        limits.check(asked, limits.UNITS, "units", squadron.place)
        members: list[Unit[Design]] = []
        for entry in squadron.members:
            with self._report.catching(entry.place):
                entry = replace(entry, catalogue=entry.catalogue or squadron.catalogue)
                # Squadron files that list one another would multiply past any limit.
                if (found := self.designs.follow(entry, chain)[0]).is_squadron:
                    cause = f"{_name_of(found)} is a squadron, so it cannot join another."
                    raise CardwrightError(cause, "List it in a roster instead.", entry.place)
                members += [self.resolve(entry, chain)] * entry.count
        if not squadron.members:
            lists = " or ".join(f'a list of "{key}"' for key in SQUADRON_KINDS)
            cause = MessageCode.EMPTY_SQUADRON(name=_name_of(squadron), lists=lists)
            raise CardwrightError(cause, MessageCode.GIVE_MEMBERS(), squadron.place)
        if not members:
            cause = f"{_name_of(squadron)} has no unit that could be found."
            raise CardwrightError(cause, "Correct the names of its units.", squadron.place)
        return tuple(members), asked - len(members)


def _name_of(entry: RosterEntry) -> str:
    return entry.name or (entry.design.name if isinstance(entry.design, Design) else "")


def _count_warnings(entry: RosterEntry) -> list[str]:
    """Warn of a `count` beside what can be true of only one unit."""
    if entry.count == 1:
        return []
    assert isinstance(entry.damage, Damage)
    shared = []
    if pilot := entry.pilot.name or entry.pilot.callsign:
        shared.append(f"the pilot {pilot}")
    if entry.pilot.hits or replace(entry.damage, notes=()) != NO_DAMAGE:
        shared.append("the same damage")
    if not shared:
        return []
    cause = MessageCode.COUNT_SHARES(units=pluralize(entry.count, "unit"), shared=" and ".join(shared))
    return [join_sentences(cause, "If you mean only one of them, give it an entry of its own.")]
