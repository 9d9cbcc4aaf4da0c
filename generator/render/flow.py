"""How blocks share the room on a card, and run on to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from generator.render.marks import MM, Mark

Draw = Callable[[list[Mark], float, float], None]
# Something to draw, with how far across and down it goes.
Part = tuple[float, float, Draw]
GUTTER = 3.5 * MM
SPARE_GAP, LEAST_SPARE_ROOM = 1.5, 7.0


class Density(NamedTuple):
    """The type size, the space above and below a row, and whether optional blocks are printed."""

    size: float
    padding: float
    with_optional: bool = True
    # False in a trial of one card, which a block may give up as soon as it sees that it will not fit.
    may_run_on: bool = True

    @property
    def gap(self) -> float:
        """The space between two blocks."""
        return 2.5 + 1.3 * min(self.padding, 4.5)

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


class Placed(NamedTuple):
    """As much of a block as fits. Drawing waits, because most trial layouts are thrown away."""

    height: float
    draw: Draw
    rest: "Block | None" = None
    # The top and bottom of the empty space in a stack that has a foot.
    above_foot: tuple[float, float] | None = None


class Block(Protocol):
    """Anything that can lay itself out on a card."""

    def place(self, room: Room) -> Placed | None:
        """Lay out as much as fits in the room, or return None if no part does."""


def draw_nothing(marks: list[Mark], x: float, y: float) -> None:
    """Add no marks."""
    return


NOTHING = Placed(0, draw_nothing)


def place_whole(height: float, draw: Draw, room: Room) -> Placed | None:
    """Place something that cannot be split, or return None if it is too tall."""
    return Placed(height, draw) if height <= room.height else None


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

    def place(self, room: Room) -> Placed | None:
        """Lay out the foot, and as many blocks as fit above it."""
        if not self.foot:
            return self._place_blocks(room)
        foot = Stack(self.foot).place(room)
        if foot is None or foot.rest:
            return Stack([*self.blocks, *self.foot]).place(room)
        body = self._place_blocks(room.shorten(foot.height + room.density.gap))
        body = body or Placed(0, draw_nothing, Stack(self.blocks))
        parts = [(0, 0.0, body.draw), (0, room.height - foot.height, foot.draw)]
        above_foot = body.height, room.height - foot.height - room.density.gap
        return Placed(room.height, draw_together(parts), body.rest, above_foot)

    def _place_blocks(self, room: Room) -> Placed | None:
        parts: list[Part] = []
        bottom, gap = 0.0, room.density.gap
        for index, block in enumerate(self.blocks):
            waiting: Block | None = block
            while waiting is not None:
                top = bottom + gap if parts else 0
                placed = waiting.place(room.shorten(top))
                if placed:
                    if placed.height:
                        parts.append((0, top, placed.draw))
                        bottom = top + placed.height
                    waiting = placed.rest
                    if waiting is None or isinstance(waiting, SameCardRest):
                        continue
                rest = Stack([waiting, *self.blocks[index + 1 :]])
                return Placed(bottom, draw_together(parts), rest) if parts else None
        return Placed(bottom, draw_together(parts))


class SameCardRest(NamedTuple):
    """The rest of a block that did not run out of room, and so may follow on the same card."""

    block: Block

    def place(self, room: Room) -> Placed | None:
        """Lay out the block."""
        return self.block.place(room)


class OptionalBlock(NamedTuple):
    """A block that is left off a crowded card."""

    block: Block

    def place(self, room: Room) -> Placed | None:
        """Lay out the block, or nothing on a crowded card."""
        return self.block.place(room) if room.density.with_optional else NOTHING


class Spare(NamedTuple):
    """Blocks for the room that is left over. Each is printed whole or not at all, and none crowds a card."""

    # Called only where there is room, since a crowded card has no use for them.
    make_blocks: Callable[[], Sequence[Block]]

    def place(self, room: Room) -> Placed:
        """Lay out those that fit, close together."""
        if room.density.may_run_on and not room.density.with_optional:
            # What follows may need this room to spare a further card.
            return NOTHING
        parts: list[Part] = []
        bottom = 0.0
        for block in self.make_blocks() if room.height >= LEAST_SPARE_ROOM else ():
            top = bottom + SPARE_GAP if parts else 0
            if room.height - top < LEAST_SPARE_ROOM:
                break
            placed = block.place(room.shorten(top))
            if placed and placed.height and placed.rest is None:
                parts.append((0, top, placed.draw))
                bottom = top + placed.height
        return Placed(bottom, draw_together(parts))


class Wanted(NamedTuple):
    """Blocks that are worth smaller type. Only a crowded card treats them as spare."""

    blocks: Sequence[Block]

    def place(self, room: Room) -> Placed | None:
        """Lay out all of them while optional blocks are printed on one card, and then those that fit."""
        if room.density.with_optional and not room.density.may_run_on:
            return Stack(self.blocks).place(room)
        return Spare(lambda: self.blocks).place(room)


class Unbroken(NamedTuple):
    """A block that moves whole to the next card, where it may split if it must."""

    block: Block

    def place(self, room: Room) -> Placed:
        """Lay out the whole block, or leave all of it for the next card."""
        placed = self.block.place(room)
        return placed if placed and placed.rest is None else Placed(0, draw_nothing, self.block)


class PageBreak:
    """A block that sends whatever follows it to the next card."""

    def place(self, room: Room) -> Placed:
        """Take no room, and end the card."""
        return Placed(0, draw_nothing, Stack(()))


class Columns(NamedTuple):
    """Stacks side by side, each with its width; those of width 0 share what is left."""

    columns: Sequence[tuple[float, Block]]
    # Blocks that each go at the end of whichever column has the most room left.
    anywhere: Sequence[Block] = ()

    def place(self, room: Room) -> Placed | None:
        """Lay out each column, then the blocks that may go in any."""
        parts: list[Part] = []
        rests: list[Block] = []
        spaces: list[_FreeSpace] = []
        x = height = 0.0
        for width, (_, block) in zip(self._share_width(room.width), self.columns, strict=True):
            placed = block.place(Room(width, room.height, room.density))
            if placed is None or (placed.rest and not room.density.may_run_on):
                return None
            parts.append((x, 0.0, placed.draw))
            if placed.rest:
                rests.append(placed.rest)
            elif self.anywhere:
                spaces.append(_FreeSpace(x, width, *(placed.above_foot or (placed.height, room.height))))
            x, height = x + width + GUTTER, max(height, placed.height)
        for block in self.anywhere:
            if (bottom := _place_in_roomiest(block, spaces, room.density, parts)) is None:
                rests.append(block)
            else:
                height = max(height, bottom)
        # What runs on has the next card's whole width.
        return Placed(height, draw_together(parts), Stack(rests) if rests else None)

    def _share_width(self, total: float) -> list[float]:
        fixed = [width for width, _ in self.columns if width]
        spare = total - sum(fixed) - GUTTER * (len(self.columns) - 1)
        share = spare / max(len(self.columns) - len(fixed), 1)
        return [width or share for width, _ in self.columns]


@dataclass
class _FreeSpace:
    """The empty part of a column, below its blocks and above its foot."""

    x: float
    width: float
    top: float
    bottom: float


def _place_in_roomiest(
    block: Block, spaces: list[_FreeSpace], density: Density, parts: list[Part]
) -> float | None:
    """Add a block to `parts` in the largest space that holds it whole, if any, and return its bottom."""
    for space in sorted(spaces, key=lambda space: space.width * (space.bottom - space.top), reverse=True):
        top = space.top + density.gap if space.top else 0
        placed = Stack([block]).place(Room(space.width, space.bottom - top, density))
        if placed and placed.rest is None:
            if placed.height:
                parts.append((space.x, top, placed.draw))
                space.top = top + placed.height
            return space.top
    return None
