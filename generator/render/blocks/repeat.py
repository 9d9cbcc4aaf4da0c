"""The `rows` option that several blocks share."""

from collections.abc import Callable

from generator.render.expressions import Scope
from generator.render.options import Options


def compile_rows(options: Options) -> Callable[[Scope], list[Scope]]:
    """A scope for each `row`; without the option, the block has a single row."""
    if not options.has("rows"):
        return lambda scope: [scope]
    rows = options.expression("rows")
    return lambda scope: [{**scope, "row": row} for row in rows(scope) or ()]
