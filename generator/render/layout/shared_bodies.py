"""Lays out once the body of cards that differ only in their headers and footers."""

from functools import cache

from generator.render.flow import Block, Fragment, Room
from generator.render.layout.compiler import Template
from generator.render.marks import Mark
from generator.render.templates.expressions import Scope


class SharedBodies:
    """Fills the body of each template once, from the scope that some cards have in common."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._bodies: dict[str, Block | None] = {}

    def share(self, name: str, template: Template) -> Template:
        """Give the template with the shared body in place of its own."""
        if name not in self._bodies:
            body = template.body(self._scope)
            self._bodies[name] = None if body is None else _CachedBlock(body)
        return template._replace(body=lambda scope: self._bodies[name])


class _CachedBlock:
    """A block that is laid out once for each room, and drawn once for each spot."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._fragments: dict[Room, Fragment | None] = {}

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the block, or give what came of that before."""
        if room not in self._fragments:
            fragment = self._block.lay_out(room)
            self._fragments[room] = fragment and _cache_fragment(fragment)
        return self._fragments[room]


def _cache_fragment(fragment: Fragment) -> Fragment:
    """Make a laid-out block keep its marks for each position, and its rest keep its layouts."""

    @cache
    def marks_at(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = []
        fragment.draw(marks, x, y)
        return marks

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks += marks_at(x, y)

    return fragment._replace(draw=draw, rest=None if fragment.rest is None else _CachedBlock(fragment.rest))
