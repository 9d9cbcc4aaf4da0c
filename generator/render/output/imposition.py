"""Puts cards on pages, with their backs on the other side and guides to cut along."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.model.errors import CardwrightError
from generator.model.messages import MessageCode
from generator.render.marks import MM, Card, Line, Point, faces, move_mark
from generator.render.templates.theme import Size

GUIDE_WEIGHT = 0.3
CROP_MARK = 5 * MM
BLEED = 3 * MM
# The length of a dash in a fold line, and how far that line stops short of the edges.
DASH, FOLD_CLEAR = 4, 3.5 * MM
# Sizes in inches and in millimetres that are meant to be equal differ by less than this.
SLACK = 0.5


class Page(NamedTuple):
    """One side of paper, with its cards and cutting guides."""

    width: float
    height: float
    # Each card with its top left corner.
    cards: list[tuple[float, float, Card]]
    guides: list[Line]
    # How much is trimmed off all round.
    bleed: float = 0
    # Whether it is paper that lies on its side. A page of a card's own size never does.
    on_its_side: bool = False
    upside_down: bool = False


class PaperGrid(NamedTuple):
    """A page, upright or on its side, and how many cards of one size it holds."""

    width: float
    height: float
    columns: int
    rows: int

    @property
    def cells(self) -> int:
        """How many cards fill it."""
        return self.columns * self.rows


def impose(cards: Iterable[Card], paper: Size | None, bleed: float = 0) -> Iterator[Page]:
    """Put cards on pages in order, at true size. Without `paper`, each is its own page, with `bleed`."""
    waiting: list[Card] = []
    for card in cards:
        if paper is None:
            yield Page(card.width + 2 * bleed, card.height + 2 * bleed, [(bleed, bleed, card)], [], bleed)
            continue
        if waiting and (card.new_page or (card.width, card.height) != (waiting[0].width, waiting[0].height)):
            yield _arrange_page(waiting, paper)
            waiting = []
        waiting.append(card)
        if len(waiting) == _choose_grid(card, paper).cells:
            yield _arrange_page(waiting, paper)
            waiting = []
    if waiting and paper:
        yield _arrange_page(waiting, paper)


def add_backs(pages: Iterable[Page], offset: Point = (0, 0)) -> Iterator[Page]:
    """Follow every page with its other side, even a blank one, for printing with a flip on the long edge.

    The `offset` moves the backs right and down, as they are read. A sheet is not cut out, so its back stays
    within its margins.
    """
    for page in pages:
        yield page
        right, down = (0, 0) if any(card.sheet for _, _, card in page.cards) else offset
        backs = [
            (page.width - x - card.width + right, y + down, card.back)
            for x, y, card in page.cards
            if card.back
        ]
        # Cuts are made from the front. A guide on the back would show wherever the printer slips.
        # Paper on its side turns over top to bottom, while a card is turned over left to right.
        yield page._replace(cards=backs, guides=[], upside_down=page.on_its_side)


def fold_cards(cards: Iterable[Card]) -> Iterator[Card]:
    """Join each card to its back, below a dashed line. A sheet is too large, so its back follows it."""
    for card in cards:
        if card.sheet or not card.back:
            yield from (face._replace(back=None) for face in faces([card]))
            continue
        starts = range(int(FOLD_CLEAR), int(card.width - FOLD_CLEAR - DASH), 2 * DASH)
        dashes = [Line(x, card.height, x + DASH, card.height, "muted", GUIDE_WEIGHT) for x in starts]
        below = [move_mark(mark, 0, card.height) for mark in card.back.marks]
        yield card._replace(height=2 * card.height, marks=[*card.marks, *dashes, *below], back=None)


def _choose_grid(card: Card, paper: Size) -> PaperGrid:
    """Choose the way round for the paper that holds more cards. A sheet has a page to itself."""
    # A sheet has its own margin.
    edge = 0 if card.sheet else 2 * paper.margin
    grids = []
    for width, height in ((paper.width, paper.height), (paper.height, paper.width)):
        columns, rows = (width - edge + SLACK) // card.width, (height - edge + SLACK) // card.height
        grids.append(PaperGrid(width, height, int(columns), int(rows)))
    best = max(grids, key=lambda grid: min(grid.cells, 1) if card.sheet else grid.cells)
    if not best.cells:
        raise CardwrightError("A card is larger than the paper.", MessageCode.USE_CARD_PAPER())
    return best._replace(columns=1, rows=1) if card.sheet else best


def _arrange_page(cards: list[Card], paper: Size) -> Page:
    """Centre the grid of cards on a page, and add its cutting guides."""
    grid, width, height = _choose_grid(cards[0], paper), cards[0].width, cards[0].height
    left, top = (grid.width - width * grid.columns) / 2, (grid.height - height * grid.rows) / 2
    positioned = []
    for index, card in enumerate(cards):
        row, column = divmod(index, grid.columns)
        positioned.append((left + width * column, top + height * row, card))
    if cards[0].sheet:
        return Page(grid.width, grid.height, positioned, [])
    across = [left + width * column for column in range(min(len(cards), grid.columns) + 1)]
    down = [top + height * row for row in range((len(cards) - 1) // grid.columns + 2)]
    beyond = min(CROP_MARK, left - paper.margin, top - paper.margin)
    guides = _make_guides(across, down, beyond)
    return Page(grid.width, grid.height, positioned, guides, on_its_side=grid.width > grid.height)


def _make_guides(across: list[float], down: list[float], beyond: float) -> list[Line]:
    """Make a guide along the whole length of each cut, so that no earlier cut can remove it."""
    upright = [Line(x, down[0] - beyond, x, down[-1] + beyond, "rule", GUIDE_WEIGHT) for x in across]
    level = [Line(across[0] - beyond, y, across[-1] + beyond, y, "rule", GUIDE_WEIGHT) for y in down]
    return upright + level
