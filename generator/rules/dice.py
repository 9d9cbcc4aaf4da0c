"""Exact chances on six-sided dice."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import product

FACES = range(1, 7)
MEAN = Fraction(sum(FACES), len(FACES))


@cache
def totals(dice: int) -> Mapping[int, Fraction]:
    """Give the chance of each total on so many dice."""
    ways = Counter(map(sum, product(FACES, repeat=dice)))
    return {total: Fraction(count, ways.total()) for total, count in ways.items()}


@cache
def at_least(number: int, dice: int = 1) -> Fraction:
    """Give the chance of a total of `number` or more."""
    return sum((chance for total, chance in totals(dice).items() if total >= number), Fraction())


def at_most(number: int) -> Fraction:
    """Give the chance of `number` or less on one die."""
    return 1 - at_least(number + 1)


def within(tries: int, chance: Fraction) -> Fraction:
    """Give the chance of at least one success in so many tries."""
    return 1 - (1 - chance) ** tries
