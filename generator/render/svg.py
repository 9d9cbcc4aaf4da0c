"""What an SVG file holds, once `svg_reader` has read it."""

from typing import NamedTuple

from generator.render.marks import Shape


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
    """An SVG file as shapes, named zones and text."""

    key: str
    width: float
    height: float
    shapes: tuple[Shape, ...]
    zones: dict[str, Shape]
    # Where each zone's label goes, if not inside it.
    labels: dict[str, Caption]
    captions: tuple[Caption, ...]
