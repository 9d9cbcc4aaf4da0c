"""Lays out what is written on a silhouette: each location's label, and its pips in fives."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from generator.model.text import format_runs
from generator.render.block_parts import packing
from generator.render.block_parts.runs import PipRun, measure_pips
from generator.render.block_parts.zones import DiagramZone
from generator.render.marks import PIP_PITCH, Box, Line, Mark, Text
from generator.render.templates.expressions import as_text
from generator.render.text import fonts
from generator.render.text.lettering import center_baseline

OVERFLOW_HINT = "see its rows"

# The badge above two lines, above one line, beside two lines, or beside them with only initials.
Form = Literal["stack", "over", "beside", "brief"]
LOST = "LOST"
BADGE_GAP = 2.0

BELOW_LABEL = 1.5


class Location(NamedTuple):
    """One zone's wording and pips."""

    key: str
    name: str
    initials: str
    # The rolls that hit it, such as "6–8".
    rolls: str
    totals: tuple[int, ...]
    hint: str
    lost: bool
    armor: PipRun
    structure: PipRun

    def without_pips(self) -> "Location":
        """Give the location without its pips, for a picture that has no room for them."""
        return self._replace(armor=PipRun(0), structure=PipRun(0), hint=OVERFLOW_HINT)


class Lettering(NamedTuple):
    """The sizes of a silhouette's type."""

    rolls: float
    name: float
    badge_padding: float
    # Between armor and structure.
    slash: str

    @property
    def badge_height(self) -> float:
        """The height of a badge."""
        return self.rolls + 3


LARGE_LETTERING, SMALL_LETTERING = Lettering(11.5, 6.5, 4, " / "), Lettering(9, 6, 2, "/")


class Panel(NamedTuple):
    """A label, a grid of pips, or one over the other. Its marks are measured from the middle of its top."""

    width: float
    height: float
    marks: tuple[Mark, ...]


class _Words(NamedTuple):
    """A piece of a label's text, with its style."""

    text: str
    bold: bool
    color: str

    def measure(self, size: float) -> float:
        return fonts.width(self.text, self.bold) * size


@lru_cache(maxsize=2048)
def make_location(
    zone: DiagramZone, rolls: tuple[int, ...] = (), hint: str = "", initials: str = ""
) -> Location:
    """Word a zone for a silhouette. Its badge has the `rolls` that hit it, or else the zone's note."""
    totals = (zone.armor, zone.structure) if zone.armor else (zone.structure,)
    armor, structure = zone.make_runs(0)
    return Location(
        key=zone.key,
        name=as_text(zone.label),
        initials=initials or _abbreviate(as_text(zone.label)),
        rolls=format_runs(rolls) or as_text(zone.note),
        totals=tuple(filter(None, totals)) or (0,),
        hint=hint,
        lost=0 < zone.structure <= zone.structure_lost,
        armor=armor,
        structure=structure,
    )


def _abbreviate(name: str) -> str:
    """Shorten a name of several words to its initials. A word in capitals stays whole."""
    words = name.split()
    if len(words) < 2:
        return name
    return "".join(word if word.isupper() else word[0] for word in words)


def make_label(location: Location, lettering: Lettering, form: Form, room: float = 0) -> Panel:
    """Lay out a label. One that is wider than a given `room` takes the location's initials."""
    totals = LOST if location.lost else lettering.slash.join(map(str, location.totals))
    if form == "brief":
        return _lay_out_label(location.rolls, location.initials, totals, location.hint, lettering, "beside")
    label = _lay_out_label(location.rolls, location.name, totals, location.hint, lettering, form)
    if room and label.width > room:
        return _lay_out_label(location.rolls, location.initials, totals, location.hint, lettering, form)
    return label


@lru_cache(maxsize=2048)
def _lay_out_label(rolls: str, name: str, totals: str, hint: str, lettering: Lettering, form: Form) -> Panel:
    """Lay out a label's badge, name, totals and hint in one of the forms."""
    size = lettering.name
    title = _Words(name.upper(), True, "ink")
    figures = _Words(totals, True, "warning") if totals == LOST else _Words(totals, False, "muted")
    if form == "beside" and rolls:
        label = _put_beside(rolls, title, figures, lettering)
    else:
        label = Panel(0, 0, ())
        if rolls:
            width = measure_badge(rolls, lettering)
            label = Panel(
                width, lettering.badge_height + 1, tuple(make_badge(rolls, -width / 2, 0, lettering))
            )
        lines = [[title], [figures]] if form == "stack" else [[title, figures]]
        for line in lines:
            label = _add_line(label, line, size)
    for line_of_hint in _break_hint(hint, form):
        label = _add_line(label, [_Words(line_of_hint, False, "muted")], size)
    return label


def _put_beside(rolls: str, title: _Words, figures: _Words, lettering: Lettering) -> Panel:
    """Lay out a badge with the name and the totals on two lines beside it."""
    size, badge, height = lettering.name, measure_badge(rolls, lettering), lettering.badge_height
    width = badge + BADGE_GAP + max(title.measure(size), figures.measure(size))
    left = badge + BADGE_GAP - width / 2
    lines = [
        Text(left, height / 2 - 1, title.text, size, title.bold, title.color),
        Text(left, height / 2 + size - 0.6, figures.text, size, figures.bold, figures.color),
    ]
    return Panel(width, height, (*make_badge(rolls, -width / 2, 0, lettering), *lines))


def _add_line(label: Panel, line: list[_Words], size: float) -> Panel:
    """Add a centred line of text below a label."""
    space = size * 0.35
    width = sum(words.measure(size) + space for words in line) - space
    marks, left = list(label.marks), -width / 2
    for words in line:
        marks.append(Text(left, label.height + size * 0.9, words.text, size, words.bold, words.color))
        left += words.measure(size) + space
    return Panel(max(label.width, width), label.height + size * 1.06, tuple(marks))


def _break_hint(hint: str, form: Form) -> list[str]:
    """Break a hint into lines. A stacked label is narrow, so the last word goes on a line of its own."""
    if not hint:
        return []
    return hint.rsplit(" ", 1) if form == "stack" else [hint]


def measure_badge(rolls: str, lettering: Lettering) -> float:
    """Measure the width of a badge, which is at least square."""
    width = fonts.width(rolls, True) * lettering.rolls + 2 * lettering.badge_padding
    return round(max(width, lettering.badge_height))


def make_badge(rolls: str, left: float, top: float, lettering: Lettering) -> list[Box | Text]:
    """Make the marks of a badge."""
    width, height, size = measure_badge(rolls, lettering), lettering.badge_height, lettering.rolls
    text_left = left + (width - fonts.width(rolls, True) * size) / 2
    text = Text(text_left, center_baseline(top, height, size), rolls, size, True, "#ffffff")
    return [Box(left, top, width, height, "accent", None, 3), text]


def move_marks(marks: Iterable[Mark], x: float, y: float) -> list[Mark]:
    """Give copies of these marks, moved by x and y."""
    moved: list[Mark] = []
    for mark in marks:
        if type(mark) is Line:
            moved.append(Line(mark.x1 + x, mark.y1 + y, mark.x2 + x, mark.y2 + y, *mark[4:]))
        else:
            # Every other mark starts with its x and y. This is four times as fast as `_replace`.
            moved.append(tuple.__new__(type(mark), (mark[0] + x, mark[1] + y) + mark[2:]))  # noqa: RUF005
    return moved


@lru_cache(maxsize=2048)
def make_columns(run: PipRun, size: float) -> Panel:
    """Set out pips in columns of five."""
    width = size * (PIP_PITCH * (ceil(run.number / 5) - 1) + 1) if run.number else 0
    marks: list[Mark] = []
    packing.draw_grid(marks, -width / 2, 0, packing.Grid(0, 0, 5, down=True), run._replace(size=size))
    return Panel(width, measure_pips(min(run.number, 5), size), tuple(marks))


@lru_cache(maxsize=2048)
def make_grid(armor: PipRun, structure: PipRun, size: float, room: float) -> Panel | None:
    """Set out armor and structure in the least height that the room allows. Without one, in rows of five."""
    arrangements = packing.list_arrangements(armor.number, structure.number, size)
    if room:
        narrow_enough = [each for each in arrangements if each.width <= room]
        arrangements = (min(narrow_enough, key=_rank_arrangement),) if narrow_enough else ()
    if not arrangements:
        return None
    width, height, circles, squares = arrangements[0]
    marks: list[Mark] = []
    packing.draw_grid(marks, -width / 2, 0, circles, armor._replace(size=size))
    packing.draw_grid(marks, -width / 2, 0, squares, structure._replace(size=size))
    return Panel(width, height, tuple(marks))


def _rank_arrangement(arrangement: packing.Arrangement) -> tuple[bool, float]:
    """Give the key that puts the best arrangement first: rows, being easier to count, then the lowest."""
    return arrangement.circles.down, arrangement.height


@lru_cache(maxsize=2048)
def make_panel(
    location: Location, lettering: Lettering, form: Form, size: float, room: float
) -> Panel | None:
    """Put a label over its pips, or return None if they are wider than the room."""
    label = make_label(location, lettering, form, room or measure_pips(5, size) + 2)
    if room and label.width > room:
        label = make_label(location, lettering, "stack", room)
    if form in ("beside", "brief") and 0 < location.armor.number + location.structure.number <= 5:
        grid = _make_one_row(location.armor, location.structure, size)
        if room and grid and grid.width > room:
            grid = make_grid(location.armor, location.structure, size, room)
    else:
        grid = make_grid(location.armor, location.structure, size, room)
    if grid is None or (room and label.width > room):
        return None
    top = label.height + BELOW_LABEL
    marks = (*label.marks, *move_marks(grid.marks, 0, top))
    return Panel(max(label.width, grid.width), top + grid.height, marks)


def _make_one_row(armor: PipRun, structure: PipRun, size: float) -> Panel | None:
    """Set out a few armor and structure pips in one row."""
    width = measure_pips(armor.number + structure.number, size)
    marks: list[Mark] = []
    armor._replace(size=size).draw(marks, -width / 2, 0, 0, armor.number)
    after_armor = armor.number * size * PIP_PITCH - width / 2
    structure._replace(size=size).draw(marks, after_armor, 0, 0, structure.number)
    return Panel(width, size, tuple(marks))
