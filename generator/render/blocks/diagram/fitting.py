"""Fitting zones into a diagram's picture, and drawing their labels and pips there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.render import fonts, packing
from generator.render.block_parts.zones import LABEL_SIZE, LINE_HEIGHT, NOTE_SIZE, DiagramZone
from generator.render.expressions import as_text
from generator.render.marks import Mark, Point, Text
from generator.render.packing import Spot, draw_grid
from generator.render.pictures import draw_picture
from generator.render.rectangles import find_best_center
from generator.render.svg import Picture

SMALLEST_PIP = packing.PIP_SIZES[-1]
OVERFLOW_NOTE = "boxes follow"


class _Placement(NamedTuple):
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
        placement = _Placement(left, top, x, x + width)
        spots, size = self._choose_spots()
        for zone in (*self.inside, *self.crowded):
            spot = spots.get(zone.key)
            label_height = self._draw_label(marks, zone, spot, placement)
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

    def _find_spot(self, zone: DiagramZone, size: float) -> Spot | None:
        if zone.key not in self.art.zones:
            return None
        label = (0, 0) if zone.key in self.art.labels else zone.measure_label(zone.note)
        return packing.find_spot(
            self.art.zones[zone.key], self.scale, zone.armor, zone.structure, size, label
        )

    def _choose_spots(self) -> tuple[dict[str, Spot], float]:
        """Choose one size of pip for all zones, and a spot for each.

        Rows of five count more easily than columns, and are worth a somewhat smaller pip.
        """
        best_spots: dict[str, Spot] = {}
        best_size, fewest_columns = 0.0, len(self.inside) + 1
        for size in packing.PIP_SIZES:
            if fewest_columns == 0 or (best_size and size == SMALLEST_PIP):
                break
            spots = {zone.key: spot for zone in self.inside if (spot := self._find_spot(zone, size))}
            columns = sum(spot.arrangement.circles.down for spot in spots.values())
            if len(spots) == len(self.inside) and columns < fewest_columns:
                best_spots, best_size, fewest_columns = spots, size, columns
        return best_spots, best_size

    def _draw_label(self, marks: list[Mark], zone: DiagramZone, spot: Spot | None, at: _Placement) -> float:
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


def _make_label(zone: DiagramZone, note: str, point: Point, align: float, at: _Placement) -> Iterator[Text]:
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
