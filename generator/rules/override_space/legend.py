"""The notes that explain what appears on one sheet, and no more."""

from collections.abc import Container
from functools import cache

from generator.model.resources import data_file
from generator.rules.override.legend import Term
from generator.rules.override_space import RULESET
from generator.rules.override_space.constants import Constants

FOOTNOTES = ("*", "†")


def legend_for(shown: Container[str], rules: Constants) -> list[Term]:
    return [
        Term(term, meaning.format(rules=rules).replace(" -", " −"))
        for when, term, meaning in _notes()
        if when == "any" or when in shown
    ]


@cache
def _notes() -> list[list[str]]:
    return list(data_file(RULESET.package, "legend.yaml"))
