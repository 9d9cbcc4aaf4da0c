"""A table that is read by a roll: heads across the top, and results that may span several of them."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from generator.model.text import join_with_dots
from generator.render.block_parts.grid import Column, span_columns, spread_columns
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Box, Mark
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import center_lines
from generator.render.text.transcription import Sentence

KEYS = ("heads", "corner", "rows", "label", "cells", "size")
# The fill and the lettering of each tone of cell.
TONES = {"": ("panel", "ink"), "danger": ("tint", "warning"), "faint": (None, "muted")}
GAP, INSET = 1.4, 1.2
LABEL_SIZE, NOTE_SIZE = 8.5, 6.5
# On a card whose type is smaller than this, the table's shrinks in step.
FULL_DENSITY = 9.5
WIDEST_LABEL = 0.28


class Result(NamedTuple):
    """One cell: its text, a note in small type, how many heads it spans, and its tone."""

    text: str
    note: str = ""
    span: int = 1
    tone: str = ""


class _Measures(NamedTuple):
    """The width of the labels, each head's column, the share of its full size that type has, and padding."""

    labels: float
    columns: list[Column]
    shrink: float
    padding: float

    def size(self, full: float) -> float:
        return max(full * self.shrink, fonts.SMALLEST_SIZE)


class _Lettering(NamedTuple):
    """The lines of a cell's text and of its note, each with its size."""

    lines: list[str]
    size: float
    notes: list[str]
    note_size: float

    @property
    def height(self) -> float:
        return (len(self.lines) * self.size + len(self.notes) * self.note_size) * fonts.LEADING

    def draw(self, marks: list[Mark], center: float, top: float, color: str) -> None:
        upper = len(self.lines) * self.size * fonts.LEADING
        marks += center_lines(center, top, upper, self.lines, self.size, True, color, 0.5)
        lower, faint = self.height - upper, color if color == "warning" else "muted"
        marks += center_lines(center, top + upper - 0.6, lower, self.notes, self.note_size, False, faint, 0.5)


class Lookup(NamedTuple):
    """Heads, and labelled rows of results."""

    heads: list[str]
    corner: str
    rows: list[tuple[str, list[Result]]]
    size: float

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many rows as fit."""
        return lay_out_strips(self._make_strips(self._measure(room)), room)

    def transcribe(self) -> Iterator[Sentence]:
        """Give each row, with the heads of each result before it."""
        for label, results in self.rows:
            said, first = [], 0
            for text, note, span, _ in results:
                heads = ", ".join(self.heads[first : first + span])
                said.append(f"{heads}: {text} ({note})" if note else f"{heads}: {text}")
                first += span
            yield Sentence(label, join_with_dots(said))

    def _measure(self, room: Room) -> _Measures:
        measures = _Measures(
            0, [], min(room.density.size / FULL_DENSITY, 1), min(room.density.padding, 3) * 0.6
        )
        texts = [self.corner, *(label for label, _ in self.rows)]
        widest = max(fonts.width(text, True) for text in texts)
        labels = min(widest * measures.size(LABEL_SIZE) + 4, room.width * WIDEST_LABEL) if widest else 0
        count = max(len(self.heads), *(_count_heads(results) for _, results in self.rows), 1)
        return measures._replace(labels=labels, columns=spread_columns([0] * count, labels, room.width, GAP))

    def _make_strips(self, measures: _Measures) -> Iterator[Strip]:
        if self.heads:
            yield self._make_head_strip(measures)
        for index, (label, results) in enumerate(self.rows):
            resume = partial(self._replace, rows=self.rows[index:]) if index else None
            yield self._make_row_strip(label, results, measures)._replace(resume=resume)

    def _make_head_strip(self, measures: _Measures) -> Strip:
        widest = max(self.heads, key=lambda head: fonts.width(head, True))
        room = measures.columns[0].width
        size = fonts.fit_size(widest, True, measures.size(LABEL_SIZE), room - 3)
        height = size + 3
        width = min(max(fonts.width(widest, True) * size + 5, height), room)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            if self.corner:
                marks += center_lines(x, y + 0.4, height, [self.corner], measures.size(7), False, "muted", 0)
            for head, column in zip(self.heads, measures.columns, strict=False):
                center = x + column.center
                marks.append(Box(center - width / 2, y + 0.4, width, height, None, "accent", 2.4, 0.8))
                marks += center_lines(center, y + 0.4, height, [head], size, True, "accent", 0.5)

        return Strip(height + 1, draw)

    def _make_row_strip(self, label: str, results: list[Result], measures: _Measures) -> Strip:
        label_size = measures.size(LABEL_SIZE)
        labels = fonts.wrap(label, True, label_size, measures.labels - 3) if label else []
        places = span_columns(measures.columns, (result.span for result in results))
        cells = [self._letter(result, at.width, measures) for result, at in zip(results, places, strict=True)]
        tallest = max([len(labels) * label_size * fonts.LEADING, *(cell.height for cell in cells)])
        height = tallest + 2 * measures.padding + 0.8

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks += center_lines(x, y + GAP, height, labels, label_size, True, "ink", 0)
            for result, at, cell in zip(results, places, cells, strict=True):
                fill, color = TONES[result.tone]
                # The outline keeps a span readable in black ink, which drops the fill.
                marks.append(Box(x + at.left, y + GAP, at.width, height, fill, "rule", 2.2, 0.3))
                cell.draw(marks, x + at.center, y + GAP + (height - cell.height) / 2 + 0.2, color)

        return Strip(height + GAP, draw)

    def _letter(self, result: Result, width: float, measures: _Measures) -> _Lettering:
        room = max(width - 2 * INSET, 4)
        size = fonts.fit_size(result.text, True, measures.size(self.size), room)
        note_size = fonts.fit_size(result.note, False, measures.size(NOTE_SIZE), room)
        notes = fonts.wrap(result.note, False, note_size, room) if result.note else []
        return _Lettering(fonts.wrap(result.text, True, size, room), size, notes, note_size)


def _count_heads(results: list[Result]) -> int:
    return sum(result.span for result in results)


def _read_result(value: Any, options: Options) -> Result:
    """Read a cell, which is a value or a list that starts with one. No value is a faint dash."""
    given = Result(*value) if isinstance(value, list | tuple) else Result(value)
    if given.tone not in TONES or int(given.span) < 1:
        raise options.error(
            "A cell is [text, note, span, tone]: a span from 1, and the tone danger or faint."
        )
    if given.text is None:
        return Result("–", as_text(given.note), int(given.span), "faint")
    return Result(as_text(given.text), as_text(given.note), int(given.span), given.tone)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `lookup` block."""
    rows, heads, cells = compile_rows(options), options.repeats("heads"), options.repeats("cells")
    corner, label, size = options.wording("corner"), options.wording("label"), options.length("size", 9)

    def read_results(values: Iterable[Any]) -> list[Result]:
        results = [_read_result(value, options) for value in values]
        # Each cell has been paid for once, but every further head that it spans is a column too.
        options.spend_steps(_count_heads(results) - len(results))
        return results

    def make(scope: Scope) -> Lookup | None:
        lines = [(label(row), read_results(cells(row))) for row in rows(scope)]
        return Lookup(list(map(as_text, heads(scope))), corner(scope), lines, size) if lines else None

    return make
