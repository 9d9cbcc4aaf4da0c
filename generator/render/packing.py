"""Finding room for a zone's pips inside any shape."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.render.marks import MM, PIP_PITCH, Point, Shape
from generator.render.runs import pips_length

# Largest first. The last is the least that a pen can mark.
PIP_SIZES = tuple(size * MM for size in (3.8, 3.4, 3.1, 2.8, 2.55))
BANDS = 32
CLEARANCE = 1.1
# Between a zone's round pips and its square ones, as a share of a pip's size.
ARMOR_STRUCTURE_GAP = 0.28
TOTALS_FROM = 51
TOTALS_WIDTH = 11.0


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Grid(NamedTuple):
    """Where one kind of pip goes, from the corner of the arrangement."""

    x: float
    y: float
    per_line: int
    down: bool
    totals: bool = False


class Arrangement(NamedTuple):
    width: float
    height: float
    circles: Grid
    squares: Grid


class Spot(NamedTuple):
    """The top centre of a zone's contents, and how its pips are set out."""

    x: float
    y: float
    arrangement: Arrangement


@lru_cache(maxsize=8192)
def find_spot(
    shape: Shape, scale: float, circles: int, squares: int, size: float, label: Point
) -> Spot | None:
    """`label` is the width and height to keep free above the pips."""
    for arrangement in list_arrangements(circles, squares, size):
        height = arrangement.height + label[1]
        if centre := find_best_center(shape, scale, max(arrangement.width, label[0]), height):
            return Spot(centre[0], centre[1] - height / 2, arrangement)
    return None


@lru_cache(maxsize=1024)
def find_rectangles(shape: Shape) -> tuple[Rectangle, ...]:
    """The upright rectangles inside a shape that cannot be made taller without getting narrower."""
    outline = list(_flatten_outline(shape))
    top, bottom = min(y for _, y in outline) + 0.01, max(y for _, y in outline) - 0.01
    even = (top + (bottom - top) * index / BANDS for index in range(BANDS + 1))
    corners = (step[-1][1] + side for step in shape.contours[0] if step for side in (-0.01, 0.01))
    levels = sorted({*even, *(y for y in corners if top < y < bottom)})
    edges = list(pairwise([*outline, outline[0]]))
    spans = [_find_widest_span(edges, y) for y in levels]
    found: dict[tuple[float, float, float], Rectangle] = {}
    for first, (left, right) in enumerate(spans):
        for last in range(first + 1, len(spans)):
            left, right = max(left, spans[last][0]), min(right, spans[last][1])
            if right <= left:
                break
            if last + 1 == len(spans) or spans[last + 1][0] > left or spans[last + 1][1] < right:
                rectangle = Rectangle(left, levels[first], right - left, levels[last] - levels[first])
                found.setdefault((left, right, levels[last]), rectangle)
    useful: list[Rectangle] = []
    for rectangle in sorted(found.values(), key=lambda r: (-r.width, -r.height)):
        if not useful or rectangle.height > useful[-1].height:
            useful.append(rectangle)
    return tuple(useful)


def _flatten_outline(shape: Shape) -> Iterator[Point]:
    x, y = 0.0, 0.0
    for step in shape.contours[0]:
        if len(step) == 3:
            (x1, y1), (x2, y2), (x3, y3) = step
            for t in (0.25, 0.5, 0.75):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                yield a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3
        if step:
            x, y = step[-1]
            yield x, y


def _find_widest_span(edges: list[tuple[Point, Point]], y: float) -> tuple[float, float]:
    xs = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in edges if (y1 <= y) != (y2 <= y)
    )
    return max(zip(xs[::2], xs[1::2], strict=True), key=lambda span: span[1] - span[0], default=(0, 0))


@lru_cache(maxsize=4096)
def list_arrangements(circles: int, squares: int, size: float) -> tuple[Arrangement, ...]:
    """Ways to set out a zone in fives, the easiest to count first: rows, then columns."""
    gap = size * (ARMOR_STRUCTURE_GAP + PIP_PITCH - 1) if circles and squares else 0
    totals = circles >= TOTALS_FROM
    found = []
    for per_line in (10, 20, 5, 30) if totals else (5, 10, 15, 20):
        (w1, h1), (w2, h2) = _measure_grid(circles, per_line, size), _measure_grid(squares, per_line, size)
        width = max(w1 + (TOTALS_WIDTH if totals else 0), w2)
        first, second = Grid(0, 0, per_line, False, totals), Grid(0, h1 + gap, per_line, False)
        if w1 > w2 or totals:
            second = second._replace(x=max(w1 - w2, 0) / 2)
        else:
            first = first._replace(x=(w2 - w1) / 2)
        found.append(Arrangement(width, h1 + gap + h2, first, second))
    for per_line in () if totals else (5, 10, 15, 20):
        (h1, w1), (h2, w2) = _measure_grid(circles, per_line, size), _measure_grid(squares, per_line, size)
        first = Grid(0, 0, per_line, True)
        found.append(Arrangement(w1 + gap + w2, max(h1, h2), first, Grid(w1 + gap, 0, per_line, True)))
        width = max(w1, w2)
        stacked = Grid((width - w2) / 2, h1 + gap, per_line, True)
        found.append(Arrangement(width, h1 + gap + h2, first._replace(x=(width - w1) / 2), stacked))
    return tuple(found)


def _measure_grid(count: int, per_line: int, size: float) -> tuple[float, float]:
    lines = -(-count // per_line)
    return pips_length(min(count, per_line), size), (size * (PIP_PITCH * (lines - 1) + 1) if count else 0)


def find_best_center(shape: Shape, scale: float, width: float, height: float) -> Point | None:
    """The centre of the space that leaves most room around a block, if any holds it."""
    most, centre = 2 * CLEARANCE, None
    for x, y, across, down in find_rectangles(shape):
        slack = min(across * scale - width, down * scale - height)
        if slack >= most:
            most, centre = slack, ((x + across / 2) * scale, (y + down / 2) * scale)
    return centre
