"""Colours, card sizes and paper sizes, from `theme.yaml`."""

from typing import NamedTuple

from generator.render.colors import HEX_COLOR
from generator.render.files import TemplateFiles
from generator.render.options import Options


class Size(NamedTuple):
    width: float
    height: float
    margin: float


class Theme(NamedTuple):
    colors: dict[str, str]
    sizes: dict[str, Size]
    papers: dict[str, Size]


def read_theme(files: TemplateFiles) -> Theme:
    options = files.read_options("theme.yaml")
    options.check_keys("colors", "sizes", "papers")
    colors = options.child("colors")
    for name in colors.mapping():
        if not HEX_COLOR.fullmatch(colors.text(name)):
            raise colors.child(name).error(f'"{name}" is not a colour.', 'Write it as "#rrggbb", in quotes.')
    return Theme(colors.mapping(), _read_sizes(options.child("sizes")), _read_sizes(options.child("papers")))


def _read_sizes(options: Options) -> dict[str, Size]:
    return {
        name: Size._make(options.parse_length(options.child(name).text(key)) for key in Size._fields)
        for name in options.mapping()
    }
