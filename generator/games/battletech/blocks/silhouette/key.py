"""The line under a silhouette that says what its pips and one further roll mean."""

from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette.labels import Lettering, make_badge, measure_badge
from generator.games.battletech.blocks.silhouette.panels import move_marks
from generator.render.marks import Box, Mark, Text
from generator.render.text import fonts
from generator.render.text.lettering import center_baseline

KEY_HEIGHT = 12.5
KEY_TYPE_SIZE, KEY_SYMBOL, KEY_GAP = 6.5, 5.5, 6.0
KEY_LETTERING = Lettering(7, KEY_TYPE_SIZE, 2.5, "")
KEY_TOP = KEY_HEIGHT - KEY_LETTERING.badge_height


class SilhouetteKey(NamedTuple):
    """What round pips and square ones are, a roll that no location shows, and what that does."""

    round: str
    square: str
    roll: str
    roll_means: str


@lru_cache(maxsize=64)
def _make_key(key: SilhouetteKey, room: float) -> tuple[Mark, ...]:
    """Make its marks, from the centre of its top. In a narrow room only the roll is explained."""
    marks, width = _lay_out_key(key)
    if width > room and key.roll:
        marks, width = _lay_out_key(key._replace(round="", square=""))
    return tuple(move_marks(marks, -width / 2, 0))


def _lay_out_key(key: SilhouetteKey) -> tuple[list[Mark], float]:
    marks: list[Mark] = []
    left, baseline = 0.0, center_baseline(KEY_TOP, KEY_LETTERING.badge_height, KEY_TYPE_SIZE)
    symbol_top = KEY_TOP + (KEY_LETTERING.badge_height - KEY_SYMBOL) / 2
    for text, color, radius in ((key.round, "ink", KEY_SYMBOL / 2), (key.square, "structure", 0)):
        if text:
            marks.append(Box(left, symbol_top, KEY_SYMBOL, KEY_SYMBOL, None, color, radius))
            marks.append(Text(left + KEY_SYMBOL + 2, baseline, text, KEY_TYPE_SIZE, False, "muted"))
            left += KEY_SYMBOL + 2 + fonts.width(text) * KEY_TYPE_SIZE + KEY_GAP
    if key.roll:
        marks += make_badge(key.roll, left, KEY_TOP, KEY_LETTERING)
        left += measure_badge(key.roll, KEY_LETTERING) + 2
        marks.append(Text(left, baseline, key.roll_means, KEY_TYPE_SIZE, False, "muted"))
        left += fonts.width(key.roll_means) * KEY_TYPE_SIZE + KEY_GAP
    return marks, left - KEY_GAP
