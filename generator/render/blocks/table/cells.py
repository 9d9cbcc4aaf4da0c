"""The kinds of cell that only a table has: a line to write on, styled text, and a ladder."""

from collections.abc import Iterable
from math import ceil
from typing import Any, NamedTuple

from generator.render.block_parts.runs import BoxRun, PipRun
from generator.render.marks import Box, Line, Mark, Picture, Text
from generator.render.templates.expressions import as_text
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline

SMALL_SIZE, WAS_SIZE = fonts.SMALLEST_SIZE, 6.5
WORD_GAP = 2.2
RUNG_HEIGHT, RUNG_LEADING, RUNG_INSET, RUNG_GAP = 12.4, 1.4, 1.5, 2.0
LARGEST_RUNG_TYPE = 9.0
# Of the upper and the lower small figure of a rung.
SMALL_COLORS = ("muted", "warning")


class Blank(NamedTuple):
    """A line to write on, after any text."""

    text: str
    length: float


class Styled(NamedTuple):
    """Text with a shorter form for a crowded card, and any fill, struck figure or small word beside it."""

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


class Ladder(NamedTuple):
    """A cell of numbered rungs to look a figure up in, which are of one width and wrap like words."""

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
        return (label + small) * SMALL_SIZE + value * min(size, LARGEST_RUNG_TYPE) + 5 * RUNG_INSET + RUNG_GAP

    def height(self, size: float, width: float) -> float:
        """Measure the height of the rungs when wrapped to a width."""
        lines = ceil(len(self.rungs) / self._count_across(size, width))
        return lines * (RUNG_HEIGHT + RUNG_LEADING) - RUNG_LEADING

    def draw(self, marks: list[Mark], x: float, y: float, size: float, width: float) -> None:
        """Draw the rungs, wrapped to a width."""
        across, size = self._count_across(size, width), min(size, LARGEST_RUNG_TYPE)
        tab = self.widest[0] * SMALL_SIZE + 2 * RUNG_INSET
        for index, (label, value, *small) in enumerate(self.rungs):
            left = x + index % across * self.pitch(size)
            top = y + index // across * (RUNG_HEIGHT + RUNG_LEADING)
            end = left + tab + RUNG_INSET + self.widest[1] * size
            marks.append(Box(left, top, tab, RUNG_HEIGHT, "panel", None, 1.8))
            marks.append(Box(left, top, self.pitch(size) - RUNG_GAP, RUNG_HEIGHT, None, "rule", 1.8))
            baseline = center_baseline(top, RUNG_HEIGHT, SMALL_SIZE)
            marks.append(align_text(left + tab / 2, baseline, label, SMALL_SIZE, True, "accent"))
            marks.append(
                align_text(end, center_baseline(top, RUNG_HEIGHT, size), value, size, True, "ink", 1)
            )
            for line, (text, color) in enumerate(zip(small, SMALL_COLORS, strict=True)):
                if text:
                    baseline = center_baseline(
                        top + 0.7 + line * (RUNG_HEIGHT / 2 - 0.7), RUNG_HEIGHT / 2 - 0.7, SMALL_SIZE
                    )
                    marks.append(align_text(end + RUNG_INSET, baseline, text, SMALL_SIZE, False, color, 0))

    def _count_across(self, size: float, width: float) -> int:
        return max(int((width + RUNG_GAP) / self.pitch(size) + 0.01), 1)


Cell = str | Styled | Blank | BoxRun | PipRun | Picture | Ladder


def make_fill(left: float, top: float, width: float, height: float, fill: str) -> Box:
    """Make the tinted ground of a cell, a little inside it."""
    inset = min(max(height - 9, 0) * 0.2 + 0.6, 3)
    return Box(left + 0.6, top + inset, width - 1.2, height - 2 * inset, fill, None, 1.5)


def _strike(marks: list[Mark], left: float, baseline: float, text: str) -> None:
    right = left + fonts.width(text) * WAS_SIZE
    marks.append(Text(left, baseline, text, WAS_SIZE, False, "muted"))
    marks.append(Line(left - 0.6, baseline - 1, right + 0.6, baseline - WAS_SIZE * 0.55, "warning", 0.8))


def _measure_widest(rungs: list[list[str]], part: int) -> float:
    """Measure the widest of one part of the rungs, at one point."""
    # Two digits at least, so that the rungs of one row line up with those of the next.
    texts = ["00", *(rung[part] for rung in rungs)]
    bold = part < 2
    return max(fonts.width(text, bold) for text in texts)
