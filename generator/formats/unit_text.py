"""What one line of a list says of its units: their designs, counts, skills, points and other words."""

import re
from dataclasses import dataclass, field

from generator.formats.force_names import (
    has_model,
    is_machine_name,
)
from generator.formats.leftover_words import sort_words, split_last_words
from generator.formats.pilots import (
    GUNNERY_LABEL,
    PILOTING_FIRST,
    PILOTING_LABEL,
    PilotText,
    read_pilot,
)
from generator.formats.rejected import UnreadValues, read_name
from generator.formats.statuses import find_status
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference, RosterEntry

NOTE_SEPARATOR = "; "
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
SKILL_ORDER = rf"(?:{GUNNERY_LABEL} ?/ ?{PILOTING_LABEL}|{PILOTING_LABEL} ?/ ?{GUNNERY_LABEL})"
SKILLS = re.compile(
    rf"(?<![\w/-])(?:skills?:? ?)?(?:(?:{SKILL_ORDER}|\({SKILL_ORDER}\)):? ?)?"
    rf"(?:(\d{{1,2}})\+? ?/ ?(\d{{1,2}})\+?(?: {SKILL_ORDER}| \({SKILL_ORDER}\))?"
    rf"|{GUNNERY_LABEL}:? ?(\d{{1,2}})[ ,/]*{PILOTING_LABEL}:? ?(\d{{1,2}})"
    rf"|{PILOTING_LABEL}:? ?(?P<piloting>\d{{1,2}})[ ,/]*{GUNNERY_LABEL}:? ?(\d{{1,2}})"
    r"|(\d)G[ /](\d)P|(?P<piloting_suffixed>\d)P[ /](\d)G)(?![\w/-])",
    re.IGNORECASE,
)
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
        if not self.gunnery and (skills := SKILLS.search(part)):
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


def split_units(text: str, place: Place, piloting_first: bool) -> list[UnitText]:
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


def build_entry(unit: UnitText) -> RosterEntry:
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
