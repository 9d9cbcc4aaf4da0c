"""Draws parts on one side of a silhouette's centre line."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple
from zlib import crc32

from generator.games.battletech.blocks.silhouette.outlines import (
    PAINTS,
    STEPS_TO_A_POINT,
    PartFrame,
    make_dashed,
    read_part,
    trace_path,
)
from generator.render.marks import Art, Figure, Point, Shape

LEFT, RIGHT = -1, 1
SIDES = {LEFT: "left", RIGHT: "right"}
# A stamp is stored once, so its points can be finer.
STAMP_FINENESS = 20


class Rect(NamedTuple):
    """An upright rectangle, by the middle of its top edge."""

    x: float
    top: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        """The y of its lower edge."""
        return self.top + self.height

    @property
    def middle(self) -> float:
        """The y of its centre."""
        return self.top + self.height / 2

    @property
    def outer(self) -> float:
        """The x of the edge that is further out."""
        return self.x + self.width / 2

    @property
    def inner(self) -> float:
        """The x of the edge that is nearer the centre line."""
        return self.x - self.width / 2


class Pen(NamedTuple):
    """Draws as for the right side, with x running outwards. The left side's pen reflects it."""

    marks: list[Art | Figure]
    side: int = RIGHT
    lost: bool = False

    def stretch(
        self, part: str, rect: Rect, scale: float = 1, tall: float = 0, lean: float = 0, below: float = 0
    ) -> None:
        """Draw a part round a rectangle. `tall` and `below` are other scales for its two ends."""
        side, tall = self.side, tall or scale
        size = rect.width * side, rect.height
        frame = PartFrame(rect.x * side, rect.middle, *size, scale * side, tall, below or tall, lean * side)
        self.marks.extend(_make_figures(part, frame, self.lost))

    def stamp(self, part: str, x: float, y: float, scale: float = 1, length: float = 1) -> None:
        """Draw a part that a PDF stores once. `length` stretches it downwards, or upwards if negative."""
        side = RIGHT if _is_symmetric(part) else self.side
        key, shapes = _make_stamp(part, side, length, self.lost)
        self.marks.append(Art(round(x * 2) / 2 * self.side, round(y * 2) / 2, round(scale, 2), key, shapes))

    def strut(self, start: Point, end: Point, width: float, paint: str = "steel") -> None:
        """Draw a beam from one joint to another."""
        (x1, y1), (x2, y2) = start, end
        spread = width / 2 / (hypot(x2 - x1, y2 - y1) or 1)
        dx, dy = (y2 - y1) * spread, (x1 - x2) * spread
        corners = ((x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy))
        path = tuple((0.0, x, 0.0, y, False) for x, y in corners)
        contours = (trace_path(path, PartFrame(0, 0, 0, 0, self.side), closed=True),)
        shapes = make_dashed(contours) if self.lost else [Shape(contours, *PAINTS[paint])]
        self.marks.extend(Figure(0, 0, shape) for shape in shapes)


@lru_cache(maxsize=2048)
def _make_figures(part: str, frame: PartFrame, lost: bool) -> list[Figure]:
    return [Figure(0, 0, shape) for shape in _make_shapes(part, frame, lost, STEPS_TO_A_POINT)]


def _make_shapes(part: str, frame: PartFrame, lost: bool, fineness: int) -> list[Shape]:
    """Make a part's shapes in a frame. A part that is lost keeps only its plates, in dashes."""
    shapes: list[Shape] = []
    for paint, paths in read_part(part):
        contours = tuple([trace_path(path, frame, bool(paint.fill), fineness) for path in paths])
        if not lost:
            shapes.append(Shape(contours, *paint))
        elif paint.fill and paint.stroke and paint.fill != "accent":
            shapes += make_dashed(contours)
    return shapes


@lru_cache(maxsize=1024)
def _make_stamp(part: str, side: int, down: float, lost: bool) -> tuple[str, tuple[Shape, ...]]:
    """Make a stamp's shapes, and the key under which a PDF stores them once."""
    shapes = _make_shapes(part, PartFrame(0, 0, 0, 0, side, down, down), lost, STAMP_FINENESS)
    return f"part {crc32(part.encode()):x} {side} {down} {lost}", tuple(shapes)


@lru_cache(maxsize=1024)
def _is_symmetric(part: str) -> bool:
    return " one " not in part
