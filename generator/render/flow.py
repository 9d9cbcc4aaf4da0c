"""How blocks share the room on a card, and run on to the next."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from generator.render.marks import MM, Mark

Draw = Callable[[list[Mark], float, float], None]
GUTTER = 3.5 * MM


class Density(NamedTuple):
    """The type size, the space above and below a row, and whether optional blocks are printed."""

    size: float
    padding: float
    with_optional: bool = True

    @property
    def gap(self) -> float:
        return 2.5 + 1.3 * min(self.padding, 4.5)

    @property
    def roomy(self) -> bool:
        return self.size > 8


class Room(NamedTuple):
    width: float
    height: float
    density: Density

    def shorten(self, height: float) -> "Room":
        return Room(self.width, self.height - height, self.density)


class Placed(NamedTuple):
    """As much of a block as fits. Drawing waits, because most trial layouts are thrown away."""

    height: float
    draw: Draw
    rest: "Block | None" = None


class Block(Protocol):
    def place(self, room: Room) -> Placed | None:
        """None if no part of the block fits."""


def draw_nothing(marks: list[Mark], x: float, y: float) -> None:
    return


NOTHING = Placed(0, draw_nothing)


def place_whole(height: float, draw: Draw, room: Room) -> Placed | None:
    return Placed(height, draw) if height <= room.height else None


def draw_together(parts: Sequence[tuple[float, float, Draw]]) -> Draw:
    def draw(marks: list[Mark], x: float, y: float) -> None:
        for across, down, part in parts:
            part(marks, x + across, y + down)

    return draw


class Strip(NamedTuple):
    height: float
    draw: Draw
    # The block that starts with this row; None where a break may not come before it.
    resume: Callable[[], Block] | None = None


def place_strips(rows: Iterable[Strip], room: Room) -> Placed | None:
    """Take rows up to the last break that fits."""
    parts: list[tuple[float, float, Draw]] = []
    used = 0.0
    last_break = None
    for row in rows:
        if row.resume and parts:
            last_break = len(parts), used, row.resume
        if used + row.height > room.height:
            if last_break is None:
                return None
            count, height, resume = last_break
            return Placed(height, draw_together(parts[:count]), resume())
        parts.append((0, used, row.draw))
        used += row.height
    return Placed(used, draw_together(parts))


class Stack(NamedTuple):
    """Blocks one below another. The `foot` stays at the bottom of the first card."""

    blocks: Sequence[Block]
    foot: Sequence[Block] = ()

    def place(self, room: Room) -> Placed | None:
        if not self.foot:
            return self._place_blocks(room)
        foot = Stack(self.foot).place(room)
        if foot is None or foot.rest:
            return Stack([*self.blocks, *self.foot]).place(room)
        body = self._place_blocks(room.shorten(foot.height + room.density.gap))
        body = body or Placed(0, draw_nothing, Stack(self.blocks))
        parts = [(0, 0.0, body.draw), (0, room.height - foot.height, foot.draw)]
        return Placed(room.height, draw_together(parts), body.rest)

    def _place_blocks(self, room: Room) -> Placed | None:
        parts: list[tuple[float, float, Draw]] = []
        bottom = 0.0
        for index, block in enumerate(self.blocks):
            waiting: Block | None = block
            while waiting is not None:
                top = bottom + room.density.gap if parts else 0
                placed = waiting.place(room.shorten(top))
                if placed and placed.height:
                    parts.append((0, top, placed.draw))
                    bottom = top + placed.height
                waiting = placed.rest if placed else waiting
                if waiting is not None and not (placed and isinstance(waiting, SameCardRest)):
                    rest = Stack([waiting, *self.blocks[index + 1 :]])
                    return Placed(bottom, draw_together(parts), rest) if parts else None
        return Placed(bottom, draw_together(parts))


class SameCardRest(NamedTuple):
    """The rest of a block that did not run out of room, and so may follow on the same card."""

    block: Block

    def place(self, room: Room) -> Placed | None:
        return self.block.place(room)


class OptionalBlock(NamedTuple):
    """A block that is left off a crowded card."""

    block: Block

    def place(self, room: Room) -> Placed | None:
        return self.block.place(room) if room.density.with_optional else NOTHING


class Unbroken(NamedTuple):
    """A block that moves whole to the next card, where it may split if it must."""

    block: Block

    def place(self, room: Room) -> Placed:
        placed = self.block.place(room)
        return placed if placed and placed.rest is None else Placed(0, draw_nothing, self.block)


class PageBreak:
    def place(self, room: Room) -> Placed:
        return Placed(0, draw_nothing, Stack(()))


class Columns(NamedTuple):
    """Stacks side by side, each with its width; those of width 0 share what is left."""

    columns: Sequence[tuple[float, Block]]

    def place(self, room: Room) -> Placed | None:
        fixed = [width for width, _ in self.columns if width]
        spare = room.width - sum(fixed) - GUTTER * (len(self.columns) - 1)
        share = spare / max(len(self.columns) - len(fixed), 1)
        parts, rests = [], []
        x = height = 0.0
        for width, block in self.columns:
            placed = block.place(Room(width or share, room.height, room.density))
            if placed is None:
                return None
            parts.append((x, 0.0, placed.draw))
            rests += [placed.rest] if placed.rest else []
            x, height = x + (width or share) + GUTTER, max(height, placed.height)
        # What runs on has the next card's whole width.
        return Placed(height, draw_together(parts), Stack(rests) if rests else None)
