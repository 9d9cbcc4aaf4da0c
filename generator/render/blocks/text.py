"""Paragraphs, each with an optional lead in bold."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.blocks.repeat import compile_rows
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room
from generator.render.lettering import ALIGN, aligned
from generator.render.marks import Mark, Text
from generator.render.options import Options
from generator.render.strips import Strip, place_strips

KEYS = ("rows", "lead", "says", "right", "size", "color", "bold", "align")


class TextStyle(NamedTuple):
    """The largest size, colour, weight and alignment of paragraphs."""

    size: float
    color: str
    bold: bool
    align: float


class _TextLine(NamedTuple):
    lead: str
    text: str
    right: str
    style: TextStyle
    size: float
    space_above: float
    width: float

    def draw(self, marks: list[Mark], x: float, y: float) -> None:
        """Draw the line, with any lead before it and any text at the right edge."""
        size, (_, color, bold, align) = self.size, self.style
        baseline = y + self.space_above + size * 0.92
        indent = _measure_lead(self.lead, size)
        left = x + (self.width - indent - fonts.width(self.text, bold) * size) * align
        if self.lead:
            marks.append(Text(left, baseline, self.lead, size, True, "ink" if color == "muted" else color))
        if self.text:
            marks.append(Text(left + indent, baseline, self.text, size, bold, color))
        if self.right:
            marks.append(aligned(x + self.width, baseline, self.right, size, False, color, 1))


def _measure_lead(lead: str, size: float) -> float:
    return fonts.width(f"{lead} ", True) * size if lead else 0


class Paragraphs(NamedTuple):
    """Paragraphs in one style, which may break between any two lines."""

    # Each is (lead, text).
    paragraphs: list[tuple[str, str]]
    style: TextStyle
    # Set against the right edge, on the first line.
    right: str = ""

    def place(self, room: Room) -> Placed | None:
        """Lay out as many lines as fit."""
        return place_strips(self._make_strips(room), room)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        size = max(min(self.style.size, room.density.size - 0.5), fonts.SMALLEST_SIZE)
        right = self.right
        width = room.width
        if right:
            width -= fonts.width(right) * size + 8
        for index, (lead, text) in enumerate(self.paragraphs):
            if fonts.width(lead, True) * size > width * 0.8:
                lead, text = "", f"{lead} {text}"
            lines = fonts.wrap(text, self.style.bold, size, width, _measure_lead(lead, size))
            space_above = room.density.padding * 0.45 if index else 0
            for number, line in enumerate(lines):
                printed = _TextLine(lead, line, right, self.style, size, space_above, room.width)
                resume = partial(self._resume_at, index, lines, number)
                yield Strip(size * fonts.LEADING + space_above, printed.draw, resume)
                # These belong to a first line only.
                lead, right, space_above = "", "", 0

    def _resume_at(self, index: int, lines: list[str], number: int) -> "Paragraphs":
        first = ("", " ".join(lines[number:])) if number else self.paragraphs[index]
        return Paragraphs([first, *self.paragraphs[index + 1 :]], self.style)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `text` block."""
    rows = compile_rows(options)
    lead, says, right = options.wording("lead"), options.wording("says", None), options.wording("right")
    align = ALIGN[options.choice("align", list(ALIGN))]
    style = TextStyle(options.length("size", 9), options.text("color", "ink"), options.flag("bold"), align)

    def make(scope: Scope) -> Paragraphs | None:
        paragraphs = [(lead(row), text) for row in rows(scope) if (text := says(row))]
        return Paragraphs(paragraphs, style, right(scope)) if paragraphs else None

    return make
