"""Foreseeing how large the result of an operator, a filter or a method will be, before it is made."""

import math
import re
from collections.abc import Mapping, Sequence, Sized
from fractions import Fraction
from typing import Any

from generator.render.allowance import NUMBER_DIGITS, WIDTH, check_limit, check_size, measure

# The filters and methods whose result grows with a number that they are given.
WIDENING = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "tojson", "to_bytes"}
WIDENING |= {"batch", "slice", "round"}
# Those that may repeat what they are given at every character or item.
INSERTING = {"join", "replace", "translate", "wordwrap", "indent", "expandtabs", "urlize"}
FORMATTING = {"format", "format_map"}
GROWING = WIDENING | INSERTING | FORMATTING
# A field of either sort of format, with its width and precision.
_FIELD = re.compile(r"%(?:\([^()]*\))?([-+ #.*\d]*)|\{[^{}:]*(:(?:[^{}]|\{[^{}]*\})*)?\}")
_NUMBER = re.compile(r"\d+")
_EXACT = (int, Fraction)
_REPEATABLE = (str, bytes, list, tuple)


def check_operator(operator: str, left: Any, right: Any) -> None:
    """Refuse a power, a product, a repeat or a format that would be too large."""
    if isinstance(left, _EXACT) and isinstance(right, _EXACT):
        if operator == "**" and (digits := _count_digits(left)):
            check_limit(abs(Fraction(right)) * Fraction(digits), NUMBER_DIGITS, "digits in a number")
        elif operator == "*":
            check_limit(_count_digits(left) + _count_digits(right), NUMBER_DIGITS, "digits in a number")
    elif operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, _REPEATABLE) and isinstance(times, int):
                check_size(measure(repeated) * times)
    elif operator == "%" and isinstance(left, str):
        _check_format(left, right if isinstance(right, tuple) else [right])


def check_call(name: str, subject: Any, arguments: Sequence[Any]) -> None:
    """Refuse a call of one of the `GROWING` filters or methods whose result would be too large."""
    if name in FORMATTING:
        _check_format(str(subject), arguments)
    widths = [abs(argument) for argument in arguments if name in WIDENING and isinstance(argument, int)]
    _check_width(max(widths, default=0))
    if name == "join" and isinstance(subject, str) and arguments and isinstance(arguments[0], Sized):
        check_size(len(subject) * len(arguments[0]))
    elif name in INSERTING and isinstance(subject, Sized):
        check_size(len(subject) * max([*widths, *map(measure, arguments)], default=0))


def _count_digits(number: int | Fraction) -> float:
    return math.log10(max(abs(number.numerator), number.denominator))


def _check_width(width: float) -> None:
    check_limit(width, WIDTH, "places in a width or a count")


def _check_format(form: str, values: Sequence[Any]) -> None:
    if len(values) == 1 and isinstance(values[0], Mapping):
        values = list(values[0].values())
    size, longest = 0.0, max(map(measure, values), default=0)
    for percent, brace in _FIELD.findall(form):
        specification = percent + brace
        if "*" in percent or "{" in brace:
            # The width is one of the values.
            specification += str(values)
        width = max(map(float, _NUMBER.findall(specification)), default=0)
        _check_width(width)
        size += width + longest
    check_size(size)
