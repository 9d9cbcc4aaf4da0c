"""Blocks that go into whichever column has the most room."""

import pytest

from generator.model.errors import CardwrightError
from generator.render.marks import Text
from tests.support.cards import text_of

COLUMNS = """
blocks:
  - columns:
      - blocks: [{text: {rows: "range(left)", says: left}}]
        foot: [{text: {rows: "range(foot)", says: foot}}]
      - blocks: [{text: {rows: "range(right)", says: right}}]
      - anywhere:
          - {each: notes, optional: %s, text: {rows: "range(item)", says: "note{{ item }}"}}
"""


@pytest.fixture
def columns(print_template):
    def cards(left, right, notes=(1,), foot=0, optional=False):
        return print_template(COLUMNS % str(optional).lower(), left=left, right=right, notes=notes, foot=foot)

    return cards


def lines(card, text):
    return [mark for mark in card.marks if isinstance(mark, Text) and mark.text == text]


@pytest.mark.parametrize(
    ("left", "foot", "right", "chosen"),
    [(2, 0, 9, "left"), (9, 0, 2, "right"), (3, 0, 3, "left"), (2, 12, 9, "right"), (2, 2, 9, "left")],
)
def test_a_block_ends_the_column_with_most_room_left(columns, left, foot, right, chosen):
    (card,) = columns(left, right, foot=foot)
    (note,), last = lines(card, "note1"), lines(card, chosen)[-1]
    assert note.x == last.x
    assert note.size < note.baseline - last.baseline < 3 * note.size
    assert all(note.baseline < line.baseline for line in lines(card, "foot") if line.x == note.x)


def test_each_block_takes_room_from_the_next(columns):
    (card,) = columns(2, 4, notes=(6, 1))
    assert lines(card, "note6")[0].x == lines(card, "left")[0].x
    assert lines(card, "note1")[0].x == lines(card, "right")[0].x


def test_a_block_that_fits_in_no_column_follows_on_the_next_card(columns):
    first, second = columns(25, 25, notes=(20,))
    assert (len(lines(first, "note20")), len(lines(second, "note20"))) == (0, 20)


def test_an_optional_block_that_fits_in_no_column_is_dropped(columns):
    (card,) = columns(25, 25, notes=(20,), optional=True)
    assert "note" not in text_of([card])


def test_a_column_that_runs_on_has_no_room(columns):
    first, _ = columns(50, 20)
    assert lines(first, "note1")[0].x == lines(first, "right")[0].x


@pytest.mark.parametrize(("right", "expected"), [(0, "note1"), (1, "right note1")])
def test_a_block_is_printed_although_columns_are_empty(columns, right, expected):
    assert text_of(columns(0, right)) == expected


def test_anywhere_is_not_an_option_of_a_column(print_template):
    with pytest.raises(CardwrightError, match='Unknown key "width"'):
        print_template("blocks: [{columns: [{width: 9mm, anywhere: []}]}]")
