"""Values that several kinds of design write in the same way."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, PlainValidator

from generator.formats import numbers
from generator.games.battletech.formats.type_names import type_name
from generator.model.errors import CardwrightError, Place, suggest

_SINKS = re.compile(r"(\d{1,6}) ?\(?(single|double|laser|compact)?s?\)?", re.IGNORECASE | re.ASCII)


class HeatSinks(NamedTuple):
    """How many heat sinks a unit has, and whether they are double."""

    number: int = 0
    double: bool = False


@contextmanager
def raise_as_value_error() -> Iterator[None]:
    """Turn our own errors into the `ValueError` with which a validator refuses a value."""
    try:
        yield
    except CardwrightError as error:
        raise ValueError(str(error)) from None


def _parse_amount(value: Any) -> Fraction:
    with raise_as_value_error():
        return numbers.read_decimal(value if isinstance(value, str) else "...", "The figure", Place())


def _check_above_zero(tons: Fraction) -> Fraction:
    if not tons:
        raise ValueError("The unit weighs nothing. Give its mass in tons.")
    return tons


def _parse_heat_sinks(value: Any) -> HeatSinks:
    found = _SINKS.fullmatch(value.replace(",", "")) if isinstance(value, str) else None
    if found is None:
        raise ValueError('The heat sinks are not a number and a type. Write "12" or "12 double".')
    return HeatSinks(int(found[1]), (found[2] or "").lower() in ("double", "laser"))


@dataclass(frozen=True)
class KnownWords(AfterValidator):
    """The check of a word that must be one of a few, which a form can offer."""

    words: tuple[str, ...] = ()


def require_word(what: str, known: Iterable[str], read: Callable[[str], str] = str) -> AfterValidator:
    """Mark a word that must be one of `known`, once `read`."""
    words = list(dict.fromkeys(known))

    def check(text: str) -> str:
        if read(text) not in words:
            raise ValueError(f'Unknown {what} "{text[:40].replace(". ", " ")}". {suggest(text, words)}')
        return text

    return KnownWords(check, tuple(words))


def require_type_name(what: str, known: Sequence[str]) -> AfterValidator:
    """Mark a type as a record sheet has it, such as `Clan XL`. The first of `known` is the plain one."""
    return require_word(what, known, lambda text: type_name(text, known[0]))


Amount = Annotated[Fraction, PlainValidator(_parse_amount, json_schema_input_type=str)]
Tons = Annotated[Amount, AfterValidator(_check_above_zero)]
HeatSinksText = Annotated[HeatSinks, PlainValidator(_parse_heat_sinks, json_schema_input_type=str)]
