"""Exact chances, for the reference sheet."""

from fractions import Fraction

from generator.games.real_world.figures import Figures, Outcome
from generator.rules.dice import FACES, totals, within


def _mean_of_roll(modifier: int, least: int, figures: Figures) -> Fraction:
    def criticals(total: int) -> int:
        return max(sum(total + modifier >= needed for needed in figures.critical_rolls), least)

    return sum((chance * criticals(total) for total, chance in totals(2).items()), Fraction())


def mean_criticals(extra_rolls: int, figures: Figures) -> Fraction:
    """Give the mean of a normal roll that gives at least one, and extras at +1, +2 and so on."""
    extras = (_mean_of_roll(modifier, 0, figures) for modifier in range(1, extra_rolls + 1))
    return sum(extras, _mean_of_roll(0, 1, figures))


def chance_of(outcome: Outcome) -> Fraction:
    """Give the chance of an outcome on one die."""
    return Fraction(outcome.last - outcome.first + 1, len(FACES))


def chance_of_explosion(turns: int, figures: Figures) -> Fraction:
    """Give the chance of exploding within so many turns in fire. The first is safe."""
    return within(max(turns - 1, 0), Fraction(1, figures.fire_die))
