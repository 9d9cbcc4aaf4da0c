from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.pipeline.printing.pack.order import Bundle, in_print_order, page_spans
from generator.render.marks import Card
from generator.render.output.imposition import impose
from tests.support.cards import LAYOUT

ON_LETTER = partial(impose, paper=LAYOUT.theme.papers["letter"])
SHAPES = {
    letter: Card(LAYOUT.theme.sizes[size].width, LAYOUT.theme.sizes[size].height, [], {}, size == "sheet")
    for letter, size in (("c", "card"), ("S", "sheet"))
}


def bundles(text):
    """`c S | cc` is a force of a card and a sheet, then one of a unit with two cards."""
    units = [(str(force), unit) for force, part in enumerate(text.split("|")) for unit in part.split()]
    return [Bundle(rank, (force,), [SHAPES[c] for c in unit]) for rank, (force, unit) in enumerate(units)]


@pytest.mark.parametrize(
    ("roster", "page_per_force", "first_pages"),
    [
        ("c c c", False, [1, 1, 2]),
        ("c S c", False, [1, 2, 1]),
        ("c c S c", False, [1, 1, 2, 3]),
        ("c S S cc c", False, [1, 2, 3, 4, 1]),
        ("c S | c", False, [1, 2, 3]),
        ("c | S c", False, [1, 2, 1]),
        ("Sc S c", False, [1, 3, 2]),
        ("c | c", False, [1, 1]),
        ("c | c c", True, [1, 2, 2]),
        ("c | S c", True, [1, 2, 3]),
    ],
)
def test_half_pages_are_filled_only_from_within_a_force(roster, page_per_force, first_pages):
    spans = page_spans(in_print_order(bundles(roster), ON_LETTER, page_per_force), ON_LETTER)
    assert [spans[rank].start + 1 for rank in sorted(spans)] == first_pages


@given(st.lists(st.sampled_from(["c", "cc", "ccc", "S", "SS", "Sc", "|"]), max_size=14))
def test_every_unit_prints_once_on_no_more_paper_and_forces_keep_their_order(words):
    given_order = bundles(" ".join(words))
    printed = in_print_order(given_order, ON_LETTER, False)
    assert sorted(printed) == given_order
    assert [bundle.force for bundle in printed] == [bundle.force for bundle in given_order]
    before, after = (
        len(list(ON_LETTER(c for b in order for c in b.cards))) for order in (given_order, printed)
    )
    assert after <= before


def test_at_card_size_nothing_moves():
    assert in_print_order(bundles("c S c"), partial(impose, paper=None), False) == bundles("c S c")
