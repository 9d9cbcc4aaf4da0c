"""Where counters sit, so that every cut is one straight line across them all."""

from collections.abc import Iterator
from math import ceil, sqrt
from typing import NamedTuple

from generator.render.marks import MM, Line, Point

# How far a cut's line runs past the counters, to lay a ruler by.
OVERHANG = 2 * MM
CUT_COLOR, CUT_WEIGHT = "muted", 0.3
# A length that is meant to fit exactly may be over by this.
SLACK = 0.01


class Grid(NamedTuple):
    """Rows of rectangles, or of flat-topped hexes that touch at their points."""

    width: float
    height: float
    is_hex: bool

    @classmethod
    def of_hexes(cls, across_flats: float) -> "Grid":
        """Make a grid of regular hexes."""
        return cls(across_flats * 2 / sqrt(3), across_flats, True)

    def arrange(self, count: int, width: float, height: float) -> list[Point]:
        """Give the centres of as many of `count` counters as fit, from the corner of the first."""
        centres: list[Point] = []
        for row in range(int((height - 2 * OVERHANG + SLACK) // self.height)):
            indent = self.width / 2 if self.is_hex and row % 2 else 0
            columns = int((width - 2 * OVERHANG - indent + SLACK) // self.width)
            for column in range(min(columns, count - len(centres))):
                centres.append((indent + (column + 0.5) * self.width, (row + 0.5) * self.height))
        return centres

    def measure(self, centres: list[Point]) -> Point:
        """Give the width and the height that counters at these centres cover."""
        return max(x for x, _ in centres) + self.width / 2, centres[-1][1] + self.height / 2

    def cuts(self, centres: list[Point], left: float, top: float) -> Iterator[Line]:
        """Give the lines that free these counters, with the first one's corner at `left`, `top`."""
        width, height = self.measure(centres)
        level = [row * self.height for row in range(round(height / self.height) + 1)]
        ends = [((-OVERHANG, y), (width + OVERHANG, y)) for y in level]
        ends += self._slanting_cuts(width, height) if self.is_hex else self._upright_cuts(width, height)
        for (x1, y1), (x2, y2) in ends:
            yield Line(left + x1, top + y1, left + x2, top + y2, CUT_COLOR, CUT_WEIGHT)

    def _upright_cuts(self, width: float, height: float) -> Iterator[tuple[Point, Point]]:
        for column in range(round(width / self.width) + 1):
            yield (column * self.width, -OVERHANG), (column * self.width, height + OVERHANG)

    def _slanting_cuts(self, width: float, height: float) -> Iterator[tuple[Point, Point]]:
        """Two cuts cross wherever hexes of the first row touch, or would if it were longer."""
        middle, beyond = self.height / 2, ceil(height / self.height / 2)
        for column in range(-beyond, ceil(width / self.width) + beyond + 1):
            x = column * self.width
            for slope in (sqrt(3), -sqrt(3)):
                at_sides = sorted(middle + (edge - x) * slope for edge in (-OVERHANG, width + OVERHANG))
                first, last = max(at_sides[0], -OVERHANG), min(at_sides[1], height + OVERHANG)
                # A shorter one only clips a corner of the waste.
                if last - first > middle:
                    yield (x + (first - middle) / slope, first), (x + (last - middle) / slope, last)
