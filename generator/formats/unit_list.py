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
    is_machine_name,
)
from generator.formats.forces import EntryInForces, ForceKey, build_roster
from generator.formats.leftover_words import sort_words, split_last_words
from generator.formats.pilots import (
    FRACTIONS,
    GUNNERY_LABEL,
    PILOTING_FIRST,
    PILOTING_LABEL,
    PilotText,
    read_pilot,
)
from generator.formats.readers import LINK_FORMATS
from generator.formats.rejected import UnreadValues, read_name
from generator.formats.spreadsheet import delimited
from generator.formats.statuses import find_status
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.source import Source

NOTE_SEPARATOR = "; "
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

_NUMBER = r"(\d{1,3}(?:[,.]\d{3})+|\d{1,9})"
POINTS = re.compile(
    # "+20 pts" is the price of an option.
    rf"(?<![\w+-])(?:(?:BV2?|PV|battle value)[:= ] ?{_NUMBER}|{_NUMBER} ?(?:BV2?|PV|pts\.?|points))(?![\w-])",
    re.IGNORECASE,
)
# "1 250 BV", but only where the 1 cannot be the end of a design's name.
_SPACED_POINTS = re.compile(
    r"(?:(?<![^\n()\[\]]) ?\d{1,2}[ '’](?=\d{3} ?(?:BV|PV|pts|points))|\bBV2?[:=]? ?\d{1,2}[ '’](?=\d{3}\b))",
    re.IGNORECASE,
)
_ORDER = rf"(?:{GUNNERY_LABEL} ?/ ?{PILOTING_LABEL}|{PILOTING_LABEL} ?/ ?{GUNNERY_LABEL})"
_SKILLS = re.compile(
    rf"(?<![\w/-])(?:skills?:? ?)?(?:(?:{_ORDER}|\({_ORDER}\)):? ?)?"
    rf"(?:(\d{{1,2}})\+? ?/ ?(\d{{1,2}})\+?(?: {_ORDER}| \({_ORDER}\))?"
    rf"|{GUNNERY_LABEL}:? ?(\d{{1,2}})[ ,/]*{PILOTING_LABEL}:? ?(\d{{1,2}})"
    rf"|{PILOTING_LABEL}:? ?(?P<piloting>\d{{1,2}})[ ,/]*{GUNNERY_LABEL}:? ?(\d{{1,2}})"
    r"|(\d)G[ /](\d)P|(?P<piloting_suffixed>\d)P[ /](\d)G)(?![\w/-])",
    re.IGNORECASE,
)
# As in "Fire Lance (P/G)", or on a line of its own, "Skills are P/G".
_ORDER_OF_HEADING = re.compile(
    rf"[ ,–—-]*[(\[]?(?:\bskills?(?: are| as)?:? [(\[]?)?\b{_ORDER}\b[)\].]*", re.IGNORECASE
)
_STRUCK_THROUGH = re.compile(r"~~[^~]*\w[^~]*~~")
_ONE_SKILL = re.compile(
    r"(?:(?P<gunnery>gunnery|GS)|piloting|PSR?|driving|anti-'?mech):? ?(?P<figure>\d{1,2})", re.IGNORECASE
)
# "Cougar X 2" is a design, so a count after the name has a small x or no space.
_COUNT = re.compile(
    r"^(\d{1,9}) ?(?:[xX*] |× ?|x(?=[A-Z]))|^[x×](\d{1,9}) |(?:^| )\(?(?:[x×] ?(\d{1,9})|(\d{1,9})[x×])\)?$"
)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# No separator is found within brackets or quotation marks.
_SEPARATOR = re.compile(
    r"""\([GP]/[GP]\): |\([^()]*\)|\[[^\[\]]*\]|"[^"]*"|“[^”]*”"""
    # Nor within figures: "1,897", "BV: 1897", "G3, P4", "3 / 4".
    r"|\d(?:,\d{3})+|\b(?:BV2?|PV|battle value|G|P|gunnery|piloting|skills?): |"
    r"\bG(?:unnery)?:? ?\d\d?, ?(?=P(?:iloting)?:? ?\d)|"
    r"\bP(?:iloting)?:? ?\d\d?, ?(?=G(?:unnery)?:? ?\d)|\b\d\d? / \d"
    r"|(?P<separator> [-–—/]+ |—|[,|\t]|(?:^| )(?:pilot|mechwarrior|crew) ?: ?|: | piloted by )",
    re.IGNORECASE,
)
_CALLSIGN = re.compile(r"""(.*?) ?["“]([^"“”]+)["”](.*)""")
_NOTE = re.compile(r"notes? ?: ?(.*)", re.IGNORECASE)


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


@dataclass
class UnitText:
    """What a list says of one unit, as it was typed."""

    place: Place
    design: str = ""
    count: str = ""
    gunnery: str = ""
    piloting: str = ""
    points: str = ""
    is_battle_value: bool = False
    # Whether a heading above it says that pairs of skills are Piloting and then Gunnery.
    piloting_first: bool = False
    # What is left over, for `sort_words`.
    words: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_details(self, text: str) -> None:
        """Read a further line about this unit, such as `Pilot: Ana Weiß`."""
        if note := _NOTE.fullmatch(text):
            self.notes.append(note[1])
            return
        for part in _split_parts(text):
            self.words += self.take_figures(part)

    def take_figures(self, part: str) -> list[str]:
        """Take the count, skills and points out of a part of a line, and give the words that are left."""
        if skill := _ONE_SKILL.fullmatch(part):
            setattr(self, "gunnery" if skill["gunnery"] else "piloting", skill["figure"])
            return []
        if not self.gunnery and (skills := _SKILLS.search(part)):
            self._take_skills(skills)
            part = _cut_out(part, skills)
        part = _SPACED_POINTS.sub(lambda found: found[0][:-1], part)
        if not self.points and (points := POINTS.search(part)):
            self.points = re.sub(r"\D", "", points[1] or points[2])
            self.is_battle_value = bool(re.search("bv|battle", points[0], re.IGNORECASE))
            part = _cut_out(part, points)
        return list(filter(None, map(self._take_count, part.split("\n"))))

    def _take_skills(self, skills: re.Match[str]) -> None:
        """Take a pair of skills in the order that its own labels give, or else in that of the heading."""
        first, second = filter(None, skills.groups())
        has_labels = "g" in skills[0].lower()
        says_reversed = skills["piloting"] or skills["piloting_suffixed"] or PILOTING_FIRST.search(skills[0])
        is_reversed = says_reversed if has_labels else self.piloting_first
        self.gunnery, self.piloting = (second, first) if is_reversed else (first, second)

    def _take_count(self, text: str) -> str:
        text = text.strip(" ,;:-–—")
        if not self.count and (count := _COUNT.search(text)):
            self.count = next(filter(None, count.groups()))
            return f"{text[: count.start()]}{text[count.end() :]}".strip()
        return text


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
        if not _SKILLS.search(text) and not has_model(text) and (order := _ORDER_OF_HEADING.search(text)):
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
                posted.append(EntryInForces(_build_entry(unit), tuple(forces)))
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
        for unit in _split_units(text, place, self.piloting_first):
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
    if (is_force_name(name) and not is_benched_unit) or (
        (is_marked or text.endswith(":")) and not has_model(name)
    ):
        return ListLine(name, name)
    return ListLine() if hashes and not is_marked else ListLine(text)


def _split_units(text: str, place: Place, piloting_first: bool) -> list[UnitText]:
    """Read a line's units. It starts with a design, and each part with a model or a word like Tank is one."""
    units = [UnitText(place, piloting_first=piloting_first)]
    for part in _split_parts(text):
        is_counted_name = _COUNT.match(part) and not _COUNT.fullmatch(part)
        if units[-1].design and (has_model(part) or is_machine_name(part) or is_counted_name):
            units.append(UnitText(place, piloting_first=piloting_first))
        unit = units[-1]
        for words in unit.take_figures(part):
            if not unit.design and (has_model(words) or len(units) > 1):
                unit.design = words
            else:
                unit.words.append(words)
    if not units[0].design and units[0].words:
        units[0].design = units[0].words.pop(0)
    return units if text.strip() else []


def _build_entry(unit: UnitText) -> RosterEntry:
    """Build a unit's entry. A faulty value is rejected, and the rest of the entry is kept."""
    place, rejected = unit.place, UnreadValues()
    design = read_name(unit.design, place)
    if len(design) > 2 and design[0] in '"“' and design[-1] in '"”':
        design = design[1:-1]
    if not design:
        raise CardwrightError("This line names no design.", "Give one, or remove the line.", place)
    words = list(map(_unbracket, unit.words))
    start, ending = split_last_words(design)
    if has_model(start) and find_status(ending):
        design, words = start, [ending, *words]
    name, status, notes, warnings = sort_words(words)
    callsign = ""
    if quoted := _CALLSIGN.fullmatch(name):
        name, callsign = f"{quoted[1]} {quoted[3]}", quoted[2]
    count = rejected.read_number(("count",), unit.count, "The count", range(1, limits.UNITS + 1), place)
    entry = RosterEntry(
        design=Reference(design),
        place=place,
        count=count or 1,
        status=status,
        warnings=warnings,
        points_may_be_base=unit.is_battle_value,
        pilot=read_pilot(PilotText(name, callsign, unit.gunnery, unit.piloting, ""), place, rejected),
        points=rejected.read_number(("points",), unit.points, "The value", range(limits.FIGURE + 1), place),
        damage=Damage(
            notes=rejected.read_notes("notes", [NOTE_SEPARATOR.join([*notes, *unit.notes])], place)
        ),
    )
    return rejected.added_to(entry)


def _split_parts(text: str) -> list[str]:
    marked = _SEPARATOR.sub(lambda found: "\n" if found["separator"] else found[0], text)
    return [" ".join(part.split()) for part in marked.split("\n") if part.strip()]


def _cut_out(part: str, found: re.Match[str]) -> str:
    """Put a line break in place of a figure, and in place of any brackets around it."""
    start, end = found.span()
    for brackets in _BRACKETS.finditer(part):
        if brackets.start() < start and end < brackets.end():
            inside = f"{part[brackets.start() + 1 : start]}\n{part[end : brackets.end() - 1]}"
            return f"{part[: brackets.start()]}\n{inside}\n{part[brackets.end() :]}"
    return f"{part[:start]}\n{part[end:]}"


def _unbracket(text: str) -> str:
    return found[1] if (found := _BRACKETS.fullmatch(text)) else text
