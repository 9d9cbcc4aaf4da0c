"""A picture without pips."""

from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Mark, Picture
from generator.render.pictures.art import draw_picture, load_picture
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options

KEYS = ("art", "parts", "height")


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile an `icon` block."""
    name = options.wording("art", None)
    parts = options.expression("parts", ())
    height = options.length("height")

    def make(scope: Scope) -> Icon:
        return Icon(load_picture(files, name(scope), frozenset(parts(scope)), options.place), height)

    return make


class Icon(NamedTuple):
    """A picture, centred in its room."""

    art: Picture
    # 0 is true scale: one unit of the picture to a millimetre.
    height: float

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole picture, or nothing."""
        scale = min(self.height / self.art.height, room.width / self.art.width) if self.height else MM
        spare = room.width - self.art.width * scale

        def draw(marks: list[Mark], x: float, y: float) -> None:
            draw_picture(marks, self.art, x + spare / 2, y, scale)

        return lay_out_whole(self.art.height * scale, draw, room) if spare > -0.01 else None
