"""Six boxes to write in, one for each direction of a hex map, around a rose of arrows."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.model.text import join_with_dots
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Art, Box, Mark, Shape, Text, polygon
from generator.render.pictures.hexes import find_point_at_bearing, open_path
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text.lettering import align_text, center_baseline
from generator.render.text.transcription import Sentence

KEYS = ("values", "height")
LETTERS = "ABCDEF"
# Where each box is, as shares of the room that it can move in: across, then down.
PLACES = ((0.5, 0), (1, 0.24), (1, 0.76), (0.5, 1), (0, 0.76), (0, 0.24))


class VectorRose(NamedTuple):
    """A rose of six boxes, with what is written in each, clockwise from the top."""

    values: list[str]
    height: float

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole rose, centred, or nothing."""
        height = self.height
        width = min(room.width, height * 1.12)
        wide, tall = width * 0.31, height * 0.27

        def draw(marks: list[Mark], x: float, y: float) -> None:
            x += (room.width - width) / 2
            marks.append(Art(x + width / 2, y + height / 2, width / 62, "vector rose", ROSE))
            for letter, value, (across, down) in zip(LETTERS, self.values, PLACES, strict=True):
                left, top = x + across * (width - wide), y + down * (height - tall)
                marks.append(Box(left, top, wide, tall, None, "ink", 2.5))
                marks.append(Text(left + 1.8, top + 6, letter, 6, False, "muted"))
                if value:
                    marks.append(
                        align_text(left + wide - 2, center_baseline(top, tall, 9), value, 9, True, align=1)
                    )

        return lay_out_whole(height, draw, room)

    def transcribe(self) -> Iterator[Sentence]:
        """Give the boxes that are filled in."""
        pairs = zip(LETTERS, self.values, strict=True)
        if written := join_with_dots(f"{letter} {value}" for letter, value in pairs if value):
            yield Sentence("Vectors:", written)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `vector_rose` block."""
    values, height = options.repeats("values"), options.length("height", 23 * MM)

    def make(scope: Scope) -> VectorRose:
        given = [as_text(value) for value in values(scope)]
        return VectorRose((given + [""] * len(LETTERS))[: len(LETTERS)], height)

    return make


def _draw_rose() -> Iterator[Shape]:
    for bearing in range(0, 360, 60):
        yield open_path(
            (find_point_at_bearing(bearing, 1.5), find_point_at_bearing(bearing, 8)), "accent", 0.7
        )
        head = (
            find_point_at_bearing(bearing, 10),
            find_point_at_bearing(bearing - 15, 6.8),
            find_point_at_bearing(bearing + 15, 6.8),
        )
        yield polygon(head, "accent")


ROSE = tuple(_draw_rose())
