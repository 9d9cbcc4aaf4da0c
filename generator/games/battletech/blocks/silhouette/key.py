"""The line under a silhouette that says what its pips and one further roll mean."""

from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette.labels import Lettering, make_badge, measure_badge
from generator.games.battletech.blocks.silhouette.panels import move
from generator.render.marks import Box, Mark, Text
from generator.render.text import fonts
from generator.render.text.lettering import center_baseline

KEY_HEIGHT = 12.5
SIZE, SYMBOL, GAP = 6.5, 5.5, 6.0
LETTERING = Lettering(7, SIZE, 2.5, "")
TOP = KEY_HEIGHT - LETTERING.badge_height


class Key(NamedTuple):
    """What round pips and square ones are, a roll that no location shows, and what that does."""

    round: str
    square: str
    roll: str
    roll_means: str


@lru_cache(maxsize=64)
def make_key(key: Key, room: float) -> tuple[Mark, ...]:
    """Make its marks, from the centre of its top. In a narrow room only the roll is explained."""
    marks, width = _lay_out(key)
    if width > room and key.roll:
        marks, width = _lay_out(key._replace(round="", square=""))
    return tuple(move(marks, -width / 2, 0))


def _lay_out(key: Key) -> tuple[list[Mark], float]:
    marks: list[Mark] = []
    left, baseline = 0.0, center_baseline(TOP, LETTERING.badge_height, SIZE)
    symbol_top = TOP + (LETTERING.badge_height - SYMBOL) / 2
    for text, color, radius in ((key.round, "ink", SYMBOL / 2), (key.square, "structure", 0)):
        if text:
            marks.append(Box(left, symbol_top, SYMBOL, SYMBOL, None, color, radius))
            marks.append(Text(left + SYMBOL + 2, baseline, text, SIZE, False, "muted"))
            left += SYMBOL + 2 + fonts.width(text) * SIZE + GAP
    if key.roll:
        marks += make_badge(key.roll, left, TOP, LETTERING)
        left += measure_badge(key.roll, LETTERING) + 2
        marks.append(Text(left, baseline, key.roll_means, SIZE, False, "muted"))
        left += fonts.width(key.roll_means) * SIZE + GAP
    return marks, left - GAP
