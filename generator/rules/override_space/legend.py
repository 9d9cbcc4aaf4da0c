"""The notes that explain what appears on one sheet, and no more."""

from collections.abc import Container
from functools import cache

from generator.model.resources import data_file
from generator.model.text import format_number
from generator.rules.override.legend import Term
from generator.rules.override_space.constants import Constants


def legend_for(shown: Container[str], rules: Constants) -> list[Term]:
    """Explain the notations that are `shown`."""
    return _terms("legend", shown, rules)


def caveats_for(shown: Container[str], rules: Constants) -> list[Term]:
    """Give the notes that are printed however crowded the sheet is."""
    return _terms("caveats", shown, rules)


def _terms(part: str, shown: Container[str], rules: Constants) -> list[Term]:
    figures = rules._asdict() | {"damage_divisor": format_number(rules.divisors.damage)}
    return [
        Term(term, meaning.format_map(figures).replace(" -", " −"))
        for when, term, meaning in _notes()[part]
        if when in shown
    ]


@cache
def _notes() -> dict[str, list[list[str]]]:
    return dict(data_file(__package__, "legend.yaml"))
