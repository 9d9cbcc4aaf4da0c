"""The geometry of flat-topped hexes, and small icons made of one."""

from collections.abc import Iterable
from functools import cache
from math import cos, radians, sin

from generator.render.marks import Art, Point, Shape, polygon

# An icon is this wide at a scale of 1, from corner to corner.
ICON_WIDTH = 12.0
_RADIUS = ICON_WIDTH / 2


def find_point_at_bearing(degrees: float, distance: float, centre: Point = (0, 0)) -> Point:
    """Find the point at a bearing, clockwise from straight up."""
    return centre[0] + distance * sin(radians(degrees)), centre[1] - distance * cos(radians(degrees))


def list_hex_corners(radius: float, centre: Point = (0, 0)) -> list[Point]:
    """List a hex's corners clockwise, from the left end of its top side."""
    return [find_point_at_bearing(60 * corner - 30, radius, centre) for corner in range(6)]


def open_path(points: Iterable[Point], stroke: str, weight: float) -> Shape:
    """Make a line through several points."""
    return Shape((tuple((point,) for point in points),), None, stroke, weight)


def pointer(length: float, fill: str = "muted") -> Shape:
    """Make an arrowhead that points up, centred on the origin."""
    half = length / 2
    return polygon(((0, -half), (half * 0.7, half), (0, half * 0.45), (-half * 0.7, half)), fill)


def make_sides_icon(x: float, y: float, width: float, sides: tuple[int, ...]) -> Art:
    """Make a hex, centred on x and y, with some sides in bold. They count clockwise from 0 at the top."""
    return Art(x, y, width / ICON_WIDTH, f"hex sides {sides}", _make_side_shapes(sides))


def make_sector_icon(x: float, y: float, width: float, bearings: tuple[int, int]) -> Art:
    """Make a hex, centred on x and y, filled from one bearing clockwise to another."""
    return Art(x, y, width / ICON_WIDTH, f"hex sector {bearings}", _make_sector_shapes(*bearings))


@cache
def _make_side_shapes(sides: tuple[int, ...]) -> tuple[Shape, ...]:
    corners = list_hex_corners(_RADIUS)
    bold = [open_path((corners[side], corners[(side + 1) % 6]), "accent", 1.7) for side in sides]
    return (polygon(corners, "#ffffff", "rule", 0.4), pointer(5.5), *bold)


@cache
def _make_sector_shapes(start: int, end: int) -> tuple[Shape, ...]:
    rim = []
    for bearing in range(start, start + (end - start) % 360 + 1, 30):
        at_corner = bearing % 60 == 30
        rim.append(find_point_at_bearing(bearing, _RADIUS if at_corner else _RADIUS * cos(radians(30))))
    return polygon(list_hex_corners(_RADIUS), "#ffffff", "accent", 0.6), polygon([(0, 0), *rim], "accent")
