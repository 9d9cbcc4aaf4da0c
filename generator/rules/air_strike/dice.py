"""Exact chances on one D6."""

from fractions import Fraction

from generator.rules.arithmetic import near

FACES = range(1, 7)
MEAN = Fraction(sum(FACES), len(FACES))


def at_least(number: int) -> Fraction:
    return Fraction(sum(face >= number for face in FACES), len(FACES))


def at_most(number: int) -> Fraction:
    return 1 - at_least(number + 1)


def within(tries: int, chance: Fraction) -> Fraction:
    """The chance of at least one success."""
    return 1 - (1 - chance) ** tries


def percent(chance: Fraction) -> int:
    return near(100 * chance)
