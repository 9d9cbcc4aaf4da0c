"""From the names and paths in a roster to the designs that they stand for."""

from collections.abc import Callable, Hashable
from dataclasses import fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from generator import formats
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.unit import Reference, Roster, Squadron, Unit
from generator.pipeline.paths import Paths
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile
from generator.pipeline.squadrons import members_of, with_members
from generator.rules.registry import DESIGN_SCHEMAS

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library

T = TypeVar("T")
UNSAID: Unit[None] = Unit(design=None, place=Place())
NOT_INHERITED = ("design", "place", "warnings", "written", "cleared")
INHERITED = [field.name for field in fields(Unit) if field.name not in NOT_INHERITED]


class Lookup:
    """`paths` says where a path may lead. The library is opened only once a name needs it."""

    def __init__(self, paths: Paths, library: Callable[[], "Library"], report: Report) -> None:
        self._paths, self._open_library, self._report = paths, library, report
        self._known: dict[Hashable, Any] = {}

    @cached_property
    def library(self) -> "Library":
        return self._open_library()

    def roster(self, asked: LazyFile | Reference) -> Roster:
        """The units that could be found, each with its design. The report has the others."""
        if isinstance(asked, Reference):
            return Roster((self._named(asked, Place()),))
        roster = formats.read(asked.read(), DESIGN_SCHEMAS)
        self._report.fail(*roster.problems)
        units = self.resolved(roster.units, (asked.name,))
        count = sum(len(members_of(unit)) or 1 for unit in units)
        limits.check(count, limits.UNITS, "units", Place(asked.name))
        return roster._replace(units=units, problems=())

    def resolved(self, units: tuple[Unit[Any], ...], chain: tuple[str, ...]) -> tuple[Unit[Any], ...]:
        """`chain` holds the files that led here, ending with the one that lists these units."""
        found = []
        for unit in units:
            with self._report.catching(unit.place):
                found.append(self._resolve(unit, chain))
        return tuple(found)

    def _resolve(self, unit: Unit[Any], chain: tuple[str, ...]) -> Unit[Any]:
        design = unit.design
        if isinstance(design, Squadron):
            members = self._without_squadrons(self.resolved(design.members, chain))
            if design.members and not members:
                cause = f"{design.name} has no unit that could be found."
                raise CardwrightError(cause, "Put their names right.", unit.place)
            return with_members(unit, members)
        if isinstance(design, Reference):
            own = self._once((design, unit.place), lambda: self._referred_to(design, unit.place, chain))
            return _merged(unit, own)
        return unit

    def _without_squadrons(self, members: tuple[Unit[Any], ...]) -> list[Unit[Any]]:
        """Squadron files that list one another would multiply past any limit."""
        for member in filter(members_of, members):
            cause = f"{member.design.name} is a squadron, so it cannot join another."
            self._report.fail(Problem(cause, "List it in a roster instead.", member.place))
        return [member for member in members if not members_of(member)]

    def _referred_to(self, reference: Reference, place: Place, chain: tuple[str, ...]) -> Unit[Any]:
        if reference.name.lower().endswith(formats.SUFFIXES):
            return self._at_path(reference.name, place, chain)
        return self._named(reference, place)

    def _named(self, reference: Reference, place: Place) -> Unit[Any]:
        entry = self.library.find(reference, place)
        units = self._read(self.library.file_of(entry), place, reference.name).units
        designs = [unit for unit in units if isinstance(unit.design, Design)]
        if entry.position >= len(designs):
            cause = f'"{reference.name}" is no longer in {entry.file}.'
            raise CardwrightError(cause, "Run the command again.", place)
        return designs[entry.position]

    def _at_path(self, path: str, place: Place, chain: tuple[str, ...]) -> Unit[Any]:
        found = self._paths.file(path, chain[-1])
        if found is None:
            remedy = "Check its path, which starts from the folder of the file that names it."
            raise CardwrightError(f'There is no file "{path}".', remedy, place)
        if found.name in chain:
            raise CardwrightError(f'"{path}" leads back to itself.', "Name a design instead.", place)
        limits.check(len(chain), limits.NESTING, "files that name one another", place)
        roster = self._read(found, place, path)
        if not roster.units:
            raise_any(roster.problems)
        if len(roster.units) != 1:
            remedy = "Name one design or squadron. A catalogue's ships go by name once it is in the library."
            raise CardwrightError(f'"{path}" holds {len(roster.units)} units.', remedy, place)
        self._report.fail(*roster.problems)
        return self._once(
            ("resolved", found.name), lambda: self._resolve(roster.units[0], (*chain, found.name))
        )

    def _read(self, found: LazyFile, place: Place, asked_as: str) -> Roster:
        try:
            return self._once(found.name, lambda: formats.read(found.read(), DESIGN_SCHEMAS))
        except CardwrightError as error:
            asked = f'"{asked_as}" cannot be printed.'
            raise CardwrightError.of(
                problem._replace(cause=f"{asked} {problem.place}: {problem.cause}", place=place)
                for problem in error.problems
            ) from None

    def _once(self, key: Hashable, work: Callable[[], T]) -> T:
        """However many units ask for a file or a name, it is read, or fails, only once."""
        if key not in self._known:
            try:
                self._known[key] = work()
            except CardwrightError as error:
                self._known[key] = error
        result: T = self._known[key]
        if isinstance(result, CardwrightError):
            raise_any(result.problems)
        return result


def _merged(entry: Unit[Any], own: Unit[Any]) -> Unit[Any]:
    """What a design's file says, such as its stores and groups, stands unless the roster says otherwise."""
    unsaid = (name for name in INHERITED if getattr(entry, name) == getattr(UNSAID, name))
    kept = {name: getattr(own, name) for name in unsaid if name not in entry.cleared}
    kept["choices"] = {**own.choices, **entry.choices}
    return replace(entry, warnings=(*own.warnings, *entry.warnings), **kept).with_design(own.design)
