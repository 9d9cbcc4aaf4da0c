"""The outline of each shape of hull, drawn around its facings wherever they have come to lie."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from generator.render.marks import Point, Shape, polygon

HULL, TRIM, GLASS, EDGE = "#f7f8fb", "#d9dce3", "#cbc5e2", "muted"
WEIGHT = 0.9


class HullFrame(NamedTuple):
    """The rectangles that an outline must enclose: a tall middle, between two ends that may be shorter."""

    width: float
    height: float
    # The outer edges of the ends, and the middle's edges.
    left: float
    inner_left: float
    inner_right: float
    right: float
    top: float
    bottom: float
    # The top of each end. They are centred on a hull that lies down, and stand on an upright one's base.
    left_top: float
    right_top: float


class HullOutline(NamedTuple):
    """A shape of hull: the room that it needs around its facings, and how it is drawn."""

    left: float
    right: float
    above: float
    below: float
    is_upright: bool
    draw: Callable[[HullFrame], Iterable[Shape]]


def _mirror_top_half(points: list[Point], frame: HullFrame, fill: str = HULL) -> Shape:
    """Close the points of a top half with their reflection, into one shape."""
    return polygon([*points, *((x, frame.height - y) for x, y in reversed(points))], fill, EDGE, WEIGHT)


def _mirror_left_half(points: list[Point], frame: HullFrame, fill: str = HULL) -> Shape:
    """Close the points of a left half with their reflection, into one shape."""
    return polygon([*points, *((frame.width - x, y) for x, y in reversed(points))], fill, EDGE, WEIGHT)


def _make_fitting(*points: Point, fill: str = TRIM) -> Shape:
    """Make a small part outside the hull, such as a nozzle or a turret."""
    return polygon(points, fill, EDGE, 0.6)


def _list_curve_points(start: Point, handle: Point, end: Point) -> list[Point]:
    """Give points along a quadratic curve."""
    points = []
    for step in range(11):
        t = step / 10
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        points.append((a * start[0] + b * handle[0] + c * end[0], a * start[1] + b * handle[1] + c * end[1]))
    return points


def _draw_stern_nozzles(frame: HullFrame, count: int, left: float = 0.5) -> Iterator[Shape]:
    pitch = (frame.height - 2 * frame.left_top - 6) / count
    half = min(pitch * 0.4, 15)
    for index in range(count):
        y = frame.left_top + 3 + (index + 0.5) * pitch
        yield _make_fitting(
            (left, y - half), (frame.left, y - half * 0.7), (frame.left, y + half * 0.7), (left, y + half)
        )


def _draw_bridge(frame: HullFrame) -> Shape:
    x, y = frame.right + 1, frame.height / 2
    return _make_fitting((x, y - 12), (x + 8, y - 5), (x + 8, y + 5), (x, y + 12), fill=GLASS)


def _draw_warship(frame: HullFrame) -> Iterator[Shape]:
    yield from _draw_stern_nozzles(frame, 3)
    for share in (0.12, 0.25, 0.38, 0.62, 0.75, 0.88):
        x = frame.inner_left + (frame.inner_right - frame.inner_left) * share
        for y, out in ((frame.top, -1), (frame.bottom, 1)):
            yield _make_fitting(
                (x + 3, y + out * 1.4), (x + 14, y + out * 4), (x + 14, y + out * 3.2), (x + 4, y)
            )
            yield _make_fitting((x - 6, y), (x - 4, y + out * 3), (x + 4, y + out * 3), (x + 6, y))
    stern = [
        (frame.left, frame.left_top + 4),
        (frame.left + 4, frame.left_top),
        (frame.inner_left - 10, frame.left_top),
    ]
    deck = [(frame.inner_left, frame.top), (frame.inner_right, frame.top)]
    shoulder = max(frame.right_top - 7, frame.top)
    bow = [
        (frame.inner_right + 10, shoulder),
        (frame.right - 2, frame.right_top),
        (frame.width - 0.5, frame.height / 2 - 6),
    ]
    yield _mirror_top_half([*stern, *deck, *bow], frame)
    yield _draw_bridge(frame)


def _draw_jumpship(frame: HullFrame) -> Iterator[Shape]:
    middle = frame.height / 2
    sail = [
        *_list_curve_points((0.5, middle), (0.5, middle / 3), (13, 0.5)),
        *_list_curve_points((13, 0.5), (5, middle / 3), (5, middle)),
    ]
    yield _mirror_top_half(sail, frame, GLASS)
    yield _make_fitting((5, middle - 2), (frame.left, middle - 7), (frame.left, middle + 7), (5, middle + 2))
    stern = [
        (frame.left, frame.left_top + 4),
        (frame.left + 4, frame.left_top),
        (frame.inner_left - 4, frame.left_top),
    ]
    deck = [
        (frame.inner_left, frame.top),
        (frame.inner_right, frame.top),
        (frame.inner_right + 4, frame.right_top),
    ]
    bow = _list_curve_points(
        (frame.right - 4, frame.right_top), (frame.width - 0.5, frame.right_top), (frame.width - 0.5, middle)
    )
    yield _mirror_top_half([*stern, *deck, *bow], frame)
    yield _draw_bridge(frame)


def _draw_station(frame: HullFrame) -> Iterator[Shape]:
    middle, half = frame.height / 2, min(frame.height * 0.4, 48)
    for x, inwards in ((0.5, 1), (frame.width - 0.5, -1)):
        yield _make_fitting(
            (x, middle - 2), (x + inwards * 14, middle - 2), (x + inwards * 14, middle + 2), (x, middle + 2)
        )
        for step in range(-3, 3):
            top, bottom, inner = middle + step * half / 3, middle + (step + 1) * half / 3, x + inwards * 8
            yield _make_fitting((x, top), (inner, top), (inner, bottom), (x, bottom), fill=GLASS)
    left = _list_curve_points(
        (frame.left, frame.left_top + 3), (frame.left, frame.top), (frame.inner_left, frame.top)
    )
    right = _list_curve_points(
        (frame.inner_right, frame.top), (frame.right, frame.top), (frame.right, frame.right_top + 3)
    )
    yield _mirror_top_half([*left, *right], frame)


def _draw_aerodyne(frame: HullFrame) -> Iterator[Shape]:
    yield from _draw_stern_nozzles(frame, 2)
    middle, tip = frame.height / 2, min(frame.inner_left - 26, frame.left + 30)
    tail = [(frame.left, frame.left_top), (frame.inner_left - 6, frame.left_top)]
    wing = [(tip, 0.5), (frame.inner_left + 30, 0.5), (frame.inner_right, frame.top)]
    nose = [
        *_list_curve_points(
            (frame.inner_right, frame.top),
            (frame.inner_right + 10, frame.right_top),
            (frame.right - 6, frame.right_top),
        ),
        *_list_curve_points(
            (frame.right - 6, frame.right_top),
            (frame.width - 6, frame.right_top + 6),
            (frame.width - 0.5, middle),
        ),
    ]
    yield _mirror_top_half([*tail, *wing, *nose], frame)
    yield _draw_bridge(frame)


def _draw_base_nozzles(frame: HullFrame, shares: Iterable[float]) -> Iterator[Shape]:
    half = min(frame.width * 0.05, 14)
    for share in shares:
        x, low = frame.width * share, frame.height - 1
        yield _make_fitting(
            (x - half * 0.7, frame.bottom), (x + half * 0.7, frame.bottom), (x + half, low), (x - half, low)
        )


def _draw_spheroid(frame: HullFrame) -> Iterator[Shape]:
    yield from _draw_base_nozzles(frame, (0.36, 0.5, 0.64))
    for x, inwards in ((0.5, 1), (frame.width - 0.5, -1)):
        low = frame.height - 0.5
        leg = [(12, frame.bottom), (22, frame.bottom), (13, low - 2), (17, low), (0, low), (4, low - 2)]
        yield _make_fitting(*((x + inwards * along, y) for along, y in leg))
    shoulder = min(frame.left_top, frame.right_top)
    flank = _list_curve_points(
        (frame.left, shoulder + 3),
        (frame.left, frame.top + (shoulder - frame.top) * 0.2),
        (frame.inner_left, frame.top),
    )
    dome = _list_curve_points(
        (frame.inner_left, frame.top), (frame.width * 0.36, 0.5), (frame.width / 2, 0.5)
    )
    yield _mirror_left_half(
        [(frame.left + 4, frame.bottom), (frame.left, frame.bottom - 4), *flank, *dome], frame
    )


def _draw_fighter(frame: HullFrame) -> Iterator[Shape]:
    middle, low = frame.width / 2, frame.height - 0.5
    yield from _draw_base_nozzles(frame, (0.44, 0.56))
    shoulder = max(min(frame.left_top, frame.right_top), frame.top + 4)
    for x, inwards in ((frame.left, 1), (frame.right, -1)):
        gun = [(2, shoulder), (2, shoulder - 11), (3, shoulder - 15), (4, shoulder - 11), (4, shoulder)]
        yield _make_fitting(*((x + inwards * along, y) for along, y in gun))
    tail = [
        (frame.inner_left + 16, frame.bottom),
        (frame.inner_left - 2, low),
        (frame.inner_left, frame.bottom),
    ]
    wing = [(frame.left + 16, frame.bottom), (frame.left, low), (frame.left, shoulder)]
    nose = [
        *_list_curve_points(
            (frame.inner_left, frame.top), (middle - 13, frame.top - 3), (middle - 9, frame.top - 8)
        ),
        *_list_curve_points((middle - 9, frame.top - 8), (middle - 5, 4), (middle, 0.5)),
    ]
    yield _mirror_left_half([*tail, *wing, *nose], frame)
    canopy = _list_curve_points((middle, 6), (middle - 6, frame.top - 4), (middle - 2, frame.top))
    yield _mirror_left_half(canopy, frame, GLASS)


OUTLINES = {
    "warship": HullOutline(9, 16, 4.5, 4.5, False, _draw_warship),
    "jumpship": HullOutline(16, 14, 3, 3, False, _draw_jumpship),
    "station": HullOutline(13, 13, 1, 1, False, _draw_station),
    "aerodyne": HullOutline(8, 20, 6, 6, False, _draw_aerodyne),
    "spheroid": HullOutline(0.5, 0.5, 6, 7, True, _draw_spheroid),
    "fighter": HullOutline(0.5, 0.5, 15, 5, True, _draw_fighter),
}
