"""Blocks that hold other blocks: side by side, kept whole, or printed only where there is room."""

from collections.abc import Callable, Sequence

from generator.render.flow import (
    NOTHING,
    Block,
    Density,
    Fragment,
    Part,
    Room,
    Stack,
    draw_nothing,
    draw_together,
)
from generator.render.marks import MM

GUTTER = 3.5 * MM
SPARE_GAP, LEAST_SPARE_ROOM = 1.5, 7.0


class OptionalBlock:
    """A block that is left off a crowded card."""

    def __init__(self, block: Block) -> None:
        self.block = block

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the block, or nothing on a crowded card."""
        return self.block.lay_out(room) if room.density.with_optional else NOTHING


class SpareBlocks:
    """Blocks for the room that is left over. Each is printed whole or not at all, and none crowds a card."""

    def __init__(self, make_blocks: Callable[[], Sequence[Block]]) -> None:
        # Called only where there is room, since a crowded card has no use for them.
        self.make_blocks = make_blocks

    def lay_out(self, room: Room) -> Fragment:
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
            fragment = block.lay_out(room.shorten(top))
            if fragment and fragment.height and fragment.rest is None:
                parts.append((0, top, fragment.draw))
                bottom = top + fragment.height
        return Fragment(bottom, draw_together(parts))


class WantedBlocks:
    """Blocks that are worth smaller type. Only a crowded card treats them as spare."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out all of them while optional blocks are printed on one card, and then those that fit."""
        if room.density.with_optional and not room.density.may_run_on:
            return Stack(self.blocks).lay_out(room)
        return SpareBlocks(lambda: self.blocks).lay_out(room)


class Unbroken:
    """A block that moves whole to the next card if it does not fit. There it may split."""

    def __init__(self, block: Block) -> None:
        self.block = block

    def lay_out(self, room: Room) -> Fragment:
        """Lay out the whole block, or leave all of it for the next card."""
        fragment = self.block.lay_out(room)
        return fragment if fragment and fragment.rest is None else Fragment(0, draw_nothing, self.block)


class PageBreak:
    """A block that sends whatever follows it to the next card."""

    def lay_out(self, room: Room) -> Fragment:
        """Take no room, and end the card."""
        return Fragment(0, draw_nothing, Stack(()))


class Columns:
    """Stacks side by side, each with its width; those of width 0 share what is left."""

    def __init__(self, columns: Sequence[tuple[float, Block]], anywhere: Sequence[Block] = ()) -> None:
        self.columns = columns
        # Blocks that each go at the end of whichever column has the most room left.
        self.anywhere = anywhere

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out each column, then the blocks that may go in any."""
        parts: list[Part] = []
        rests: list[Block] = []
        spaces: list[_FreeSpace] = []
        x = height = 0.0
        for width, (_, block) in zip(self._share_width(room.width), self.columns, strict=True):
            fragment = block.lay_out(Room(width, room.height, room.density))
            if fragment is None or (fragment.rest and not room.density.may_run_on):
                return None
            parts.append((x, 0.0, fragment.draw))
            if fragment.rest:
                rests.append(fragment.rest)
            elif self.anywhere:
                spaces.append(_FreeSpace(x, width, *(fragment.above_foot or (fragment.height, room.height))))
            x, height = x + width + GUTTER, max(height, fragment.height)
        for block in self.anywhere:
            if (bottom := _add_to_roomiest(block, spaces, room.density, parts)) is None:
                rests.append(block)
            else:
                height = max(height, bottom)
        # What runs on has the next card's whole width.
        return Fragment(height, draw_together(parts), Stack(rests) if rests else None)

    def _share_width(self, total: float) -> list[float]:
        fixed = [width for width, _ in self.columns if width]
        spare = total - sum(fixed) - GUTTER * (len(self.columns) - 1)
        share = spare / max(len(self.columns) - len(fixed), 1)
        return [width or share for width, _ in self.columns]


class _FreeSpace:
    """The empty part of a column, below its blocks and above its foot."""

    def __init__(self, x: float, width: float, top: float, bottom: float) -> None:
        self.x = x
        self.width = width
        self.top = top
        self.bottom = bottom


def _add_to_roomiest(
    block: Block, spaces: list[_FreeSpace], density: Density, parts: list[Part]
) -> float | None:
    """Add a block to `parts` in the largest space that holds it whole, if any, and return its bottom."""
    for space in sorted(spaces, key=lambda space: space.width * (space.bottom - space.top), reverse=True):
        top = space.top + density.gap if space.top else 0
        fragment = Stack([block]).lay_out(Room(space.width, space.bottom - top, density))
        if fragment and fragment.rest is None:
            if fragment.height:
                parts.append((space.x, top, fragment.draw))
                space.top = top + fragment.height
            return space.top
    return None
