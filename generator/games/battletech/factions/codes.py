"""Availability codes, such as `DC:8+`, and what a list of them says of one faction."""

import re
from math import floor, log2
from statistics import fmean
from typing import NamedTuple

from generator.games.battletech.factions.faction import Faction, FactionList, Rating

GENERAL = "General"
# After the faction: a value, or one for each named rating; and then perhaps a first year.
_CODE = re.compile(r"(?::(\d\d?)([+-]?)|((?:![^:!]+:\d\d?)+))(?::(\d{1,9}))?")
_FACTION_AND_REST = re.compile(r"([^,:!\s][^,:!]*)([:!][^,]*)")
_FIRST_YEAR = re.compile(r":(\d{4})\b")
# Keeps a mean that is exactly a whole value from being rounded down to the one below.
ROUNDING_SLACK = 1e-9


class Code(NamedTuple):
    """How common something is in one faction, from 0 (never) to 10."""

    value: int
    # 1 if that is at the best rating, -1 if it is at the worst, and 0 if it is at every rating.
    slope: int = 0


def weigh_value(value: float) -> float:
    """Give a value's weight. Two points more make a design twice as common."""
    return float(2 ** (value / 2))


def list_named_factions(codes: str) -> list[str]:
    """List the factions that have a code of their own in a list."""
    return [faction for faction, _ in _FACTION_AND_REST.findall(codes)]


def list_first_years(codes: str) -> list[int]:
    """List the years in which any code of a list starts to count."""
    return list(map(int, _FIRST_YEAR.findall(codes)))


class CodeReader:
    """Looks up one faction, in one year and perhaps at one rating, in lists of codes."""

    def __init__(
        self, factions: FactionList, faction: Faction, year: int, rating: Rating | None = None
    ) -> None:
        self._factions, self._faction, self._year, self._rating = factions, faction, year, rating
        # Many models have the same list.
        self._values: dict[str, int] = {}

    def find_value(self, codes: str) -> int:
        """Give the faction's value in a list, which is 0 if the list has none for it."""
        if codes not in self._values:
            code = self._look_up(self._faction, dict(_FACTION_AND_REST.findall(codes)), ())
            self._values[codes] = self._adjust_for_rating(code) if code else 0
        return self._values[codes]

    def _look_up(self, faction: Faction, codes: dict[str, str], heirs: tuple[str, ...]) -> Code | None:
        """Give a faction's own code, or else what it inherits. `heirs` guards against parents in a circle."""
        for name in faction.list_codes_in(self._year):
            if name in codes and (own := _CODE.fullmatch(codes[name].strip())):
                return self._read_code(own)
        parents = [self._factions.get(code) for code in faction.parents if code not in heirs]
        if not parents:
            general = _CODE.fullmatch(codes.get(GENERAL, "").strip())
            return self._read_code(general) if general else None
        inherited = (self._look_up(parent, codes, (*heirs, faction.code)) for parent in parents)
        return _merge_codes([code for code in inherited if code is not None])

    def _read_code(self, code: re.Match[str]) -> Code | None:
        value, sign, by_rating, first_year = code.groups()
        if first_year and int(first_year) > self._year:
            return None
        if not by_rating:
            return Code(int(value), {"+": 1, "-": -1, "": 0}[sign])
        pairs = (pair.split(":") for pair in by_rating.split("!")[1:])
        values = {rating.strip(): int(figure) for rating, figure in pairs}
        return Code(values.get(self._rating.name, 0) if self._rating else max(values.values()))

    def _adjust_for_rating(self, code: Code) -> int:
        if not (self._rating and code.slope):
            return code.value
        scale, level = self._rating
        steps = len(scale) - 1 - level if code.slope > 0 else level
        return max(code.value - steps, 0)


def _merge_codes(codes: list[Code]) -> Code | None:
    """Average several parents' codes by their weights. The commoner of `+` and `-` carries over."""
    if len(codes) < 2:
        return next(iter(codes), None)
    value = floor(2 * log2(fmean(weigh_value(code.value) for code in codes)) + ROUNDING_SLACK)
    slope = sum(code.slope for code in codes)
    return Code(value, (slope > 0) - (slope < 0))
