"""A sum to add up: ruled lines of words, each with its figure against the right edge."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from generator.render.blocks.text import Paragraphs, TextStyle
from generator.render.flow import NOTHING, BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Line, Mark
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import center_lines
from generator.render.text.transcription import Sentence

KEYS = ("rows", "lead", "says", "figure", "size", "compact")


class Spacing(NamedTuple):
    """How large the figures are beside the words, and the space around both."""

    figure_scale: float
    figure_gap: float
    least_padding: float
    # How much of a card's padding a line takes as well, and the most that counts.
    padding_share: float
    most_padding: float

    def padding_in(self, room: Room) -> float:
        """Give the space above and below a line's words."""
        return self.least_padding + min(room.density.padding, self.most_padding) * self.padding_share


USUAL = Spacing(figure_scale=1.15, figure_gap=4, least_padding=0.4, padding_share=0.45, most_padding=3)
COMPACT = Spacing(figure_scale=1, figure_gap=3, least_padding=0.35, padding_share=0.3, most_padding=2)


class Entry(NamedTuple):
    """One line of the sum."""

    lead: str
    text: str
    figure: str


class Ledger(NamedTuple):
    """Lines that may break between one and the next."""

    entries: list[Entry]
    style: TextStyle
    spacing: Spacing

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many lines as fit."""
        return lay_out_strips(self._make_strips(room), room)

    def transcribe(self) -> Iterator[Sentence]:
        """Give each line, with its figure last."""
        return (Sentence(lead, f"{text} {figure}".strip()) for lead, text, figure in self.entries)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        for index, entry in enumerate(self.entries):
            resume = partial(self._replace, entries=self.entries[index:])
            yield self._make_strip(entry, room)._replace(resume=resume)

    def _make_strip(self, entry: Entry, room: Room) -> Strip:
        size, padding = self.style.size_in(room) * self.spacing.figure_scale, self.spacing.padding_in(room)
        width = max(
            room.width - fonts.width(entry.figure, True) * size - self.spacing.figure_gap, room.width / 2
        )
        words = Paragraphs([(entry.lead, entry.text)], self.style).lay_out(Room(width, inf, room.density))
        words = words or NOTHING
        height = words.height + 2 * padding

        def draw(marks: list[Mark], x: float, y: float) -> None:
            words.draw(marks, x, y + padding)
            marks += center_lines(x + room.width, y, height, [entry.figure], size, True, "ink", 1)
            marks.append(Line(x, y + height, x + room.width, y + height))

        return Strip(height, draw)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `ledger` block."""
    rows = compile_rows(options)
    lead, says, figure = map(options.wording, ("lead", "says", "figure"))
    spacing = COMPACT if options.flag("compact") else USUAL
    style = TextStyle(options.length("size", 9), "ink", False, 0)

    def make(scope: Scope) -> Ledger | None:
        entries = [Entry(lead(row), says(row), figure(row)) for row in rows(scope)]
        return Ledger(entries, style, spacing) if entries else None

    return make
