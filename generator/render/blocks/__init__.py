"""A template's blocks. Each is the module of its name, with `KEYS` and `build`, loaded on first use."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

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
def block_kinds() -> tuple[str, ...]:
    """Name every block, without loading any."""
    modules = Path(__file__).parent.iterdir()
    return tuple(sorted(path.stem for path in modules if path.name[0].isalpha()))


def find_block(kind: str) -> BlockModule:
    """Load the block of one of those names."""
    return cast(BlockModule, import_module(f"{__name__}.{kind}"))
