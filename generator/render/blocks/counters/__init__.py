"""Counters to cut out, at true size, in rows that run on from page to page."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.render.block_parts.row_options import compile_rows
from generator.render.blocks import BlockFactory
from generator.render.blocks.counters.face import Face
from generator.render.blocks.counters.grid import OVERHANG, Grid
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room
from generator.render.marks import MM, Mark
from generator.render.options import Options
from generator.render.pictures import load_picture
from generator.render.theme import read_theme

KEYS = ("shape", "width", "height", "faces")
FACE_KEYS = ("rows", "copies", "art", "band", "parts", "color", "labels")
SMALLEST_COUNTER = 5 * MM
Wording = Callable[[Scope], str]


class Counters(NamedTuple):
    """Counters of one shape and size, each as marks about its centre."""

    grid: Grid
    faces: list[list[Mark]]

    def place(self, room: Room) -> Placed | None:
        """Lay out as many rows as fit."""
        centres = self.grid.arrange(len(self.faces), room.width, room.height)
        if not centres:
            return None

        def draw(marks: list[Mark], x: float, y: float) -> None:
            left, top = x + OVERHANG, y + OVERHANG
            for (across, down), face in zip(centres, self.faces, strict=False):
                marks += [_move(mark, left + across, top + down) for mark in face]
            marks += self.grid.cuts(centres, left, top)

        _, height = self.grid.measure(centres)
        rest = self.faces[len(centres) :]
        return Placed(height + 2 * OVERHANG, draw, self._replace(faces=rest) if rest else None)


def _move(mark: Mark, x: float, y: float) -> Mark:
    """Every mark starts with its x and y."""
    return type(mark)._make((mark[0] + x, mark[1] + y, *mark[2:]))


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `counters` block."""
    grid, colors = _read_grid(options), read_theme(files).colors
    sorts = [_compile_faces(item, files, colors, grid.height) for item in options.list_items("faces")]

    def make(scope: Scope) -> Counters | None:
        faces = [face for sort in sorts for face in sort(scope)]
        return Counters(grid, faces) if faces else None

    return make


def _read_grid(options: Options) -> Grid:
    height = options.parse_length(options.text("height"))
    width = options.length("width", height)
    if min(width, height) < SMALLEST_COUNTER:
        raise options.error("A counter is too small to cut out.", "Make it 5mm or more.")
    is_hex = options.choice("shape", ("rectangle", "hex")) == "hex"
    if is_hex and options.has("width"):
        raise options.error("A hex's width follows from its height.", 'Take "width" out.')
    return Grid.of_hexes(height) if is_hex else Grid(width, height, False)


def _compile_faces(
    options: Options, files: TemplateFiles, colors: Mapping[str, str], height: float
) -> Callable[[Scope], list[list[Mark]]]:
    """Compile one entry of `faces` into a function that draws every copy of each of its rows."""
    options.check_keys(*FACE_KEYS)
    rows, copies, parts = (
        compile_rows(options),
        options.expression("copies", 1),
        options.expression("parts", ()),
    )
    band, art, color = (
        options.wording("band"),
        options.wording("art", None),
        options.wording("color", "accent"),
    )
    labels = _compile_labels(options)

    def draw_row(row: Scope) -> list[list[Mark]]:
        switched = frozenset(parts(row))
        pictures = [
            load_picture(files, name, switched, options.place) for name in (band(row), art(row)) if name
        ]
        if not art(row):
            raise options.error("This counter has no picture.", 'Name one in "art".')
        words = {slot: (text(row), below(row)) for slot, (text, below) in labels.items()}
        if unplaced := sorted(words.keys() - pictures[-1].labels.keys()):
            cause = f'The picture has no place for "{unplaced[0]}".'
            raise options.error(cause, "Give it an empty text with that data-label.")
        marks = Face(pictures, colors.get(color(row), color(row)), words).marks(height)
        options.spend_steps(copies(row) * len(marks))
        return [marks] * int(copies(row))

    return lambda scope: [face for row in rows(scope) for face in draw_row(row)]


def _compile_labels(options: Options) -> dict[str, tuple[Wording, Wording]]:
    labels = {}
    for slot, label in options.list_labelled("labels"):
        label.check_keys("value", "below")
        labels[slot({})] = label.wording("value", None), label.wording("below")
    return labels
