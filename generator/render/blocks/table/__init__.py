"""A table that splits between rows and repeats its heads."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.render.blocks.table.column_options import compile_column
from generator.render.blocks.table.columns import GAP, CellArea, Column, draw_cell, fit_cell, fit_columns
from generator.render.blocks.text import Paragraphs, TextStyle
from generator.render.flow import Block, BlockFactory, Draw, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Box, Line, Mark, Text
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import (
    TRACKING,
    align_capitals,
    align_text,
    center_lines,
    measure_capitals,
)

KEYS = ("rows", "columns", "group", "note", "struck", "empty", "size", "ruled", "note_color")
ABOVE_SIZE, HINT_SIZE = 7.5, 6.2
EMPTY_STYLE = TextStyle(9, "muted", False, 0)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `table` block."""
    declared = list(options.list_labelled("columns"))
    first_text = next((column for _, column in declared if column.has("value")), None)
    factories = [compile_column(label, column, files, column is first_text) for label, column in declared]
    rows, empty, largest = compile_rows(options), options.wording("empty"), options.length("size", 10)
    group, note, struck = options.wording("group"), options.wording("note"), options.expression("struck")
    ruled, note_color = options.flag("ruled"), options.wording("note_color", "muted")

    def make(scope: Scope) -> Block | None:
        scopes = rows(scope)
        columns = []
        if scopes:
            for factory in factories:
                columns += factory(scope, scopes)
        if not columns:
            text = empty(scope)
            return Paragraphs([("", text)], EMPTY_STYLE) if text else None
        remarks = [RowDetails(group(row), note(row), bool(struck(row))) for row in scopes]
        return Table(columns, remarks, max(largest, fonts.SMALLEST_SIZE), 0, ruled, note_color(scope))

    return make


class RowDetails(NamedTuple):
    """What a row has besides its cells."""

    group: str
    note: str
    struck: bool


class FittedColumn(NamedTuple):
    """A column as it stands in one room."""

    column: Column
    left: float
    width: float
    # The x on which it aligns its cells, their width, and the size of their type.
    anchor: float
    inner: float
    size: float


class TableGeometry(NamedTuple):
    """Where a table's columns are, and its type size, in one room."""

    fitted: list[FittedColumn]
    size: float
    room: Room
    # Where a row's note starts.
    indent: float


class Table(NamedTuple):
    """The columns and rows of a table, from the row at `start`."""

    columns: list[Column]
    remarks: list[RowDetails]
    largest: float
    start: int = 0
    ruled: bool = False
    note_color: str = "muted"

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many rows as fit."""
        if not room.density.may_run_on and self._measure_least_height(room) > room.height:
            return None
        geometry = _measure_geometry(self.columns, room, min(room.density.size, self.largest))
        return lay_out_strips(self._make_strips(geometry), room)

    def _measure_least_height(self, room: Room) -> float:
        """Give a height that the rows cannot be under, to spare fitting a table that is far too tall."""
        return (len(self.remarks) - self.start) * (fonts.SMALLEST_SIZE + 2 * room.density.padding)

    def _make_strips(self, geometry: TableGeometry) -> Iterator[Strip]:
        if any(column.head for column in self.columns):
            yield _make_head_strip(geometry.fitted, geometry.room.width, self.ruled)
        group = ""
        for index in range(self.start, len(self.remarks)):
            resume = partial(self._replace, start=index) if index > self.start else None
            if self.remarks[index].group not in (group, ""):
                yield _make_group_strip(self.remarks[index].group, geometry)._replace(resume=resume)
                resume = None
            group = self.remarks[index].group
            yield Strip(*self._fit_row(index, geometry), resume)

    def _fit_row(self, index: int, geometry: TableGeometry) -> tuple[float, Draw]:
        """Fit a row's cells and note to the columns, and return its height and its drawing."""
        fitted, size, room, indent = geometry
        _, note, struck = self.remarks[index]
        contents, heights, roomy = [], [], room.density.roomy
        for column, _, _, _, inner, type_size in fitted:
            content, needed = fit_cell(column.cells[index], column.style.bold, type_size, inner, roomy)
            contents.append(content)
            # Larger figures have no descenders, so they need no taller a row.
            heights.append(needed / column.style.scale if column.style.scale > 1 else needed)
        band = max(heights) + 2 * room.density.padding
        note_size = max(min(size - 1.5, 7.5), fonts.SMALLEST_SIZE)
        notes = fonts.wrap(note, False, note_size, room.width - indent) if note else []
        note_top, note_height = band - room.density.padding, len(notes) * note_size * fonts.LEADING
        height = band + note_height

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for (column, _, _, anchor, inner, type_size), content in zip(fitted, contents, strict=True):
                draw_cell(marks, content, column.style, type_size, CellArea(x + anchor, y, inner, band))
            marks += center_lines(
                x + indent, y + note_top, note_height, notes, note_size, False, self.note_color, 0
            )
            if struck:
                marks.append(Line(x + indent, y + band / 2, x + room.width, y + band / 2, "ink", 0.9))
            marks.append(Line(x, y + height, x + room.width, y + height))

        return height, draw


def _measure_geometry(columns: list[Column], room: Room, largest: float) -> TableGeometry:
    widths, size = fit_columns(columns, room.width, largest)
    fitted = []
    for column, left, width in zip(columns, [0, *accumulate(widths)], widths, strict=False):
        inner = width - column.style.gap
        anchor = left + column.style.gap / 2 + inner * column.style.align
        fitted.append(FittedColumn(column, left, width, anchor, inner, column.type_size(size)))
    indent = next((each.left for each in fitted if each.column.style.wrap), 0) + GAP / 2
    return TableGeometry(fitted, size, room, indent)


def _make_group_strip(text: str, geometry: TableGeometry) -> Strip:
    size, room = min(geometry.size, 8.5), geometry.room
    lines = fonts.wrap(text, True, size, room.width - GAP)
    height = len(lines) * size * fonts.LEADING + 1.5 + room.density.padding

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks.append(Box(x, y, room.width, height, "panel"))
        marks += center_lines(x + GAP / 2, y, height, lines, size, True, "accent", 0)

    return Strip(height, draw)


def _make_head_strip(fitted: list[FittedColumn], room: float, ruled: bool) -> Strip:
    """Make the row of heads. A `ruled` one is the table's title too, so its first head is in the accent."""
    heads = [_wrap_head(each.column, each.width) for each in fitted]
    step = max(each.column.style.head_size for each in fitted) * fonts.LEADING
    has_line_above = any(each.column.above for each in fitted)
    height = max(map(len, heads)) * step + 1 + (ABOVE_SIZE - 1.5 if has_line_above else 0)

    def draw(marks: list[Mark], x: float, y: float) -> None:
        color, bottom = "accent" if ruled else "muted", y + height - 1.8
        for (column, _, width, anchor, _, _), lines in zip(fitted, heads, strict=True):
            if column.above:
                marks.append(_make_line_above(column, x + anchor, bottom - len(lines) * step, width))
            if not column.head:
                continue
            for number, line in enumerate(reversed(lines)):
                baseline = bottom - number * step
                marks.append(
                    align_capitals(
                        x + anchor, baseline, line, column.style.head_size, color, column.style.align
                    )
                )
            color = "muted"
            indent = measure_capitals(lines[-1], column.style.head_size) + 4
            if column.hint and indent + fonts.width(column.hint) * HINT_SIZE <= width - GAP:
                marks.append(Text(x + anchor + indent, bottom, column.hint, HINT_SIZE, False, "muted"))
        if ruled:
            marks.append(Line(x, y + height, x + room, y + height, "accent", 0.8))

    return Strip(height + 0.4 * ruled, draw)


def _make_line_above(column: Column, anchor: float, baseline: float, width: float) -> Text:
    if column.is_spread:
        size = fonts.fit_size(column.above, True, ABOVE_SIZE, width - 2)
        return align_text(anchor, baseline, column.above, size, True, "accent", column.style.align)
    # Words lead up to the figures that follow them.
    right = anchor + (width - column.style.gap) * (1 - column.style.align) + 1
    return align_text(right, baseline, column.above, HINT_SIZE, False, "muted", 1)


def _wrap_head(column: Column, width: float) -> list[str]:
    if measure_capitals(column.head, column.style.head_size) <= width - column.style.gap + 0.01:
        return [column.head]
    return fonts.wrap(
        column.head.upper(), True, column.style.head_size + 2 * TRACKING, max(width - GAP, 4) + 2
    )
