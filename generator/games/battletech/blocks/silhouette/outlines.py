"""The notation of parts, and how a part is stretched over a rectangle.

A part has a line for each layer, from the back to the front: a paint, a form, and then points.

    plate mirror r-4,t-6 r+3,t r+3,b ~r+3,b+6 0,b+6

A point is `x,y` in points, with y running down. Each figure may start with the edge that it is measured
from: `l`, `c` or `r`, and `t`, `m` or `b`, or a share such as `30%`. Without one, x is from the centre and y
from the top. So corners keep their size while a plate grows with its pips. `~` marks a curve's handle.

| Form     | Draws                                                         |
|----------|---------------------------------------------------------------|
| `one`    | The points as they stand                                      |
| `mirror` | One shape, of which the points are the right half             |
| `pair`   | The shape and its reflection                                  |
| `discs`  | A circle at each point, whose radius comes before the points  |
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from generator.render.marks import Point, Shape, flatten_contour

Step = tuple[Point, ...]
Contour = tuple[Step, ...]
# A share of the width and an offset, the same for the height, and whether it is a curve's handle.
Anchor = tuple[float, float, float, float, bool]

EDGES = {"l": -0.5, "c": 0.0, "r": 0.5, "t": -0.5, "m": 0.0, "b": 0.5}
_FIGURE = re.compile(r"(?:([a-z])|(\d+)%)?(.*)")
# How far a cubic curve's handles go towards a corner, so that a square corner gives a quarter circle.
HANDLE = 0.56
# Points are rounded to half a point, which halves their size in a PDF.
STEPS_TO_A_POINT = 2

DASH_PITCH, DASH_SHARE = 4.4, 0.58


class Paint(NamedTuple):
    """How a layer is filled and outlined. One with no fill is an open line."""

    fill: str | None
    stroke: str | None
    weight: float


PAINTS = {
    "plate": Paint("#f8fafc", "ink", 0.8),
    "shade": Paint("#dce2ea", "ink", 0.8),
    "steel": Paint("#bcc6d2", "ink", 0.6),
    "tint": Paint("#cfe0ec", "ink", 0.5),
    "glass": Paint("accent", "ink", 0.6),
    "dot": Paint("accent", None, 0),
    "hull": Paint("#e8ecf2", "ink", 0.8),
    "inlay": Paint("#f8fafc", "ink", 0.5),
    "sweep": Paint("#f1f4f8", "rule", 0.5),
    "wire": Paint(None, "ink", 0.7),
    "seam": Paint(None, "muted", 0.4),
    "shine": Paint(None, "#ffffff", 0.7),
}


class Layer(NamedTuple):
    """One line of a part."""

    paint: Paint
    paths: tuple[tuple[Anchor, ...], ...]


class PartFrame(NamedTuple):
    """Where a part goes: a rectangle by its centre, and the scale of its offsets. Negative reflects."""

    x: float
    y: float
    width: float
    height: float
    scale_x: float = 1
    scale_above: float = 1
    scale_below: float = 1
    # How far it moves across for each point down.
    lean: float = 0


@cache
def read_part(part: str) -> tuple[Layer, ...]:
    """Read a part's layers."""
    layers = []
    for line in part.strip().splitlines():
        paint, form, *words = line.split()
        layers.append(Layer(PAINTS[paint], _read_paths(form, words)))
    return tuple(layers)


def _read_paths(form: str, words: list[str]) -> tuple[tuple[Anchor, ...], ...]:
    """Read the points of a layer, and give the paths that its form makes of them."""
    if form == "discs":
        return tuple(_make_circle(_read_anchor(word), float(words[0])) for word in words[1:])
    path = tuple(map(_read_anchor, words))
    if form == "one":
        return (path,)
    reflected = tuple((-across, -x, down, y, is_handle) for across, x, down, y, is_handle in path)
    if form == "pair":
        return path, reflected
    # A last point that lies on the axis is its own reflection.
    left_half = reflected[:-1] if path[-1] == reflected[-1] else reflected
    return (path + left_half[::-1],)


def _make_circle(center: Anchor, radius: float) -> tuple[Anchor, ...]:
    across, x, down, y, _ = center
    compass = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1))
    return tuple((across, x + i * radius, down, y + j * radius, bool(i and j)) for i, j in compass)


def _read_anchor(word: str) -> Anchor:
    x, y = word.removeprefix("~").split(",")
    return (*_read_figure(x, "c"), *_read_figure(y, "t"), word.startswith("~"))


def _read_figure(text: str, usual_edge: str) -> tuple[float, float]:
    """Read a figure such as `r-4` or `30%` as a share of the frame, from its centre, and an offset."""
    edge, percent, offset = _FIGURE.findall(text)[0]
    share = int(percent) / 100 - 0.5 if percent else EDGES[edge or usual_edge]
    return share, float(offset or 0)


def trace_path(
    path: tuple[Anchor, ...], frame: PartFrame, closed: bool, fineness: int = STEPS_TO_A_POINT
) -> Contour:
    """Place a path of a part in a frame, and give its contour."""
    center_x, center_y, width, height, scale_x, above, below, lean = frame
    steps: list[Step] = []
    corner = None
    for across, offset_x, down, offset_y, is_handle in path:
        drop = down * height + offset_y * (below if down > 0 else above)
        x = round((center_x + across * width + offset_x * scale_x + lean * drop) * fineness) / fineness
        y = round((center_y + drop) * fineness) / fineness
        if is_handle:
            corner = x, y
        elif corner:
            start, end = steps[-1][-1], (x, y)
            steps.append(
                (find_point_between(start, corner, HANDLE), find_point_between(end, corner, HANDLE), end)
            )
            corner = None
        else:
            steps.append(((x, y),))
    return (*steps, ()) if closed else tuple(steps)


def find_point_between(start: Point, end: Point, share: float) -> Point:
    """Find the point that lies this share of the way from one to another."""
    return round(start[0] + (end[0] - start[0]) * share, 1), round(start[1] + (end[1] - start[1]) * share, 1)


def make_dashed(contours: tuple[Contour, ...]) -> tuple[Shape, Shape]:
    """Make a blank that hides what is behind a shape, and the dashes round it."""
    dashes = tuple(dash for contour in contours for dash in _list_dashes(list(flatten_contour(contour))))
    return Shape(contours, "#ffffff", None, 0), Shape(dashes, None, "muted", 0.6)


def _list_dashes(points: list[Point]) -> Iterator[Contour]:
    """Give the dashes along each side of a closed outline."""
    for start, end in pairwise([*points, points[0]]):
        count = round(dist(start, end) / DASH_PITCH + 0.2)
        for index in range(count):
            first = index + (1 - DASH_SHARE) / 2
            yield (
                (find_point_between(start, end, first / count),),
                (find_point_between(start, end, (first + DASH_SHARE) / count),),
            )
