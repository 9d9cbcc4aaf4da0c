"""One member's lines in a roll call."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.render.block_parts.runs import BoxRun, PipRun
from generator.render.flow import Room, Strip
from generator.render.marks import MM, Box, Line, Mark, Text
from generator.render.text import fonts
from generator.render.text.lettering import aligned, center_baseline

BADGE, INDENT = 12.0, 15.0
BOX_HEIGHT, PIP_SIZE = 9.2, 2.7 * MM
FIELD_SIZE, FIELD_LINE = 6.6, 7.8
BLANK = 17.0


class Field(NamedTuple):
    """A figure in bold after its label, and then a line to write on if it is `blank`."""

    label: str
    value: str
    blank: bool
    color: str = "muted"

    @property
    def width(self) -> float:
        """What it takes of a line."""
        label = fonts.width(f"{self.label} ") if self.label else 0
        return (label + fonts.width(self.value, True)) * FIELD_SIZE + (BLANK if self.blank else 0)

    def draw(self, marks: list[Mark], x: float, baseline: float) -> None:
        """Draw it from its left end."""
        right = x + self.width
        if self.label:
            marks.append(Text(x, baseline, self.label, FIELD_SIZE, False, self.color))
            x += fonts.width(f"{self.label} ") * FIELD_SIZE
        if self.value:
            marks.append(Text(x, baseline, self.value, FIELD_SIZE, True))
        if self.blank:
            marks.append(Line(right - BLANK + 1.5, baseline + 0.6, right, baseline + 0.6, "muted"))


class Entry(NamedTuple):
    """One member's lines."""

    number: str
    name: str
    pips: PipRun
    # Each has its column's head.
    tracks: list[tuple[str, BoxRun]]
    fields: list[Field]
    warning: str
    struck: bool


def make_entry_strip(entry: Entry, lefts: list[float], across: int, tab: float, room: Room) -> Strip:
    """Make an entry's lines. Its pips, `across` to a line, and then its tracks start at `lefts`."""
    padding, name_room = min(room.density.padding, 3) * 0.8 + 0.3, lefts[0] - INDENT - 2
    size = fonts.fit_size(entry.name, True, 8.4, name_room, 6.6)
    names, fields = fonts.wrap(entry.name, True, size, name_room), entry.fields
    pip_lines = range(0, entry.pips.number, across)
    band = max(BOX_HEIGHT, len(names) * (size + 0.6), len(pip_lines) * (PIP_SIZE + 1))
    warnings = fonts.wrap(entry.warning, False, FIELD_SIZE, room.width - INDENT - 3) if entry.warning else []
    placed = list(
        _flow([*fields, *(Field(line, "", False, "warning") for line in warnings)], tab, room.width)
    )
    height = 2 * padding + band + (placed[-1][1] + 1 if placed else 0) * FIELD_LINE

    def draw(marks: list[Mark], x: float, y: float) -> None:
        top, badge_top = y + padding, y + (height - BADGE) / 2
        marks.append(Box(x, badge_top, BADGE, BADGE, None, "accent", 2.5, 0.9))
        baseline = center_baseline(badge_top, BADGE, 9)
        marks.append(aligned(x + BADGE / 2, baseline, entry.number, 9, True, "accent"))
        for index, line in enumerate(names):
            baseline = center_baseline(top, min(BOX_HEIGHT, band / len(names)), size) + index * (size + 0.6)
            marks.append(Text(x + INDENT, baseline, line, size, True))
        for index, start in enumerate(pip_lines):
            stop = min(start + across, entry.pips.number)
            entry.pips.draw(marks, x + lefts[0], top + 0.7 + index * (PIP_SIZE + 1), start, stop)
        for (_, run), left in zip(entry.tracks, lefts[1:], strict=True):
            run.draw(marks, x + left, top, 0, run.number)
        for left, line_number, field in placed:
            field.draw(marks, x + left, top + band + (line_number + 1) * FIELD_LINE - 1.4)
        if entry.struck:
            middle = top + BOX_HEIGHT / 2
            marks.append(Line(x + INDENT, middle, x + room.width, middle, "ink", 0.9))
        marks.append(Line(x, y + height, x + room.width, y + height))

    return Strip(height, draw)


def _flow(fields: list[Field], tab: float, width: float) -> Iterator[tuple[float, int, Field]]:
    """Give each field's left end and its line. They wrap like words."""
    left, line = INDENT, 0
    for field in fields:
        if left > INDENT and left + field.width > width:
            left, line = INDENT, line + 1
        yield left, line, field
        left += (max(field.width, tab) if (left, line) == (INDENT, 0) else field.width) + 5.5
