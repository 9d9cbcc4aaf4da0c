"""The `lookup` and `ledger` blocks."""

import pytest

from generator.model.errors import CardwrightError
from generator.render.marks import Box, Text
from tests.support.cards import text_of

LOOKUP = 'blocks: [{lookup: {heads: "range(1, 7)", rows: rows, label: "{{ row[0] }}", cells: "row[1]"}}]'


def test_a_result_lies_under_the_heads_that_it_spans(print_template):
    (card,) = print_template(LOOKUP, rows=[("Leg", [None, ["Actuator", "−2", 5]])])
    *heads, first, rest = (mark for mark in card.marks if isinstance(mark, Box))
    assert [first.x < head.x < first.x + first.width for head in heads] == [True] + [False] * 5
    assert [rest.x < head.x < rest.x + rest.width for head in heads] == [False] + [True] * 5
    assert text_of([card]).endswith("Leg – Actuator −2")


def test_a_long_lookup_repeats_its_heads(print_template):
    cards = print_template(LOOKUP, rows=[(f"row{number}.", range(6)) for number in range(60)])
    assert len(cards) > 1
    assert all(text_of([card]).startswith("1 2 3 4 5 6") for card in cards)
    assert all(text_of(cards).count(f"row{number}.") == 1 for number in range(60))


@pytest.mark.parametrize("cell", [["a", "", 0], ["a", "", 1, "pink"]])
def test_a_faulty_cell_is_refused(print_template, cell):
    with pytest.raises(CardwrightError, match="span from 1"):
        print_template(LOOKUP, rows=[("", [cell])])


def test_a_long_ledger_keeps_each_figure_with_its_words(print_template):
    template = 'blocks: [{ledger: {rows: "range(60)", lead: Term, says: "n{{ row }}", figure: "+{{ row }}"}}]'
    cards = print_template(template)
    assert len(cards) > 1
    assert text_of(cards) == " ".join(f"Term n{number} +{number}" for number in range(60))


def test_a_compact_ledger_has_figures_no_larger_than_its_words(print_template):
    (card,) = print_template("blocks: [{ledger: {says: Range, figure: '+2', size: 7pt, compact: true}}]")
    assert {mark.text: mark.size for mark in card.marks if isinstance(mark, Text)} == {"Range": 7, "+2": 7}


def test_a_cell_that_spans_countless_heads_is_refused(print_template):
    with pytest.raises(CardwrightError, match="cannot print this"):
        print_template(LOOKUP, rows=[("", [["a", "", 10**7]])])
