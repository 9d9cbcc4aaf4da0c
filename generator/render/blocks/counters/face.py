"""What is printed on one counter: pictures in its side's colour, and words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks.counters.labels import Slot
from generator.render.colors import HEX_COLOR, parse_rgb
from generator.render.marks import Mark, Shape
from generator.render.pictures import draw_picture
from generator.render.svg import Caption, Picture

# How much of the colour a tint keeps.
TINT = 0.17


class Face(NamedTuple):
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
        for picture in self.pictures:
            left, top = -picture.width * scale / 2, -picture.height * scale / 2
            draw_picture(marks, self._recolor(picture), left, top, scale)
        for name, (text, below) in self.labels.items():
            if text:
                marks += self._slot(art, name, scale).fill(text, below)
        return marks

    def _slot(self, art: Picture, name: str, scale: float) -> Slot:
        def on_counter(x: float, y: float) -> tuple[float, float]:
            return (x - art.width / 2) * scale, (y - art.height / 2) * scale

        caption = self._recolor_caption(art.labels[name])
        x, y = on_counter(caption.x, caption.y)
        style = caption._replace(x=x, y=y, size=max(caption.size * scale, fonts.SMALLEST_SIZE))
        outline = art.zones[name].contours[0] if name in art.zones else ()
        return Slot(style, [on_counter(*step[-1]) for step in outline if step])

    def _recolor(self, picture: Picture) -> Picture:
        shapes = tuple(self._recolor_shape(shape) for shape in picture.shapes if shape.fill or shape.stroke)
        captions = tuple(map(self._recolor_caption, picture.captions))
        return picture._replace(key=f"{picture.key} {self.color}", shapes=shapes, captions=captions)

    def _recolor_shape(self, shape: Shape) -> Shape:
        """A shape that is both filled and outlined in the colour is filled with a tint of it."""
        if shape.fill == shape.stroke == "accent":
            return shape._replace(fill=_tint(self.color), stroke=self.color)
        fill, stroke = (self.color if paint == "accent" else paint for paint in (shape.fill, shape.stroke))
        return shape._replace(fill=fill, stroke=stroke)

    def _recolor_caption(self, caption: Caption) -> Caption:
        return caption._replace(color=self.color) if caption.color == "accent" else caption


def _tint(color: str) -> str:
    if not HEX_COLOR.fullmatch(color):
        return "panel"
    return "#" + bytes(round(255 * (1 - TINT + TINT * level)) for level in parse_rgb(color)).hex()
