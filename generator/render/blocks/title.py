"""The ruled title above any block."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.flow import Block, Placed, Room, SameCardRest
from generator.render.lettering import TRACKING, align_capitals
from generator.render.marks import Line, Mark

SIZE = 7.2


class Titled(NamedTuple):
    """A block under a title, which is repeated where the block runs on."""

    title: str
    block: Block
    continued: bool = False

    def place(self, room: Room) -> Placed | None:
        """Lay out the title and as much of the block as fits below it."""
        text = f"{self.title} (continued)" if self.continued else self.title
        lines = fonts.wrap(text.upper(), True, SIZE + 3 * TRACKING, room.width)
        rule = len(lines) * SIZE * fonts.LEADING
        top = rule + 1 + room.density.padding * 0.45
        placed = self.block.place(room.shorten(top))
        if placed is None:
            return None

        def draw(marks: list[Mark], x: float, y: float) -> None:
            for index, line in enumerate(lines):
                marks.append(
                    align_capitals(x, y + SIZE * (0.78 + index * fonts.LEADING), line, SIZE, "accent", 0)
                )
            marks.append(Line(x, y + rule, x + room.width, y + rule, "accent", 0.7))
            placed.draw(marks, x, y + top)

        rest = placed.rest
        if rest is not None and not isinstance(rest, SameCardRest):
            rest = Titled(self.title, rest, True)
        return Placed(top + placed.height, draw, rest)
