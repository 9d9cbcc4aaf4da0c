"""A dice table with a row for each side from which a unit can be struck, shown on a small hex."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.space.tables.play import HitResult, SideStruck
from generator.render.block_parts.grid import Column, spread_columns
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Box, Line, Mark, Text
from generator.render.pictures.hexes import make_sides_icon
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline
from generator.render.text.transcription import TextTable

KEYS = ("corner", "rolls", "rows")
HEAD_HEIGHT = 10.0
ONE_LINE, TWO_LINES = 11.0, 14.4
# In less room than this for each roll, the rolls run down the table.
NARROWEST_COLUMN, UPRIGHT_LINE, ROLL_WIDTH = 27.0, 7.0, 11.0
LEAD_SIZE, TEXT_SIZE = 7.0, 6.4


class StruckTable(NamedTuple):
    """The rolls across the top, and a row for each side. A cell has any facing in bold over its system."""

    corner: str
    rolls: list[str]
    rows: list[SideStruck]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole table, or nothing."""
        has_leads = any(lead for row in self.rows for lead, _ in row.results)
        if has_leads and room.width < NARROWEST_COLUMN * (len(self.rolls) + 1):
            return self._lay_out_upright(room)
        row_height = (TWO_LINES if has_leads else ONE_LINE) + min(room.density.padding, 3) * 0.4
        height = HEAD_HEIGHT + row_height * len(self.rows)
        indent = row_height + 3 + max(fonts.width(row.label, True) for row in self.rows) * LEAD_SIZE
        columns = self._share_width(indent, room.width)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(align_capitals(x, y + 7.4, self.corner, 6, "muted", 0))
            for index, (roll, column) in enumerate(zip(self.rolls, columns, strict=True)):
                if index % 2 == 0:
                    marks.append(Box(x + column.left, y, column.width, height, "panel"))
                marks.append(align_text(x + column.center, y + 8, roll, 8.6, True, "accent"))
            for index, row in enumerate(self.rows):
                top = y + HEAD_HEIGHT + index * row_height
                marks.append(Line(x, top, x + room.width, top))
                _draw_row(marks, row, columns, x, top, row_height)
            marks.append(Line(x, y + height, x + room.width, y + height))

        return lay_out_whole(height, draw, room)

    def _lay_out_upright(self, room: Room) -> Fragment | None:
        """Lay the table out for a narrow room, with the rolls running down it."""
        step = UPRIGHT_LINE + min(room.density.padding, 2) * 0.3
        needs = [max(map(_measure_one_line, row.results)) for row in self.rows]
        lefts = [column.left for column in spread_columns(needs, ROLL_WIDTH, room.width)]

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for index, roll in enumerate(self.rolls):
                top = y + HEAD_HEIGHT + index * step
                baseline = center_baseline(top, step, 6)
                if index % 2 == 0:
                    marks.append(Box(x, top, room.width, step, "panel"))
                marks.append(align_text(x + ROLL_WIDTH / 2 - 0.5, baseline + 0.3, roll, 7, True, "accent"))
                for row, left in zip(self.rows, lefts, strict=True):
                    lead, text = row.results[index]
                    marks.append(Text(x + left, baseline, lead, 6, True))
                    marks.append(
                        Text(x + left + fonts.width(f"{lead} ", True) * 6, baseline, text, 6, False, "muted")
                    )
            for row, left in zip(self.rows, lefts, strict=True):
                marks.append(make_sides_icon(x + left + 5, y + 4.5, 9.5, row.hexsides))
                marks.append(
                    Text(x + left + 12, y + 7, f"{self.corner} {row.label.lower()}", LEAD_SIZE, True)
                )

        return lay_out_whole(HEAD_HEIGHT + step * len(self.rolls), draw, room)

    def _share_width(self, indent: float, width: float) -> list[Column]:
        """Give each roll its column. They are equal, unless that is too narrow for some words."""
        needs = []
        for cells in zip(*(row.results for row in self.rows), strict=True):
            widest = max(max(fonts.width(lead, True), fonts.width(text)) for lead, text in cells)
            needs.append(widest * TEXT_SIZE + 2)
        if max(needs) * len(needs) <= width - indent:
            needs = [0] * len(needs)
        return spread_columns(needs, indent, width)

    def transcribe(self) -> Iterator[TextTable]:
        """Give the table with a line for each roll, which suits a narrow screen."""
        columns = [map(_describe_cell, row.results) for row in self.rows]
        heads = [self.corner, *(row.label for row in self.rows)]
        yield TextTable(heads, list(zip(self.rolls, *columns, strict=True)))


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `struck_table` block."""
    corner, rolls, rows = options.wording("corner"), options.repeats("rolls"), options.repeats("rows")

    def make(scope: Scope) -> StruckTable | None:
        heads, read = [as_text(roll) for roll in rolls(scope)], []
        for label, hexsides, cells in rows(scope):
            results = tuple(HitResult(as_text(facing), as_text(system)) for facing, system in cells)
            read.append(SideStruck(as_text(label), tuple(int(side) % 6 for side in hexsides), results))
        options.spend_steps(len(heads) * len(read))
        return StruckTable(corner(scope), heads, read) if heads and read else None

    return make


def _draw_row(
    marks: list[Mark], row: SideStruck, columns: list[Column], x: float, top: float, height: float
) -> None:
    marks.append(make_sides_icon(x + height / 2 - 1, top + height / 2, height - 3, row.hexsides))
    marks.append(Text(x + height, center_baseline(top, height, LEAD_SIZE), row.label, LEAD_SIZE, True))
    middle = top + height / 2
    for (lead, text), column in zip(row.results, columns, strict=True):
        centre, size = x + column.center, fonts.fit_size(text, False, TEXT_SIZE, column.width - 1)
        if lead:
            lead_size = fonts.fit_size(lead, True, LEAD_SIZE, column.width - 1)
            marks.append(align_text(centre, middle - 0.9, lead, lead_size, True))
            marks.append(align_text(centre, middle + 5.5, text, size, False, "muted"))
        else:
            marks.append(align_text(centre, center_baseline(top, height, size), text, size))


def _measure_one_line(cell: HitResult) -> float:
    return (fonts.width(f"{cell.facing} ", True) + fonts.width(cell.system)) * 6


def _describe_cell(cell: HitResult) -> str:
    return " / ".join(filter(None, cell))
