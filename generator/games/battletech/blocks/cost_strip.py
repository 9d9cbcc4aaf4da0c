"""A table of two lines for looking one figure up by another, such as a cost by distance."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.render.block_parts.grid import spread_columns
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Line, Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_text
from generator.render.text.transcription import TextTable

KEYS = ("above", "below", "pairs")
SMALL, LARGE = 6.4, 7.8
HEIGHT = 16.5


class CostStrip(NamedTuple):
    """A strip of two lines: the label of each, and the upper and lower text of each column."""

    above: str
    below: str
    pairs: list[tuple[str, str]]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole strip, or nothing."""
        indent = max(fonts.width(self.above), fonts.width(self.below)) * SMALL + 2
        widths = [max(fonts.width(key) * SMALL, fonts.width(cost, True) * LARGE) for key, cost in self.pairs]
        columns = spread_columns(widths, indent, room.width)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Text(x, y + 5.6, self.above, SMALL, False, "muted"))
            marks.append(Text(x, y + 14.6, self.below, SMALL, False, "muted"))
            marks.append(Line(x + indent, y + 7.4, x + room.width, y + 7.4))
            for (key, cost), column in zip(self.pairs, columns, strict=True):
                marks.append(align_text(x + column.center, y + 5.6, key, SMALL, False, "muted"))
                marks.append(align_text(x + column.center, y + 14.8, cost, LARGE, True))

        return lay_out_whole(HEIGHT, draw, room)

    def transcribe(self) -> Iterator[TextTable]:
        """Give the two lines as a table."""
        keys, costs = zip(*self.pairs, strict=True)
        yield TextTable([self.above, *keys], [[self.below, *costs]])


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `cost_strip` block."""
    above, below, pairs = options.wording("above"), options.wording("below"), options.repeats("pairs")

    def make(scope: Scope) -> CostStrip | None:
        columns = [(as_text(key), as_text(cost)) for key, cost in pairs(scope)]
        return CostStrip(above(scope), below(scope), columns) if columns else None

    return make
