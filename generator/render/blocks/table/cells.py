"""One cell of a table: the height that it needs, and its marks."""

from math import ceil
from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks.table.columns import DASH, ICON_SIZE, Blank, Cell, Column
from generator.render.blocks.table.ladder import Ladder
from generator.render.blocks.table.styled import Styled, StyledLines, make_fill
from generator.render.lettering import aligned, center_baseline, center_lines
from generator.render.marks import Line, Mark
from generator.render.pictures import draw_picture
from generator.render.runs import BoxRun, PipRun, Run, count_per_line
from generator.render.svg import Picture

RUN_LEADING = 1.2


class CellArea(NamedTuple):
    """A cell's room. `x` is where the column aligns its cells: their left, centre or right."""

    x: float
    top: float
    width: float
    height: float


Content = list[str] | StyledLines | Blank | BoxRun | PipRun | Picture | Ladder


def fit_cell(cell: Cell, bold: bool, size: float, width: float, roomy: bool) -> tuple[Content, float]:
    """Fit a cell to a width, and return what to draw with the height that it needs."""
    if isinstance(cell, Styled):
        fitted = cell.fit(size, width, roomy)
        return fitted, fitted.height
    if isinstance(cell, str):
        lines = fonts.wrap(cell, bold, size, width)
        return lines, len(lines) * size * fonts.LEADING
    if isinstance(cell, Blank):
        return cell, size * fonts.LEADING
    if isinstance(cell, Picture):
        return cell, ICON_SIZE - 1
    if isinstance(cell, Ladder):
        return cell, cell.height(size, width)
    line_count = ceil(cell.number / count_per_line(cell, width))
    return cell, line_count * (cell.size + RUN_LEADING) - RUN_LEADING


def draw_cell(marks: list[Mark], content: Content, column: Column, size: float, area: CellArea) -> None:
    """Draw what `fit_cell` returned, in the column's style."""
    x, top, width, height = area
    if isinstance(content, list):
        if content != [""]:
            color = "rule" if content == [DASH] else column.color
            marks += center_lines(x, top, height, content, size, column.bold, color, column.align)
    elif isinstance(content, StyledLines):
        if content.cell.fill:
            left = x - width * column.align - column.gap / 2
            marks.append(make_fill(left, top, width + column.gap, height, content.cell.fill))
        content.draw(marks, x, top + (height - content.height) / 2, column.color, column.align)
    elif isinstance(content, Blank):
        _draw_blank(marks, content, column, min(size, 9), area)
    elif isinstance(content, Ladder):
        above = (height - content.height(size, width)) / 2
        content.draw(marks, x - width * column.align, top + above, size, width)
    elif isinstance(content, Picture):
        scale = ICON_SIZE / content.height
        left = x - content.width * scale * column.align
        draw_picture(marks, content, left, top + (height - ICON_SIZE) / 2, scale)
    else:
        _draw_run(marks, content, column.align, area)


def _draw_blank(marks: list[Mark], blank: Blank, column: Column, size: float, area: CellArea) -> None:
    left = area.x - area.width * column.align
    right = area.x + area.width * (1 - column.align)
    baseline = center_baseline(area.top, area.height, size)
    if blank.text:
        marks.append(aligned(left, baseline, blank.text, size, column.bold, column.color, 0))
        left += fonts.width(blank.text, column.bold) * size + 2
    marks.append(Line(left, baseline + 1, right, baseline + 1, "muted"))


def _draw_run(marks: list[Mark], run: Run, align: float, area: CellArea) -> None:
    count = count_per_line(run, area.width)
    starts, step = range(0, run.number, count), run.size + RUN_LEADING
    left = area.x - run.length(count) * align
    top = area.top + (area.height - len(starts) * step + RUN_LEADING) / 2
    for line, start in enumerate(starts):
        run.draw(marks, left, top + line * step, start, min(start + count, run.number))
