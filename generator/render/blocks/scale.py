"""A strip of steps, such as a heat scale: a large figure and its effect in each."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.blocks.repeat import compile_rows
from generator.render.expressions import Scope, as_key
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, place_whole
from generator.render.lettering import center_lines
from generator.render.marks import OUTLINE, Box, Mark
from generator.render.options import Options

KEYS = ("rows", "label", "says", "fills", "size", "key", "marked")
FIGURE_SIZE = 12.0
GAP, INSET = 1.8, 2.6
MARKED_OUTLINE = 2.0


class StepState(NamedTuple):
    """The key of a step that a player can mark, and whether it is marked."""

    key: str
    marked: bool


class Scale(NamedTuple):
    """Steps of equal width, side by side."""

    # Each is (figure, effect).
    steps: list[tuple[str, str]]
    fills: list[str]
    size: float
    # One for each step; none on a scale that is only for looking up.
    states: list[StepState]

    def place(self, room: Room) -> Placed | None:
        """Lay out the whole strip, or nothing."""
        width = (room.width + GAP) / len(self.steps) - GAP
        indent = max(fonts.width(figure, True) for figure, _ in self.steps) * FIGURE_SIZE + 2 * INSET
        effects = [self._wrap_effect(effect, width - indent - 1) for _, effect in self.steps]
        height = max(2, *map(len, effects)) * self.size * fonts.LEADING + 2.5 + room.density.padding

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for index, (figure, _) in enumerate(self.steps):
                left = x + index * (width + GAP)
                marks.append(self._make_box(index, left, y + 0.5, width, height))
                marks += center_lines(left + INSET, y + 0.5, height, [figure], FIGURE_SIZE, True, "ink", 0)
                marks += center_lines(
                    left + indent, y + 0.3, height, effects[index], self.size, False, "ink", 0
                )

        return place_whole(height + 0.5, draw, room)

    def _wrap_effect(self, effect: str, width: float) -> list[str]:
        lines = []
        for part in effect.split("; "):
            lines += fonts.wrap(part, False, self.size, width)
        return lines

    def _make_box(self, index: int, x: float, y: float, width: float, height: float) -> Box:
        fill = self.fills[index] if index < len(self.fills) else None
        if not self.states:
            return Box(x, y, width, height, fill, "rule", 2.5)
        key, marked = self.states[index]
        stroke, weight = ("ink", MARKED_OUTLINE) if marked else ("rule", OUTLINE)
        return Box(x, y, width, height, fill, stroke, 2.5, weight, True, key, index, marked)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `scale` block."""
    rows, label, says = compile_rows(options), options.wording("label"), options.wording("says")
    key, marked = options.expression("key"), options.expression("marked")
    tickable = options.has("key") or options.has("marked")
    fills = options.text("fills", "").split()
    size = max(options.length("size", 6.5), fonts.SMALLEST_SIZE)

    def make(scope: Scope) -> Scale | None:
        steps, states = [], []
        for row in rows(scope):
            steps.append((label(row), says(row)))
            if tickable:
                states.append(StepState(as_key(key(row)), bool(marked(row))))
        return Scale(steps, fills, size, states) if steps else None

    return make
