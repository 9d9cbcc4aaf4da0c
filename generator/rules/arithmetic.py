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


def percent(chance: Fraction, decimals: int = 0) -> str:
    """A chance as a percentage, without the sign. Only what is certain prints as 0 or 100."""
    if chance.denominator == 1:
        return str(100 * chance)
    scale = 10**decimals
    whole, part = divmod(min(max(near(100 * scale * chance), 1), 100 * scale - 1), scale)
    return f"{whole}.{part:0{decimals}}" if decimals else str(whole)
