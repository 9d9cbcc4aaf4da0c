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


class Slot(NamedTuple):
    """A place for words: the style and start of its first line, and the corners of its room, in points."""

    style: Caption
    corners: list[Point]

    def fill(self, text: str, below: str) -> list[Text]:
        """Set text, which shrinks, then wraps, and only then is cut short. `below` has the lines left."""
        style = self.style
        size = fonts.fit_size(text, style.bold, style.size, self._width_at(style.y))
        marks = self._set_lines(text, style._replace(size=size))
        if below and len(marks) == 1:
            small = style._replace(size=BELOW_SIZE, bold=False, color="muted")
            small = small._replace(y=style.y + (style.size + BELOW_SIZE) / 2 * LEADING)
            marks += Slot(small, self.corners).fill(below, "")
        return marks

    def _set_lines(self, text: str, style: Caption) -> list[Text]:
        marks, baseline = [], style.y
        while text and (room := self._width_at(baseline)):
            line = fonts.wrap(text, style.bold, style.size, room)[0]
            next_baseline = baseline + style.size * LEADING
            if line != text and not self._width_at(next_baseline):
                line = _shorten(text, style, room)
            marks.append(aligned(style.x, baseline, line, style.size, style.bold, style.color, style.align))
            text, baseline = text[len(line) :].lstrip(), next_baseline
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


def _shorten(text: str, style: Caption, room: float) -> str:
    kept = 0
    while fonts.width(text[: kept + 1] + ELLIPSIS, style.bold) * style.size <= room and kept < len(text):
        kept += 1
    return text[:kept].rstrip(" ,") + ELLIPSIS
