"""Reads the colours, card sizes and paper sizes of `theme.yaml`."""

from typing import NamedTuple

from generator.render.colors import HEX_COLOR
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options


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
    """Read and check `theme.yaml`. The user's adds to ours, so it need not name what it does not change."""
    theme = Theme({}, {}, {})
    for options in files.read_every("theme.yaml"):
        options.check_keys(*Theme._fields)
        if options.has("colors"):
            theme.colors.update(_read_colors(options.child("colors")))
        for key, sizes in (("sizes", theme.sizes), ("papers", theme.papers)):
            if options.has(key):
                sizes.update(_read_sizes(options.child(key)))
    return theme


def _read_colors(options: Options) -> dict[str, str]:
    for name in options.mapping():
        if not HEX_COLOR.fullmatch(options.text(name)):
            raise options.child(name).error(f'"{name}" is not a colour.', 'Write it as "#rrggbb", in quotes.')
    return options.mapping()


def _read_sizes(options: Options) -> dict[str, Size]:
    sizes = {}
    for name in options.mapping():
        lengths = [options.parse_length(options.child(name).text(key)) for key in Size._fields]
        sizes[name] = Size(*lengths)
    return sizes
