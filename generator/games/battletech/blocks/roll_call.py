"""A numbered line of pips and boxes for each fighter of a squadron, with its other figures below."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.games.battletech.space.squadron_sheet.roll_call import (
    FighterFigure,
    FighterLine,
    FighterPips,
    FighterTrack,
)
from generator.model.text import join_with_dots
from generator.render.block_parts.runs import BoxRun, PipRun, Run
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import MM, Box, Line, Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline
from generator.render.text.transcription import Sentence

KEYS = ("rows", "number", "name", "pips", "tracks", "fields", "warning", "struck", "name_head", "pips_head")
GAP, HEAD_SIZE = 2.6, 6.0
MOST_PIPS_ACROSS = 11
BADGE, INDENT = 12.0, 15.0
BOX_HEIGHT, BOX_WIDTH, PIP_SIZE = 9.2, 8.7, 2.7 * MM
FIGURE_SIZE, FIGURE_LINE, FIGURE_GAP = 6.6, 7.8, 6.5
BLANK = 17.0


class RollCall(NamedTuple):
    """A line for each fighter. All their tracks line up under the heads of the first fighter's."""

    name_head: str
    pips_head: str
    entries: list[FighterLine]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many entries as fit."""
        return lay_out_strips(self._make_strips(room), room)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        across = min(max(entry.pips.number for entry in self.entries), MOST_PIPS_ACROSS)
        first = self.entries[0]
        heads = [self.pips_head, *(track.head for track in first.tracks)]
        runs = map(_make_box_run, first.tracks)
        lengths = [_make_pip_run(first.pips).length(across), *(run.length(run.number) for run in runs)]
        # A head may reach into the gaps beside its track.
        head_widths = [fonts.width(head, True) * HEAD_SIZE - GAP + 1.6 for head in heads]
        widths = list(map(max, lengths, head_widths))
        longest = max(fonts.width(entry.name, True) for entry in self.entries) * 8
        gap = min(max((room.width - INDENT - longest - sum(widths)) / len(widths), GAP), 8)
        start = room.width + gap - sum(widths) - gap * len(widths)
        edges = accumulate((width + gap for width in widths), initial=start)
        lefts = [edge + (width - n) / 2 for edge, width, n in zip(edges, widths, lengths, strict=False)]

        def draw_heads(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Text(x + INDENT, y + 5, self.name_head, HEAD_SIZE, True, "muted"))
            for head, left, length in zip(heads, lefts, lengths, strict=True):
                marks.append(align_text(x + left + length / 2, y + 5, head, HEAD_SIZE, True, "muted"))

        yield Strip(6.4, draw_heads)
        for index, entry in enumerate(self.entries):
            resume = partial(self._replace, entries=self.entries[index:]) if index else None
            yield _make_entry_strip(entry, lefts, max(across, 1), room)._replace(resume=resume)

    def transcribe(self) -> Iterator[Sentence]:
        """Give each entry in a line, with only those tracks that have something crossed off."""
        for entry in self.entries:
            runs: list[tuple[str, Run]] = [(self.pips_head, _make_pip_run(entry.pips))]
            runs += [(track.head, _make_box_run(track)) for track in entry.tracks]
            marked = [
                f"{head} {run.crossed} of {run.number} crossed off" for head, run in runs if run.crossed
            ]
            pips = "" if entry.pips.crossed else f"{self.pips_head} {entry.pips.number}"
            fields = [f"{field.label} {field.value}".strip() for field in entry.fields if field.value]
            yield Sentence(
                f"#{entry.number} {entry.name}", join_with_dots([pips, *marked, *fields, entry.warning])
            )


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `roll_call` block."""
    rows = compile_rows(options)
    pips, struck = options.required_expression("pips"), options.expression("struck")
    number, name, warning = map(options.wording, ("number", "name", "warning"))
    name_head, pips_head = options.wording("name_head"), options.wording("pips_head")
    tracks, fields = options.repeats("tracks"), options.repeats("fields")

    def read_track(head: str, key: str, labels: list[str], crossed: int) -> FighterTrack:
        options.spend_steps(len(labels))
        return FighterTrack(as_text(head), key, tuple(map(as_text, labels)), crossed)

    def read_entry(row: Scope) -> FighterLine:
        """Read a row's options, which a template may also give as plain lists."""
        armor = FighterPips._make(pips(row))
        options.spend_steps(armor.number)
        return FighterLine(
            number=number(row),
            name=name(row),
            pips=armor,
            tracks=[read_track(*track) for track in tracks(row)],
            fields=[
                FighterFigure(as_text(label), as_text(value), bool(blank))
                for label, value, blank in fields(row)
            ],
            warning=warning(row),
            struck=bool(struck(row)),
        )

    def make(scope: Scope) -> RollCall | None:
        entries = [read_entry(row) for row in rows(scope)]
        return RollCall(name_head(scope), pips_head(scope), entries) if entries else None

    return make


def _make_entry_strip(entry: FighterLine, lefts: list[float], across: int, room: Room) -> Strip:
    """Make a fighter's lines. Its pips, `across` to a line, and then its tracks start at `lefts`."""
    padding, name_room = min(room.density.padding, 3) * 0.8 + 0.3, lefts[0] - INDENT - 2
    size = fonts.fit_size(entry.name, True, 8.4, name_room, 6.6)
    names = fonts.wrap(entry.name, True, size, name_room)
    pip_lines = range(0, entry.pips.number, across)
    band = max(BOX_HEIGHT, len(names) * (size + 0.6), len(pip_lines) * (PIP_SIZE + 1))
    warnings = fonts.wrap(entry.warning, False, FIGURE_SIZE, room.width - INDENT - 3) if entry.warning else []
    figures = [*entry.fields, *map(FighterFigure, warnings)]
    places = list(_wrap_figures(figures, room.width))
    height = 2 * padding + band + (places[-1][1] + 1 if places else 0) * FIGURE_LINE

    def draw(marks: list[Mark], x: float, y: float) -> None:
        top = y + padding
        _draw_badge(marks, x, y + (height - BADGE) / 2, str(entry.number))
        for index, line in enumerate(names):
            baseline = center_baseline(top, min(BOX_HEIGHT, band / len(names)), size) + index * (size + 0.6)
            marks.append(Text(x + INDENT, baseline, line, size, True))
        pips = _make_pip_run(entry.pips)
        for index, start in enumerate(pip_lines):
            stop = min(start + across, pips.number)
            pips.draw(marks, x + lefts[0], top + 0.7 + index * (PIP_SIZE + 1), start, stop)
        for track, left in zip(entry.tracks, lefts[1:], strict=True):
            _make_box_run(track).draw(marks, x + left, top, 0, len(track.boxes))
        if places:
            # The frame sets the figures apart from the heads above, which are not theirs.
            left, tall = x + INDENT - 1.5, (places[-1][1] + 1) * FIGURE_LINE - 0.4
            marks.append(Box(left, top + band + 0.7, x + room.width - left, tall, "panel", "rule", 1.5, 0.2))
        for index, (figure, (left, line_number)) in enumerate(zip(figures, places, strict=True)):
            color = "muted" if index < len(entry.fields) else "warning"
            _draw_figure(marks, x + left, top + band + (line_number + 1) * FIGURE_LINE - 1.4, figure, color)
        if entry.struck:
            middle = top + BOX_HEIGHT / 2
            marks.append(Line(x + INDENT, middle, x + room.width, middle, "ink", 0.9))

    return Strip(height, draw)


def _wrap_figures(figures: Sequence[FighterFigure], width: float) -> Iterator[tuple[float, int]]:
    """Give each figure's left end and its line. They wrap like words."""
    left, line = INDENT, 0
    for length in map(_measure_figure, figures):
        if left > INDENT and left + length > width:
            left, line = INDENT, line + 1
        yield left, line
        left += length + FIGURE_GAP


def _measure_figure(figure: FighterFigure) -> float:
    """Measure a figure, with its label and its line to write on."""
    label = fonts.width(f"{figure.label} ") if figure.label else 0
    text = (label + fonts.width(as_text(figure.value), True)) * FIGURE_SIZE
    return text + BLANK if figure.has_blank else text


def _draw_badge(marks: list[Mark], x: float, top: float, number: str) -> None:
    marks.append(Box(x, top, BADGE, BADGE, None, "accent", 2.5, 0.9))
    marks.append(align_text(x + BADGE / 2, center_baseline(top, BADGE, 9), number, 9, True, "accent"))


def _make_pip_run(pips: FighterPips) -> PipRun:
    """Make the run that draws a fighter's pips."""
    return PipRun(pips.number, pips.crossed, PIP_SIZE, key=pips.key)


def _make_box_run(track: FighterTrack) -> BoxRun:
    """Make the run that draws a track's boxes."""
    crosses = [position < track.crossed for position in range(len(track.boxes))]
    return BoxRun(list(track.boxes), crosses, BOX_HEIGHT, BOX_WIDTH, key=track.key)


def _draw_figure(marks: list[Mark], x: float, baseline: float, figure: FighterFigure, color: str) -> None:
    """Draw a figure from its left end: its label in `color`, its value in bold, and any line to write on."""
    right = x + _measure_figure(figure)
    if figure.label:
        marks.append(Text(x, baseline, figure.label, FIGURE_SIZE, False, color))
        x += fonts.width(f"{figure.label} ") * FIGURE_SIZE
    if value := as_text(figure.value):
        marks.append(Text(x, baseline, value, FIGURE_SIZE, True))
    if figure.has_blank:
        marks.append(Line(right - BLANK + 1.5, baseline + 0.6, right, baseline + 0.6, "muted"))
