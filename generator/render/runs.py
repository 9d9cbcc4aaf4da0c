"""Runs of things to cross off with a pen: pips in fives, and tick boxes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.render import fonts
from generator.render.expressions import as_text
from generator.render.lettering import aligned, center_baseline
from generator.render.marks import FIVES_GAP, MM, PIP_PITCH, Box, Mark, Pips, make_cross

BOX_GAP = 1.6
PIP_SIZE = 3 * MM


def pip_offset(index: int, size: float) -> float:
    return (index * PIP_PITCH + index // 5 * FIVES_GAP) * size


def pips_length(count: int, size: float) -> float:
    return pip_offset(count - 1, size) + size if count else 0


class PipRun(NamedTuple):
    number: int
    crossed: int = 0
    size: float = PIP_SIZE
    square: bool = False
    down: bool = False

    def length(self, count: int) -> float:
        return pips_length(count, self.size)

    def draw(self, marks: list[Mark], x: float, y: float, start: int, stop: int) -> None:
        def corner(index: int) -> tuple[float, float]:
            offset = pip_offset(index - start, self.size)
            return (x, y + offset) if self.down else (x + offset, y)

        for first in range(start, stop, 5):
            marks.append(Pips(*corner(first), self.size, min(5, stop - first), self.square, self.down))
        for index in range(start, min(stop, self.crossed)):
            marks += make_cross(*corner(index), self.size, self.size)


class BoxRun(NamedTuple):
    labels: Sequence[str]
    crossed: int
    size: float
    box_width: float
    # How many of the last boxes are tinted.
    tinted: int = 0

    @classmethod
    def from_values(cls, boxes: Any, crossed: Any, size: float, tinted: int = 0) -> "BoxRun":
        """`boxes` is a count, or a label for each box."""
        labels = [""] * boxes if isinstance(boxes, int) else [as_text(label) for label in boxes or ()]
        widest = max(map(fonts.width, labels), default=0) * _label_size(size)
        return cls(labels, int(crossed or 0), size, max(size, widest + 3.5), tinted)

    @property
    def number(self) -> int:
        return len(self.labels)

    def length(self, count: int) -> float:
        return count * (self.box_width + BOX_GAP) - BOX_GAP if count else 0

    def draw(self, marks: list[Mark], x: float, y: float, start: int, stop: int) -> None:
        size = _label_size(self.size)
        for index in range(start, stop):
            left = x + (index - start) * (self.box_width + BOX_GAP)
            fill = "tint" if index >= self.number - self.tinted else None
            marks.append(Box(left, y, self.box_width, self.size, fill, "ink", 1.8))
            if label := self.labels[index]:
                baseline = center_baseline(y, self.size, size)
                marks.append(aligned(left + self.box_width / 2, baseline, label, size, False, "muted"))
            if index < self.crossed:
                marks += make_cross(left, y, self.box_width, self.size)


Run = PipRun | BoxRun


def count_per_line(run: Run, room: float) -> int:
    """All of the run if it fits; otherwise a round number, so that lines are easy to count."""
    counts = (run.number, 40, 30, 20, 10, 5, 4, 3, 2)
    return next(
        (count for count in counts if 0 < count <= run.number and run.length(count) <= room + 0.01), 1
    )


def _label_size(box: float) -> float:
    return max(fonts.SMALLEST_SIZE, min(box * 0.56, 9))
