"""The bodies of cards that differ only in their headers and footers, each laid out once."""

from functools import cache

from generator.render.flow import Block, Placed, Room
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
            self._bodies[name] = None if body is None else _Remembered(body)
        return template._replace(body=lambda scope: self._bodies[name])


class _Remembered:
    """A block that is laid out once for each room, and drawn once for each spot."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._placed: dict[Room, Placed | None] = {}

    def place(self, room: Room) -> Placed | None:
        """Lay out the block, or give what came of that before."""
        if room not in self._placed:
            placed = self._block.place(room)
            self._placed[room] = placed and _remember(placed)
        return self._placed[room]


def _remember(placed: Placed) -> Placed:
    @cache
    def marks_at(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = []
        placed.draw(marks, x, y)
        return marks

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks += marks_at(x, y)

    return placed._replace(draw=draw, rest=None if placed.rest is None else _Remembered(placed.rest))
