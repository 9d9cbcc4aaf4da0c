"""From an entry's `design`, which may be a name or a path, to the design itself."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from generator.formats import readers
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place, Problem, raise_any, with_place
from generator.model.messages import MessageCode, join_sentences
from generator.model.roster import Embedded, Reference, Roster, RosterEntry
from generator.pipeline.conversion.ruleset_keys import check_choices
from generator.pipeline.files.paths import Paths
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report

if TYPE_CHECKING:
    from generator.pipeline.library.entries import LibraryEntry
    from generator.pipeline.library.names import Library


T = TypeVar("T")
# The files that led to an entry, ending with the one that lists it.
Chain = tuple[str, ...]


class DesignFinder:
    """Finds designs by name or within `paths`, and reads each file once."""

    def __init__(
        self,
        paths: Paths,
        library: Callable[[], "Library"],
        report: Report,
        read: Callable[[LazyFile], Roster],
    ) -> None:
        self._paths, self._open_library, self._report, self._read_file = paths, library, report, read
        self._known: dict[Hashable, Any] = {}
        self._files: dict[Hashable, Any] = {}

    @cached_property
    def library(self) -> "Library":
        """The designs that can be asked for by name."""
        return self._open_library()

    def reporting_to(self, report: Report) -> "DesignFinder":
        """Give a finder of the same designs, which tells another report."""
        other = DesignFinder(self._paths, lambda: self.library, report, self._read_file)
        # Reading a file reports nothing, so neither need read what the other has.
        other._files = self._files
        return other

    def follow(self, entry: RosterEntry, chain: Chain) -> tuple[RosterEntry, Chain]:
        """Follow an entry's `design` to the design itself, taking in what each file on the way adds."""
        design = entry.design
        if design is None:
            raise CardwrightError.of(entry.problems)
        if isinstance(design, Design):
            return entry, chain
        if isinstance(design, Embedded):
            return entry.over(design.entry), chain
        try:
            if not is_path(design):
                return entry.over(
                    self.find_named(design._replace(catalogue=entry.catalogue), entry.place)
                ), chain
            inner, chain = self._at_path(design.name, entry.place, chain)
        except CardwrightError as error:
            _, faulty_choices = check_choices(entry)
            own = [problem.about(design.name) for problem in (*entry.problems, *faulty_choices)]
            raise CardwrightError.of([*error.problems, *own]) from None
        return entry.over(inner), chain

    def find_named(self, reference: Reference, place: Place) -> RosterEntry:
        """Find a design in the library. An error is told at `place`."""
        file, position = self._locate(reference, place)
        entry = self._read_entry(file, position, place, reference.name)
        assert isinstance(entry.design, Design)
        return replace(entry, design=entry.design.asked_for_as(reference.name))

    def list_alike(self, name: str) -> list["LibraryEntry"]:
        """List the designs that go by a name, or else those that come nearest to it."""
        return _once(self._known, ("alike", name), lambda: self.library.list_alike(name))

    def read_listed(self, listed: "LibraryEntry") -> Design:
        """Read one of the library's designs, even if others have its name."""
        design = self._read_entry(self.library.file_of(listed), listed.position, Place(), listed.name).design
        assert isinstance(design, Design)
        return design

    def _read_entry(self, file: LazyFile, position: int, place: Place, name: str) -> RosterEntry:
        """Read the entry of a file in which the library's index has a design."""
        entries = self._read(file, place, name).entries
        if position >= len(entries) or not isinstance(entries[position].design, Design):
            raise CardwrightError(f'"{name}" is no longer in {file.name}.', MessageCode.INDEX_AGAIN(), place)
        return entries[position]

    def _locate(self, reference: Reference, place: Place) -> tuple[LazyFile, int]:
        """Give the file that a name means, and which of its designs."""
        # A library that cannot be opened is named by its own file, and not by each entry.
        library = self.library
        try:
            found = _once(self._known, reference, lambda: library.find(reference, place))
        except CardwrightError as error:
            raise CardwrightError.of(problem._replace(place=place) for problem in error.problems) from None
        return library.file_of(found), found.position

    def _at_path(self, path: str, place: Place, chain: Chain) -> tuple[RosterEntry, Chain]:
        found = self._paths.file(path, chain[-1])
        if found is None:
            remedy: str = MessageCode.CHECK_PATH(folder="the folder of the file that names it")
            raise CardwrightError(f'There is no file "{path}".', remedy, place)
        if found.name in chain:
            raise CardwrightError(
                f'"{path}" names itself, directly or through another file.', "Name a design instead.", place
            )
        limits.check(len(chain), limits.NESTING, "files that name one another", place)
        roster = self._read(found, place, path)
        count, first = _once(self._known, ("counted", found.name), lambda: self._count_units(roster))
        if first is None or count != 1:
            remedy = "Name one design or squadron. A catalogue's ships go by name once it is in the library."
            raise CardwrightError(f'"{path}" holds {count} units.', remedy, place)
        return _once(self._known, ("followed", found.name), lambda: self.follow(first, (*chain, found.name)))

    def _count_units(self, roster: Roster) -> tuple[int, RosterEntry | None]:
        """Give how many units a named file holds, and its first entry. Its own problems are reported."""
        self._report.fail(*roster.problems)
        entries = [entry for entry, _ in roster.listed()]
        return sum(entry.count for entry in entries), next(iter(entries), None)

    def _read(self, found: LazyFile, place: Place, asked_as: str) -> Roster:
        try:
            return _once(self._files, found.name, lambda: self._read_file(found))
        except CardwrightError as error:
            lead = f'"{asked_as}" cannot be printed.'
            raise CardwrightError.of(
                Problem(join_sentences(lead, with_place(cause, where)), remedy, place)
                for cause, remedy, where in error.problems[: limits.FAULTY_VALUES]
            ) from None


def _once(known: dict[Hashable, Any], key: Hashable, work: Callable[[], T]) -> T:
    """Do the work, or fail at it, only once, however many units ask for a file or a name."""
    if key not in known:
        try:
            known[key] = work()
        except CardwrightError as error:
            known[key] = error
    result: T = known[key]
    if isinstance(result, CardwrightError):
        raise_any(result.problems)
    return result


def is_path(design: object) -> bool:
    """Tell whether an entry names its design by a file's path."""
    return isinstance(design, Reference) and design.name.lower().endswith(readers.SUFFIXES)
