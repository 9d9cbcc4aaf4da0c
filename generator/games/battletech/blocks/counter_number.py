"""The number that a unit's counter bears, in a hex under a label."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Art, Mark, polygon
from generator.render.pictures.hexes import list_hex_corners
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline
from generator.render.text.transcription import Sentence

KEYS = ("label", "number")
RADIUS, MIDDLE, HEIGHT = 14.2, 22.4, 35.0
HEX = (polygon(list_hex_corners(RADIUS), None, "accent", 1.4),)


class CounterNumber(NamedTuple):
    """A counter's number in a hex, and the label above it."""

    label: str
    number: str

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the hex, centred, or nothing."""
        size = fonts.fit_size(self.number, True, 15, RADIUS * 1.4)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            centre = x + room.width / 2
            marks.append(align_capitals(centre, y + 6, self.label, 6.5, "muted"))
            marks.append(Art(centre, y + MIDDLE, 1, "counter hex", HEX))
            marks.append(
                align_text(centre, center_baseline(y + MIDDLE, 0, size), self.number, size, True, "accent")
            )

        return lay_out_whole(HEIGHT, draw, room)

    def transcribe(self) -> Iterator[Sentence]:
        """Give the number after its label."""
        yield Sentence(self.label, self.number)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `counter_number` block."""
    label, number = options.wording("label"), options.required_expression("number")

    def make(scope: Scope) -> CounterNumber | None:
        text = as_text(number(scope))
        return CounterNumber(label(scope), text) if text else None

    return make
