"""One weapon or store: its boxes, its numbers in each band of range, one large figure, and its rules."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.model.text import join_with_dots
from generator.render.block_parts.runs import BOX_GAP, BoxRun
from generator.render.blocks.text import Paragraphs, TextStyle
from generator.render.flow import NOTHING, BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Box, Line, Mark, Point, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline
from generator.render.text.transcription import Sentence, TextTable

KEYS = ("name", "hint", "tracks", "heads", "lines", "figure", "above", "below", "rules")
SMALL, BOX_SIZE = 6.4, 8.8
# The heights of a line of boxes, and of the table's heads.
BOX_LINE, HEAD_HEIGHT = 10.4, 8.0
LABEL_WIDTH, FIGURE_WIDTH, WIDEST_BAND = 40.0, 52.0, 48.0
# From this width on, the rules stand beside the table, which takes this share.
WIDE, TABLE_SHARE = 440.0, 0.53
RULES_STYLE = TextStyle(7, "ink", False, 0, "run_in")


class LabelledBoxes(NamedTuple):
    """A run of boxes after a label."""

    label: str
    run: BoxRun


class Bands(NamedTuple):
    """A name and its boxes in a line, over a table and a large figure, either of which may be empty."""

    name: str
    hint: str
    tracks: list[LabelledBoxes]
    # These and each of the lines start with a label.
    heads: list[str]
    lines: list[list[str]]
    figure: str
    above: str
    below: str
    rules: Paragraphs

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole entry, or nothing."""
        wide, size = room.width >= WIDE, min(room.density.size + 1, 10.5)
        width = room.width * TABLE_SHARE if wide else room.width
        table_width = width - (FIGURE_WIDTH if self.figure else 0)
        boxes_end, table_top = self._draw_name_and_boxes([], 0, 0, table_width, size)
        table_end = table_top + (HEAD_HEIGHT + len(self.lines) * (size + 0.6) if self.lines else 0)
        rules_left, rules_top = (width + 4, 0.0) if wide else (0.0, table_end + 1)
        if not (self.lines or self.figure) and table_top == BOX_LINE and boxes_end < room.width * TABLE_SHARE:
            rules_left, rules_top = boxes_end + 4, 0.4
        rules = self.rules.lay_out(Room(room.width - rules_left, 1e6, room.density)) or NOTHING
        height = max(table_end, rules_top + rules.height) + 1.2

        def draw(marks: list[Mark], x: float, y: float) -> None:
            self._draw_name_and_boxes(marks, x, y, table_width, size)
            if self.lines:
                self._draw_table(marks, x, y + table_top, table_width, size)
            if self.figure:
                self._draw_figure(marks, x + width - FIGURE_WIDTH / 2, y + table_end / 2)
            rules.draw(marks, x + rules_left, y + rules_top)
            marks.append(Line(x, y + height, x + room.width, y + height))

        return lay_out_whole(height, draw, room)

    def _draw_name_and_boxes(self, marks: list[Mark], x: float, y: float, width: float, size: float) -> Point:
        """Draw the name, the hint and the boxes, which wrap like words, and return where they end."""
        baseline = center_baseline(y, BOX_SIZE, size - 0.8)
        marks.append(Text(x, baseline, self.name, size - 0.8, True))
        left = fonts.width(self.name, True) * (size - 0.8) + 3
        if self.hint:
            marks.append(Text(x + left, baseline, self.hint, SMALL, False, "muted"))
        left, top = left + fonts.width(self.hint) * SMALL + 5, 0.0
        for label, run in self.tracks:
            indent = fonts.width(label, True) * SMALL + 1.5 if label else 0
            most = max(int((width - indent) // (BOX_SIZE + BOX_GAP)), 1)
            for start in range(0, run.number, most):
                stop = min(start + most, run.number)
                length = indent + run.length(stop - start)
                if left + length > width:
                    left, top = 0, top + BOX_LINE
                if label:
                    baseline = center_baseline(y + top, BOX_SIZE, SMALL)
                    marks.append(Text(x + left, baseline, label, SMALL, True, "accent"))
                run.draw(marks, x + left + indent, y + top, start, stop)
                left += length + 4
        return left, top + BOX_LINE

    def _draw_table(self, marks: list[Mark], x: float, y: float, width: float, size: float) -> None:
        labels = [line[0] for line in (self.heads, *self.lines)]
        indent = max(LABEL_WIDTH, max(map(fonts.width, labels)) * SMALL + 3)
        count, step = len(self.heads) - 1, size + 0.6
        pitch = min((width - indent) / count, WIDEST_BAND)
        for index in range(count):
            height = HEAD_HEIGHT + len(self.lines) * step
            marks.append(Box(x + indent + index * pitch, y, pitch - 1.2, height, "panel", None, 1.8))
        rows = [(self.heads, HEAD_HEIGHT, SMALL, False), *((line, step, size, True) for line in self.lines)]
        for (label, *cells), height, cell_size, bold in rows:
            color = "ink" if bold else "muted"
            marks.append(Text(x, center_baseline(y, height, SMALL), label, SMALL, False, color))
            for index, cell in enumerate(cells):
                middle = x + indent + (index + 0.5) * pitch - 0.6
                marks.append(align_text(middle, center_baseline(y, height, cell_size), cell, cell_size, bold))
            y += height

    def _draw_figure(self, marks: list[Mark], x: float, middle: float) -> None:
        marks.append(align_capitals(x, middle - 7.4, self.above, 6, "muted"))
        marks.append(align_text(x, middle + 5.2, self.figure, 15, True))
        marks.append(align_text(x, middle + 12, self.below, 6, False, "muted"))

    def transcribe(self) -> Iterator[Sentence | TextTable]:
        """Give the boxes, the figure, the table and the rules."""
        left = [f"{label} {run.number - run.crossed} of {run.number}".strip() for label, run in self.tracks]
        figure = f"{self.above} {self.figure} ({self.below})" if self.figure else ""
        yield Sentence(self.name, join_with_dots([*left, self.hint, figure]))
        if self.lines:
            yield TextTable(self.heads, self.lines)
        yield from (Sentence(*paragraph) for paragraph in self.rules.paragraphs)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `bands` block."""
    name, hint = options.wording("name", None), options.wording("hint")
    tracks, heads, lines, rules = map(options.repeats, ("tracks", "heads", "lines", "rules"))
    figure, above, below = map(options.wording, ("figure", "above", "below"))

    def make_track(label: str, key: str, count: int, crossed: int) -> LabelledBoxes:
        options.spend_steps(count)
        crosses = [position < crossed for position in range(count)]
        return LabelledBoxes(as_text(label), BoxRun([""] * count, crosses, BOX_SIZE, BOX_SIZE, key=key))

    def make(scope: Scope) -> Bands:
        head_texts = list(map(as_text, heads(scope)))
        return Bands(
            name=name(scope),
            hint=hint(scope),
            tracks=[make_track(*track) for track in tracks(scope)],
            heads=head_texts,
            lines=[list(map(as_text, line)) for line in lines(scope) if line] if len(head_texts) > 1 else [],
            figure=figure(scope),
            above=above(scope),
            below=below(scope),
            rules=Paragraphs([(as_text(lead), as_text(says)) for lead, says in rules(scope)], RULES_STYLE),
        )

    return make
