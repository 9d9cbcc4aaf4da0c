"""Colours, card sizes and paper sizes, from `theme.yaml`."""

import re
from typing import NamedTuple

from generator.render.files import TemplateFiles
from generator.render.options import Options

HEX = re.compile(r"#[0-9a-fA-F]{6}")


class Size(NamedTuple):
    width: float
    height: float
    margin: float


class Theme(NamedTuple):
    colors: dict[str, str]
    sizes: dict[str, Size]
    papers: dict[str, Size]


def read_theme(files: TemplateFiles) -> Theme:
    options = files.options("theme.yaml")
    options.allow("colors", "sizes", "papers")
    colors = options.at("colors")
    for name in colors.mapping():
        if not HEX.fullmatch(colors.text(name)):
            raise colors.at(name).error(f'"{name}" is not a colour.', 'Write it as "#rrggbb", in quotes.')
    return Theme(colors.mapping(), _sizes(options.at("sizes")), _sizes(options.at("papers")))


def _sizes(options: Options) -> dict[str, Size]:
    return {
        name: Size._make(options.points(options.at(name).text(key)) for key in Size._fields)
        for name in options.mapping()
    }
