"""Fitting words into the places that a counter's picture keeps for them."""

from itertools import pairwise
from typing import NamedTuple

from generator.render import fonts
from generator.render.lettering import aligned
from generator.render.marks import Point, Text
from generator.render.svg import Caption

ELLIPSIS = "…"
# From one baseline to the next, as a share of the type's size. Counters are set tighter than cards.
LEADING = 1.06
BELOW_SIZE = 6.2
SIZE_STEP = 0.2


class Slot(NamedTuple):
    """A place for words: the style and start of its first line, and the corners of its room, in points."""

    style: Caption
    corners: list[Point]

    def fill(self, text: str, below: str = "") -> list[Text]:
        """Set text as large as fits, and cut it short only if it must. `below` has the line that is left."""
        if below:
            size = fonts.fit_size(text, self.style.bold, self.style.size, self._width_at(self.style.y))
            marks = self._set_lines(text, size)
            return marks if len(marks) > 1 else marks + self._slot_below().fill(below)
        size = self.style.size
        while size > fonts.SMALLEST_SIZE and not self._holds(text, size):
            size = max(size - SIZE_STEP, fonts.SMALLEST_SIZE)
        return self._set_lines(text, size)

    def _slot_below(self) -> "Slot":
        baseline = self.style.y + (self.style.size + BELOW_SIZE) / 2 * LEADING
        return self._replace(
            style=self.style._replace(y=baseline, size=BELOW_SIZE, bold=False, color="muted")
        )

    def _holds(self, text: str, size: float) -> bool:
        """Tell whether every word fits whole."""
        return " ".join(mark.text for mark in self._set_lines(text, size)) == text

    def _set_lines(self, text: str, size: float) -> list[Text]:
        style, marks = self.style, []
        baseline = style.y
        while text and (room := self._width_at(baseline)):
            line = fonts.wrap(text, style.bold, size, room)[0]
            next_baseline = baseline + size * LEADING
            text = text.removeprefix(line).lstrip()
            if text and not self._width_at(next_baseline):
                line = _cut_short(line, style.bold, size, room)
            marks.append(aligned(style.x, baseline, line, size, style.bold, style.color, style.align))
            baseline = next_baseline
        return marks

    def _width_at(self, y: float) -> float:
        """Measure the room along a baseline, which is 0 outside it. A slot without corners has no limit."""
        if not self.corners:
            return float("inf")
        crossings = []
        for (x1, y1), (x2, y2) in pairwise([*self.corners, self.corners[0]]):
            if min(y1, y2) < y <= max(y1, y2):
                crossings.append(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
        return max(crossings, default=0) - min(crossings, default=0)


def _cut_short(line: str, bold: bool, size: float, room: float) -> str:
    kept = fonts.wrap(line, bold, size, room - fonts.width(ELLIPSIS, bold) * size)[0]
    return kept.rstrip(",") + ELLIPSIS
