"""Putting our own short wording in place of the catalogues' longest rules."""

from functools import cache
from typing import Any

from generator.games.gothic.model.designs import Rule
from generator.model.resources import data_file


def digest(rule: Rule) -> list[Rule]:
    """Give a rule in brief, as one or several. One that we do not know word for word stays as it is."""
    for row in _digests():
        if len(rule.text) in row["lengths"] and row["has"] in rule.text:
            return [Rule(name or rule.name, text) for name, text in row["says"].items()]
    return [rule]


@cache
def _digests() -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = data_file(__package__, "digests.yaml")
    return rows
