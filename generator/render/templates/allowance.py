"""Limits what a template may compute, so that a slip such as `9**(9**9)` is refused before it hangs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, TypeVar

from generator.model.errors import CardwrightError, Place

T = TypeVar("T")
# Each is well above anything real; docs/reference/limits.md lists them.
NUMBER_DIGITS = 300
WIDTH = 10_000
LENGTH_INCHES = 50
VALUE_SIZE = 1_000_000
# For one unit's cards, one summary or one reference file: each row, box, pip and turn of a loop is a step.
STEPS = 500_000
CHARACTERS_TO_A_STEP = 100
TOO_LARGE_REMEDY = "Check its numbers for a typing mistake."


class TooLargeError(ValueError):
    """Raised where a template asks for more than a limit allows."""

    def to_user_error(self, place: Place) -> CardwrightError:
        """Word this error for the user, at a place in their template."""
        return CardwrightError(f"The template cannot print this: {self}.", TOO_LARGE_REMEDY, place)


class _Allowance:
    """The steps that the templates now being filled have taken."""

    spent: float = 0


_allowance: ContextVar[_Allowance] = ContextVar("allowance")


@contextmanager
def fresh_allowance() -> Iterator[None]:
    """Start a new count of steps, for the templates that are filled within the `with` block."""
    token = _allowance.set(_Allowance())
    try:
        yield
    finally:
        _allowance.reset(token)


def check_limit(amount: float | Fraction, limit: int, what: str) -> None:
    """Refuse an amount that is over its limit. `what` says what it counts."""
    if amount > limit:
        raise TooLargeError(f"it needs too many {what}; the limit is {limit:,}")


def check_size(size: float) -> None:
    """Refuse a text or a list of this size, if it is too large."""
    check_limit(size, VALUE_SIZE, "characters or items in one value")


def spend_steps(steps: float) -> None:
    """Take steps from the allowance."""
    if allowance := _allowance.get(None):
        allowance.spent += max(steps, 0)
        check_limit(allowance.spent, STEPS, "rows, boxes and repeats")


def spend_on_value(value: T) -> T:
    """Take the cost of making a value from the allowance, and give the value."""
    size = measure_size(value)
    check_size(size)
    spend_steps(size / CHARACTERS_TO_A_STEP)
    return value


def measure_size(value: Any) -> int:
    """Count a value's characters and items, at any depth. A unit's own records count as one each."""
    if isinstance(value, str | bytes | range):
        return len(value)
    if type(value) is dict:
        value = [*value, *value.values()]
    if type(value) not in (list, tuple):
        return 1
    size = len(value)
    for item in value:
        size += measure_size(item)
        check_size(size)
    return size
