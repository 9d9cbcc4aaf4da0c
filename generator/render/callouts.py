"""Puts numbered labels on a card, each in free space beside the words that it points to."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, sin, tau
from typing import NamedTuple

from generator.render.marks import PIP_PITCH, Box, Card, Line, Mark, Pips, Text
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline

RADIUS, NUMBER_SIZE = 4.8, 6.5
# The search for free space goes outwards by this step, in this many directions.
STEP, DIRECTIONS, MOST_STEPS = 2.0, 16, 60
# A label that is further than this from its words is joined to them by a line.
NEAR = RADIUS + 2 * STEP
COLOR = "warning"


class Area(NamedTuple):
    """A rectangle on a card."""

    left: float
    top: float
    right: float
    bottom: float

    def find_nearest_point(self, x: float, y: float) -> tuple[float, float]:
        """Give the point of the rectangle that is nearest to another."""
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def is_near(self, x: float, y: float, reach: float) -> bool:
        """Tell whether a point is within `reach` of the rectangle. Most are plainly not."""
        left, top, right, bottom = self
        is_in_sight = top - reach <= y <= bottom + reach and left - reach <= x <= right + reach
        return is_in_sight and self.measure_distance(x, y) <= reach

    def measure_distance(self, x: float, y: float) -> float:
        """Measure how far a point lies outside the rectangle."""
        near_x, near_y = self.find_nearest_point(x, y)
        return hypot(x - near_x, y - near_y)


def find_words(card: Card, words: str, nth: int = 1) -> Text | None:
    """Find the nth line that is these words, in any letter case. Failing that, it starts with or has them."""
    lines = [mark for mark in card.marks if type(mark) is Text]
    wanted = words.casefold()
    found = [line for line in lines if line.text.casefold() == wanted]
    found = found or [line for line in lines if line.text.casefold().startswith(wanted)]
    found = found or [line for line in lines if wanted in line.text.casefold()]
    return found[nth - 1] if 0 < nth <= len(found) else None


def add_callouts(card: Card, targets: Sequence[Text]) -> Card:
    """Give the card with the numbers from 1 up beside these lines of it."""
    taken = [area for area in map(_measure, card.marks) if area]
    added: list[Mark] = []
    for number, target in enumerate(targets, 1):
        words = _measure_text(target)
        x, y = _find_free_spot(card, words, taken)
        taken.append(Area(x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS))
        if words.measure_distance(x, y) > NEAR:
            added.append(Line(x, y, *words.find_nearest_point(x, y), COLOR, 0.6))
        added.append(Box(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS, COLOR, radius=RADIUS))
        baseline = center_baseline(y, 0, NUMBER_SIZE)
        added.append(align_text(x, baseline, str(number), NUMBER_SIZE, True, "#ffffff"))
    return card._replace(marks=[*card.marks, *added])


def _find_free_spot(card: Card, words: Area, taken: list[Area]) -> tuple[float, float]:
    """Find the nearest place where a label hides nothing. The card's margin is the last resort."""
    nearest_first = sorted(taken, key=lambda area: abs(area.top - words.top))
    for x, y in _list_spots_around(words):
        is_on_card = RADIUS <= x <= card.width - RADIUS and RADIUS <= y <= card.height - RADIUS
        if is_on_card and not any(area.is_near(x, y, RADIUS) for area in nearest_first):
            return x, y
    return RADIUS, words.top


def _list_spots_around(words: Area) -> Iterator[tuple[float, float]]:
    """Yield places around some words, the nearest first, starting on their left."""
    half_width, half_height = (words.right - words.left) / 2, (words.bottom - words.top) / 2
    for step in range(MOST_STEPS):
        gap = RADIUS + 1 + STEP * step
        for direction in range(DIRECTIONS):
            angle = tau * direction / DIRECTIONS
            x = words.left + half_width - (half_width + gap) * cos(angle)
            yield x, words.top + half_height - (half_height + gap) * sin(angle)


def _measure(mark: Mark) -> Area | None:
    """Give the area of a mark that a label must not hide."""
    if isinstance(mark, Text):
        return _measure_text(mark)
    if isinstance(mark, Pips):
        length = mark.size * PIP_PITCH * mark.number
        width, height = (mark.size, length) if mark.down else (length, mark.size)
        return Area(mark.x, mark.y, mark.x + width, mark.y + height)
    if isinstance(mark, Box) and mark.tickable:
        return Area(mark.x, mark.y, mark.x + mark.width, mark.y + mark.height)
    return None


def _measure_text(text: Text) -> Area:
    width = fonts.width(text.text, text.bold) * text.size + text.spacing * len(text.text)
    top = text.baseline - text.size * fonts.CAP_HEIGHT
    return Area(text.x, top, text.x + width, text.baseline + text.size * 0.15)
