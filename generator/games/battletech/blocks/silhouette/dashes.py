"""A dashed outline, for a part that is lost."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from generator.games.battletech.blocks.silhouette.outlines import Contour, find_point_between
from generator.render.marks import Point, Shape, flatten_contour

DASH_PITCH, DASH_SHARE = 4.4, 0.58


def make_dashed(contours: tuple[Contour, ...]) -> tuple[Shape, Shape]:
    """Make a blank that hides what is behind a shape, and the dashes round it."""
    dashes = tuple(dash for contour in contours for dash in _list_dashes(list(flatten_contour(contour))))
    return Shape(contours, "#ffffff", None, 0), Shape(dashes, None, "muted", 0.6)


def _list_dashes(points: list[Point]) -> Iterator[Contour]:
    for start, end in pairwise([*points, points[0]]):
        count = round(dist(start, end) / DASH_PITCH + 0.2)
        for index in range(count):
            first = index + (1 - DASH_SHARE) / 2
            yield (
                (find_point_between(start, end, first / count),),
                (find_point_between(start, end, (first + DASH_SHARE) / count),),
            )
