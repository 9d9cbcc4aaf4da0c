"""The band of large figures that are used every turn."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.expressions import Scope, as_text
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, place_whole
from generator.render.lettering import align_capitals, aligned, capitals_width, center_lines
from generator.render.marks import Box, Line, Mark
from generator.render.options import Options

KEYS = ("figures",)
LABEL_SIZE, VALUE_SIZE = 6.3, 14.5
PADDING = 7.0


class Stats(NamedTuple):
    """Labelled figures, side by side on a panel."""

    figures: list[tuple[str, str]]

    def _measure_figures(self, size: float) -> list[float]:
        return [
            max(capitals_width(label, LABEL_SIZE), fonts.width(value, True) * size) + PADDING
            for label, value in self.figures
        ]

    def _fit_figures(self, room: float) -> tuple[list[float], float]:
        """Choose each figure's width and the type size. Widths are equal if they can be."""
        size = VALUE_SIZE
        widths = self._measure_figures(size)
        while size > 8 and sum(widths) > room:
            size -= 0.5
            widths = self._measure_figures(size)
        count, spare = len(widths), room - sum(widths)
        if max(widths) * count <= room:
            return [room / count] * count, size
        if spare >= 0:
            return [width + spare / count for width in widths], size
        least = self._measure_figures(0)
        share = max(room - sum(least), 0) / max(sum(widths) - sum(least), 1)
        return [low + (width - low) * share for low, width in zip(least, widths, strict=True)], size

    def place(self, room: Room) -> Placed | None:
        """Lay out the whole band, or nothing."""
        widths, size = self._fit_figures(room.width)
        cells = list(zip(self.figures, widths, strict=True))
        value_lines = [fonts.wrap(value, True, size, width - PADDING) for (_, value), width in cells]
        inset = min(room.density.padding, 3) * 0.6 + 1.5
        tallest = VALUE_SIZE
        if size < 9:
            tallest = max(tallest, max(map(len, value_lines)) * size * fonts.LEADING)
        height = 2 * inset + 7 + tallest

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Box(x, y, room.width, height, "panel", None, 3.5))
            for index, ((label, value), width) in enumerate(cells):
                if index:
                    marks.append(Line(x, y + 3.5, x, y + height - 3.5, "#ffffff", 1.2))
                center, top = x + width / 2, y + inset + 7.5
                marks.append(align_capitals(center, y + inset + 5.6, label, LABEL_SIZE, "muted"))
                if value:
                    marks += center_lines(center, top, tallest, value_lines[index], size, True, "ink", 0.5)
                else:
                    marks.append(aligned(center, top + tallest - 2, "______", 9, False, "muted"))
                x += width

        return place_whole(height, draw, room)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `stats` block."""
    figures = [
        (label, figure.required_expression("value"), figure.expression("when", True))
        for label, figure in options.list_labelled("figures")
    ]

    def make(scope: Scope) -> Stats | None:
        values = [(label(scope), value(scope)) for label, value, when in figures if when(scope)]
        shown = [(label, as_text(value)) for label, value in values if value is not None]
        return Stats(shown) if shown else None

    return make
