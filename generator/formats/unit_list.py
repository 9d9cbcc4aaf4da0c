"""Reading a plain list of units, as people type or paste one.

Each line is a force's name, a link, or units such as `2x Locust LCT-1V (4/5)` or `Atlas AS7-D - Ana, 3/4`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.formats.assignment_table import parse_table
from generator.formats.force_names import (
    HeadingStack,
    RepeatedForces,
    has_model,
    is_force_name,
)
from generator.formats.forces import EntryInForces, ForceKey, build_roster
from generator.formats.pilots import (
    FRACTIONS,
    PILOTING_FIRST,
)
from generator.formats.readers import LINK_FORMATS
from generator.formats.rejected import read_name
from generator.formats.spreadsheet import delimited
from generator.formats.statuses import find_status
from generator.formats.unit_text import POINTS, SKILL_ORDER, SKILLS, UnitText, build_entry, split_units
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source

# A bracket or a full stop at the end belongs to the sentence around the link.
_REST_OF_LINK = r"""[^\s<>"]*[^\s<>"().]"""
# A line that goes on about the unit above it.
_DETAIL = re.compile(
    r"(?:pilot|mechwarrior|crew|skills?|gunnery|piloting|bv|notes?|status) ?:", re.IGNORECASE
)

_BULLETS = re.compile(
    r"""(?: [-*+>•◦▪●○·‣–—\uf0b7☐]+\s*
    | \[[ xX]?\]\s*                                        # A box to tick
    | (?:\(?\d{1,3}[.):] | \#\ ?\d{1,3}[.):]? | \d{1,3}\ [-–] | \(?[a-z][.)])\s+
    | \d{1,3}[.)](?=[^\W\d]) | \d{1,3}\t
    )*+""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"\*\*|__|`")
# A terminal's colours, and the marks that come along with text that is copied.
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,20}m|[\0\x1a\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACE = re.compile(r"[^\S \t]")
_TOTAL = re.compile(
    r"(?:grand |sub)?total\b[^a-z]*(?:(?:bv|pv|points|pts|tons|units)[^a-z]*)*", re.IGNORECASE
)
_MARKED_HEADING = re.compile(r"##|==|\*\*[^*]*\*\*:?$")
_HASHES = re.compile(r"(#+|//)(?! ?\d{1,3}[.):]?\s)\s*")

# As in "Fire Lance (P/G)", or on a line of its own, "Skills are P/G".
_ORDER_OF_HEADING = re.compile(
    rf"[ ,–—-]*[(\[]?(?:\bskills?(?: are| as)?:? [(\[]?)?\b{SKILL_ORDER}\b[)\].]*", re.IGNORECASE
)
_STRUCK_THROUGH = re.compile(r"~~[^~]*\w[^~]*~~")


def read(source: Source) -> Roster:
    """Read a list. Text with a row of headings, as pasted from a spreadsheet, is read as one."""
    lines = source.lines()
    if delimited.find_separator("\n".join(lines[: limits.TITLE_ROWS]), source.name)[1] > 1:
        return delimited.read(source)
    _refuse_assignment_table(lines, source.name)
    units = _ListRosterBuilder()
    for number, text in enumerate(lines, 1):
        place = Place(source.name, number if len(lines) > 1 else None)
        try:
            units.add_line(text, place)
        except CardwrightError as error:
            units.problems += error.problems
        limits.check(len(units.listed) + len(units.problems), limits.UNITS, "units", place)
    return units.build(source.name)


def _refuse_assignment_table(lines: Sequence[str], file: str) -> None:
    if parse_table(lines, file):
        cause = "This is a random assignment table (a title, then lines of design and weight), not a roster."
        remedy = 'Draw a force from it with `cardwright generate --from`. In a list, write a count as "2x".'
        raise CardwrightError(cause, remedy, Place(file))


class ListLine(NamedTuple):
    """A line's text, which is empty for a rule, a comment or a total."""

    text: str = ""
    # The name of the force that it starts, if it is a heading.
    heading: str = ""


class LinkedForce(NamedTuple):
    """What a link holds, as a game's `LinkFormat` reads it."""

    name: str
    # Each with its group, which has no name if the unit is in none.
    units: list[tuple[UnitText, ForceKey]]
    warnings: list[str]


@dataclass
class _ListRosterBuilder:
    """Gathers a list's units, forces, problems and warnings a line at a time, and builds its roster."""

    name: str = ""
    listed: list[tuple[UnitText, list[ForceKey]]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    headings: HeadingStack = field(default_factory=HeadingStack)
    repeated: RepeatedForces = field(default_factory=RepeatedForces)
    # The headings that have no unit under them yet.
    empty_headings: list[str] = field(default_factory=list)
    piloting_first: bool = False

    def add_line(self, text: str, place: Place) -> None:
        for link_format in LINK_FORMATS:
            if link := re.search(f"(?:{link_format.start}){_REST_OF_LINK}", text, re.IGNORECASE):
                self._add_linked_force(link_format.read(link[0], place))
                self._warn_of_text_beside_link(text.replace(link[0], ""))
                return
        limits.check(len(text.strip()), limits.NOTE_LENGTH, "characters on a line", place)
        text = _ODD_SPACE.sub(" ", text)
        if not SKILLS.search(text) and not has_model(text) and (order := _ORDER_OF_HEADING.search(text)):
            self.piloting_first = bool(PILOTING_FIRST.search(order[0]))
            text = text.replace(order[0], "")
        line = _read_line(text)
        if _DETAIL.match(line.text) and self.listed and not self.empty_headings:
            self.listed[-1][0].add_details(line.text)
        elif line.text:
            self._add_units(self._take_heading(line, place), place)
        if line.text and _STRUCK_THROUGH.search(text):
            self._warn_of_units_in_play(f'"{line.text[:60]}" is struck through, but is read like any line.')

    def build(self, file: str) -> Roster:
        posted = []
        for unit, forces in self.listed:
            try:
                posted.append(EntryInForces(build_entry(unit), tuple(forces)))
            except CardwrightError as error:
                self.problems += error.problems
        if not posted:
            raise_any(self.problems)
            remedy = 'List one on each line, such as "Reeve RVE-4M (3/4)".'
            raise CardwrightError("There are no units here.", remedy, Place(file))
        self._warn_of_empty(self.empty_headings)
        warnings = tuple(self.warnings[: limits.FAULTY_VALUES])
        return replace(build_roster(posted), name=self.name, problems=tuple(self.problems), warnings=warnings)

    def _take_heading(self, line: ListLine, place: Place) -> str:
        """Start the force that a line names, if it does, and give the rest of the line."""
        name, colon, rest = line.text.partition(":")
        if not (colon and is_force_name(name.strip())):
            name, rest = line.heading, ""
        if not name:
            return line.text
        if find_status(name) in ("reserve", "destroyed"):
            self._warn_of_units_in_play(f'"{name}" is taken for the name of a force, whose units count.')
        self.headings.add_heading(read_name(name, place), follows_heading=bool(self.empty_headings))
        self.repeated.note_heading()
        limits.check(len(self.headings.names), limits.FORCE_LEVELS, "forces within one another", place)
        self._warn_of_empty([name for name in self.empty_headings if name not in self.headings.names])
        *outer, innermost = self.headings.names
        self.empty_headings = [name for name in self.empty_headings if name in outer] + [innermost]
        return rest

    def _add_units(self, text: str, place: Place) -> None:
        for unit in split_units(text, place, self.piloting_first):
            self._add(unit, [])

    def _add_linked_force(self, force: LinkedForce) -> None:
        self.name = self.name or force.name
        self.warnings += force.warnings
        for unit, group in force.units:
            self._add(unit, [group] if group.name else [])

    def _add(self, unit: UnitText, inner: list[ForceKey]) -> None:
        outer = self.repeated.keys_of(self.headings.names[: limits.FORCE_LEVELS - 1])
        self.listed.append((unit, [*outer, *inner]))
        self.empty_headings = []

    def _warn_of_text_beside_link(self, text: str) -> None:
        if beside := _read_line(text[: limits.NOTE_LENGTH]).text.strip(" <>()[]:"):
            self.warnings.append(f'The text beside the link is not read: "{beside[:60]}".')

    def _warn_of_units_in_play(self, cause: str) -> None:
        self.warnings.append(f'{cause} Write "reserve" or "destroyed" after a unit that does not play.')

    def _warn_of_empty(self, names: list[str]) -> None:
        self.warnings += [
            f'"{name}" is read as the name of a force, but no units follow it.' for name in names
        ]


def _read_line(written: str) -> ListLine:
    """Strip a line of its decoration, and tell whether it is a heading."""
    written = _INVISIBLE.sub("", written).translate(FRACTIONS).strip()
    hashes = _HASHES.match(written)
    is_marked = bool(_MARKED_HEADING.match(written))
    text = _EMPHASIS.sub("", written[hashes.end() if hashes else 0 :])
    text = _BULLETS.sub("", text, count=1).strip("=*_-~ \t")
    if not any(map(str.isalnum, text)) or _TOTAL.fullmatch(text) or written.startswith("```"):
        return ListLine()
    name = re.sub(r"\(\s*\)|\[\s*\]", "", POINTS.sub("", text)).strip(" \t:-–—[]")
    name = " ".join(name.split())
    is_benched_unit = has_model(name) and find_status(name.rpartition(" ")[2])
    names_force = is_force_name(name) and not is_benched_unit
    looks_like_heading = (is_marked or text.endswith(":")) and not has_model(name)
    if names_force or looks_like_heading:
        return ListLine(name, name)
    return ListLine() if hashes and not is_marked else ListLine(text)
