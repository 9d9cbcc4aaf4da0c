"""Colours, card sizes and paper sizes, from `theme.yaml`."""

from typing import NamedTuple

from generator.render.colors import HEX_COLOR
from generator.render.files import TemplateFiles
from generator.render.options import Options


class Size(NamedTuple):
    """The size of a card or a paper, and its margin, in points."""

    width: float
    height: float
    margin: float


class Theme(NamedTuple):
    """The named colours, card sizes and papers."""

    colors: dict[str, str]
    sizes: dict[str, Size]
    papers: dict[str, Size]


def read_theme(files: TemplateFiles) -> Theme:
    """Read and check `theme.yaml`."""
    options = files.read_options("theme.yaml")
    options.check_keys("colors", "sizes", "papers")
    colors = options.child("colors")
    for name in colors.mapping():
        if not HEX_COLOR.fullmatch(colors.text(name)):
            raise colors.child(name).error(f'"{name}" is not a colour.', 'Write it as "#rrggbb", in quotes.')
    return Theme(colors.mapping(), _read_sizes(options.child("sizes")), _read_sizes(options.child("papers")))


def _read_sizes(options: Options) -> dict[str, Size]:
    sizes = {}
    for name in options.mapping():
        lengths = [options.parse_length(options.child(name).text(key)) for key in Size._fields]
        sizes[name] = Size(*lengths)
    return sizes
