"""A line of things to tick off, each with one box before its name."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator.model.text import join_with_dots
from generator.render.block_parts.runs import BoxRun, RunOptions
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import MM, Mark, Text
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, center_baseline, measure_capitals
from generator.render.text.transcription import Sentence

KEYS = ("rows", "lead", "label", "key", "crossed", "size")
LEAD_SIZE, LARGEST_TYPE = 6.0, 8.5
LABEL_GAP, ITEM_GAP, LINE_GAP = 2.2, 5.5, 1.5


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `checklist` block."""
    rows, lead, label = compile_rows(options), options.wording("lead"), options.wording("label", None)
    runs, size = RunOptions(options), options.length("size", 3.4 * MM)

    def make(scope: Scope) -> Checklist | None:
        items = [ChecklistItem(label(row), runs.make_boxes(1, row, size)) for row in rows(scope)]
        return Checklist(lead(scope), items) if items else None

    return make


class ChecklistItem(NamedTuple):
    """One box, and its name."""

    label: str
    box: BoxRun


class Checklist(NamedTuple):
    """Items that follow a lead in capitals, and wrap like words."""

    lead: str
    items: list[ChecklistItem]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many lines as fit."""
        return lay_out_strips(self._make_strips(room), room)

    def transcribe(self) -> Iterator[Sentence]:
        """Name the items, and say which are crossed off."""
        names = (f"{label} (crossed off)" if box.crossed else label for label, box in self.items)
        yield Sentence(self.lead, join_with_dots(names))

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        size = max(min(room.density.size - 0.5, LARGEST_TYPE), fonts.SMALLEST_SIZE)
        indent = measure_capitals(self.lead, LEAD_SIZE) + 4 if self.lead else 0
        first, x = 0, indent
        lefts: list[float] = []
        for index, (label, box) in enumerate(self.items):
            width = box.size + LABEL_GAP + fonts.width(label) * size
            if lefts and x + width > room.width:
                yield self._make_strip(first, lefts, size, room.width)
                first, x, lefts = index, indent, []
            lefts.append(x)
            x += width + ITEM_GAP
        yield self._make_strip(first, lefts, size, room.width)

    def _make_strip(self, first: int, lefts: list[float], size: float, room: float) -> Strip:
        above, height = LINE_GAP if first else 0, self.items[first].box.size

        def draw(marks: list[Mark], x: float, y: float) -> None:
            top = y + above
            if self.lead and not first:
                baseline = center_baseline(top, height, LEAD_SIZE)
                marks.append(align_capitals(x, baseline, self.lead, LEAD_SIZE, "accent", 0))
            for (label, box), left in zip(self.items[first:], lefts, strict=False):
                box.draw(marks, x + left, top, 0, 1)
                start = left + height + LABEL_GAP
                fitted = fonts.fit_size(label, False, size, room - start)
                marks.append(Text(x + start, center_baseline(top, height, fitted), label, fitted))

        return Strip(above + height, draw, partial(Checklist, self.lead, self.items[first:]))
