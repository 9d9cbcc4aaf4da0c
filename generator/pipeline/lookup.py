"""From the names and paths in a roster to the designs that they stand for."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator import formats
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place, raise_any
from generator.model.unit import Reference, Roster, Squadron, Unit
from generator.pipeline.paths import Paths
from generator.pipeline.report import Report
from generator.pipeline.sources import Found
from generator.pipeline.squadrons import keeping
from generator.rules.registry import DESIGN_SCHEMAS

if TYPE_CHECKING:
    from generator.pipeline.library.names import Library

UNSAID: Unit[None] = Unit(design=None, place=Place())
INHERITED = [
    field.name for field in fields(Unit) if field.name not in ("design", "place", "warnings", "written")
]


class Lookup:
    """`paths` says where a path may lead. The library is opened only once a name needs it."""

    def __init__(self, paths: Paths, library: Callable[[], "Library"], report: Report) -> None:
        self._paths, self._open_library, self._report = paths, library, report
        self._rosters: dict[str, Roster | CardwrightError] = {}
        self._designs: dict[str, Unit[Any]] = {}

    @cached_property
    def library(self) -> "Library":
        return self._open_library()

    def roster(self, asked: Found | Reference) -> Roster:
        """The units that could be found, each with its design. The report has the others."""
        if isinstance(asked, Reference):
            unit = self._named(asked, Place())
            return Roster((unit,))
        roster = formats.read(asked.read(), DESIGN_SCHEMAS)
        self._report.fail(*roster.problems)
        return roster._replace(units=self.resolved(roster.units, (asked.name,)), problems=())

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
            members = self.resolved(design.members, chain)
            if design.members and not members:
                cause = f"{design.name} has no unit that could be found."
                raise CardwrightError(cause, "Put their names right.", unit.place)
            return keeping(unit, members)
        if isinstance(design, Reference):
            by_path = design.name.lower().endswith(formats.SUFFIXES)
            own = (
                self._at_path(design.name, unit.place, chain) if by_path else self._named(design, unit.place)
            )
            return _merged(unit, own)
        return unit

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
        if found.name not in self._designs:
            roster = self._read(found, place, path)
            raise_any(() if roster.units else roster.problems)
            if len(roster.units) != 1:
                remedy = (
                    "Name one design or squadron. A catalogue's ships go by name once it is in the library."
                )
                raise CardwrightError(f'"{path}" holds {len(roster.units)} units.', remedy, place)
            self._report.fail(*roster.problems)
            self._designs[found.name] = self._resolve(roster.units[0], (*chain, found.name))
        return self._designs[found.name]

    def _read(self, found: Found, place: Place, asked_as: str) -> Roster:
        """Each file is read once, however many units use it."""
        if found.name not in self._rosters:
            try:
                self._rosters[found.name] = formats.read(found.read(), DESIGN_SCHEMAS)
            except CardwrightError as error:
                self._rosters[found.name] = error
        result = self._rosters[found.name]
        if isinstance(result, Roster):
            return result
        asked = f'"{asked_as}" cannot be printed.'
        first, *more = (
            p._replace(cause=f"{asked} {p.place}: {p.cause}", place=place) for p in result.problems
        )
        raise CardwrightError(*first, *more)


def _merged(entry: Unit[Any], own: Unit[Any]) -> Unit[Any]:
    """What a design's file says, such as its stores and groups, stands unless the roster says otherwise."""
    kept = {name: getattr(own, name) for name in INHERITED if getattr(entry, name) == getattr(UNSAID, name)}
    kept["choices"] = {**own.choices, **entry.choices}
    return replace(entry, warnings=(*own.warnings, *entry.warnings), **kept).with_design(own.design)
