"""A look-up ladder in a table's cell: numbered rungs that wrap like words."""

from collections.abc import Iterable
from math import ceil
from typing import Any, NamedTuple

from generator.render import fonts
from generator.render.expressions import as_text
from generator.render.lettering import aligned, center_baseline
from generator.render.marks import Box, Mark

HEIGHT, LEADING = 12.4, 1.4
SMALL_SIZE, LARGEST_SIZE = fonts.SMALLEST_SIZE, 9.0
INSET, RUNG_GAP = 1.5, 2.0
SMALL_COLORS = ("muted", "warning")


class Ladder(NamedTuple):
    """The rungs of one cell, all of one width."""

    # Each is a label, a value, and up to two small figures that stand one above the other.
    rungs: list[list[str]]
    # The widest label, value and small figure, at one point.
    widest: tuple[float, float, float]

    @classmethod
    def from_values(cls, rungs: Iterable[Iterable[Any]]) -> "Ladder":
        """Make a ladder from a list of up to four values for each rung."""
        texts = [[*map(as_text, rung), "", "", ""][:4] for rung in rungs]
        label, value, *small = [_measure_widest(texts, part) for part in range(4)]
        return cls(texts, (label, value, max(small)))

    def pitch(self, size: float) -> float:
        """Measure from the start of one rung to the start of the next."""
        label, value, small = self.widest
        return (label + small) * SMALL_SIZE + value * min(size, LARGEST_SIZE) + 5 * INSET + RUNG_GAP

    def height(self, size: float, width: float) -> float:
        """Measure the height of the rungs when wrapped to a width."""
        lines = ceil(len(self.rungs) / self._count_across(size, width))
        return lines * (HEIGHT + LEADING) - LEADING

    def draw(self, marks: list[Mark], x: float, y: float, size: float, width: float) -> None:
        """Draw the rungs, wrapped to a width."""
        across, size = self._count_across(size, width), min(size, LARGEST_SIZE)
        tab = self.widest[0] * SMALL_SIZE + 2 * INSET
        for index, (label, value, *small) in enumerate(self.rungs):
            left = x + index % across * self.pitch(size)
            top = y + index // across * (HEIGHT + LEADING)
            end = left + tab + INSET + self.widest[1] * size
            marks.append(Box(left, top, tab, HEIGHT, "panel", None, 1.8))
            marks.append(Box(left, top, self.pitch(size) - RUNG_GAP, HEIGHT, None, "rule", 1.8))
            marks.append(
                aligned(
                    left + tab / 2,
                    center_baseline(top, HEIGHT, SMALL_SIZE),
                    label,
                    SMALL_SIZE,
                    True,
                    "accent",
                )
            )
            marks.append(aligned(end, center_baseline(top, HEIGHT, size), value, size, True, "ink", 1))
            for line, (text, color) in enumerate(zip(small, SMALL_COLORS, strict=True)):
                if text:
                    baseline = center_baseline(
                        top + 0.7 + line * (HEIGHT / 2 - 0.7), HEIGHT / 2 - 0.7, SMALL_SIZE
                    )
                    marks.append(aligned(end + INSET, baseline, text, SMALL_SIZE, False, color, 0))

    def _count_across(self, size: float, width: float) -> int:
        return max(int((width + RUNG_GAP) / self.pitch(size) + 0.01), 1)


def _measure_widest(rungs: list[list[str]], part: int) -> float:
    # Two digits at least, so that the rungs of one row line up with those of the next.
    texts = ["00", *(rung[part] for rung in rungs)]
    bold = part < 2
    return max(fonts.width(text, bold) for text in texts)
