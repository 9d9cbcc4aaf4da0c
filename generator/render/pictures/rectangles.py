"""Finds the upright rectangles that fit inside any shape."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.render.marks import Point, Shape, flatten_contour

# A shape is sampled at this many even steps from top to bottom, and at its corners.
BANDS = 32
CLEARANCE = 1.1
# The left and right of a shape at one height.
Span = tuple[float, float]


class Rectangle(NamedTuple):
    """An upright rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float


def find_best_center(shape: Shape, scale: float, width: float, height: float) -> Point | None:
    """Find the centre of the space in a shape that leaves most room around a block, if any holds it."""
    most, center = 2 * CLEARANCE, None
    for x, y, across, down in find_rectangles(shape):
        slack = min(across * scale - width, down * scale - height)
        if slack >= most:
            most, center = slack, ((x + across / 2) * scale, (y + down / 2) * scale)
    return center


@lru_cache(maxsize=1024)
def find_rectangles(shape: Shape) -> tuple[Rectangle, ...]:
    """Find the rectangles inside a shape that cannot be made taller without getting narrower."""
    outline = list(flatten_contour(shape.contours[0]))
    levels = _choose_levels(shape, outline)
    edges = list(pairwise([*outline, outline[0]]))
    spans = [_find_widest_span(edges, y) for y in levels]
    candidates = _list_candidates(levels, spans)
    useful: list[Rectangle] = []
    for rectangle in sorted(candidates, key=lambda each: (-each.width, -each.height)):
        if not useful or rectangle.height > useful[-1].height:
            useful.append(rectangle)
    return tuple(useful)


def _choose_levels(shape: Shape, outline: list[Point]) -> list[float]:
    """Choose the heights at which to measure a shape: even steps, and either side of each corner."""
    heights = [y for _, y in outline]
    top, bottom = min(heights) + 0.01, max(heights) - 0.01
    levels = {top + (bottom - top) * index / BANDS for index in range(BANDS + 1)}
    for step in filter(None, shape.contours[0]):
        _, corner = step[-1]
        levels.update(y for y in (corner - 0.01, corner + 0.01) if top < y < bottom)
    return sorted(levels)


def _list_candidates(levels: list[float], spans: list[Span]) -> list[Rectangle]:
    """Grow a rectangle down from each level, and note it wherever it is about to narrow."""
    found: dict[tuple[float, float, float], Rectangle] = {}
    for first, (left, right) in enumerate(spans):
        for last in range(first + 1, len(spans)):
            left, right = max(left, spans[last][0]), min(right, spans[last][1])
            if right <= left:
                break
            narrows_next = last + 1 == len(spans) or spans[last + 1][0] > left or spans[last + 1][1] < right
            # The first with these sides and this bottom is the tallest.
            if narrows_next and (left, right, levels[last]) not in found:
                height = levels[last] - levels[first]
                found[left, right, levels[last]] = Rectangle(left, levels[first], right - left, height)
    return list(found.values())


def _find_widest_span(edges: list[tuple[Point, Point]], y: float) -> Span:
    """Find the widest stretch inside an outline at one height."""
    crossings = []
    for (x1, y1), (x2, y2) in edges:
        if (y1 <= y) != (y2 <= y):
            crossings.append(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
    crossings.sort()
    spans = zip(crossings[::2], crossings[1::2], strict=True)
    return max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
