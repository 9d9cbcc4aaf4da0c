"""The band along the top of a card that says which side it belongs to."""

from generator.model.errors import Place
from generator.model.sides import SideStyle
from generator.render.marks import MM, Art, Mark, Shape
from generator.render.pictures.art import load_picture
from generator.render.templates.expressions import as_text
from generator.render.templates.files import TemplateFiles
from generator.render.text.lettering import align_capitals, center_baseline, measure_capitals

HEIGHT, GAP = 1.7 * MM, 0.7 * MM
NAME_SIZE = 6.5
# The name has at most this share of the band.
LONGEST_NAME = 0.7
# The size of the part `card` in the picture, which is one stretch of the pattern.
PICTURE, STRETCH_WIDTH, STRETCH_HEIGHT = "counters/band.svg", 20, 2.5
# Not the user's, since an older copy of the picture lacks that part.
OUR_FILES = TemplateFiles()


def draw_side_band(side: SideStyle, left: float, top: float, width: float) -> list[Mark]:
    """Draw the side's name, and then its pattern in its colour across the rest of the width."""
    name = _shorten(as_text(side.name), width * LONGEST_NAME)
    marks: list[Mark] = [
        align_capitals(left, center_baseline(top, HEIGHT, NAME_SIZE), name, NAME_SIZE, "ink", 0)
    ]
    length = width - measure_capitals(name, NAME_SIZE) - 2 * MM
    stretches = max(1, round(length / (HEIGHT / STRETCH_HEIGHT * STRETCH_WIDTH)))
    step = length / stretches
    picture = load_picture(OUR_FILES, PICTURE, frozenset({"card", side.pattern}), Place())
    shapes = tuple(_recolor(shape, side.color) for shape in picture.shapes)
    key, start = f"{picture.key} {side.color}", left + width - length
    return marks + [Art(start + step * n, top, step / STRETCH_WIDTH, key, shapes) for n in range(stretches)]


def _shorten(name: str, room: float) -> str:
    kept = name
    while measure_capitals(kept + "…", NAME_SIZE) > room:
        kept = kept[:-1]
    return name if kept == name else kept.rstrip() + "…"


def _recolor(shape: Shape, color: str) -> Shape:
    return shape._replace(fill=shape.fill and color, stroke=shape.stroke and color)
