"""A plain list of units, as people type or paste one: a unit, a force's name or a link a line."""

import re
from dataclasses import dataclass, field, replace

from generator.formats import spreadsheet
from generator.formats.crews import read_name
from generator.formats.force_names import HeadingStack, is_force_name
from generator.formats.forces import ForceKey, PostedEntry, RepeatedForces, roster_of
from generator.formats.readers import LINK_FORMATS
from generator.formats.spreadsheet.delimited import find_separator
from generator.formats.unit_list.entry import LinkedForce, UnitText, _build_entry, _split_units
from generator.formats.unit_list.line import ListLine, _read_line
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source

# A bracket or a full stop at the end belongs to the sentence around the link.
_REST_OF_LINK = r"""[^\s<>"]*[^\s<>"().]"""
# A line that goes on about the unit above it.
_DETAIL = re.compile(r"(?:pilot|mechwarrior|crew|skills?|gunnery|piloting|bv|notes?) ?:", re.IGNORECASE)


def read(source: Source) -> Roster:
    """Read a list. Text with a row of headings, as pasted from a spreadsheet, is read as one."""
    lines = source.lines()
    if find_separator("\n".join(lines[: limits.TITLE_ROWS]), source.name)[1] > 1:
        return spreadsheet.read(source)
    units = _ListRosterBuilder()
    for number, text in enumerate(lines, 1):
        place = Place(source.name, number if len(lines) > 1 else None)
        try:
            units.add_line(text, place)
        except CardwrightError as error:
            units.problems += error.problems
        limits.check(len(units.listed) + len(units.problems), limits.UNITS, "units", place)
    return units.build(source.name)


@dataclass
class _ListRosterBuilder:
    """Gathers a list's units, forces, problems and warnings a line at a time, and builds its roster."""

    name: str = ""
    listed: list[tuple[UnitText, list[ForceKey]]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    outline: HeadingStack = field(default_factory=HeadingStack)
    headed: RepeatedForces = field(default_factory=RepeatedForces)
    # The headings that have no unit under them yet.
    waiting: list[str] = field(default_factory=list)

    def add_line(self, text: str, place: Place) -> None:
        for link_format in LINK_FORMATS:
            if link := re.search(f"(?:{link_format.start}){_REST_OF_LINK}", text, re.IGNORECASE):
                self._add_linked_force(link_format.read(link[0], place))
                self._warn_of_text_beside_link(text.replace(link[0], ""))
                return
        limits.check(len(text.strip()), limits.NOTE_LENGTH, "characters on a line", place)
        line = _read_line(text)
        if _DETAIL.match(line.text) and self.listed and not self.waiting:
            self.listed[-1][0].add_details(line.text)
        elif line.text:
            self._add_units(self._take_heading(line, place), place)

    def build(self, file: str) -> Roster:
        posted = []
        for unit, forces in self.listed:
            try:
                posted.append(PostedEntry(_build_entry(unit), tuple(forces)))
            except CardwrightError as error:
                self.problems += error.problems
        if not posted:
            raise_any(self.problems)
            remedy = 'List one on each line, such as "Reeve RVE-4M (3/4)".'
            raise CardwrightError("There are no units here.", remedy, Place(file))
        self._warn_of_empty(self.waiting)
        warnings = tuple(self.warnings[: limits.FAULTY_VALUES])
        return replace(roster_of(posted), name=self.name, problems=tuple(self.problems), warnings=warnings)

    def _take_heading(self, line: ListLine, place: Place) -> str:
        """Start the force that a line names, if it does, and give the rest of the line."""
        name, colon, rest = line.text.partition(":")
        if not (colon and is_force_name(name.strip())):
            name, rest = line.heading, ""
        if not name:
            return line.text
        self.outline.add_heading(read_name(name, place), follows_heading=bool(self.waiting))
        self.headed.note_heading()
        limits.check(len(self.outline.names), limits.FORCE_LEVELS, "forces within one another", place)
        self._warn_of_empty([name for name in self.waiting if name not in self.outline.names])
        self.waiting = [
            *(name for name in self.waiting if name in self.outline.names[:-1]),
            self.outline.names[-1],
        ]
        return rest

    def _add_units(self, text: str, place: Place) -> None:
        for unit in _split_units(text, place):
            self._add(unit, [])

    def _add_linked_force(self, force: LinkedForce) -> None:
        self.name = self.name or force.name
        self.warnings += force.warnings
        for unit, group in force.units:
            self._add(unit, [group] if group.name else [])

    def _add(self, unit: UnitText, inner: list[ForceKey]) -> None:
        self.listed.append(
            (unit, [*self.headed.keys_of(self.outline.names[: limits.FORCE_LEVELS - 1]), *inner])
        )
        self.waiting = []

    def _warn_of_text_beside_link(self, text: str) -> None:
        if beside := _read_line(text[: limits.NOTE_LENGTH]).text.strip(" <>()[]:"):
            self.warnings.append(f'The text beside the link is not read: "{beside[:60]}".')

    def _warn_of_empty(self, names: list[str]) -> None:
        self.warnings += [f'"{name}" is taken for the name of a force, and has no units.' for name in names]
