"""A user's picture. Without one there is no block, so its room goes to whatever is beside it."""

from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Mark, Photo, fit_photo
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options

KEYS = ("shows", "height", "rise")


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `photo` block."""
    shows, height = options.required_expression("shows"), options.length("height", 20 * MM)
    rise = options.length("rise")

    def make(scope: Scope) -> PhotoBlock | None:
        photo = shows(scope)
        return PhotoBlock(photo, height, rise) if isinstance(photo, Photo) else None

    return make


class PhotoBlock(NamedTuple):
    """A picture, as large as its room and its height allow."""

    photo: Photo
    height: float
    # How far it reaches up beyond its room, into a space that the template keeps clear.
    rise: float = 0

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole picture, or nothing."""

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(fit_photo(self.photo, x, y - self.rise, room.width, self.height + self.rise))

        return lay_out_whole(self.height, draw, room)
