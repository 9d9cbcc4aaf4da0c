"""The `rows` option that several blocks share."""

from collections.abc import Callable

from generator.render.expressions import Scope
from generator.render.options import Options


def compile_rows(options: Options) -> Callable[[Scope], list[Scope]]:
    """Compile `rows` into a function that gives a scope for each `row`. Without it there is one row."""
    if not options.has("rows"):
        return lambda scope: [scope]
    rows = options.repeats("rows")
    return lambda scope: [{**scope, "row": row} for row in rows(scope)]
