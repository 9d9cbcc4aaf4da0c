"""Drawing one fighter's lines in a roll call."""

from collections.abc import Iterator, Sequence

from generator.games.battletech.space.squadron.roll_call import (
    FighterFigure,
    FighterLine,
    FighterPips,
    FighterTrack,
)
from generator.render.block_parts.runs import BoxRun, PipRun
from generator.render.flow import Room, Strip
from generator.render.marks import MM, Box, Line, Mark, Text
from generator.render.templates.expressions import as_text
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline

BADGE, INDENT = 12.0, 15.0
BOX_HEIGHT, BOX_WIDTH, PIP_SIZE = 9.2, 8.7, 2.7 * MM
FIGURE_SIZE, FIGURE_LINE = 6.6, 7.8
BLANK = 17.0


def make_entry_strip(entry: FighterLine, lefts: list[float], across: int, tab: float, room: Room) -> Strip:
    """Make a fighter's lines. Its pips, `across` to a line, and then its tracks start at `lefts`."""
    padding, name_room = min(room.density.padding, 3) * 0.8 + 0.3, lefts[0] - INDENT - 2
    size = fonts.fit_size(entry.name, True, 8.4, name_room, 6.6)
    names = fonts.wrap(entry.name, True, size, name_room)
    pip_lines = range(0, entry.pips.number, across)
    band = max(BOX_HEIGHT, len(names) * (size + 0.6), len(pip_lines) * (PIP_SIZE + 1))
    warnings = fonts.wrap(entry.warning, False, FIGURE_SIZE, room.width - INDENT - 3) if entry.warning else []
    figures = [*entry.fields, *map(FighterFigure, warnings)]
    places = list(_flow(figures, tab, room.width))
    height = 2 * padding + band + (places[-1][1] + 1 if places else 0) * FIGURE_LINE

    def draw(marks: list[Mark], x: float, y: float) -> None:
        top = y + padding
        _draw_badge(marks, x, y + (height - BADGE) / 2, str(entry.number))
        for index, line in enumerate(names):
            baseline = center_baseline(top, min(BOX_HEIGHT, band / len(names)), size) + index * (size + 0.6)
            marks.append(Text(x + INDENT, baseline, line, size, True))
        pips = make_pip_run(entry.pips)
        for index, start in enumerate(pip_lines):
            stop = min(start + across, pips.number)
            pips.draw(marks, x + lefts[0], top + 0.7 + index * (PIP_SIZE + 1), start, stop)
        for track, left in zip(entry.tracks, lefts[1:], strict=True):
            make_box_run(track).draw(marks, x + left, top, 0, len(track.boxes))
        for index, (figure, (left, line_number)) in enumerate(zip(figures, places, strict=True)):
            color = "muted" if index < len(entry.fields) else "warning"
            _draw_figure(marks, x + left, top + band + (line_number + 1) * FIGURE_LINE - 1.4, figure, color)
        if entry.struck:
            middle = top + BOX_HEIGHT / 2
            marks.append(Line(x + INDENT, middle, x + room.width, middle, "ink", 0.9))
        marks.append(Line(x, y + height, x + room.width, y + height))

    return Strip(height, draw)


def make_pip_run(pips: FighterPips) -> PipRun:
    """Make the run that draws a fighter's pips."""
    return PipRun(pips.number, pips.crossed, PIP_SIZE, key=pips.key)


def make_box_run(track: FighterTrack) -> BoxRun:
    """Make the run that draws a track's boxes."""
    crosses = [position < track.crossed for position in range(len(track.boxes))]
    return BoxRun(list(track.boxes), crosses, BOX_HEIGHT, BOX_WIDTH, key=track.key)


def measure_figure(figure: FighterFigure) -> float:
    """Measure a figure, with its label and its line to write on."""
    label = fonts.width(f"{figure.label} ") if figure.label else 0
    return (label + fonts.width(as_text(figure.value), True)) * FIGURE_SIZE + (
        BLANK if figure.has_blank else 0
    )


def _flow(figures: Sequence[FighterFigure], tab: float, width: float) -> Iterator[tuple[float, int]]:
    """Give each figure's left end and its line. They wrap like words, and the first takes `tab` or more."""
    left, line = INDENT, 0
    for length in map(measure_figure, figures):
        if left > INDENT and left + length > width:
            left, line = INDENT, line + 1
        yield left, line
        left += (max(length, tab) if (left, line) == (INDENT, 0) else length) + 5.5


def _draw_badge(marks: list[Mark], x: float, top: float, number: str) -> None:
    marks.append(Box(x, top, BADGE, BADGE, None, "accent", 2.5, 0.9))
    marks.append(align_text(x + BADGE / 2, center_baseline(top, BADGE, 9), number, 9, True, "accent"))


def _draw_figure(marks: list[Mark], x: float, baseline: float, figure: FighterFigure, color: str) -> None:
    """Draw a figure from its left end: its label in `color`, its value in bold, and any line to write on."""
    right = x + measure_figure(figure)
    if figure.label:
        marks.append(Text(x, baseline, figure.label, FIGURE_SIZE, False, color))
        x += fonts.width(f"{figure.label} ") * FIGURE_SIZE
    if value := as_text(figure.value):
        marks.append(Text(x, baseline, value, FIGURE_SIZE, True))
    if figure.has_blank:
        marks.append(Line(right - BLANK + 1.5, baseline + 0.6, right, baseline + 0.6, "muted"))
