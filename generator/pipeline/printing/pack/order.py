"""The order in which a pack's units are printed, and the pages on which they fall."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice, repeat
from typing import NamedTuple

from generator.render.marks import Card
from generator.render.output.imposition import Page

Impose = Callable[[Iterable[Card]], Iterator[Page]]


class Bundle(NamedTuple):
    """One unit's cards, which stay together. Only their sizes matter here."""

    # Its position in the roster.
    rank: int
    force: tuple[str, ...]
    cards: list[Card]
    side: int = 0


def in_print_order(bundles: Sequence[Bundle], impose: Impose, page_per_force: bool) -> list[Bundle]:
    """Keep the roster's order, but move a card up past its own force's sheets to fill half a page.

    Each side starts on a new page, as each force does with `page_per_force`.
    """
    ordered: list[Bundle] = []
    last_page: list[Card] = []
    for (side, _), force in groupby(bundles, lambda bundle: (bundle.side, bundle.force)):
        waiting = list(force)
        starting = page_per_force or bool(ordered and side != ordered[-1].side)
        while waiting:
            bundle = waiting.pop(0 if starting else _index_of_next(waiting, last_page, impose))
            if starting:
                bundle = bundle._replace(cards=[bundle.cards[0]._replace(new_page=True), *bundle.cards[1:]])
            ordered.append(bundle)
            *_, page = impose([*last_page, *bundle.cards])
            last_page, starting = [card for _, _, card in page.cards], False
    return ordered


def page_spans(bundles: Sequence[Bundle], impose: Impose) -> dict[int, range]:
    """Give the pages of each unit, from 0, by its rank."""
    pages = impose(card for bundle in bundles for card in bundle.cards)
    page_of_each_card = (number for number, page in enumerate(pages) for _ in page.cards)
    spans = {}
    for bundle in bundles:
        numbers = list(islice(page_of_each_card, len(bundle.cards)))
        spans[bundle.rank] = range(numbers[0], numbers[-1] + 1)
    return spans


def _index_of_next(waiting: list[Bundle], last_page: list[Card], impose: Impose) -> int:
    if not last_page or _same_size(waiting[0].cards[:1], last_page[0]):
        return 0
    per_page = len(next(impose(repeat(last_page[0]._replace(new_page=False)))).cards)
    room = per_page - len(last_page)
    for index, bundle in enumerate(waiting if room else ()):
        if _same_size(bundle.cards, last_page[0]) and 0 < len(bundle.cards) % per_page <= room:
            return index
    return 0


def _same_size(cards: list[Card], other: Card) -> bool:
    return all((card.width, card.height) == (other.width, other.height) for card in cards)
