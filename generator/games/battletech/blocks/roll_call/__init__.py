"""A numbered line of pips and boxes for each member of a unit, with its pencil figures below."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.games.battletech.blocks.roll_call.entry import (
    BOX_HEIGHT,
    INDENT,
    PIP_SIZE,
    Entry,
    Field,
    make_entry_strip,
)
from generator.model.text import join_with_dots
from generator.render.block_parts.runs import BoxRun, PipRun, Run
from generator.render.flow import BlockFactory, Placed, Room, Strip, place_strips
from generator.render.marks import Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import aligned
from generator.render.text.transcription import Sentence

KEYS = ("rows", "number", "name", "pips", "tracks", "fields", "warning", "struck", "name_head", "pips_head")
GAP, BOX_WIDTH, HEAD_SIZE = 2.6, 8.7, 6.0
WIDEST_TAB = 90.0
MOST_PIPS_ACROSS = 11


class RollCall(NamedTuple):
    """The entries, whose tracks line up under the heads of the first."""

    name_head: str
    pips_head: str
    entries: list[Entry]

    def place(self, room: Room) -> Placed | None:
        """Lay out the heads and as many entries as fit."""
        return place_strips(self._make_strips(room), room)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        across = min(max(entry.pips.number for entry in self.entries), MOST_PIPS_ACROSS)
        first = self.entries[0]
        heads = [self.pips_head, *(head for head, _ in first.tracks)]
        lengths = [first.pips.length(across), *(run.length(run.number) for _, run in first.tracks)]
        # A head may reach into the gaps beside its track.
        head_widths = [fonts.width(head, True) * HEAD_SIZE - GAP + 1.6 for head in heads]
        widths = list(map(max, lengths, head_widths))
        longest = max(fonts.width(entry.name, True) for entry in self.entries) * 8
        gap = min(max((room.width - INDENT - longest - sum(widths)) / len(widths), GAP), 8)
        start = room.width + gap - sum(widths) - gap * len(widths)
        edges = accumulate((width + gap for width in widths), initial=start)
        lefts = [edge + (width - n) / 2 for edge, width, n in zip(edges, widths, lengths, strict=False)]
        # The first field is a name, and the others line up after the longest.
        tab = min(max(entry.fields[0].width if entry.fields else 0 for entry in self.entries), WIDEST_TAB)

        def draw_heads(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Text(x + INDENT, y + 5, self.name_head, HEAD_SIZE, True, "muted"))
            for head, left, length in zip(heads, lefts, lengths, strict=True):
                marks.append(aligned(x + left + length / 2, y + 5, head, HEAD_SIZE, True, "muted"))

        yield Strip(6.4, draw_heads)
        for index, entry in enumerate(self.entries):
            resume = partial(self._replace, entries=self.entries[index:]) if index else None
            yield make_entry_strip(entry, lefts, max(across, 1), tab, room)._replace(resume=resume)

    def transcribe(self) -> Iterator[Sentence]:
        """Give each entry in a line, with only those tracks that have something crossed off."""
        for entry in self.entries:
            runs: list[tuple[str, Run]] = [(self.pips_head, entry.pips), *entry.tracks]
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

    def make_track(head: str, key: str, labels: list[str], crossed: int) -> tuple[str, BoxRun]:
        options.spend_steps(len(labels))
        crosses = [position < crossed for position in range(len(labels))]
        return as_text(head), BoxRun(list(map(as_text, labels)), crosses, BOX_HEIGHT, BOX_WIDTH, key=key)

    def make_entry(row: Scope) -> Entry:
        key, count, crossed = pips(row)
        options.spend_steps(count)
        return Entry(
            number=number(row),
            name=name(row),
            pips=PipRun(count, crossed, PIP_SIZE, key=key),
            tracks=[make_track(*track) for track in tracks(row)],
            fields=[
                Field(as_text(label), as_text(value), bool(blank)) for label, value, blank in fields(row)
            ],
            warning=warning(row),
            struck=bool(struck(row)),
        )

    def make(scope: Scope) -> RollCall | None:
        entries = [make_entry(row) for row in rows(scope)]
        return RollCall(name_head(scope), pips_head(scope), entries) if entries else None

    return make
