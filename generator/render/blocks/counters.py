"""Counters to cut out, at true size, in rows that run on from page to page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from generator.render.colors import HEX_COLOR, darken_for_text, parse_rgb
from generator.render.flow import BlockFactory, Fragment, Room
from generator.render.marks import MM, Caption, Line, Mark, Picture, Point, Shape, Text, move_mark
from generator.render.pictures.art import draw_picture, load_picture
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.templates.theme import read_theme
from generator.render.text import fonts
from generator.render.text.lettering import align_text

KEYS = ("shape", "width", "height", "faces")
FACE_KEYS = ("rows", "copies", "art", "band", "parts", "color", "labels")
SMALLEST_COUNTER = 5 * MM
Wording = Callable[[Scope], str]
# How far a cut's line runs past the counters, to lay a ruler by.
OVERHANG = 2 * MM
CUT_COLOR, CUT_WEIGHT = "muted", 0.3
# A length that is meant to fit exactly may be over by this.
SLACK = 0.01
# How much of the colour a tint keeps.
TINT = 0.17
ELLIPSIS = "…"
# From one baseline to the next, as a share of the type's size. Counters are set tighter than cards.
LEADING = 1.06
BELOW_SIZE = 6.2
SIZE_STEP = 0.2


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `counters` block."""
    grid, colors = _read_grid(options), read_theme(files).colors
    sorts = [_compile_faces(item, files, colors, grid.height) for item in options.list_items("faces")]

    def make(scope: Scope) -> Counters | None:
        faces = [face for sort in sorts for face in sort(scope)]
        return Counters(grid, faces) if faces else None

    return make


class CounterGrid(NamedTuple):
    """Rows of rectangles, or of flat-topped hexes that touch at their points. Every cut is straight."""

    width: float
    height: float
    is_hex: bool

    @classmethod
    def of_hexes(cls, across_flats: float) -> "CounterGrid":
        """Make a grid of regular hexes."""
        return cls(across_flats * 2 / sqrt(3), across_flats, True)

    def arrange(self, count: int, width: float, height: float) -> list[Point]:
        """Give the centres of as many of `count` counters as fit, from the corner of the first."""
        centres: list[Point] = []
        for row in range(int((height - 2 * OVERHANG + SLACK) // self.height)):
            indent = self.width / 2 if self.is_hex and row % 2 else 0
            columns = int((width - 2 * OVERHANG - indent + SLACK) // self.width)
            for column in range(min(columns, count - len(centres))):
                centres.append((indent + (column + 0.5) * self.width, (row + 0.5) * self.height))
        return centres

    def measure(self, centres: list[Point]) -> Point:
        """Give the width and the height that counters at these centres cover."""
        return max(x for x, _ in centres) + self.width / 2, centres[-1][1] + self.height / 2

    def cuts(self, centres: list[Point], left: float, top: float) -> Iterator[Line]:
        """Give the lines that free these counters, with the first one's corner at `left`, `top`."""
        width, height = self.measure(centres)
        level = [row * self.height for row in range(round(height / self.height) + 1)]
        ends = [((-OVERHANG, y), (width + OVERHANG, y)) for y in level]
        list_other_cuts = self._list_slanting_cuts if self.is_hex else self._list_upright_cuts
        ends += list_other_cuts(width, height)
        for (x1, y1), (x2, y2) in ends:
            yield Line(left + x1, top + y1, left + x2, top + y2, CUT_COLOR, CUT_WEIGHT)

    def _list_upright_cuts(self, width: float, height: float) -> Iterator[tuple[Point, Point]]:
        for column in range(round(width / self.width) + 1):
            yield (column * self.width, -OVERHANG), (column * self.width, height + OVERHANG)

    def _list_slanting_cuts(self, width: float, height: float) -> Iterator[tuple[Point, Point]]:
        """Yield the slanting cuts. Two cross wherever hexes of an endless first row would touch."""
        middle, beyond = self.height / 2, ceil(height / self.height / 2)
        for column in range(-beyond, ceil(width / self.width) + beyond + 1):
            x = column * self.width
            for slope in (sqrt(3), -sqrt(3)):
                at_sides = sorted(middle + (edge - x) * slope for edge in (-OVERHANG, width + OVERHANG))
                first, last = max(at_sides[0], -OVERHANG), min(at_sides[1], height + OVERHANG)
                # A shorter one only clips a corner of the waste.
                if last - first > middle:
                    yield (x + (first - middle) / slope, first), (x + (last - middle) / slope, last)


class Counters(NamedTuple):
    """Counters of one shape and size, each as marks about its centre."""

    grid: CounterGrid
    faces: list[list[Mark]]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many rows as fit."""
        centres = self.grid.arrange(len(self.faces), room.width, room.height)
        if not centres:
            return None

        def draw(marks: list[Mark], x: float, y: float) -> None:
            left, top = x + OVERHANG, y + OVERHANG
            for (across, down), face in zip(centres, self.faces, strict=False):
                marks += [move_mark(mark, left + across, top + down) for mark in face]
            marks += self.grid.cuts(centres, left, top)

        _, height = self.grid.measure(centres)
        rest = self.faces[len(centres) :]
        return Fragment(height + 2 * OVERHANG, draw, self._replace(faces=rest) if rest else None)


class LabelSlot(NamedTuple):
    """The room for words on a counter: the style and start of its first line, and its corners, in points."""

    style: Caption
    corners: list[Point]

    def fill(self, text: str, below: str = "") -> list[Text]:
        """Set text as large as fits, and cut it short only if it must. `below` has the line that is left."""
        if below:
            size = fonts.fit_size(text, self.style.bold, self.style.size, self._measure_room(self.style.y))
            marks = self._set_lines(text, size)
            return marks if len(marks) > 1 else marks + self._make_slot_below().fill(below)
        size = self.style.size
        while size > fonts.SMALLEST_SIZE and not self._holds(text, size):
            size = max(size - SIZE_STEP, fonts.SMALLEST_SIZE)
        return self._set_lines(text, size)

    def _make_slot_below(self) -> "LabelSlot":
        baseline = self.style.y + (self.style.size + BELOW_SIZE) / 2 * LEADING
        return self._replace(
            style=self.style._replace(y=baseline, size=BELOW_SIZE, bold=False, color="muted")
        )

    def _holds(self, text: str, size: float) -> bool:
        """Tell whether every word fits whole."""
        return " ".join(mark.text for mark in self._set_lines(text, size)) == text

    def _set_lines(self, text: str, size: float) -> list[Text]:
        """Wrap text to the slot in one size, and cut its last line short if more is left."""
        style, marks = self.style, []
        baseline = style.y
        while text and (room := self._measure_room(baseline)):
            line = fonts.wrap(text, style.bold, size, room)[0]
            next_baseline = baseline + size * LEADING
            text = text.removeprefix(line).lstrip()
            if text and not self._measure_room(next_baseline):
                line = _cut_short(line, style.bold, size, room)
            marks.append(align_text(style.x, baseline, line, size, style.bold, style.color, style.align))
            baseline = next_baseline
        return marks

    def _measure_room(self, y: float) -> float:
        """Measure the room along a baseline, which is 0 outside it. A slot without corners has no limit."""
        if not self.corners:
            return float("inf")
        crossings = []
        for (x1, y1), (x2, y2) in pairwise([*self.corners, self.corners[0]]):
            if min(y1, y2) < y <= max(y1, y2):
                crossings.append(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
        return max(crossings, default=0) - min(crossings, default=0)


class CounterFace(NamedTuple):
    """A counter's pictures, centred one over another. The last sets the scale, and has the slots."""

    pictures: Sequence[Picture]
    # What `currentColor` stands for.
    color: str
    # By slot: its text, and what goes below that in small type.
    labels: Mapping[str, tuple[str, str]]

    def marks(self, height: float) -> list[Mark]:
        """Draw a counter of this height about the origin."""
        art, marks = self.pictures[-1], list[Mark]()
        scale = height / art.height
        # A band has the very colour. Words and silhouettes must be dark enough to read.
        legible = self._replace(color=darken_for_text(self.color))
        for picture in self.pictures:
            left, top = -picture.width * scale / 2, -picture.height * scale / 2
            draw_picture(marks, (legible if picture is art else self)._recolor(picture), left, top, scale)
        for name, (text, below) in self.labels.items():
            if text:
                marks += legible._make_slot(art, name, scale).fill(text, below)
        return marks

    def _make_slot(self, art: Picture, name: str, scale: float) -> LabelSlot:
        """Convert the picture's label of this name to a slot on the counter."""

        def on_counter(x: float, y: float) -> tuple[float, float]:
            return (x - art.width / 2) * scale, (y - art.height / 2) * scale

        caption = self._recolor_caption(art.labels[name])
        x, y = on_counter(caption.x, caption.y)
        style = caption._replace(x=x, y=y, size=max(caption.size * scale, fonts.SMALLEST_SIZE))
        outline = art.zones[name].contours[0] if name in art.zones else ()
        return LabelSlot(style, [on_counter(*step[-1]) for step in outline if step])

    def _recolor(self, picture: Picture) -> Picture:
        shapes = tuple(self._recolor_shape(shape) for shape in picture.shapes if shape.fill or shape.stroke)
        captions = tuple(map(self._recolor_caption, picture.captions))
        return picture._replace(key=f"{picture.key} {self.color}", shapes=shapes, captions=captions)

    def _recolor_shape(self, shape: Shape) -> Shape:
        """Give a shape the counter's colour. One both filled and outlined in it gets a tinted fill."""
        if shape.fill == shape.stroke == "accent":
            return shape._replace(fill=_make_tint(self.color), stroke=self.color)
        fill, stroke = (self.color if paint == "accent" else paint for paint in (shape.fill, shape.stroke))
        return shape._replace(fill=fill, stroke=stroke)

    def _recolor_caption(self, caption: Caption) -> Caption:
        return caption._replace(color=self.color) if caption.color == "accent" else caption


def _read_grid(options: Options) -> CounterGrid:
    height = options.parse_length(options.text("height"))
    width = options.length("width", height)
    if min(width, height) < SMALLEST_COUNTER:
        raise options.error("A counter is too small to cut out.", "Make it 5mm or more.")
    is_hex = options.choice("shape", ("rectangle", "hex")) == "hex"
    if is_hex and options.has("width"):
        raise options.error("A hex's width follows from its height.", 'Take "width" out.')
    return CounterGrid.of_hexes(height) if is_hex else CounterGrid(width, height, False)


def _compile_faces(
    options: Options, files: TemplateFiles, colors: Mapping[str, str], height: float
) -> Callable[[Scope], list[list[Mark]]]:
    """Compile one entry of `faces` into a function that draws every copy of each of its rows."""
    options.check_keys(*FACE_KEYS)
    rows = compile_rows(options)
    copies, parts = options.expression("copies", 1), options.expression("parts", ())
    band, art = options.wording("band"), options.wording("art", None)
    color = options.wording("color", "accent")
    labels = _compile_labels(options)

    def draw_row(row: Scope) -> list[list[Mark]]:
        switched = frozenset(parts(row))
        pictures = [
            load_picture(files, name, switched, options.place) for name in (band(row), art(row)) if name
        ]
        if not art(row):
            raise options.error("This counter has no picture.", 'Name one in "art".')
        words = {slot: (text(row), below(row)) for slot, (text, below) in labels.items()}
        if unknown := sorted(words.keys() - pictures[-1].labels.keys()):
            cause = f'The picture has no place for "{unknown[0]}".'
            raise options.error(cause, "Give it an empty text with that data-label.")
        marks = CounterFace(pictures, colors.get(color(row), color(row)), words).marks(height)
        options.spend_steps(copies(row) * len(marks))
        return [marks] * int(copies(row))

    return lambda scope: [face for row in rows(scope) for face in draw_row(row)]


def _compile_labels(options: Options) -> dict[str, tuple[Wording, Wording]]:
    labels = {}
    for slot, label in options.list_labelled("labels"):
        label.check_keys("value", "below")
        labels[slot({})] = label.wording("value", None), label.wording("below")
    return labels


def _make_tint(color: str) -> str:
    if not HEX_COLOR.fullmatch(color):
        return "panel"
    return "#" + bytes(round(255 * (1 - TINT + TINT * level)) for level in parse_rgb(color)).hex()


def _cut_short(line: str, bold: bool, size: float, room: float) -> str:
    kept = fonts.wrap(line, bold, size, room - fonts.width(ELLIPSIS, bold) * size)[0]
    return kept.rstrip(",") + ELLIPSIS
