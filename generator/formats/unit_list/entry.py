"""The units on one line of a list, such as `2x Locust LCT-1V (4/5)` or `Atlas AS7-D - Ana Weiß, 3/4`."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.formats.crews import PilotText, read_name, read_pilot
from generator.formats.force_names import has_model, is_machine_name
from generator.formats.forces import ForceKey
from generator.formats.rejected import UnreadValues
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference, RosterEntry

_NUMBER = r"(\d{1,3}(?:[,.]\d{3})+|\d{1,9})"
POINTS = re.compile(
    rf"(?<![\w-])(?:(?:BV2?|PV)[:= ] ?{_NUMBER}|{_NUMBER} ?(?:BV2?|PV|pts\.?|points))(?![\w-])", re.IGNORECASE
)
_SKILLS = re.compile(
    r"(?<![\w/-])(?:skills?:? ?|G/P:? ?)?(?:(\d{1,2})\+? ?/ ?(\d{1,2})\+?"
    r"|G(?:unnery)?:? ?(\d{1,2})[ ,/]*P(?:iloting)?:? ?(\d{1,2}))(?![\w/-])",
    re.IGNORECASE,
)
_ONE_SKILL = re.compile(r"(gunnery|piloting):? ?(\d{1,2})", re.IGNORECASE)
# "Cougar X 2" is a design, so a count after the name has a small x or no space.
_COUNT = re.compile(
    r"^(\d{1,9}) ?(?:[xX*] |× ?|x(?=[A-Z]))|^[x×](\d{1,9}) |(?:^| )\(?(?:[x×] ?(\d{1,9})|(\d{1,9})[x×])\)?$"
)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# No separator is found within brackets or quotation marks.
_SEPARATOR = re.compile(
    r"""\([^()]*\)|\[[^\[\]]*\]|"[^"]*"|“[^”]*”"""
    # Nor within figures: "1,897", "BV: 1897", "G3, P4", "3 / 4".
    r"|\d,\d{3}|\b(?:BV2?|PV|G|P|gunnery|piloting|skills?): |\bG(?:unnery)?:? ?\d\d?, ?(?=P)|\b\d\d? / \d"
    r"|(?P<separator> [-–—/]+ |—|[,|\t]|(?:^| )(?:pilot|mechwarrior|crew) ?: ?|: | piloted by )",
    re.IGNORECASE,
)
_CALLSIGN = re.compile(r"""(.*?) ?["“]([^"“”]+)["”](.*)""")
_NOTE = re.compile(r"notes? ?: ?(.*)", re.IGNORECASE)


@dataclass
class UnitText:
    """What a list says of one unit, as it was typed."""

    place: Place
    design: str = ""
    count: str = ""
    gunnery: str = ""
    piloting: str = ""
    points: str = ""
    # The pilot's name comes first, and the rest are notes.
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
            setattr(self, skill[1].lower(), skill[2])
            return []
        if not self.gunnery and (skills := _SKILLS.search(part)):
            self.gunnery, self.piloting = filter(None, skills.groups())
            part = _cut_out(part, skills)
        if not self.points and (points := POINTS.search(part)):
            self.points = re.sub(r"\D", "", points[1] or points[2])
            part = _cut_out(part, points)
        return list(filter(None, map(self._take_count, part.split("\n"))))

    def _take_count(self, text: str) -> str:
        text = text.strip(" ,;:-–—")
        if not self.count and (count := _COUNT.search(text)):
            self.count = next(filter(None, count.groups()))
            return f"{text[: count.start()]}{text[count.end() :]}".strip()
        return text


def _split_units(text: str, place: Place) -> list[UnitText]:
    """Read a line's units. It starts with a design, and each part with a model or a word like Tank is one."""
    units = [UnitText(place)]
    for part in _split_parts(text):
        is_counted_name = _COUNT.match(part) and not _COUNT.fullmatch(part)
        if units[-1].design and (has_model(part) or is_machine_name(part) or is_counted_name):
            units.append(UnitText(place))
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
    name, *notes = [_unbracket(words) for words in unit.words] or [""]
    callsign = ""
    if quoted := _CALLSIGN.fullmatch(name):
        name, callsign = f"{quoted[1]} {quoted[3]}", quoted[2]
    entry = RosterEntry(
        design=Reference(design),
        place=place,
        count=rejected.read_number(("count",), unit.count, "The count", range(1, limits.UNITS + 1), place)
        or 1,
        pilot=read_pilot(PilotText(name, callsign, unit.gunnery, unit.piloting, ""), place, rejected),
        points=rejected.read_number(("points",), unit.points, "The value", range(limits.FIGURE + 1), place),
        damage=Damage(notes=rejected.read_notes("notes", ["; ".join([*notes, *unit.notes])], place)),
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


class LinkedForce(NamedTuple):
    """What a link holds, as a game's `LinkFormat` reads it."""

    name: str
    # Each with its group, which has no name if the unit is in none.
    units: list[tuple[UnitText, ForceKey]]
    warnings: list[str]
