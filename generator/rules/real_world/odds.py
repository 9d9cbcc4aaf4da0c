"""Exact chances, for the reference sheet."""

from fractions import Fraction
from itertools import product

from generator.rules.real_world.figures import Figures, Outcome

TWO_DICE = tuple(map(sum, product(range(1, 7), repeat=2)))


def _mean_of_roll(modifier: int, least: int, figures: Figures) -> Fraction:
    hits = (sum(total + modifier >= needed for needed in figures.critical_rolls) for total in TWO_DICE)
    return Fraction(sum(max(count, least) for count in hits), len(TWO_DICE))


def mean_criticals(extra_rolls: int, figures: Figures) -> Fraction:
    """Once a shot is through: a normal roll that gives at least one, then extras at +1, +2 and so on."""
    extras = (_mean_of_roll(modifier, 0, figures) for modifier in range(1, extra_rolls + 1))
    return sum(extras, _mean_of_roll(0, 1, figures))


def chance_of(outcome: Outcome) -> Fraction:
    return Fraction(outcome.last - outcome.first + 1, 6)


def exploded_in_fire(turns: int, figures: Figures) -> Fraction:
    """The first turn in fire is safe."""
    return 1 - Fraction(figures.fire_die - 1, figures.fire_die) ** max(turns - 1, 0)
