"""Labelled rows of tick boxes or of pips."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.blocks.repeat import compile_rows
from generator.render.blocks.run_options import RUN_KEYS, RunOptions
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Draw, Placed, Room, Strip, draw_together, place_strips
from generator.render.lettering import aligned, center_baseline, center_lines
from generator.render.marks import MM, Mark
from generator.render.options import Options
from generator.render.packing import PIP_SIZES, TOTALS_WIDTH
from generator.render.runs import PIP_SIZE, PipRun, Run, count_per_line

KEYS = ("rows", "label", "count", "note", "size", "across", "tinted", *RUN_KEYS)
TRACK_GAP = 9.0
TEXT_GAP = 4.0


class LabelledRun(NamedTuple):
    label: str
    run: Run
    note: str = ""
    # Boxes already printed on the card before.
    start: int = 0


class Tracks(NamedTuple):
    tracks: list[LabelledRun]
    # Tracks to a line; 0 lets them follow one another like words.
    across: int = 1

    def place(self, room: Room) -> Placed | None:
        size = min(room.density.size, 8.5)
        labels = [_label_width(track, size) for track in self.tracks]
        across = self.across
        widths = (_track_width(track, label, size) for track, label in zip(self.tracks, labels, strict=True))
        if not across and all(width <= room.width for width in widths):
            return place_strips(self._strips_flowing(room, size, labels), room)
        while across > 1 and not _fits(self._measure_columns(across, size, labels), room):
            across -= 1
        if across > 1:
            return place_strips(
                self._strips_in_columns(room, size, across, self._measure_columns(across, size, labels)), room
            )
        return place_strips(self._strips_one_per_line(room, size, min(max(labels), room.width * 0.4)), room)

    def _resume_at(self, index: int, start: int = 0) -> "Tracks":
        first = self.tracks[index]
        return Tracks([first._replace(start=start or first.start), *self.tracks[index + 1 :]], self.across)

    def _measure_columns(self, across: int, size: float, labels: list[float]) -> list[tuple[float, float]]:
        """Each column's label width and whole width."""
        columns = [(max(labels[i::across]), self.tracks[i::across]) for i in range(min(across, len(labels)))]
        return [
            (label, max(_track_width(track, label, size) for track in tracks)) for label, tracks in columns
        ]

    def _make_strip(self, room: Room, size: float, first: int, cells: list[tuple[float, float]]) -> Strip:
        """Whole tracks side by side; each cell is (x, label width)."""
        tracks = self.tracks[first : first + len(cells)]
        height = max(track.run.size for track in tracks) + _leading(room)
        parts: list[tuple[float, float, Draw]] = [
            (x, 0, _TrackLine(track, [track.label], label, track.start, track.run.number, size, height).draw)
            for track, (x, label) in zip(tracks, cells, strict=False)
        ]
        return Strip(height, draw_together(parts), partial(self._resume_at, first))

    def _strips_in_columns(
        self, room: Room, size: float, across: int, grid: list[tuple[float, float]]
    ) -> Iterator[Strip]:
        spare = (room.width - sum(width for _, width in grid)) / across
        cells = [
            (sum(w for _, w in grid[:i]) + max(spare, TRACK_GAP) * i, grid[i][0]) for i in range(len(grid))
        ]
        return (self._make_strip(room, size, first, cells) for first in range(0, len(self.tracks), across))

    def _strips_flowing(self, room: Room, size: float, labels: list[float]) -> Iterator[Strip]:
        cells: list[tuple[float, float]] = []
        x = 0.0
        for index, (track, label) in enumerate(zip(self.tracks, labels, strict=True)):
            if x + _track_width(track, label, size) > room.width:
                yield self._make_strip(room, size, index - len(cells), cells)
                cells, x = [], 0
            cells.append((x, label))
            x += _track_width(track, label, size) + TRACK_GAP
        yield self._make_strip(room, size, len(self.tracks) - len(cells), cells)

    def _strips_one_per_line(self, room: Room, size: float, label: float) -> Iterator[Strip]:
        for index, track in enumerate(self.tracks):
            run, free = track.run, room.width - label - _note_width(track, size)
            count = count_per_line(run, free if run.length(run.number) <= free else free - TOTALS_WIDTH)
            label_lines = fonts.wrap(track.label, False, size, max(label - TEXT_GAP, size))
            for start in range(track.start, max(run.number, 1), count):
                first, stop = start == track.start, min(start + count, run.number)
                text_height = len(label_lines) * size * fonts.LEADING if first and len(label_lines) > 1 else 0
                height = max(run.size, text_height) + (_leading(room) if stop == run.number else 1.5)
                line = _TrackLine(track, label_lines if first else [], label, start, stop, size, height)
                yield Strip(height, line.draw, partial(self._resume_at, index, start))


def _fits(grid: list[tuple[float, float]], room: Room) -> bool:
    return sum(width + TRACK_GAP for _, width in grid) <= room.width + TRACK_GAP


def _leading(room: Room) -> float:
    return 1.5 + room.density.padding * 0.5


def _label_width(track: LabelledRun, size: float) -> float:
    return fonts.width(track.label) * size + TEXT_GAP if track.label else 0


def _note_width(track: LabelledRun, size: float) -> float:
    return fonts.width(track.note) * (size - 1) + TEXT_GAP if track.note else 0


def _track_width(track: LabelledRun, label: float, size: float) -> float:
    return label + track.run.length(track.run.number) + _note_width(track, size)


class _TrackLine(NamedTuple):
    """The boxes of a track from `start` to `stop`, on one line, beside the lines of its label."""

    track: LabelledRun
    label_lines: list[str]
    label_width: float
    start: int
    stop: int
    size: float
    height: float

    def draw(self, marks: list[Mark], x: float, y: float) -> None:
        track, label_lines, label_width, start, stop, size, height = self
        run, top = track.run, y + 0.75
        if any(label_lines):
            band = run.size if len(label_lines) == 1 else height - 1.5
            marks += center_lines(x, top, band, label_lines, size, False, "ink", 0)
        run.draw(marks, x + label_width, top, start, stop)
        end = x + label_width + run.length(stop - start)
        if isinstance(run, PipRun) and stop - start < run.number:
            marks.append(
                aligned(end + 1.5, center_baseline(top, run.size, 6), str(stop), 6, False, "muted", 0)
            )
            end += TOTALS_WIDTH
        if track.note and start == track.start:
            baseline = center_baseline(top, run.size, size - 1)
            marks.append(aligned(end + TEXT_GAP, baseline, track.note, size - 1, False, "muted", 0))


def _build(options: Options, run: Callable[[Scope], Run]) -> BlockFactory:
    rows, label, note = compile_rows(options), options.wording("label"), options.wording("note")
    across = options.choice("across", ("1", "2", "3", "4", "5", "6", "flow"))

    def make(scope: Scope) -> Tracks | None:
        tracks = [LabelledRun(label(row), run(row), note(row)) for row in rows(scope)]
        shown = [track for track in tracks if track.run.number or track.note]
        return Tracks(shown, 0 if across == "flow" else int(across)) if shown else None

    return make


def build_boxes(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `boxes` block."""
    count, runs = options.required_expression("count"), RunOptions(options)
    tinted = options.expression("tinted", 0)
    size = options.length("size", 4 * MM)
    return _build(options, lambda row: runs.make_boxes(count(row), row, size, tinted(row)))


def build_pips(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `pips` block."""
    count, runs = options.required_expression("count"), RunOptions(options)
    size = max(options.length("size", PIP_SIZE), PIP_SIZES[-1])
    return _build(options, lambda row: runs.make_pips(count(row), row, size))
