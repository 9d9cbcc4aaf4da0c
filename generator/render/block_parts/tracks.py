"""Labelled rows of tick boxes or of pips."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.render.block_parts.runs import RUN_KEYS, TOTALS_WIDTH, PipRun, Run, count_per_line
from generator.render.flow import Fragment, Part, Room, Strip, draw_together, lay_out_strips
from generator.render.marks import Mark
from generator.render.templates.expressions import Scope
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline, center_lines

TRACK_KEYS = ("rows", "label", "count", "note", "size", "across", "tinted", *RUN_KEYS, "label_width")
TRACK_GAP = 9.0
TEXT_GAP = 4.0


class LabelledRun(NamedTuple):
    """One track: a run of boxes or pips between its label and its note."""

    label: str
    run: Run
    note: str = ""
    # Boxes already printed on the card before.
    start: int = 0


class _TrackColumn(NamedTuple):
    """The width of one column of tracks, and of the labels in it."""

    label_width: float
    width: float


class Tracks(NamedTuple):
    """Tracks one below another, in columns, or flowing like words."""

    tracks: list[LabelledRun]
    # Tracks to a line; 0 lets them follow one another like words.
    across: int = 1
    # The least room for labels, so that several blocks of tracks line up.
    least_label: float = 0

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many lines as fit, with fewer tracks across if the room is narrow."""
        size = min(room.density.size, 8.5)
        label_widths = [_measure_label(track, size) for track in self.tracks]
        if not self.across:
            widths = [_measure_track(track, _measure_label(track, size), size) for track in self.tracks]
            if max(widths) <= room.width:
                return lay_out_strips(self._make_flowing_strips(room, size, label_widths, widths), room)
        for across in range(self.across, 1, -1):
            columns = self._measure_columns(across, size, label_widths)
            if sum(column.width + TRACK_GAP for column in columns) <= room.width + TRACK_GAP:
                return lay_out_strips(self._make_column_strips(room, size, across, columns), room)
        label_width = max(min(max(label_widths), room.width * 0.4), self.least_label)
        return lay_out_strips(self._make_single_strips(room, size, label_width), room)

    def _resume_at(self, index: int, start: int = 0) -> "Tracks":
        first = self.tracks[index]
        return Tracks([first._replace(start=start or first.start), *self.tracks[index + 1 :]], self.across)

    def _measure_columns(self, across: int, size: float, label_widths: list[float]) -> list[_TrackColumn]:
        columns = []
        for column in range(min(across, len(self.tracks))):
            label_width = max(label_widths[column::across])
            width = max(_measure_track(track, label_width, size) for track in self.tracks[column::across])
            columns.append(_TrackColumn(label_width, width))
        return columns

    def _make_strip(self, room: Room, size: float, first: int, cells: list[tuple[float, float]]) -> Strip:
        """Set whole tracks side by side, from the one at `first`. Each cell is (x, label width)."""
        tracks = self.tracks[first : first + len(cells)]
        height = max(track.run.size for track in tracks) + _choose_leading(room)
        parts: list[Part] = []
        for track, (x, label_width) in zip(tracks, cells, strict=False):
            line = _TrackLine(track, [track.label], label_width, track.start, track.run.number, size, height)
            parts.append((x, 0, line.draw))
        return Strip(height, draw_together(parts), partial(self._resume_at, first))

    def _make_column_strips(
        self, room: Room, size: float, across: int, columns: list[_TrackColumn]
    ) -> Iterator[Strip]:
        spare = room.width - sum(column.width for column in columns)
        gap = max(spare / across, TRACK_GAP)
        cells = []
        x = 0.0
        for column in columns:
            cells.append((x, column.label_width))
            x += column.width + gap
        for first in range(0, len(self.tracks), across):
            yield self._make_strip(room, size, first, cells)

    def _make_flowing_strips(
        self, room: Room, size: float, label_widths: list[float], widths: list[float]
    ) -> Iterator[Strip]:
        cells: list[tuple[float, float]] = []
        x = 0.0
        for index, width in enumerate(widths):
            if x + width > room.width:
                yield self._make_strip(room, size, index - len(cells), cells)
                cells, x = [], 0
            cells.append((x, label_widths[index]))
            x += width + TRACK_GAP
        yield self._make_strip(room, size, len(self.tracks) - len(cells), cells)

    def _make_single_strips(self, room: Room, size: float, label_width: float) -> Iterator[Strip]:
        for index, track in enumerate(self.tracks):
            run, free = track.run, room.width - label_width - _measure_note(track, size)
            if run.length(run.number) > free:
                free -= TOTALS_WIDTH
            count = count_per_line(run, free)
            label_lines = fonts.wrap(track.label, False, size, max(label_width - TEXT_GAP, size))
            for start in range(track.start, max(run.number, 1), count):
                stop = min(start + count, run.number)
                text_height = len(label_lines) * size * fonts.LEADING if len(label_lines) > 1 else 0
                space_below = _choose_leading(room) if stop == run.number else 1.5
                height = max(run.size, text_height) + space_below
                line = _TrackLine(track, label_lines, label_width, start, stop, size, height)
                yield Strip(height, line.draw, partial(self._resume_at, index, start))
                # Only the first line is labelled.
                label_lines = []


def compile_tracks(options: Options, run: Callable[[Scope], Run]) -> Callable[[Scope], Tracks | None]:
    """Compile the options that `boxes` and `pips` share. `run` makes each row's marks."""
    rows, label, note = compile_rows(options), options.wording("label"), options.wording("note")
    chosen = options.choice("across", ("1", "2", "3", "4", "5", "6", "flow"))
    across = 0 if chosen == "flow" else int(chosen)
    least_label = options.length("label_width")

    def make(scope: Scope) -> Tracks | None:
        tracks = [LabelledRun(label(row), run(row), note(row)) for row in rows(scope)]
        shown = [track for track in tracks if track.run.number or track.note]
        return Tracks(shown, across, least_label) if shown else None

    return make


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
        """Draw the label, the boxes, any running total and the note."""
        track, label_lines, label_width, start, stop, size, height = self
        run, top = track.run, y + 0.75
        if any(label_lines):
            band = run.size if len(label_lines) == 1 else height - 1.5
            marks += center_lines(x, top, band, label_lines, size, False, "ink", 0)
        run.draw(marks, x + label_width, top, start, stop)
        end = x + label_width + run.length(stop - start)
        if isinstance(run, PipRun) and stop - start < run.number:
            marks.append(
                align_text(end + 1.5, center_baseline(top, run.size, 6), str(stop), 6, False, "muted", 0)
            )
            end += TOTALS_WIDTH
        if track.note and start == track.start:
            note_size = _choose_note_size(size)
            baseline = center_baseline(top, run.size, note_size)
            marks.append(align_text(end + TEXT_GAP, baseline, track.note, note_size, False, "muted", 0))


def _choose_leading(room: Room) -> float:
    return 1.5 + room.density.padding * 0.5


def _measure_label(track: LabelledRun, size: float) -> float:
    return fonts.width(track.label) * size + TEXT_GAP if track.label else 0


def _choose_note_size(size: float) -> float:
    return max(size - 1, fonts.SMALLEST_SIZE)


def _measure_note(track: LabelledRun, size: float) -> float:
    return fonts.width(track.note) * _choose_note_size(size) + TEXT_GAP if track.note else 0


def _measure_track(track: LabelledRun, label: float, size: float) -> float:
    return label + track.run.length(track.run.number) + _measure_note(track, size)
