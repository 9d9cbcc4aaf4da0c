"""A row of panels, each with one large figure under a label, and a few words on it."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.model.text import join_with_dots
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Box, Mark
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import (
    align_capitals,
    align_text,
    center_baseline,
    center_lines,
    measure_capitals,
)
from generator.render.text.transcription import Sentence

KEYS = ("rows", "label", "value", "note", "outlined", "alarming")
LABEL_SIZE, NOTE_SIZE = 6.0, 6.4
GAP, INSET = 2.5, 2.0
LABEL_HEIGHT = 7.0
WIDEST = 140.0


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `readouts` block."""
    rows, value = compile_rows(options), options.wording("value", None)
    label, note = options.wording("label"), options.wording("note")
    outlined, alarming = options.expression("outlined"), options.expression("alarming")

    def make_panel(row: Scope) -> ReadoutPanel:
        notes = [line for line in note(row).split("; ") if line]
        return ReadoutPanel(label(row), value(row), notes, bool(outlined(row)), bool(alarming(row)))

    def make(scope: Scope) -> Readouts | None:
        panels = [make_panel(row) for row in rows(scope)]
        return Readouts(panels) if panels else None

    return make


class ReadoutPanel(NamedTuple):
    """One panel."""

    label: str
    value: str
    notes: list[str]
    outlined: bool
    alarming: bool

    def measure_with_notes(self, size: float) -> float:
        """Measure the value with the notes to its right."""
        notes = max((fonts.width(note) * NOTE_SIZE + 2 * INSET for note in self.notes), default=0)
        return fonts.width(self.value, True) * size + notes


class Readouts(NamedTuple):
    """Panels side by side. Notes stand beside their figures if all have room, and otherwise below."""

    panels: list[ReadoutPanel]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole row, or nothing."""
        size, count = min(2 * room.density.size - 1.5, 15), len(self.panels)
        usable = min(room.width - GAP * (count - 1), WIDEST * count)
        needs = [
            max(panel.measure_with_notes(size), measure_capitals(panel.label, LABEL_SIZE)) + 2 * INSET
            for panel in self.panels
        ]
        beside = sum(needs) <= usable
        widths = [need + (usable - sum(needs)) / count if beside else usable / count for need in needs]
        notes = [_wrap_notes(panel, width) for panel, width in zip(self.panels, widths, strict=True)]
        notes_height = max(map(len, notes)) * NOTE_SIZE * fonts.LEADING
        top = INSET + (LABEL_HEIGHT if any(panel.label for panel in self.panels) else 0)
        band = max(size, notes_height) if beside else size
        height = top + band + (0 if beside else notes_height) + INSET

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for panel, width, lines in zip(self.panels, widths, notes, strict=True):
                middle, color = x + width / 2, "warning" if panel.alarming else "ink"
                marks.append(Box(x, y, width, height, "panel", "accent" if panel.outlined else None, 3, 0.9))
                if panel.label:
                    marks.append(align_capitals(middle, y + INSET + 5.4, panel.label, LABEL_SIZE, "muted"))
                fitted = fonts.fit_size(panel.value, True, size, width - 2 * INSET)
                baseline = center_baseline(y + top, band, fitted)
                if beside:
                    left = middle - panel.measure_with_notes(size) / 2
                    marks.append(align_text(left, baseline, panel.value, size, True, color, 0))
                    left += fonts.width(panel.value, True) * size + 2 * INSET
                    marks += center_lines(left, y + top, band, lines, NOTE_SIZE, False, "ink", 0)
                else:
                    marks.append(align_text(middle, baseline, panel.value, fitted, True, color))
                    marks += center_lines(
                        middle, y + top + band, notes_height, lines, NOTE_SIZE, False, "ink", 0.5
                    )
                x += width + GAP

        return lay_out_whole(height, draw, room)

    def transcribe(self) -> Iterator[Sentence]:
        """Give the panels in one line."""
        yield Sentence("", join_with_dots(map(_describe_panel, self.panels)))


def _wrap_notes(panel: ReadoutPanel, width: float) -> list[str]:
    return [line for note in panel.notes for line in fonts.wrap(note, False, NOTE_SIZE, width - INSET)]


def _describe_panel(panel: ReadoutPanel) -> str:
    figure = f"{panel.label} {panel.value}".strip()
    return f"{figure} ({', '.join(panel.notes)})" if panel.notes else figure
