"""A template's blocks. Each is the module of its name, with `KEYS` and `build`, loaded on first use."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from generator.games.registry import GAMES
from generator.model.resources import bundled
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Block
from generator.render.options import Options

# None where there is nothing to print, so that the block's title goes too.
BlockFactory = Callable[[Scope], Block | None]


class BlockModule(Protocol):
    """What makes a module a block: the options that it takes, and how to compile them."""

    KEYS: tuple[str, ...]

    def build(self, options: Options, files: TemplateFiles) -> BlockFactory:
        """Compile one use of the block."""


@cache
def block_kinds() -> dict[str, str]:
    """Give the module of every block by the block's name, the games' own too, without loading any."""
    modules: dict[str, str] = {}
    for package in (__name__, *(game.blocks for game in GAMES if game.blocks)):
        names = (path.stem for path in bundled(package).iterdir() if path.name[0].isalpha())
        modules |= {name: f"{package}.{name}" for name in names}
    return dict(sorted(modules.items()))


def find_block(kind: str) -> BlockModule:
    """Load the block of one of those names."""
    return cast(BlockModule, import_module(block_kinds()[kind]))
