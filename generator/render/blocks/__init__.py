"""The general blocks. Each module's `build` turns a template's options into a `BlockFactory`."""

from collections.abc import Callable

from generator.render.expressions import Scope
from generator.render.flow import Block

# None where there is nothing to print, so that the block's title goes too.
BlockFactory = Callable[[Scope], Block | None]
