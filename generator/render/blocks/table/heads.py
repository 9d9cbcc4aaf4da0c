"""The heads of a table's columns."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks.table.columns import GAP, Column
from generator.render.lettering import TRACKING, align_capitals, aligned, capitals_width
from generator.render.marks import Line, Mark, Text
from generator.render.strips import Strip

ABOVE_SIZE, HINT_SIZE = 7.5, 6.2


class HeadCell(NamedTuple):
    """A column, the x on which it aligns its cells, and its width."""

    column: Column
    anchor: float
    width: float


def make_head_strip(cells: list[HeadCell], room: float, ruled: bool) -> Strip:
    """Make the row of heads. A `ruled` one is the table's title too, so its first head is in the accent."""
    heads = [_wrap_head(column, width) for column, _, width in cells]
    step = max(cell.column.head_size for cell in cells) * fonts.LEADING
    has_line_above = any(cell.column.above for cell in cells)
    height = max(map(len, heads)) * step + 1 + (ABOVE_SIZE - 1.5 if has_line_above else 0)

    def draw(marks: list[Mark], x: float, y: float) -> None:
        color, bottom = "accent" if ruled else "muted", y + height - 1.8
        for (column, anchor, width), lines in zip(cells, heads, strict=True):
            if column.above:
                marks.append(_make_line_above(column, x + anchor, bottom - len(lines) * step, width))
            if not column.head:
                continue
            for number, line in enumerate(reversed(lines)):
                baseline = bottom - number * step
                marks.append(
                    align_capitals(x + anchor, baseline, line, column.head_size, color, column.align)
                )
            color = "muted"
            indent = capitals_width(lines[-1], column.head_size) + 4
            if column.hint and indent + fonts.width(column.hint) * HINT_SIZE <= width - GAP:
                marks.append(Text(x + anchor + indent, bottom, column.hint, HINT_SIZE, False, "muted"))
        if ruled:
            marks.append(Line(x, y + height, x + room, y + height, "accent", 0.8))

    return Strip(height + 0.4 * ruled, draw)


def _make_line_above(column: Column, anchor: float, baseline: float, width: float) -> Text:
    if column.is_spread:
        size = fonts.fit_size(column.above, True, ABOVE_SIZE, width - 2)
        return aligned(anchor, baseline, column.above, size, True, "accent", column.align)
    # Words lead up to the figures that follow them.
    right = anchor + (width - column.gap) * (1 - column.align) + 1
    return aligned(right, baseline, column.above, HINT_SIZE, False, "muted", 1)


def _wrap_head(column: Column, width: float) -> list[str]:
    if capitals_width(column.head, column.head_size) <= width - column.gap + 0.01:
        return [column.head]
    return fonts.wrap(column.head.upper(), True, column.head_size + 2 * TRACKING, max(width - GAP, 4) + 2)
