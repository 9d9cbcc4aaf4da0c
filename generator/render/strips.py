"""Blocks made of rows, which may break between one row and the next."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from generator.render.flow import Block, Draw, Part, Placed, Room, draw_together


class Strip(NamedTuple):
    """One row of a block, which is never split."""

    height: float
    draw: Draw
    # The block that starts with this row; None where a break may not come before it.
    resume: Callable[[], Block] | None = None


def place_strips(rows: Iterable[Strip], room: Room) -> Placed | None:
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
            return Placed(height, draw_together(parts[:count]), resume())
        parts.append((0, used, row.draw))
        used += row.height
    return Placed(used, draw_together(parts))
