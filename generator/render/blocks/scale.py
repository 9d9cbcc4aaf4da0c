"""A strip of steps, such as a heat scale: a large figure and its effect in each."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.blocks.repeat import compile_rows
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, place_whole
from generator.render.lettering import center_lines
from generator.render.marks import Box, Mark
from generator.render.options import Options

KEYS = ("rows", "label", "says", "fills", "size")
FIGURE_SIZE = 12.0
GAP, INSET = 1.8, 2.6


class Scale(NamedTuple):
    # Each is (figure, effect).
    steps: list[tuple[str, str]]
    fills: list[str]
    size: float

    def place(self, room: Room) -> Placed | None:
        width = (room.width + GAP) / len(self.steps) - GAP
        indent = max(fonts.width(figure, True) for figure, _ in self.steps) * FIGURE_SIZE + 2 * INSET
        effects = [
            [
                line
                for part in effect.split("; ")
                for line in fonts.wrap(part, False, self.size, width - indent - 1)
            ]
            for _, effect in self.steps
        ]
        height = max(2, *map(len, effects)) * self.size * fonts.LEADING + 2.5 + room.density.padding

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for index, ((figure, _), lines) in enumerate(zip(self.steps, effects, strict=True)):
                left = x + index * (width + GAP)
                fill = self.fills[index] if index < len(self.fills) else None
                marks.append(Box(left, y + 0.5, width, height, fill, "rule", 2.5))
                marks += center_lines(left + INSET, y + 0.5, height, [figure], FIGURE_SIZE, True, "ink", 0)
                marks += center_lines(left + indent, y + 0.3, height, lines, self.size, False, "ink", 0)

        return place_whole(height + 0.5, draw, room)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    rows, label, says = compile_rows(options), options.wording("label"), options.wording("says")
    fills = options.text("fills", "").split()
    size = max(options.length("size", 6.5), fonts.SMALLEST_SIZE)

    def make(scope: Scope) -> Scale | None:
        steps = [(label(row), says(row)) for row in rows(scope)]
        return Scale(steps, fills, size) if steps else None

    return make
