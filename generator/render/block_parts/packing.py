"""Sets out a zone's round and square pips in rows or columns of fives."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from generator.render.block_parts.runs import TOTALS_WIDTH, PipRun, measure_pips
from generator.render.marks import PIP_PITCH, Mark
from generator.render.text.lettering import align_text, center_baseline

# Between a zone's round pips and its square ones, as a share of a pip's size.
ROUND_SQUARE_GAP = 0.28
PER_LINE, PER_LINE_WITH_TOTALS = (5, 10, 15, 20), (10, 20, 5, 30)
# This many round pips or more get a running total on each line.
TOTALS_FROM = 51


class Grid(NamedTuple):
    """Where one kind of pip goes, from the corner of the arrangement."""

    x: float
    y: float
    per_line: int
    down: bool
    totals: bool = False


class Arrangement(NamedTuple):
    """One way to set out a zone's round and square pips, and the room that it takes."""

    width: float
    height: float
    circles: Grid
    squares: Grid


@lru_cache(maxsize=4096)
def list_arrangements(circles: int, squares: int, size: float) -> tuple[Arrangement, ...]:
    """List the ways to set out a zone in fives, the easiest to count first: rows, then columns."""
    gap = size * (ROUND_SQUARE_GAP + PIP_PITCH - 1) if circles and squares else 0
    if circles >= TOTALS_FROM:
        return tuple(_arrange_in_rows(circles, squares, size, gap, count) for count in PER_LINE_WITH_TOTALS)
    found = [_arrange_in_rows(circles, squares, size, gap, count) for count in PER_LINE]
    for count in PER_LINE:
        found += _arrange_in_columns(circles, squares, size, gap, count)
    return tuple(found)


def draw_grid(marks: list[Mark], x: float, y: float, grid: Grid, run: PipRun) -> None:
    """Draw a run of pips in lines, from the corner of its arrangement."""
    if grid.down:
        run = run._replace(down=True)
    for line, start in enumerate(range(0, run.number, grid.per_line)):
        step, stop = line * run.size * PIP_PITCH, min(start + grid.per_line, run.number)
        left, top = (x + grid.x + step, y + grid.y) if grid.down else (x + grid.x, y + grid.y + step)
        run.draw(marks, left, top, start, stop)
        if grid.totals:
            right = left + run.length(grid.per_line) + TOTALS_WIDTH
            marks.append(
                align_text(right, center_baseline(top, run.size, 6), str(stop), 6, False, "muted", 1)
            )


def _arrange_in_rows(circles: int, squares: int, size: float, gap: float, per_line: int) -> Arrangement:
    """Put the circles above the squares."""
    totals = circles >= TOTALS_FROM
    circles_width, circles_height = _measure_grid(circles, per_line, size)
    squares_width, squares_height = _measure_grid(squares, per_line, size)
    totals_width = TOTALS_WIDTH if totals else 0
    circles_x = 0 if totals else max(squares_width - circles_width, 0) / 2
    squares_x = max(circles_width - squares_width, 0) / 2
    return Arrangement(
        width=max(circles_width + totals_width, squares_width),
        height=circles_height + gap + squares_height,
        circles=Grid(circles_x, 0, per_line, False, totals),
        squares=Grid(squares_x, circles_height + gap, per_line, False),
    )


def _arrange_in_columns(
    circles: int, squares: int, size: float, gap: float, per_line: int
) -> list[Arrangement]:
    """Put the circles beside the squares, and then above them."""
    circles_height, circles_width = _measure_grid(circles, per_line, size)
    squares_height, squares_width = _measure_grid(squares, per_line, size)
    side_by_side = Arrangement(
        width=circles_width + gap + squares_width,
        height=max(circles_height, squares_height),
        circles=Grid(0, 0, per_line, True),
        squares=Grid(circles_width + gap, 0, per_line, True),
    )
    width = max(circles_width, squares_width)
    stacked = Arrangement(
        width=width,
        height=circles_height + gap + squares_height,
        circles=Grid((width - circles_width) / 2, 0, per_line, True),
        squares=Grid((width - squares_width) / 2, circles_height + gap, per_line, True),
    )
    return [side_by_side, stacked]


def _measure_grid(count: int, per_line: int, size: float) -> tuple[float, float]:
    """Measure a grid along its lines, and across them."""
    if not count:
        return 0, 0
    lines = ceil(count / per_line)
    return measure_pips(min(count, per_line), size), size * (PIP_PITCH * (lines - 1) + 1)
