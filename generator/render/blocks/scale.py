"""A strip of steps, with a large figure and its effect in each."""

from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import OUTLINE, RING, Box, Mark, Text
from generator.render.templates.expressions import Scope, as_key
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, center_lines, measure_capitals

KEYS = ("rows", "label", "says", "fills", "size", "key", "marked", "figure_size", "caption", "hint")
FIGURE_SIZE = 12.0
GAP, INSET = 1.8, 2.6
CAPTION_SIZE, CAPTION_HEIGHT = 6.0, 7.0


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `scale` block."""
    rows, label, says = compile_rows(options), options.wording("label"), options.wording("says")
    key, marked = options.expression("key"), options.expression("marked")
    tickable = options.has("key") or options.has("marked")
    fills = options.text("fills", "").split()
    size = max(options.length("size", 6.5), fonts.SMALLEST_SIZE)
    figure_size = max(options.length("figure_size", FIGURE_SIZE), fonts.SMALLEST_SIZE)
    caption, hint = options.wording("caption"), options.wording("hint")

    def make(scope: Scope) -> Scale | None:
        steps, states = [], []
        for row in rows(scope):
            steps.append((label(row), says(row)))
            if tickable:
                states.append(StepState(as_key(key(row)), bool(marked(row))))
        return Scale(steps, fills, size, states, figure_size, caption(scope), hint(scope)) if steps else None

    return make


class StepState(NamedTuple):
    """The key of a step that a player can mark, and whether it is marked."""

    key: str
    marked: bool


class Scale(NamedTuple):
    """Steps side by side."""

    # Each is (figure, effect).
    steps: list[tuple[str, str]]
    fills: list[str]
    size: float
    # One for each step; none on a scale that is only for looking up.
    states: list[StepState]
    figure_size: float = FIGURE_SIZE
    # In small type above the strip, if there is a hint.
    caption: str = ""
    hint: str = ""

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole strip, or nothing."""
        inset = INSET * self.figure_size / FIGURE_SIZE
        indent = max(fonts.width(figure, True) for figure, _ in self.steps) * self.figure_size + 2 * inset
        widths = self._share_width(room.width, indent)
        effects = [
            self._wrap_effect(effect, width - indent - 1)
            for (_, effect), width in zip(self.steps, widths, strict=True)
        ]
        above = CAPTION_HEIGHT if self.hint else 0.5
        padding = 1 + 1.5 * (self.figure_size >= FIGURE_SIZE) + min(room.density.padding, 2.8)
        height = max(2, *map(len, effects)) * self.size * fonts.LEADING + padding

        def draw(marks: list[Mark], x: float, y: float) -> None:
            self._draw_caption(marks, x, y + CAPTION_HEIGHT - 2.2)
            top = y + above
            for index, (figure, _) in enumerate(self.steps):
                marks.append(self._make_box(index, x, top, widths[index], height))
                marks += center_lines(x + inset, top, height, [figure], self.figure_size, True, "ink", 0)
                marks += center_lines(
                    x + indent, top - 0.2, height, effects[index], self.size, False, "ink", 0
                )
                x += widths[index] + GAP

        return lay_out_whole(above + height, draw, room)

    def _share_width(self, room: float, indent: float) -> list[float]:
        """Give the steps equal widths, unless a word would then have to be broken."""
        count = len(self.steps)
        total = room - GAP * (count - 1)
        needs = [indent + 1.5 + _measure_longest_word(effect) * self.size for _, effect in self.steps]
        if max(needs) * count <= total or sum(needs) > total:
            return [total / count] * count
        return [need + (total - sum(needs)) / count for need in needs]

    def _draw_caption(self, marks: list[Mark], x: float, baseline: float) -> None:
        if self.hint:
            marks.append(align_capitals(x, baseline, self.caption, CAPTION_SIZE, "accent", 0))
            left = x + measure_capitals(self.caption, CAPTION_SIZE) + 4
            marks.append(Text(left, baseline, self.hint, CAPTION_SIZE, False, "muted"))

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
        stroke, weight = ("ink", RING) if marked else ("rule", OUTLINE)
        return Box(x, y, width, height, fill, stroke, 2.5, weight, True, key, index, marked, is_step=True)


def _measure_longest_word(effect: str) -> float:
    """Measure the longest word of an effect. Where it has several parts, each counts as one word."""
    return max(map(fonts.width, effect.split("; " if "; " in effect else " ")))
