from fractions import Fraction

import pytest

from generator.rules.arithmetic import format_decimal, format_percent
from generator.rules.dice import at_least


@pytest.mark.parametrize(
    ("chance", "decimals", "shown"),
    [("1/1000", 0, "1"), ("999/1000", 0, "99"), ("1/8", 0, "13"), ("1/9999", 1, "0.1"), ("1", 1, "100")],
)
def test_only_a_certain_roll_prints_as_certain(chance, decimals, shown):
    assert format_percent(Fraction(chance), decimals) == shown


def test_decimals_round_halves_up():
    assert [format_decimal(Fraction(value), 1) for value in ("1/4", "7/4", "199/100")] == [
        "0.3",
        "1.8",
        "2.0",
    ]


def test_two_dice():
    assert [36 * at_least(number, 2) for number in (1, 2, 7, 12, 13)] == [36, 36, 21, 1, 0]
