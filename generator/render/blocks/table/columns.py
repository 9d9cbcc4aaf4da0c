"""A table's columns: how wide each is, and how a cell is fitted and drawn in one."""

from math import ceil
from typing import NamedTuple

from generator.render.block_parts.runs import BoxRun, PipRun, Run, count_per_line
from generator.render.blocks.table.cells import Blank, Cell, Ladder, Styled, StyledLines, make_fill
from generator.render.marks import Line, Mark, Picture
from generator.render.pictures.art import draw_picture
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline, center_lines, measure_capitals

RUN_LEADING = 1.2
GAP = 4.5
WRAPPING_SHARE = 0.24
ICON_SIZE = 13.0
DASH = "–"


class ColumnStyle(NamedTuple):
    """How a column sets its cells, and how it shares the table's width."""

    align: float
    bold: bool
    color: str
    # Its least width.
    least: float
    wrap: bool
    head_size: float
    # Its type size, as a share of the table's.
    scale: float = 1
    # The space that parts its cells from their neighbours.
    gap: float = GAP
    # Whether it takes a share of the table's spare width.
    grows: bool = True


class Column:
    """One column of a table: its head, its cells and their style."""

    def __init__(
        self,
        head: str,
        cells: list[Cell],
        style: ColumnStyle,
        above: str = "",
        hint: str = "",
        is_spread: bool = False,
    ) -> None:
        self.head, self.cells, self.style = head, cells, style
        # A line over the head, and small words after it.
        self.above, self.hint = above, hint
        # Whether it is one of several that a list is spread over, which have figures above them, not words.
        self.is_spread = is_spread
        self._measure_contents()

    def _measure_contents(self) -> None:
        self.head_width = max(measure_capitals(word, self.style.head_size) for word in self.head.split(" "))
        # The widest text at one point, what stands beside it, and the widest thing that is not text.
        self._text_width = self._beside_width = self._fixed_width = 0.0
        shorts = []
        for cell in self.cells:
            if isinstance(cell, str):
                self._text_width = max(self._text_width, fonts.width(cell, self.style.bold))
            elif isinstance(cell, Styled):
                self._text_width = max(self._text_width, fonts.width(cell.full, cell.bold))
                if cell.was or cell.tail:
                    self._beside_width = max(self._beside_width, cell.was_width + cell.tail_width)
                shorts.append(cell.short)
            else:
                self._fixed_width = max(self._fixed_width, self._measure_fixed(cell))
        # Short forms narrow the column only if every cell has one.
        has_shorts = self.style.wrap and len(shorts) == len(self.cells)
        self._short_width = max(fonts.width(short, self.style.bold) for short in shorts) if has_shorts else 0

    def type_size(self, size: float) -> float:
        """Give its own type size in a table of that size."""
        return max(size * self.style.scale, fonts.SMALLEST_SIZE)

    def _measure_fixed(self, cell: Blank | BoxRun | PipRun | Picture | Ladder) -> float:
        if isinstance(cell, Blank):
            return fonts.width(cell.text, self.style.bold) * 9 + cell.length
        if isinstance(cell, Picture):
            return ICON_SIZE * cell.width / cell.height
        if isinstance(cell, Ladder):
            return cell.pitch(10) * len(cell.rungs)
        return cell.length(min(cell.number, 10 if isinstance(cell, BoxRun) else 20))

    def measure_natural(self, size: float) -> float:
        """Measure the width at which no cell wraps."""
        text_width = self._text_width * self.type_size(size) + self._beside_width
        return max(text_width, self._fixed_width, self.head_width, self.style.least) + self.style.gap

    def measure_least(self, size: float, room: float) -> float:
        """Measure the narrowest that a wrapping column may be in a table `room` wide."""
        # It may go down to a share of the table, or to its short forms if they are less.
        short = max(self._short_width * size, self.head_width) + self.style.gap if self._short_width else room
        wrapped = max(min(room * WRAPPING_SHARE, short), self.style.least)
        return min(self.measure_natural(size), wrapped)


def fit_columns(columns: list[Column], room: float, size: float) -> tuple[list[float], float]:
    """Choose each column's width and the type size. Wrapping columns give way before type shrinks."""
    while True:
        natural = [column.measure_natural(size) for column in columns]
        least = [
            c.measure_least(size, room) if c.style.wrap else width
            for c, width in zip(columns, natural, strict=True)
        ]
        if sum(least) <= room or size <= fonts.SMALLEST_SIZE:
            break
        size = max(size - 0.5, fonts.SMALLEST_SIZE)
    if sum(least) > room:
        return _narrow_widest(least, room), size
    if sum(natural) > room:
        share = (room - sum(least)) / (sum(natural) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, natural, strict=True)], size
    # A wrapping column gets two shares of the spare room.
    shares = [2 if column.style.wrap else int(column.style.grows) for column in columns]
    per_share = (room - sum(natural)) / max(sum(shares), 1)
    return [width + per_share * count for width, count in zip(natural, shares, strict=True)], size


def _narrow_widest(widths: list[float], room: float) -> list[float]:
    """Narrow the widest columns until all fit."""
    cap, left = 0.0, room
    for index, width in enumerate(sorted(widths)):
        cap = left / (len(widths) - index)
        if width > cap:
            break
        left -= width
    return [min(width, cap) for width in widths]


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


def draw_cell(marks: list[Mark], content: Content, style: ColumnStyle, size: float, area: CellArea) -> None:
    """Draw what `fit_cell` returned, in the column's style."""
    x, top, width, height = area
    if isinstance(content, list):
        if content != [""]:
            color = "rule" if content == [DASH] else style.color
            marks += center_lines(x, top, height, content, size, style.bold, color, style.align)
    elif isinstance(content, StyledLines):
        if content.cell.fill:
            left = x - width * style.align - style.gap / 2
            marks.append(make_fill(left, top, width + style.gap, height, content.cell.fill))
        content.draw(marks, x, top + (height - content.height) / 2, style.color, style.align)
    elif isinstance(content, Blank):
        _draw_blank(marks, content, style, min(size, 9), area)
    elif isinstance(content, Ladder):
        above = (height - content.height(size, width)) / 2
        content.draw(marks, x - width * style.align, top + above, size, width)
    elif isinstance(content, Picture):
        scale = ICON_SIZE / content.height
        left = x - content.width * scale * style.align
        draw_picture(marks, content, left, top + (height - ICON_SIZE) / 2, scale)
    else:
        _draw_run(marks, content, style.align, area)


def _draw_blank(marks: list[Mark], blank: Blank, style: ColumnStyle, size: float, area: CellArea) -> None:
    left = area.x - area.width * style.align
    right = area.x + area.width * (1 - style.align)
    baseline = center_baseline(area.top, area.height, size)
    if blank.text:
        marks.append(align_text(left, baseline, blank.text, size, style.bold, style.color, 0))
        left += fonts.width(blank.text, style.bold) * size + 2
    marks.append(Line(left, baseline + 1, right, baseline + 1, "muted"))


def _draw_run(marks: list[Mark], run: Run, align: float, area: CellArea) -> None:
    count = count_per_line(run, area.width)
    starts, step = range(0, run.number, count), run.size + RUN_LEADING
    left = area.x - run.length(count) * align
    top = area.top + (area.height - len(starts) * step + RUN_LEADING) / 2
    for line, start in enumerate(starts):
        run.draw(marks, left, top + line * step, start, min(start + count, run.number))
