"""Loads the SVG pictures of a set of templates, once each, and draws them."""

from functools import lru_cache

from generator.model.errors import Place
from generator.render.marks import Art, Mark, Picture
from generator.render.templates.files import TemplateFiles
from generator.render.text import fonts
from generator.render.text.lettering import align_text


@lru_cache(maxsize=512)
def load_picture(files: TemplateFiles, name: str, parts: frozenset[str], asked_at: Place) -> Picture:
    """Find and read a picture, with the elements that `parts` switches on."""
    # This loads fontTools, which most cards do not need.
    from generator.render.pictures.svg_reader import read_picture

    return read_picture(files.find(name, asked_at), parts)


def draw_picture(marks: list[Mark], art: Picture, x: float, y: float, scale: float) -> None:
    """Draw a picture and its captions, from its top left corner."""
    marks.append(Art(x, y, scale, art.key, art.shapes))
    for across, down, align, text, size, bold, color in art.captions:
        printed = max(size * scale, fonts.SMALLEST_SIZE)
        marks.append(align_text(x + across * scale, y + down * scale, text, printed, bold, color, align))
