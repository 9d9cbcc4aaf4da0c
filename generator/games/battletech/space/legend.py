"""The notes that explain what appears on one sheet, and no more."""

from collections.abc import Container
from functools import cache

from generator.games.battletech.space.constants import Constants
from generator.games.battletech.space.play import play_tables
from generator.model.resources import data_file
from generator.model.text import format_number
from generator.rules.wording import Rule


def legend_for(shown: Container[str], rules: Constants) -> list[Rule]:
    """Explain at length the notations that are `shown`."""
    return notes_for("legend", shown, rules)


def caveats_for(shown: Container[str], rules: Constants) -> list[Rule]:
    """Give the notes that are printed however crowded the sheet is."""
    return notes_for("caveats", shown, rules)


def notes_for(part: str, shown: Container[str], rules: Constants, **own: object) -> list[Rule]:
    """Give the notes of one part of legend.yaml that apply. `own` has the unit's figures, to quote."""
    figures = (
        play_tables() | rules._asdict() | {"damage_divisor": format_number(rules.divisors.damage), **own}
    )
    return [
        Rule(term.format_map(figures), meaning.format_map(figures).replace(" -", " −"))
        for when, term, meaning in _notes()[part]
        if when in shown
    ]


@cache
def _notes() -> dict[str, list[list[str]]]:
    return dict(data_file(__package__, "legend.yaml"))
