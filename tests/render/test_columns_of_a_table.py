"""Sharing a table's width among its columns."""

from generator.render.block_parts.grid import span_columns, spread_columns


def test_each_column_gets_its_need_and_an_equal_share_of_the_rest():
    assert spread_columns([10, 30, 20], 5, 105, gap=5) == [(5, 20), (30, 40), (75, 30)]


def test_columns_that_need_too_much_each_give_up_the_same():
    assert spread_columns([30, 50], 0, 60) == [(0, 20), (20, 40)]


def test_a_cell_covers_its_columns_and_the_gaps_between_them():
    columns = spread_columns([0] * 4, 0, 46, gap=2)
    first, rest = span_columns(columns, [1, 3])
    assert (first, rest) == ((0, 10), (12, 34))
    assert (rest.center, rest.right) == (29, 46)
