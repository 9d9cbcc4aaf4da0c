"""A card as plain geometry, settled before anything is drawn.

Lengths are points, from the card's top left corner, with y running down. A colour is a name from the
theme, `accent`, or `#rrggbb`.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

MM = 72 / 25.4
OUTLINE = 0.6
# Around the step of a scale that is marked.
RING = 2.0
ICON_SIZE = 14 * MM
Point = tuple[float, float]
# From one pip to the next, and between two fives, as shares of a pip's size.
PIP_PITCH = 1.13
FIVES_GAP = 0.3


class Text(NamedTuple):
    """One line of text, from its left end."""

    x: float
    baseline: float
    text: str
    size: float
    bold: bool = False
    color: str = "ink"
    spacing: float = 0


class Box(NamedTuple):
    """A rectangle: a tick box if `tickable`, or else decoration."""

    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0
    weight: float = OUTLINE
    tickable: bool = False
    # The track that a tick box belongs to, and its index there from 0.
    key: str = ""
    index: int = 0  # type: ignore[assignment]  # Hides tuple.index, which no mark needs.
    crossed: bool = False
    # One step of a scale, on which only one is ever marked.
    is_step: bool = False


class Line(NamedTuple):
    """A straight line."""

    x1: float
    y1: float
    x2: float
    y2: float
    color: str = "rule"
    weight: float = 0.4
    # One stroke of the cross on a pip or a tick box.
    is_cross: bool = False


class Pips(NamedTuple):
    """A run of up to five pips, across or down from the corner at x, y."""

    x: float
    y: float
    size: float
    number: int
    square: bool = False
    down: bool = False
    # The track that the pips belong to, and the first one's index there from 0.
    key: str = ""
    first: int = 0
    # How many of these pips are crossed off, from the first.
    crossed: int = 0


class Shape(NamedTuple):
    """One filled or stroked path of a picture."""

    # Each is no point (close), one (a move first, then lines) or three (a curve).
    contours: tuple[tuple[tuple[Point, ...], ...], ...]
    fill: str | None
    stroke: str | None
    weight: float


class Art(NamedTuple):
    """A picture's shapes, scaled and positioned by their top left corner."""

    x: float
    y: float
    scale: float
    # Equal keys mean equal shapes, so a PDF stores them once.
    key: str
    shapes: tuple[Shape, ...]


class Figure(NamedTuple):
    """A shape that is not stored for reuse, because its size differs each time, such as an arrow."""

    x: float
    y: float
    shape: Shape


class Photo(NamedTuple):
    """A user's picture, ready to print."""

    # Equal keys mean equal pictures, so a PDF stores them once.
    key: str
    # A PNG or a JPEG, and its size in pixels.
    data: bytes
    width: int
    height: int
    # A sprite has too few pixels to print larger than an icon.
    is_icon: bool = False


class Image(NamedTuple):
    """A user's picture, at its printed size."""

    x: float
    y: float
    width: float
    height: float
    photo: Photo


Mark = Text | Box | Line | Pips | Art | Figure | Image
# What a PDF stores once, under a name of its own choosing: some paths' operators, a picture, or glyphs.
Part = str | Image | Text


class Encoded(NamedTuple):
    """All of a card's marks as PDF operators, with a blank for `str.format` in place of each part."""

    code: str
    parts: tuple[Part, ...]


class Card(NamedTuple):
    """One card or sheet: its size, its marks and the colours that they name."""

    width: float
    height: float
    marks: list[Mark]
    colors: Mapping[str, str]
    # A sheet has a page to itself; a card is cut out.
    sheet: bool = False
    # The outline entry that leads here, from the top force down to the unit.
    bookmark: tuple[str, ...] = ()
    new_page: bool = False
    back: "Card | None" = None
    # What it has in place of its marks, once they are encoded for a PDF.
    encoded: Encoded | None = None

    def emptied(self) -> "Card":
        """Give the card without its ink or its back, which take up nearly all its memory."""
        return self._replace(marks=[], back=None, encoded=None)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the marks as plain tuples, which leave a worker process in half the time."""
        width, height, marks, *rest = self
        return _rebuild_card, (width, height, list(map(type, marks)), list(map(tuple, marks)), rest)


class Caption(NamedTuple):
    """A line of text in a picture."""

    x: float
    y: float
    align: float
    text: str
    size: float
    bold: bool
    color: str


class Picture(NamedTuple):
    """An SVG file as shapes, named zones and text, ready to be drawn as `Art`."""

    key: str
    width: float
    height: float
    shapes: tuple[Shape, ...]
    zones: dict[str, Shape]
    # Where each zone's label goes, if not inside it.
    labels: dict[str, Caption]
    captions: tuple[Caption, ...]


def faces(cards: Iterable[Card]) -> Iterator[Card]:
    """Yield each card, and after it its back, if it has one."""
    for card in cards:
        yield card
        if card.back:
            yield card.back


def keyed_boxes(card: Card) -> Iterator[tuple[str, int, bool]]:
    """Yield (key, index, crossed) for each pip and tick box of a card, even if its key is empty."""
    for mark in card.marks:
        if isinstance(mark, Pips):
            for offset in range(mark.number):
                yield mark.key, mark.first + offset, offset < mark.crossed
        elif isinstance(mark, Box) and mark.tickable:
            yield mark.key, mark.index, mark.crossed


def measure_pip_outline(size: float, square: bool) -> tuple[float, float, float]:
    """Give the weight, the side and the corners' radius of the outline of a pip that is `size` across."""
    weight = size * (0.08 if square else 0.07)
    side = size - weight
    return weight, side, 0 if square else side / 2


def move_mark(mark: Mark, x: float, y: float) -> Mark:
    """Move a mark across by x and down by y."""
    if isinstance(mark, Line):
        return Line(mark.x1 + x, mark.y1 + y, mark.x2 + x, mark.y2 + y, *mark[4:])
    # Every other mark starts with its x and y.
    return type(mark)._make((mark[0] + x, mark[1] + y, *mark[2:]))


def make_cross(x: float, y: float, width: float, height: float) -> list[Line]:
    """Make the two strokes that cross off a pip or a box."""
    inset = min(width, height) * 0.12
    left, top, right, bottom = x + inset, y + inset, x + width - inset, y + height - inset
    return [
        Line(left, top, right, bottom, "ink", 1.1, True),
        Line(left, bottom, right, top, "ink", 1.1, True),
    ]


def polygon(
    points: Iterable[Point], fill: str | None, stroke: str | None = None, weight: float = OUTLINE
) -> Shape:
    """Make a closed shape with straight sides."""
    return Shape(((*((point,) for point in points), ()),), fill, stroke, weight)


def flatten_contour(contour: tuple[tuple[Point, ...], ...]) -> Iterator[Point]:
    """Yield points along a contour, with its curves as short straight lines."""
    x, y = 0.0, 0.0
    for step in contour:
        if len(step) == 3:
            (x1, y1), (x2, y2), (x3, y3) = step
            for t in (0.25, 0.5, 0.75):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                yield a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3
        if step:
            x, y = step[-1]
            yield x, y


def fit_photo(photo: Photo, x: float, y: float, width: float, height: float) -> Image:
    """Centre a picture in a rectangle, as large as fits."""
    scale = min(width / photo.width, height / photo.height)
    if photo.is_icon:
        scale = min(scale, ICON_SIZE / max(photo.width, photo.height))
    wide, tall = photo.width * scale, photo.height * scale
    return Image(x + (width - wide) / 2, y + (height - tall) / 2, wide, tall, photo)


def _rebuild_card(width: float, height: float, kinds: list[Any], fields: list[Any], rest: list[Any]) -> Card:
    return Card(width, height, list(map(tuple.__new__, kinds, fields)), *rest)
