"""How blocks share the room on a card, and run on to the next: what a block is, stacks of them, and rows."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from generator.render.marks import Mark
from generator.render.templates.expressions import Scope

Draw = Callable[[list[Mark], float, float], None]
# Something to draw, with how far across and down it goes.
Part = tuple[float, float, Draw]


class Density(NamedTuple):
    """How tightly a card is set: its type size, the padding of a row, and whether optional blocks print."""

    size: float
    padding: float
    with_optional: bool = True
    # False in a trial of one card, which a block may give up as soon as it sees that it will not fit.
    may_run_on: bool = True
    # The part of the space between two blocks that even the tightest card keeps.
    least_gap: float = 2.5

    def scale_spacing(self, share: float) -> "Density":
        """Give this density with that share of its padding and its gaps, and the same type."""
        return self._replace(padding=self.padding * share, least_gap=self.least_gap * share)

    @property
    def gap(self) -> float:
        """The space between two blocks."""
        return self.least_gap + 1.3 * min(self.padding, 4.5)

    @property
    def roomy(self) -> bool:
        """Whether the type is large enough for a name to take two lines."""
        return self.size > 8


class Room(NamedTuple):
    """The space that a block may fill, and how tightly to fill it."""

    width: float
    height: float
    density: Density

    def shorten(self, height: float) -> "Room":
        """Return this room with some of its height taken."""
        return Room(self.width, self.height - height, self.density)


class Fragment(NamedTuple):
    """As much of a block as fits in a room, and the rest. Drawing waits, as most layouts are only trials."""

    height: float
    draw: Draw
    rest: "Block | None" = None
    # The top and bottom of the empty space in a stack that has a foot.
    above_foot: tuple[float, float] | None = None


class Block(Protocol):
    """Anything that can lay itself out on a card."""

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as much as fits in the room, or return None if no part does."""


# None where there is nothing to print, so that the block's title goes too.
BlockFactory = Callable[[Scope], Block | None]


def draw_nothing(marks: list[Mark], x: float, y: float) -> None:
    """Add no marks."""
    return


NOTHING = Fragment(0, draw_nothing)


def lay_out_whole(height: float, draw: Draw, room: Room) -> Fragment | None:
    """Place something that cannot be split, or return None if it is too tall."""
    return Fragment(height, draw) if height <= room.height else None


def draw_together(parts: Sequence[Part]) -> Draw:
    """Combine parts into one drawing."""

    def draw(marks: list[Mark], x: float, y: float) -> None:
        for across, down, part in parts:
            part(marks, x + across, y + down)

    return draw


class Stack(NamedTuple):
    """Blocks one below another. The `foot` stays at the bottom of the first card."""

    blocks: Sequence[Block]
    foot: Sequence[Block] = ()

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the foot, and as many blocks as fit above it."""
        if not self.foot:
            return self._lay_out_blocks(room)
        foot = Stack(self.foot).lay_out(room)
        if foot is None or foot.rest:
            return Stack([*self.blocks, *self.foot]).lay_out(room)
        body = self._lay_out_blocks(room.shorten(foot.height + room.density.gap))
        body = body or Fragment(0, draw_nothing, Stack(self.blocks))
        parts = [(0, 0.0, body.draw), (0, room.height - foot.height, foot.draw)]
        above_foot = body.height, room.height - foot.height - room.density.gap
        return Fragment(room.height, draw_together(parts), body.rest, above_foot)

    def _lay_out_blocks(self, room: Room) -> Fragment | None:
        """Lay out the blocks from the top, until one runs out of room."""
        parts: list[Part] = []
        bottom, gap = 0.0, room.density.gap
        for index, block in enumerate(self.blocks):
            waiting: Block | None = block
            while waiting is not None:
                top = bottom + gap if parts else 0
                fragment = waiting.lay_out(room.shorten(top))
                if fragment:
                    if fragment.height:
                        parts.append((0, top, fragment.draw))
                        bottom = top + fragment.height
                    waiting = fragment.rest
                    if waiting is None or isinstance(waiting, SameCardRest):
                        continue
                rest = Stack([waiting, *self.blocks[index + 1 :]])
                return Fragment(bottom, draw_together(parts), rest) if parts else None
        return Fragment(bottom, draw_together(parts))


class SameCardRest:
    """The rest of a block that did not run out of room, and so may follow on the same card."""

    def __init__(self, block: Block) -> None:
        self.block = block

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the block."""
        return self.block.lay_out(room)


class Strip(NamedTuple):
    """One row of a block, which is never split."""

    height: float
    draw: Draw
    # The block that starts with this row; None where a break may not come before it.
    resume: Callable[[], Block] | None = None


def lay_out_strips(rows: Iterable[Strip], room: Room) -> Fragment | None:
    """Lay out rows up to the last break that fits."""
    parts: list[Part] = []
    used = 0.0
    last_break = None
    for row in rows:
        if row.resume and parts:
            last_break = len(parts), used, row.resume
        if used + row.height > room.height:
            if last_break is None:
                return None
            count, height, resume = last_break
            return Fragment(height, draw_together(parts[:count]), resume())
        parts.append((0, used, row.draw))
        used += row.height
    return Fragment(used, draw_together(parts))
