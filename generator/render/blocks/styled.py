"""A table's cell of text with more to it: a fill, a figure that it replaces, or a small word after it."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.lettering import center_baseline
from generator.render.marks import Box, Line, Mark, Text

SMALL_SIZE, WAS_SIZE = 6.0, 6.5
WORD_GAP = 2.2


class Styled(NamedTuple):
    """Text with a shorter form for a crowded card, and what stands around it."""

    full: str
    short: str
    # Struck out, before the text.
    was: str = ""
    # Small and grey, after the text or below it.
    tail: str = ""
    fill: str = ""
    bold: bool = False

    @property
    def was_width(self) -> float:
        """The room that the struck text takes."""
        return fonts.width(self.was) * WAS_SIZE + WORD_GAP if self.was else 0

    @property
    def tail_width(self) -> float:
        """The room that the tail takes."""
        return fonts.width(self.tail) * SMALL_SIZE + WORD_GAP if self.tail else 0

    def fit(self, size: float, width: float, roomy: bool) -> "StyledLines":
        """Break it into lines. The short form is used where the full one needs more than the card allows."""
        fitted = self._wrap(self.full, size, width)
        if self.short != self.full and len(fitted.lines) + fitted.tail_below > (2 if roomy else 1):
            return self._wrap(self.short, size, width)
        return fitted

    def _wrap(self, text: str, size: float, width: float) -> "StyledLines":
        if not (self.was or self.tail):
            return StyledLines(self, fonts.wrap(text, self.bold, size, width), size, [], False)
        was_above = self.was_width > width * 0.6
        indent = 0 if was_above else self.was_width
        lines = fonts.wrap(text, self.bold, size, width, indent)
        last = fonts.width(lines[-1], self.bold) * size + (indent if len(lines) == 1 else 0)
        above = fonts.wrap(self.was, False, WAS_SIZE, width) if was_above else []
        return StyledLines(
            self, lines, size, above, bool(self.tail) and last + self.tail_width > width + 0.01
        )


class StyledLines(NamedTuple):
    """A styled cell, fitted to its column."""

    cell: Styled
    lines: list[str]
    size: float
    # The struck text, where it is too long to stand before the first line.
    above: list[str]
    tail_below: bool

    @property
    def height(self) -> float:
        """The height of all its lines."""
        small = len(self.above) * WAS_SIZE + self.tail_below * SMALL_SIZE
        return len(self.lines) * self.size * fonts.LEADING + small

    def draw(self, marks: list[Mark], x: float, top: float, color: str, align: float) -> None:
        """Draw the lines from `top`, with the share `align` of each to the left of x."""
        cell, size, step = self.cell, self.size, self.size * fonts.LEADING
        for text in self.above:
            _strike(marks, x - fonts.width(text) * WAS_SIZE * align, top + WAS_SIZE * 0.9, text)
            top += WAS_SIZE
        baseline = center_baseline(top, step, size) - step
        before = 0 if self.above else cell.was_width
        for number, line in enumerate(self.lines, 1):
            baseline += step
            after = cell.tail_width if number == len(self.lines) and not self.tail_below else 0
            width = fonts.width(line, cell.bold) * size
            left = x - (before + width + after) * align
            if before:
                _strike(marks, left, baseline, cell.was)
            marks.append(Text(left + before, baseline, line, size, cell.bold, color))
            if after:
                marks.append(
                    Text(left + before + width + WORD_GAP, baseline, cell.tail, SMALL_SIZE, False, "muted")
                )
            before = 0
        if self.tail_below:
            left = x - (cell.tail_width - WORD_GAP) * align
            marks.append(Text(left, baseline + SMALL_SIZE + 0.9, cell.tail, SMALL_SIZE, False, "muted"))


def make_fill(left: float, top: float, width: float, height: float, fill: str) -> Box:
    """Make the tinted ground of a cell, a little inside it."""
    inset = min(max(height - 9, 0) * 0.2 + 0.6, 3)
    return Box(left + 0.6, top + inset, width - 1.2, height - 2 * inset, fill, None, 1.5)


def _strike(marks: list[Mark], left: float, baseline: float, text: str) -> None:
    right = left + fonts.width(text) * WAS_SIZE
    marks.append(Text(left, baseline, text, WAS_SIZE, False, "muted"))
    marks.append(Line(left - 0.6, baseline - 1, right + 0.6, baseline - WAS_SIZE * 0.55, "warning", 0.8))
