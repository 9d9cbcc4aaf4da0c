"""A numbered line of pips and boxes for each member of a unit, with its pencil figures below."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.games.battletech.blocks.roll_call.entry import (
    INDENT,
    make_box_run,
    make_entry_strip,
    make_pip_run,
    measure_figure,
)
from generator.games.battletech.space.squadron.roll_call import (
    FighterFigure,
    FighterLine,
    FighterPips,
    FighterTrack,
)
from generator.model.text import join_with_dots
from generator.render.block_parts.runs import Run
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_text
from generator.render.text.transcription import Sentence

KEYS = ("rows", "number", "name", "pips", "tracks", "fields", "warning", "struck", "name_head", "pips_head")
GAP, HEAD_SIZE = 2.6, 6.0
WIDEST_TAB = 90.0
MOST_PIPS_ACROSS = 11


class RollCall(NamedTuple):
    """The entries, whose tracks line up under the heads of the first."""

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
        runs = map(make_box_run, first.tracks)
        lengths = [make_pip_run(first.pips).length(across), *(run.length(run.number) for run in runs)]
        # A head may reach into the gaps beside its track.
        head_widths = [fonts.width(head, True) * HEAD_SIZE - GAP + 1.6 for head in heads]
        widths = list(map(max, lengths, head_widths))
        longest = max(fonts.width(entry.name, True) for entry in self.entries) * 8
        gap = min(max((room.width - INDENT - longest - sum(widths)) / len(widths), GAP), 8)
        start = room.width + gap - sum(widths) - gap * len(widths)
        edges = accumulate((width + gap for width in widths), initial=start)
        lefts = [edge + (width - n) / 2 for edge, width, n in zip(edges, widths, lengths, strict=False)]
        # The first field is a name, and the others line up after the longest.
        names = [measure_figure(entry.fields[0]) for entry in self.entries if entry.fields]
        tab = min(max(names, default=0), WIDEST_TAB)

        def draw_heads(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Text(x + INDENT, y + 5, self.name_head, HEAD_SIZE, True, "muted"))
            for head, left, length in zip(heads, lefts, lengths, strict=True):
                marks.append(align_text(x + left + length / 2, y + 5, head, HEAD_SIZE, True, "muted"))

        yield Strip(6.4, draw_heads)
        for index, entry in enumerate(self.entries):
            resume = partial(self._replace, entries=self.entries[index:]) if index else None
            yield make_entry_strip(entry, lefts, max(across, 1), tab, room)._replace(resume=resume)

    def transcribe(self) -> Iterator[Sentence]:
        """Give each entry in a line, with only those tracks that have something crossed off."""
        for entry in self.entries:
            runs: list[tuple[str, Run]] = [(self.pips_head, make_pip_run(entry.pips))]
            runs += [(track.head, make_box_run(track)) for track in entry.tracks]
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
    rows, pips, struck = (
        compile_rows(options),
        options.required_expression("pips"),
        options.expression("struck"),
    )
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
