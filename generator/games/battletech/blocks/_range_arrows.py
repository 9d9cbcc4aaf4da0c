"""Draws range arrows: a modifier inside each, and the last hex that it covers at its tip."""

from collections.abc import Sequence
from functools import lru_cache

from generator.games.battletech.space.weapons.reach import RangeArrow
from generator.model.text import format_signed
from generator.render.marks import Figure, Mark, Shape, Text, polygon
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline

# By how far out an arrow's band is: the nearest is the darkest.
TINTS = ("#cbc5e2", "#d9d5eb", "#e6e3f2", "#f1eff8")
EDGE = "#a99fd1"
ARROW_HEIGHT = 8.4
POINT = 2.6
MODIFIER_SIZE, HEX_SIZE = 6.8, 7.4
SHORTEST = 11.5


def measure_arrows(arrows: Sequence[RangeArrow]) -> float:
    """Measure arrows that are drawn to no scale, each as short as it can be."""
    return sum(SHORTEST + _measure_tip(arrow.last) for arrow in arrows)


def draw_arrows(
    marks: list[Mark],
    x: float,
    middle: float,
    arrows: Sequence[RangeArrow],
    *,
    per_hex: float = 0,
    after: int = 0,
    width: float = 1e6,
) -> None:
    """Draw a chain of arrows, centred on the height `middle`.

    With `per_hex` they lie on a scale whose hex 0 is at x, and the first starts `after` that many hexes.
    An arrow too short for its figures is lengthened, but the chain stays within `width`.
    """
    top = middle - ARROW_HEIGHT / 2
    spans = _place_arrows(tuple(arrow.last for arrow in arrows), per_hex, after, width)
    for arrow, (left, tip) in zip(arrows, spans, strict=True):
        marks.append(Figure(x + left, top, _make_arrow_shape(round(tip - left, 1), arrow.band)))
        inside, modifier = x + (left + tip - POINT / 2) / 2, format_signed(arrow.modifier)
        baseline = center_baseline(top, ARROW_HEIGHT, MODIFIER_SIZE)
        marks.append(align_text(inside, baseline, modifier, MODIFIER_SIZE, True, "accent"))
        marks.append(
            Text(x + tip + 0.7, center_baseline(top, ARROW_HEIGHT, HEX_SIZE), str(arrow.last), HEX_SIZE)
        )


def describe_arrows(arrows: Sequence[RangeArrow]) -> str:
    """Say a chain of arrows in words: "+0 to 6, +2 to 12"."""
    return ", ".join(f"{format_signed(arrow.modifier)} to {arrow.last}" for arrow in arrows)


def _measure_tip(last: int) -> float:
    """Measure the number of the last hex, which stands at an arrow's tip."""
    return fonts.width(str(last)) * HEX_SIZE + 2


@lru_cache(maxsize=1024)
def _place_arrows(
    ends: tuple[int, ...], per_hex: float, after: int, width: float
) -> list[tuple[float, float]]:
    """Give each arrow's tail and tip."""
    left, spans = after * per_hex, []
    for last in ends:
        tip = max(last * per_hex, left + SHORTEST)
        spans.append((left, tip))
        left = tip + _measure_tip(last)
    # From the far end, pull back what the lengthening pushed out.
    limit = width
    for index in reversed(range(len(ends))):
        left, tip = spans[index]
        tip = min(tip, limit - _measure_tip(ends[index]))
        limit = min(left, tip - SHORTEST)
        spans[index] = limit, tip
    return spans


@lru_cache(maxsize=1024)
def _make_arrow_shape(length: float, band: int) -> Shape:
    corners = (
        (0, 0),
        (length - POINT, 0),
        (length, ARROW_HEIGHT / 2),
        (length - POINT, ARROW_HEIGHT),
        (0, ARROW_HEIGHT),
    )
    # The hairline keeps the arrow's form in black ink, where the tint is dropped.
    return polygon(corners, TINTS[min(band, len(TINTS) - 1)], EDGE, 0.25)
