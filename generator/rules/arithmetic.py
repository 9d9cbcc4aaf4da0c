"""Exact division, rounded as rule books mean it. Python's own `round` sends halves to the even number."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

Exact = int | Fraction


def round_half_up(value: Exact, divisor: Exact = 1) -> int:
    """Divide, rounding to the nearest whole number, with halves going up."""
    return (2 * value + divisor) // (2 * divisor)


def ceil_div(value: Exact, divisor: Exact = 1) -> int:
    """Divide, rounding up."""
    return -(-value // divisor)


def floor_div(value: Exact, divisor: Exact = 1) -> int:
    """Divide, rounding down."""
    return value // divisor


def format_decimal(value: Exact, decimals: int) -> str:
    """Write a value of 0 or more to so many decimal places, with halves going up."""
    whole, part = divmod(round_half_up(value * 10**decimals), 10**decimals)
    return f"{whole}.{part:0{decimals}}" if decimals else str(whole)


def format_percent(chance: Fraction, decimals: int = 0) -> str:
    """Write a chance as a percentage, without the sign. Only what is certain prints as 0 or 100."""
    if chance.denominator == 1:
        return str(100 * chance)
    least = Fraction(1, 10**decimals)
    return format_decimal(min(max(100 * chance, least), 100 - least), decimals)


def share_in_order(total: int, sizes: Sequence[int]) -> list[int]:
    """Share a total in proportion to some sizes, so that the shares add up. Later ones get what is over."""
    whole = sum(sizes)
    running_totals = [total * done // whole for done in accumulate(sizes, initial=0)]
    return [after - before for before, after in pairwise(running_totals)]
