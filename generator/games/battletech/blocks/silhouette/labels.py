"""A location's label: the rolls that hit it on a badge, its name and its totals."""

from functools import lru_cache
from typing import Literal, NamedTuple

from generator.games.battletech.blocks.silhouette.locations import Location
from generator.render.marks import Box, Text
from generator.render.text import fonts
from generator.render.text.lettering import center_baseline

# The badge above two lines, above one line, beside two lines, or beside them with only initials.
Form = Literal["stack", "over", "beside", "brief"]
LOST = "LOST"
BADGE_GAP = 2.0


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


class Label(NamedTuple):
    """Marks whose x is from the label's centre, and whose y is from its top."""

    width: float
    height: float
    marks: tuple[Box | Text, ...]


class _Words(NamedTuple):
    text: str
    bold: bool
    color: str

    def measure(self, size: float) -> float:
        return fonts.width(self.text, self.bold) * size


def make_label(location: Location, lettering: Lettering, form: Form, room: float = 0) -> Label:
    """Lay out a label. One that is wider than a given `room` takes the location's initials."""
    totals = LOST if location.lost else lettering.slash.join(map(str, location.totals))
    if form == "brief":
        return _lay_out_label(location.rolls, location.initials, totals, location.hint, lettering, "beside")
    label = _lay_out_label(location.rolls, location.name, totals, location.hint, lettering, form)
    if room and label.width > room:
        return _lay_out_label(location.rolls, location.initials, totals, location.hint, lettering, form)
    return label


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


@lru_cache(maxsize=2048)
def _lay_out_label(rolls: str, name: str, totals: str, hint: str, lettering: Lettering, form: Form) -> Label:
    size = lettering.name
    title = _Words(name.upper(), True, "ink")
    figures = _Words(totals, True, "warning") if totals == LOST else _Words(totals, False, "muted")
    if form == "beside" and rolls:
        label = _put_beside(rolls, title, figures, lettering)
    else:
        label = Label(0, 0, ())
        if rolls:
            width = measure_badge(rolls, lettering)
            label = Label(
                width, lettering.badge_height + 1, tuple(make_badge(rolls, -width / 2, 0, lettering))
            )
        for line in ([title], [figures]) if form == "stack" else ([title, figures],):
            label = _add_line(label, line, size)
    for line_of_hint in _break_hint(hint, form):
        label = _add_line(label, [_Words(line_of_hint, False, "muted")], size)
    return label


def _break_hint(hint: str, form: Form) -> list[str]:
    return hint.rsplit(" ", 1) if hint and form == "stack" else [hint] * bool(hint)


def _put_beside(rolls: str, title: _Words, figures: _Words, lettering: Lettering) -> Label:
    size, badge, height = lettering.name, measure_badge(rolls, lettering), lettering.badge_height
    width = badge + BADGE_GAP + max(title.measure(size), figures.measure(size))
    left = badge + BADGE_GAP - width / 2
    lines = [
        Text(left, height / 2 - 1, title.text, size, title.bold, title.color),
        Text(left, height / 2 + size - 0.6, figures.text, size, figures.bold, figures.color),
    ]
    return Label(width, height, (*make_badge(rolls, -width / 2, 0, lettering), *lines))


def _add_line(label: Label, line: list[_Words], size: float) -> Label:
    space = size * 0.35
    width = sum(words.measure(size) + space for words in line) - space
    marks, left = list(label.marks), -width / 2
    for words in line:
        marks.append(Text(left, label.height + size * 0.9, words.text, size, words.bold, words.color))
        left += words.measure(size) + space
    return Label(max(label.width, width), label.height + size * 1.06, tuple(marks))
