"""A silhouette with each zone's pips packed inside it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.render import fonts
from generator.render.block_parts.overflow import make_overflow
from generator.render.block_parts.zones import LABEL_SIZE, LINE_HEIGHT, DiagramZone, read_zone
from generator.render.blocks import BlockFactory
from generator.render.blocks.diagram.fitting import FittedZones
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, place_whole
from generator.render.lettering import aligned, center_baseline
from generator.render.marks import MM, Box, Mark, Text
from generator.render.options import Options
from generator.render.pictures import load_picture
from generator.render.svg import Picture

KEYS = ("art", "zones", "parts", "height", "round", "square", "caption")
LEGEND_HEIGHT = 9.0
LEAST_HEIGHT = 35 * MM
LEGEND_SIZE = 6.5


class Diagram(NamedTuple):
    """A picture with zones of pips, above its caption and legend."""

    art: Picture
    zones: Sequence[DiagramZone]
    # 0 takes all that is left of the card.
    height: float
    # What round pips and square pips mean, and a line such as the kind of armor.
    round: str
    square: str
    caption: str

    def place(self, room: Room) -> Placed | None:
        """Lay out the whole picture, or nothing. Pips that do not fit inside it are the rest."""
        height = self.height or max(room.height, LEAST_HEIGHT)
        captions = fonts.wrap(self.caption, True, LABEL_SIZE, room.width) if self.caption else []
        legend_height = LEGEND_HEIGHT if self.round or self.square else 0
        art_height = height - LINE_HEIGHT * len(captions) - legend_height
        scale = min(room.width / self.art.width, art_height / self.art.height)
        fitted = FittedZones(self.art, self.zones, scale)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            fitted.draw(marks, x, y, room.width, art_height)
            center = x + room.width / 2
            for index, line in enumerate(captions):
                baseline = y + art_height + LINE_HEIGHT * (index + 0.85)
                marks.append(aligned(center, baseline, line, LABEL_SIZE, True, "accent"))
            self._draw_legend(marks, center, y + height - LEGEND_HEIGHT + 2.5)

        placed = place_whole(height, draw, room)
        if placed and fitted.crowded:
            return placed._replace(rest=make_overflow(fitted.crowded, self.round, self.square))
        return placed

    def _draw_legend(self, marks: list[Mark], center: float, top: float) -> None:
        symbols = ((self.round, "ink", 2.7), (self.square, "structure", 0.8))
        entries = [(text, color, radius) for text, color, radius in symbols if text]
        widths = [fonts.width(text) * LEGEND_SIZE + 16 for text, _, _ in entries]
        x = center - (sum(widths) - 8) / 2
        for (text, color, radius), width in zip(entries, widths, strict=True):
            marks.append(Box(x, top + 0.3, 5.4, 5.4, None, color, radius))
            marks.append(Text(x + 8, center_baseline(top, 6, LEGEND_SIZE), text, LEGEND_SIZE, False, "muted"))
            x += width


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `diagram` block."""
    name = options.wording("art", None)
    zones = options.required_expression("zones")
    parts = options.expression("parts", ())
    height, place = options.wording("height", "0"), options.place
    circle, square, caption = options.wording("round"), options.wording("square"), options.wording("caption")

    def make(scope: Scope) -> Diagram:
        listed = [read_zone(zone) for zone in zones(scope)]
        shown_parts = frozenset(parts(scope)).union(zone.key for zone in listed)
        art = load_picture(files, name(scope), shown_parts, place)
        points = options.parse_length(height(scope))
        return Diagram(art, listed, points, circle(scope), square(scope), caption(scope))

    return make
