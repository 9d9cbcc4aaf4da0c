"""The values that several kinds of design write alike: figures, types, and mappings by location.

In such a mapping a key may stand for several locations: `wings` is each wing.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field, PlainValidator

from generator.formats import numbers
from generator.games.battletech.formats.type_names import type_name
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place, Problem, suggest
from generator.model.messages import MessageCode, list_keywords
from generator.model.schema import Origin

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
        raise ValueError("The unit's weight is 0. Give its weight in tons.")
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

HeadCount = Annotated[int, Field(ge=1, le=limits.TROOPERS)]


class ProblemLog:
    """A design's problems and warnings, gathered so that they are all reported together."""

    def __init__(self, origin: Origin) -> None:
        self.place = origin.place
        self.problems: list[Problem] = []
        self.warnings: list[str] = []

    def refuse(self, path: Iterable[str | int], cause: str, remedy: str) -> None:
        """Record a problem with the value at `path`."""
        self.problems.append(Problem(cause, remedy, self.place(*path)))


class Locations(NamedTuple):
    """A unit's locations, and the other words that a file may use for them."""

    names: Sequence[str]
    # Other words, and the locations that each stands for.
    aliases: Mapping[str, Sequence[str]] = {}

    def resolve(self, key: str) -> Sequence[str]:
        """Give the locations that `key` stands for; none if this unit lacks one of them."""
        word = to_keyword(key).replace("centre", "center")
        if word in self.names:
            return (word,)
        meant = self.aliases.get(word, ())
        return meant if all(name in self.names for name in meant) else ()

    def resolve_all(self, keys: Iterable[str]) -> set[str]:
        """Give every location that one of `keys` stands for."""
        return set().union(*map(self.resolve, keys))

    def limit_to(self, names: Iterable[str]) -> "Locations":
        """Give these locations in place of its own, with the same aliases."""
        return self._replace(names=tuple(names))

    def suggest_key(self, key: str) -> str:
        """Suggest a location or a pair in place of an unknown key."""
        pairs = [word for word in self.aliases if len(self.resolve(word)) > 1]
        return suggest(key, [*self.names, *pairs])

    def require_key(self) -> AfterValidator:
        """Mark the keys of a mapping, which must stand for these locations."""

        def check(key: str) -> str:
            if not self.resolve(key):
                raise ValueError(f'Unknown location "{key[:40].replace(". ", " ")}". {self.suggest_key(key)}')
            return key

        return AfterValidator(check)

    def expand_keys(self, keys: Iterable[str], section: str, log: ProblemLog) -> Iterator[tuple[str, str]]:
        """Pair each key of a section with each location that it stands for."""
        for key in keys:
            if not self.resolve(key):
                remedy = f"Its locations are {', '.join(self.names)}."
                log.refuse((section, key), f'This unit has no location "{key}".', remedy)
            yield from ((key, location) for location in self.resolve(key))


def read_armor(given: Mapping[str, int], locations: Locations, log: ProblemLog) -> dict[str, int]:
    """Give the armor of each location, which must have exactly one value."""
    armor: dict[str, int] = {}
    for key, location in locations.expand_keys(given, "armor", log):
        if location in armor:
            log.refuse(("armor", key), f"The armor of {location} is given twice.", "Keep one of the two.")
        armor[location] = given[key]
    if missing := [name for name in locations.names if name not in armor]:
        log.refuse(
            ("armor",), MessageCode.NO_ARMOR(locations=list_keywords(missing)), MessageCode.ADD_ARMOR()
        )
    return {name: armor.get(name, 0) for name in locations.names}
