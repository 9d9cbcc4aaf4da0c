"""The terms of a sum, one to a line: what counts, and at the right edge how much."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.expressions import Scope, as_text
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, place_whole
from generator.render.lettering import aligned, center_baseline, center_lines
from generator.render.marks import Line, Mark
from generator.render.options import Options
from generator.render.transcription import TextTable

KEYS = ("terms", "size")


class SumList(NamedTuple):
    """Each term as (what, how much), and their type size."""

    terms: list[tuple[str, str]]
    size: float

    def place(self, room: Room) -> Placed | None:
        """Lay out the whole list, or nothing."""
        size, lines = self.size, []
        for what, amount in self.terms:
            lines.append(fonts.wrap(what, False, size, room.width - fonts.width(amount, True) * size - 3))
        padding = 0.7 + min(room.density.padding, 2) * 0.6
        heights = [len(each) * size * fonts.LEADING + padding for each in lines]

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for (_, amount), words, height in zip(self.terms, lines, heights, strict=True):
                marks += center_lines(x, y, height, words, size, False, "ink", 0)
                marks.append(
                    aligned(x + room.width, center_baseline(y, height, size), amount, size, True, align=1)
                )
                y += height
                marks.append(Line(x, y, x + room.width, y, "rule", 0.3))

        return place_whole(sum(heights), draw, room)

    def transcribe(self) -> Iterator[TextTable]:
        """Give the terms as a table."""
        yield TextTable(["For", "Add"], self.terms)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `sum_list` block."""
    terms, size = options.repeats("terms"), max(options.length("size", 6.8), fonts.SMALLEST_SIZE)

    def make(scope: Scope) -> SumList | None:
        read = [(as_text(what), as_text(amount)) for what, amount in terms(scope)]
        return SumList(read, size) if read else None

    return make
