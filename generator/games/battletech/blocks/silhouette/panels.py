"""Pips set out in fives, alone or under their location's label."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette.labels import Form, Lettering, make_label
from generator.games.battletech.blocks.silhouette.locations import Location
from generator.render.block_parts import packing
from generator.render.block_parts.runs import PipRun, measure_pips
from generator.render.marks import PIP_PITCH, Line, Mark

BELOW_LABEL = 1.5


class PipGrid(NamedTuple):
    """Pips whose x is from their centre, and whose y is from their top."""

    width: float
    height: float
    marks: tuple[Mark, ...]


# A label over a grid is measured and placed in the same way.
Panel = PipGrid


def move_marks(marks: Iterable[Mark], x: float, y: float) -> list[Mark]:
    """Give these marks, moved."""
    moved: list[Mark] = []
    for mark in marks:
        if type(mark) is Line:
            moved.append(Line(mark.x1 + x, mark.y1 + y, mark.x2 + x, mark.y2 + y, *mark[4:]))
        else:
            # Every other mark starts with its x and y. This is four times as fast as `_replace`.
            moved.append(tuple.__new__(type(mark), (mark[0] + x, mark[1] + y) + mark[2:]))  # noqa: RUF005
    return moved


@lru_cache(maxsize=2048)
def make_columns(run: PipRun, size: float) -> PipGrid:
    """Set out pips in columns of five."""
    width = size * (PIP_PITCH * (ceil(run.number / 5) - 1) + 1) if run.number else 0
    marks: list[Mark] = []
    packing.draw_grid(marks, -width / 2, 0, packing.Grid(0, 0, 5, down=True), run._replace(size=size))
    return PipGrid(width, measure_pips(min(run.number, 5), size), tuple(marks))


@lru_cache(maxsize=2048)
def make_grid(armor: PipRun, structure: PipRun, size: float, room: float) -> PipGrid | None:
    """Set out armor and structure in the least height that the room allows. Without one, in rows of five."""
    arrangements = packing.list_arrangements(armor.number, structure.number, size)
    if room:
        narrow_enough = [each for each in arrangements if each.width <= room]
        arrangements = (min(narrow_enough, key=_rank_arrangement),) if narrow_enough else ()
    if not arrangements:
        return None
    width, height, circles, squares = arrangements[0]
    marks: list[Mark] = []
    packing.draw_grid(marks, -width / 2, 0, circles, armor._replace(size=size))
    packing.draw_grid(marks, -width / 2, 0, squares, structure._replace(size=size))
    return PipGrid(width, height, tuple(marks))


def _rank_arrangement(arrangement: packing.Arrangement) -> tuple[bool, float]:
    """Rows are easier to count than columns."""
    return arrangement.circles.down, arrangement.height


@lru_cache(maxsize=2048)
def make_panel(
    location: Location, lettering: Lettering, form: Form, size: float, room: float
) -> Panel | None:
    """Put a label over its pips, or return None if they are wider than the room."""
    label = make_label(location, lettering, form, room or measure_pips(5, size) + 2)
    if room and label.width > room:
        label = make_label(location, lettering, "stack", room)
    if form in ("beside", "brief") and 0 < location.armor.number + location.structure.number <= 5:
        grid = _make_one_row(location.armor, location.structure, size)
        if room and grid and grid.width > room:
            grid = make_grid(location.armor, location.structure, size, room)
    else:
        grid = make_grid(location.armor, location.structure, size, room)
    if grid is None or (room and label.width > room):
        return None
    top = label.height + BELOW_LABEL
    marks = (*label.marks, *move_marks(grid.marks, 0, top))
    return Panel(max(label.width, grid.width), top + grid.height, marks)


def _make_one_row(armor: PipRun, structure: PipRun, size: float) -> PipGrid | None:
    width = measure_pips(armor.number + structure.number, size)
    marks: list[Mark] = []
    armor._replace(size=size).draw(marks, -width / 2, 0, 0, armor.number)
    after_armor = armor.number * size * PIP_PITCH - width / 2
    structure._replace(size=size).draw(marks, after_armor, 0, 0, structure.number)
    return PipGrid(width, size, tuple(marks))
