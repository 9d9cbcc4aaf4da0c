"""Arranging a hull's facings: two ends, and between them a row above and a row below the structure."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.blocks.hull_plan.cells import Cell, least_width
from generator.games.battletech.blocks.hull_plan.outlines import Frame, Outline
from generator.games.battletech.space.sheet.hull_panel import HullFacings
from generator.render.marks import Figure, Line, Mark

INSET, PAD, MOST_DOME = 3.2, 2.0, 10.0
# How many pips an end may have across, and the least share of the hull's height that it takes.
END_ROWS, END_SHARE = (5, 10, 15, 20, 30), 0.6


class Plan(NamedTuple):
    """Every facing in its cell."""

    outline: Outline
    width: float
    ends: tuple[Cell, Cell]
    # The upper row, the core and the lower row.
    rows: list[list[Cell]]

    @property
    def height(self) -> float:
        """The least height that holds it."""
        ends = max(cell.height for cell in self.ends) + 2 * PAD + (6 if self.outline.is_upright else 0)
        return max(sum(self._row_heights()), ends) + self.outline.above + self.outline.below

    def _row_heights(self) -> list[float]:
        return [max(cell.height for cell in row) + 2 * PAD for row in self.rows]

    def draw(self, marks: list[Mark], x: float, y: float, height: float) -> None:
        """Draw the outline, the lines between facings, and each facing."""
        frame = self._make_frame(height)
        marks += [Figure(x, y, shape) for shape in self.outline.draw(frame)]
        for edge in (frame.inner_left, frame.inner_right):
            marks.append(Line(x + edge, y + frame.top + 1, x + edge, y + frame.bottom - 1))
        ends = zip(self.ends, (frame.left, frame.inner_right), (frame.left_top, frame.right_top), strict=True)
        for cell, left, top in ends:
            bottom = frame.bottom if self.outline.is_upright else height - top
            cell.draw(marks, x + left + INSET, y + (top + bottom - cell.height) / 2)
        heights, top = self._row_heights(), y + frame.top
        spare = (frame.bottom - frame.top - sum(heights)) / len(heights)
        for index, (row, tall) in enumerate(zip(self.rows, heights, strict=True)):
            if index:
                marks.append(Line(x + frame.inner_left, top, x + frame.inner_right, top))
            _draw_row(marks, row, x + frame.inner_left, top, tall + spare, spare / 2 + PAD)
            top += tall + spare

    def _make_frame(self, height: float) -> Frame:
        outline, (left, right) = self.outline, self.ends
        top, bottom, tops = outline.above, height - outline.below, []
        if outline.is_upright:
            # Spare height goes to the dome or the nose first.
            top += min(height - self.height, MOST_DOME)
        for cell in self.ends:
            tall = min(max(cell.height + 4 * PAD, (bottom - top) * END_SHARE), bottom - top)
            tops.append(bottom - tall if outline.is_upright else (height - tall) / 2)
        right_edge = self.width - outline.right
        inner = outline.left + left.width + 2 * INSET, right_edge - right.width - 2 * INSET
        return Frame(self.width, height, outline.left, *inner, right_edge, top, bottom, tops[0], tops[1])


def _draw_row(marks: list[Mark], row: list[Cell], x: float, y: float, height: float, above: float) -> None:
    for index, cell in enumerate(row):
        if index:
            marks.append(Line(x, y + 1, x, y + height - 1))
        cell.draw(marks, x + INSET, y + above)
        x += cell.width + 2 * INSET


def lowest_plan(facings: HullFacings, outline: Outline, width: float, size: float) -> Plan | None:
    """Find the arrangement of pips of this size that takes the least height, if any fits the width."""
    return min(_try_plans(facings, outline, width, size), key=lambda plan: plan.height, default=None)


def _try_plans(facings: HullFacings, outline: Outline, width: float, size: float) -> Iterator[Plan]:
    ends = facings.left, facings.right
    for across in END_ROWS:
        end = max(least_width(facing, size, across) for facing in ends)
        middle = width - outline.left - outline.right - 2 * end - 4 * INSET
        rows = []
        for row in (facings.upper, [facings.core], facings.lower):
            each = middle / len(row) - 2 * INSET
            rows.append([Cell.fitted(facing, size, each, facing is facings.core) for facing in row])
        if any(cell.is_too_narrow for row in rows for cell in row):
            return
        yield Plan(outline, width, (Cell(ends[0], size, across, end), Cell(ends[1], size, across, end)), rows)
        if across >= max(facing.pips for facing in ends):
            return
