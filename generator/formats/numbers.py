"""Reading figures as other programs' files spell them: `30`, `30.0`, `.5`, `1,200`."""

import re
from fractions import Fraction

from generator.model import limits
from generator.model.errors import CardwrightError, Place

_NUMBER = re.compile(r"([1-9]\d{0,2}(,\d{3}){1,3}|\d{1,12})(\.\d{0,20})?|\.\d{1,20}", re.ASCII)
# Nearly every figure, and none that needs a closer look.
_PLAIN = re.compile(r"[0-9]{1,4}")


def read_decimal(text: str, what: str, place: Place) -> Fraction:
    """Read a number of 0 or more. An error calls it `what`."""
    if not _NUMBER.fullmatch(text):
        raise CardwrightError(
            f'{what} is "{text[:40]}", which is not a number of 0 or more.',
            "Correct it, with a point before any decimals.",
            place,
        )
    value = Fraction(int(text)) if text.isdigit() else Fraction(text.replace(",", ""))
    if value > limits.FIGURE:
        cause = f"{what} is too large: the limit is {limits.FIGURE:,}."
        raise CardwrightError(cause, "Check for a typing mistake.", place)
    return value


def read_whole(text: str, what: str, place: Place) -> int:
    """Read a whole number of 0 or more. An error calls it `what`."""
    if _PLAIN.fullmatch(text):
        return int(text)
    value = read_decimal(text, what, place)
    if value.denominator != 1:
        raise CardwrightError(f"{what} is {text}, which is not a whole number.", "Correct it.", place)
    return int(value)


def read_id(text: str) -> int | None:
    """Read a number that identifies something. Files put -1, 0 or a word where there is none."""
    return int(text) or None if re.fullmatch(r"[0-9]{1,9}", text) else None
