"""Exact division, rounded as rule books mean it. Python's own `round` sends halves to the even number."""

from fractions import Fraction

Exact = int | Fraction


def near(value: Exact, divisor: Exact = 1) -> int:
    """To the nearest whole number, halves going up."""
    return (2 * value + divisor) // (2 * divisor)


def up(value: Exact, divisor: Exact = 1) -> int:
    return -(-value // divisor)


def down(value: Exact, divisor: Exact = 1) -> int:
    return value // divisor
