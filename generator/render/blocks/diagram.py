"""A picture with each zone's pips packed inside it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.render.block_parts.packing import Arrangement, draw_grid, list_arrangements
from generator.render.block_parts.runs import PIP_SIZES
from generator.render.block_parts.zones import (
    LABEL_SIZE,
    LINE_HEIGHT,
    NOTE_SIZE,
    DiagramZone,
    make_overflow,
    read_zone,
)
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Box, Mark, Picture, Point, Shape, Text
from generator.render.pictures.art import draw_picture, load_picture
from generator.render.pictures.rectangles import find_best_center
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline

KEYS = ("art", "zones", "parts", "height", "round", "square", "caption")
LEGEND_HEIGHT = 9.0
LEAST_HEIGHT = 35 * MM
LEGEND_SIZE = 6.5
SMALLEST_PIP = PIP_SIZES[-1]
OVERFLOW_NOTE = "boxes follow"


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


class Diagram(NamedTuple):
    """A picture with zones of pips, above its caption and legend."""

    art: Picture
    zones: Sequence[DiagramZone]
    # 0 takes all that is left of the card.
    height: float
    # What round pips and square pips mean, and a line below the picture.
    round: str
    square: str
    caption: str

    def lay_out(self, room: Room) -> Fragment | None:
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
                marks.append(align_text(center, baseline, line, LABEL_SIZE, True, "accent"))
            self._draw_legend(marks, center, y + height - LEGEND_HEIGHT + 2.5)

        fragment = lay_out_whole(height, draw, room)
        if fragment and fitted.crowded:
            return fragment._replace(rest=make_overflow(fitted.crowded, self.round, self.square))
        return fragment

    def _draw_legend(self, marks: list[Mark], center: float, top: float) -> None:
        symbols = ((self.round, "ink", 2.7), (self.square, "structure", 0.8))
        entries = [(text, color, radius) for text, color, radius in symbols if text]
        widths = [fonts.width(text) * LEGEND_SIZE + 16 for text, _, _ in entries]
        x = center - (sum(widths) - 8) / 2
        for (text, color, radius), width in zip(entries, widths, strict=True):
            marks.append(Box(x, top + 0.3, 5.4, 5.4, None, color, radius))
            marks.append(Text(x + 8, center_baseline(top, 6, LEGEND_SIZE), text, LEGEND_SIZE, False, "muted"))
            x += width


class ZoneSpot(NamedTuple):
    """The top centre of a zone's contents, and how its pips are set out."""

    x: float
    y: float
    arrangement: Arrangement


class _PictureBounds(NamedTuple):
    """Where the picture is drawn, and the edges that its labels must stay within."""

    x: float
    y: float
    left_edge: float
    right_edge: float


class FittedZones:
    """A picture at one scale, with its zones sorted by whether their pips fit inside."""

    def __init__(self, art: Picture, zones: Sequence[DiagramZone], scale: float) -> None:
        self.art, self.scale = art, scale
        self.inside: list[DiagramZone] = []
        self.crowded: list[DiagramZone] = []
        for zone in zones:
            if fitted := self._fit_zone(zone):
                self.inside.append(fitted)
            else:
                self.crowded.append(zone)

    def draw(self, marks: list[Mark], x: float, y: float, width: float, height: float) -> None:
        """Draw the picture in the middle of an area, with its labels and the pips that fit."""
        left = x + (width - self.art.width * self.scale) / 2
        top = y + (height - self.art.height * self.scale) / 2
        draw_picture(marks, self.art, left, top, self.scale)
        bounds = _PictureBounds(left, top, x, x + width)
        spots, size = self._choose_spots()
        for zone in (*self.inside, *self.crowded):
            spot = spots.get(zone.key)
            label_height = self._draw_label(marks, zone, spot, bounds)
            if spot is None:
                continue
            pips_width, _, circles, squares = spot.arrangement
            pips_left, pips_top = left + spot.x - pips_width / 2, top + spot.y + label_height
            armor, structure = zone.make_runs(size)
            draw_grid(marks, pips_left, pips_top, circles, armor)
            draw_grid(marks, pips_left, pips_top, squares, structure)

    def _fit_zone(self, zone: DiagramZone) -> DiagramZone | None:
        """Return the zone, under its initials if need be, or None if its shape cannot hold it."""
        if self._find_spot(zone, SMALLEST_PIP):
            return zone
        initials = "".join(word[0] for word in as_text(zone.label).split())
        brief = zone._replace(label=initials)
        return brief if self._find_spot(brief, SMALLEST_PIP) else None

    def _find_spot(self, zone: DiagramZone, size: float) -> ZoneSpot | None:
        if zone.key not in self.art.zones:
            return None
        label = (0, 0) if zone.key in self.art.labels else zone.measure_label(zone.note)
        return _find_zone_spot(self.art.zones[zone.key], self.scale, zone.armor, zone.structure, size, label)

    def _choose_spots(self) -> tuple[dict[str, ZoneSpot], float]:
        """Choose one size of pip for all zones, and a spot for each.

        Rows of five count more easily than columns, and are worth a somewhat smaller pip.
        """
        best_spots: dict[str, ZoneSpot] = {}
        best_size, fewest_columns = 0.0, len(self.inside) + 1
        for size in PIP_SIZES:
            if fewest_columns == 0 or (best_size and size == SMALLEST_PIP):
                break
            spots = {zone.key: spot for zone in self.inside if (spot := self._find_spot(zone, size))}
            columns = sum(spot.arrangement.circles.down for spot in spots.values())
            if len(spots) == len(self.inside) and columns < fewest_columns:
                best_spots, best_size, fewest_columns = spots, size, columns
        return best_spots, best_size

    def _draw_label(
        self, marks: list[Mark], zone: DiagramZone, spot: ZoneSpot | None, at: _PictureBounds
    ) -> float:
        """Draw a zone's label, and return the height that it takes above the pips."""
        note = as_text(zone.note if spot else OVERFLOW_NOTE)
        if anchor := self.art.labels.get(zone.key):
            point = at.x + anchor.x * self.scale, at.y + anchor.y * self.scale
            marks += _make_label(zone, note, point, anchor.align, at)
            return 0
        width, height = zone.measure_label(note)
        if spot:
            marks += _make_label(zone, note, (at.x + spot.x, at.y + spot.y + LINE_HEIGHT * 0.75), 0.5, at)
            return height
        shape = self.art.zones.get(zone.key)
        if shape and (center := find_best_center(shape, self.scale, width, height)):
            marks += _make_label(zone, note, (at.x + center[0], at.y + center[1] - 1), 0.5, at)
        return 0


@lru_cache(maxsize=8192)
def _find_zone_spot(
    shape: Shape, scale: float, circles: int, squares: int, size: float, label: Point
) -> ZoneSpot | None:
    """Find room for pips inside a shape, below a label of the given width and height."""
    label_width, label_height = label
    for arrangement in list_arrangements(circles, squares, size):
        width, height = max(arrangement.width, label_width), arrangement.height + label_height
        if center := find_best_center(shape, scale, width, height):
            return ZoneSpot(center[0], center[1] - height / 2, arrangement)
    return None


def _make_label(
    zone: DiagramZone, note: str, point: Point, align: float, at: _PictureBounds
) -> Iterator[Text]:
    x, baseline = point

    def find_left(width: float) -> float:
        return max(at.left_edge, min(x - width * align, at.right_edge - width))

    label_width, _ = zone.measure_label("")
    left = find_left(label_width)
    for text, color in zone.split_label():
        yield Text(left, baseline, text, LABEL_SIZE, True, color)
        left += fonts.width(text, True) * LABEL_SIZE
    if note:
        left = find_left(fonts.width(note) * NOTE_SIZE)
        yield Text(left, baseline + LINE_HEIGHT, note, NOTE_SIZE, False, "muted")
