"""Figures set side by side: a column for each side, and under each figure a bar to one scale."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Box, Line, Mark, Text
from generator.render.templates.allowance import spend_steps
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_lines

KEYS = ("heads", "rows", "label", "figures")
LABEL_WIDTH, GAP, PADDING = 66.0, 14.0, 4.5
LABEL_SIZE, HEAD_SIZE, FIGURE_SIZE, NOTE_SIZE = 6.8, 11.0, 15.0, 7.2
BAR_HEIGHT = 3.4
# Further rivals get a table of their own, below.
MOST_ACROSS = 4


class ComparisonCell(NamedTuple):
    """A figure, its share of a full bar, and a remark in small type."""

    text: str
    share: float
    note: str


class Comparison(NamedTuple):
    """The rivals' names, and each row's label and cells. It may break before any table but the first."""

    heads: list[str]
    rows: list[tuple[str, list[ComparisonCell]]]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many tables as fit."""
        return lay_out_strips(self._make_strips(room), room)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        pitch = (room.width - LABEL_WIDTH + GAP) / min(len(self.heads), MOST_ACROSS)
        for first in range(0, len(self.heads), MOST_ACROSS):
            shown = slice(first, first + MOST_ACROSS)
            resume = partial(self._from, first) if first else None
            yield _make_head_strip(self.heads[shown], pitch, room)._replace(resume=resume)
            for label, cells in self.rows:
                yield _make_row_strip(label, cells[shown], pitch, room)

    def _from(self, first: int) -> "Comparison":
        return Comparison(self.heads[first:], [(label, cells[first:]) for label, cells in self.rows])


def _make_head_strip(heads: Sequence[str], pitch: float, room: Room) -> Strip:
    size = min(fonts.fit_size(head, True, HEAD_SIZE, pitch - GAP, 8) for head in heads)
    lines = [fonts.wrap(head, True, size, pitch - GAP) for head in heads]
    height = max(map(len, lines)) * size * fonts.LEADING + 2 * PADDING

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks.append(Box(x, y, room.width, height, "panel", None, 3.5))
        for index, head in enumerate(lines):
            marks += center_lines(x + LABEL_WIDTH + index * pitch, y, height, head, size, True, "accent", 0)

    return Strip(height, draw)


def _make_row_strip(label: str, cells: Sequence[ComparisonCell], pitch: float, room: Room) -> Strip:
    """A note stands beside its figure if it fits there, and otherwise below the bar."""
    width = pitch - GAP
    below = [
        [] if _fits_beside(cell, width) else fonts.wrap(cell.note, False, NOTE_SIZE, width) for cell in cells
    ]
    baseline = PADDING + FIGURE_SIZE * 0.8
    bar_top, step = baseline + 3.6, NOTE_SIZE * fonts.LEADING
    height = bar_top + BAR_HEIGHT + max(map(len, below), default=0) * step + PADDING + 0.5

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks.append(align_capitals(x + 2.5, y + baseline, label, LABEL_SIZE, "muted", 0))
        for index, (cell, lines) in enumerate(zip(cells, below, strict=True)):
            left = x + LABEL_WIDTH + index * pitch
            marks.append(
                Text(left, y + baseline, cell.text, fonts.fit_size(cell.text, True, FIGURE_SIZE, width), True)
            )
            if cell.note and not lines:
                marks.append(align_text(left + width, y + baseline, cell.note, NOTE_SIZE, False, "muted", 1))
            marks.append(Box(left, y + bar_top, width, BAR_HEIGHT, "panel"))
            if cell.share:
                marks.append(Box(left, y + bar_top, max(width * cell.share, 0.6), BAR_HEIGHT, "accent"))
            for number, line in enumerate(lines, 1):
                marks.append(
                    Text(left, y + bar_top + BAR_HEIGHT + number * step, line, NOTE_SIZE, color="muted")
                )
        marks.append(Line(x, y + height, x + room.width, y + height))

    return Strip(height, draw)


def _fits_beside(cell: ComparisonCell, width: float) -> bool:
    return (
        not cell.note
        or fonts.width(cell.text, True) * FIGURE_SIZE + fonts.width(cell.note) * NOTE_SIZE + 8 <= width
    )


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `comparison` block."""
    heads, figures = options.required_expression("heads"), options.required_expression("figures")
    rows, label = compile_rows(options), options.wording("label")

    def make(scope: Scope) -> Comparison | None:
        names, lines = [as_text(head) for head in heads(scope) or ()], []
        for row in rows(scope):
            cells = [
                ComparisonCell(as_text(text), min(max(share, 0), 1), as_text(note))
                for text, share, note in figures(row)
            ]
            spend_steps(len(cells))
            lines.append((label(row), cells))
        return Comparison(names, lines) if names and lines else None

    return make
