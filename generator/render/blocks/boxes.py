"""Tracks of tick boxes, each with its label beside it or above it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator.model.text import join_with_dots
from generator.render.block_parts.runs import BoxRun, RunOptions, choose_label_size
from generator.render.block_parts.tracks import TRACK_KEYS, LabelledRun, compile_tracks
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import MM, Mark, Text
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, measure_capitals
from generator.render.text.transcription import Sentence

KEYS = (*TRACK_KEYS, "labels")
LABEL_SIZE = 6.0
LABEL_HEIGHT = 6.6
BOX_GAP, NOTE_GAP, LINE_GAP = 1.0, 3.0, 2.0
LEAST_GAP, WIDEST_GAP = 4.0, 11.0


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `boxes` block."""
    count, runs = options.required_expression("count"), RunOptions(options)
    tinted = options.expression("tinted", 0)
    size = options.length("size", 4 * MM)
    make_tracks = compile_tracks(options, lambda row: runs.make_boxes(count(row), row, size, tinted(row)))
    if options.choice("labels", ("beside", "above")) == "beside":
        return make_tracks

    def make(scope: Scope) -> CaptionedTracks | None:
        made = make_tracks(scope)
        return CaptionedTracks(made.tracks) if made else None

    return make


class _TrackPiece(NamedTuple):
    """As many of a track's boxes as go in one line, each as wide as its own label needs."""

    track_index: int
    label: str
    note: str
    run: BoxRun
    start: int
    box_widths: list[float]

    def width(self) -> float:
        """Measure the wider of its boxes and its caption."""
        caption = measure_capitals(self.label, LABEL_SIZE)
        if self.note:
            caption += NOTE_GAP + fonts.width(self.note) * LABEL_SIZE
        return max(caption, sum(self.box_widths) + BOX_GAP * (len(self.box_widths) - 1))

    def draw(self, marks: list[Mark], x: float, y: float) -> None:
        """Draw the caption, and the boxes below it."""
        baseline = y + LABEL_HEIGHT - 1.9
        marks.append(align_capitals(x, baseline, self.label, LABEL_SIZE, "ink", 0))
        if self.note:
            left = x + measure_capitals(self.label, LABEL_SIZE) + NOTE_GAP
            marks.append(Text(left, baseline, self.note, LABEL_SIZE, False, "muted"))
        for position, width in enumerate(self.box_widths, self.start):
            self.run.draw_box(marks, x, y + LABEL_HEIGHT, position, width)
            x += width + BOX_GAP


class CaptionedTracks:
    """Tracks with their labels above them. A track that is wider than the room wraps."""

    def __init__(self, tracks: list[LabelledRun]) -> None:
        self.tracks = tracks

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many lines as fit."""
        return lay_out_strips(self._make_strips(room.width), room)

    def transcribe(self) -> Iterator[Sentence]:
        """Give each track's boxes in words."""
        for label, run, note, _ in self.tracks:
            assert isinstance(run, BoxRun)
            yield Sentence(label, join_with_dots([run.describe(), note]))

    def _make_strips(self, room: float) -> Iterator[Strip]:
        line: list[_TrackPiece] = []
        used = above = 0.0
        for piece in self._split_tracks(room):
            if line and used + piece.width() > room:
                yield self._make_strip(line, room, above)
                line, used, above = [], 0, LINE_GAP
            line.append(piece)
            used += piece.width() + LEAST_GAP
        yield self._make_strip(line, room, above)

    def _split_tracks(self, room: float) -> Iterator[_TrackPiece]:
        for index, (label, run, note, start) in enumerate(self.tracks):
            assert isinstance(run, BoxRun)
            widths: list[float] = []
            for text in run.labels[start:]:
                width = max(run.size, fonts.width(text) * choose_label_size(run.size) + 2.6)
                if widths and sum(widths) + BOX_GAP * len(widths) + width > room:
                    yield _TrackPiece(index, label, note, run, start, widths)
                    start, widths, note = start + len(widths), [], ""
                widths.append(width)
            yield _TrackPiece(index, label, note, run, start, widths)

    def _make_strip(self, line: list[_TrackPiece], room: float, above: float) -> Strip:
        widths = [piece.width() for piece in line]
        gap = min((room - sum(widths)) / max(len(line) - 1, 1), WIDEST_GAP)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for piece, width in zip(line, widths, strict=True):
                piece.draw(marks, x, y + above)
                x += width + gap

        return Strip(above + LABEL_HEIGHT + line[0].run.size, draw, partial(self._resume_at, line[0]))

    def _resume_at(self, piece: _TrackPiece) -> "CaptionedTracks":
        first, *others = self.tracks[piece.track_index :]
        return CaptionedTracks([first._replace(start=piece.start), *others])
