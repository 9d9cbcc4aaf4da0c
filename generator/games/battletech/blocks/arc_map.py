"""The hexes around a unit, cut into six wedges, with the firing arcs that bear on each."""

from collections.abc import Iterator
from functools import cache
from math import atan2, degrees, sqrt
from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Art, Mark, Shape, polygon
from generator.render.pictures.hexes import find_point_at_bearing, list_hex_corners, open_path, pointer
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import center_lines
from generator.render.text.transcription import Sentence

KEYS = ("wedges", "height")
RINGS, RADIUS, SIZE = 3, 6.0, 6.4
PITCH = RADIUS * sqrt(3)
# From the unit to the end of each line.
REACH = PITCH * (RINGS + 0.62)
# By how many arcs bear on a wedge.
TINTS = ("#ffffff", "#f1eff8", "#e6e3f2", "#cbc5e2")
PLACES = ("Ahead, right", "Right", "Astern, right", "Astern, left", "Left", "Ahead, left")


class ArcMap(NamedTuple):
    """The arcs that bear on each wedge, clockwise from the one right of straight ahead."""

    wedges: list[list[str]]
    height: float

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole map, or nothing."""
        flank = max(fonts.width(f"{arc},", True) for arcs in self.wedges for arc in arcs)
        scale = min(self.height / 2, (room.width / 2 - flank * SIZE - 1) / 0.9) / REACH
        radius, counts = REACH * scale, tuple(min(len(arcs), len(TINTS) - 1) for arcs in self.wedges)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            centre, middle = x + room.width / 2, y + self.height / 2
            marks.append(Art(centre, middle, scale, f"arc map {counts}", _make_shapes(counts)))
            for index, arcs in enumerate(self.wedges):
                is_left, row = index > 2, (0, 1, 2, 2, 1, 0)[index]
                out = radius * (0.9 if row == 1 else 0.62)
                lines = _wrap_arcs(arcs, room.width / 2 - out if row != 1 else 0)
                if len(lines) > 1:
                    out = radius * 0.9
                tall = len(lines) * SIZE * fonts.LEADING
                top, edge = y + (self.height - tall) * row / 2, centre + (-out if is_left else out)
                marks += center_lines(edge, top, tall, lines, SIZE, True, "accent", is_left)

        return lay_out_whole(self.height, draw, room)

    def transcribe(self) -> Iterator[Sentence]:
        """Name the arcs that bear on each wedge."""
        sentences = [
            f"{place}: {', '.join(arcs)}." for place, arcs in zip(PLACES, self.wedges, strict=True) if arcs
        ]
        yield Sentence("", " ".join(sentences))


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile an `arc_map` block."""
    wedges, height = options.repeats("wedges"), options.length("height", 26 * MM)

    def make(scope: Scope) -> ArcMap | None:
        named = [list(map(as_text, arcs)) for arcs in wedges(scope)]
        if named and len(named) != len(PLACES):
            raise options.child("wedges").error(f'"wedges" is a list of {len(named)}.', "Give six.")
        return ArcMap(named, height) if any(named) else None

    return make


@cache
def _make_shapes(counts: tuple[int, ...]) -> tuple[Shape, ...]:
    """Make the hexes, the lines between the wedges and the unit's pointer. `counts` has each wedge's arcs."""
    shapes = []
    for column in range(-RINGS, RINGS + 1):
        for row in range(max(-RINGS, -RINGS - column), min(RINGS, RINGS - column) + 1):
            x, y = column * RADIUS * 1.5, (row + column / 2) * PITCH
            wedge, past_line = divmod(round(degrees(atan2(x, -y))) % 360, 60)
            tint = TINTS[counts[wedge]] if past_line else "#ffffff"
            shapes.append(polygon(list_hex_corners(RADIUS, (x, y)), tint, "rule", 0.35))
    for bearing in range(0, 360, 60):
        shapes.append(
            open_path(
                (find_point_at_bearing(bearing, PITCH / 2), find_point_at_bearing(bearing, REACH)),
                "accent",
                0.8,
            )
        )
    return (*shapes, pointer(7.5, "ink"))


def _wrap_arcs(arcs: list[str], width: float) -> list[str]:
    """List arcs on one line if they fit, or else one to a line."""
    text = ", ".join(arcs).capitalize()
    return [text] if fonts.width(text, True) * SIZE <= width else text.replace(", ", ",\n").splitlines()
