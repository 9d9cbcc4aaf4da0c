"""Where cards sit on a page, and where to cut."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.model.errors import CardwrightError
from generator.render.marks import MM, Card, Line
from generator.render.theme import Size

GUIDE_WEIGHT = 0.3
CROP_MARK = 5 * MM


class Page(NamedTuple):
    """One side of paper, with its cards and cutting guides."""

    width: float
    height: float
    # Each card with its top left corner.
    cards: list[tuple[float, float, Card]]
    guides: list[Line]


def impose(cards: Iterable[Card], paper: Size | None) -> Iterator[Page]:
    """Put cards on pages in order, at their true size. Without `paper`, each is its own page."""
    waiting: list[Card] = []
    for card in cards:
        if paper is None:
            yield Page(card.width, card.height, [(0, 0, card)], [])
            continue
        if waiting and (card.new_page or (card.width, card.height) != (waiting[0].width, waiting[0].height)):
            yield _arrange_page(waiting, paper)
            waiting = []
        waiting.append(card)
        if len(waiting) == _count_per_page(card, paper):
            yield _arrange_page(waiting, paper)
            waiting = []
    if waiting and paper:
        yield _arrange_page(waiting, paper)


def _count_per_page(card: Card, paper: Size) -> int:
    # A sheet's own margin keeps its ink from the paper's edge.
    edge = 0 if card.sheet else 2 * paper.margin
    if card.width > paper.width - edge + 0.5 or card.height > paper.height - edge + 0.5:
        raise CardwrightError("A card is larger than the paper.", "Use --paper card, or a smaller size.")
    return 1 if card.sheet else int((paper.height - edge + 0.5) // card.height)


def _arrange_page(cards: list[Card], paper: Size) -> Page:
    width, height = cards[0].width, cards[0].height
    left, top = (paper.width - width) / 2, (paper.height - height * _count_per_page(cards[0], paper)) / 2
    placed = [(left, top + height * index, card) for index, card in enumerate(cards)]
    if cards[0].sheet:
        return Page(paper.width, paper.height, placed, [])
    # Each guide runs the whole length of its cut, so that no earlier cut can remove it.
    beyond = min(CROP_MARK, left - paper.margin, top - paper.margin)
    right, bottom = left + width, top + height * len(cards)
    guides = [Line(x, top - beyond, x, bottom + beyond, "rule", GUIDE_WEIGHT) for x in (left, right)]
    for index in range(len(cards) + 1):
        y = top + height * index
        guides.append(Line(left - beyond, y, right + beyond, y, "rule", GUIDE_WEIGHT))
    return Page(paper.width, paper.height, placed, guides)
