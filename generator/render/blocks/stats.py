"""The band of large figures that are used every turn."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.model.text import join_with_dots
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Box, Line, Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import (
    align_capitals,
    align_text,
    center_baseline,
    center_lines,
    measure_capitals,
)
from generator.render.text.transcription import Sentence

KEYS = ("figures", "size", "inline")
FIGURE_KEYS = ("value", "when", "note", "alert", "scale")
LABEL_SIZE, VALUE_SIZE, NOTE_SIZE = 6.3, 14.5, 6.2
PADDING, INLINE_GAP = 7.0, 2.5
WRITING_LINE = "______"


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `stats` block."""
    figures = [_compile_figure(label, figure) for label, figure in options.list_labelled("figures")]
    largest, inline = max(options.length("size", VALUE_SIZE), 8), options.flag("inline")

    def make(scope: Scope) -> Stats | None:
        shown = [stat for figure in figures if (stat := figure(scope))]
        return Stats(shown, largest, inline) if shown else None

    return make


class Stat(NamedTuple):
    """One figure, with its label above it and its note below."""

    label: str
    value: str
    note: str = ""
    # Whether the note is a warning.
    is_alert: bool = False
    # Its type size, as a share of the band's.
    scale: float = 1

    def width(self, size: float, inline: bool) -> float:
        """Measure it with its padding."""
        label = measure_capitals(self.label, LABEL_SIZE)
        value = fonts.width(self.value, True) * size * self.scale
        if inline:
            return label + INLINE_GAP + value + PADDING
        return max(label, value, fonts.width(self.note, self.is_alert) * NOTE_SIZE) + PADDING


class Stats(NamedTuple):
    """Labelled figures, side by side on a panel."""

    figures: list[Stat]
    largest: float = VALUE_SIZE
    # Each label stands before its figure if there is room, and there are no notes.
    inline: bool = False

    def transcribe(self) -> Iterator[Sentence]:
        """Give the figures in one line."""
        if text := join_with_dots(f"{each.label} {each.value}" for each in self.figures if each.value):
            yield Sentence("", text)

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole band, or nothing."""
        if self.inline and sum(self._measure_figures(8)) > room.width:
            return self._replace(inline=False).lay_out(room)
        widths, size = self._fit_figures(room.width)
        if self.inline:
            return self._lay_out_inline(room, widths, size)
        return self._lay_out_stacked(room, widths, size)

    def _measure_figures(self, size: float) -> list[float]:
        return [figure.width(size, self.inline) for figure in self.figures]

    def _fit_figures(self, room: float) -> tuple[list[float], float]:
        """Choose each figure's width and the type size. Widths are equal if they can be."""
        size = self.largest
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

    def _lay_out_inline(self, room: Room, widths: list[float], size: float) -> Fragment | None:
        height = self.largest + 1 + 2 * min(room.density.padding, 2.5)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Box(x, y, room.width, height, "panel", None, 3.5))
            for figure, width in zip(self.figures, widths, strict=True):
                left = x + (width - figure.width(size, True) + PADDING) / 2
                baseline = center_baseline(y, height, LABEL_SIZE)
                marks.append(align_capitals(left, baseline, figure.label, LABEL_SIZE, "muted", 0))
                left += measure_capitals(figure.label, LABEL_SIZE) + INLINE_GAP
                own = max(size * figure.scale, fonts.SMALLEST_SIZE)
                marks.append(Text(left, center_baseline(y, height, own), figure.value, own, True))
                x += width

        return lay_out_whole(height, draw, room)

    def _lay_out_stacked(self, room: Room, widths: list[float], size: float) -> Fragment | None:
        sizes = [max(size * figure.scale, fonts.SMALLEST_SIZE) for figure in self.figures]
        cells = list(zip(self.figures, widths, sizes, strict=True))
        value_lines = [fonts.wrap(figure.value, True, own, width - PADDING) for figure, width, own in cells]
        inset = min(room.density.padding, 3) * 0.6 + 1.5
        tallest = self.largest
        if size < 9:
            tallest = max(tallest, max(map(len, value_lines)) * size * fonts.LEADING)
        note_height = NOTE_SIZE - 0.5 if any(figure.note for figure in self.figures) else 0
        height = 2 * inset + 7 + tallest + note_height

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Box(x, y, room.width, height, "panel", None, 3.5))
            for index, ((label, value, note, is_alert, _), width, own) in enumerate(cells):
                if index:
                    marks.append(Line(x, y + 4, x, y + height - 4))
                center, top = x + width / 2, y + inset + (6.6 if note_height else 7.5)
                marks.append(align_capitals(center, y + inset + 5.6, label, LABEL_SIZE, "muted"))
                if value:
                    marks += center_lines(center, top, tallest, value_lines[index], own, True, "ink", 0.5)
                else:
                    marks.append(align_text(center, top + tallest - 2, WRITING_LINE, 9, False, "muted"))
                if note:
                    color = "warning" if is_alert else "muted"
                    marks.append(
                        align_text(center, y + height - inset - 0.7, note, NOTE_SIZE, is_alert, color)
                    )
                x += width

        return lay_out_whole(height, draw, room)


def _compile_figure(label: Callable[[Scope], str], options: Options) -> Callable[[Scope], Stat | None]:
    options.check_keys(*FIGURE_KEYS)
    value, when = options.required_expression("value"), options.expression("when", True)
    note, alert, scale = options.wording("note"), options.wording("alert"), options.length("scale", 1)

    def make(scope: Scope) -> Stat | None:
        figure = value(scope) if when(scope) else None
        if figure is None:
            return None
        warning = alert(scope)
        return Stat(label(scope), as_text(figure), warning or note(scope), bool(warning), scale)

    return make
