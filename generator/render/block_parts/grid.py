"""The columns of a table: sharing a width among them, and joining those that a cell spans."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Column(NamedTuple):
    """A stretch of a table's width, measured from the table's left edge."""

    left: float
    width: float

    @property
    def center(self) -> float:
        """The middle of the column."""
        return self.left + self.width / 2

    @property
    def right(self) -> float:
        """The right edge of the column."""
        return self.left + self.width


def spread_columns(needs: Sequence[float], left: float, right: float, gap: float = 0) -> list[Column]:
    """Fill the room between two edges. Each column gets its need, and an equal share of what is spare."""
    spare = (right - left - sum(needs) - gap * (len(needs) - 1)) / len(needs)
    columns = []
    for need in needs:
        columns.append(Column(left, need + spare))
        left += need + spare + gap
    return columns


def span_columns(columns: Sequence[Column], spans: Iterable[int]) -> list[Column]:
    """Give the place of each cell of a row, from the left, given how many columns each spans."""
    cells, first = [], 0
    for span in spans:
        left, right = columns[first].left, columns[first + span - 1].right
        cells.append(Column(left, right - left))
        first += span
    return cells
