"""The notes that explain what appears on one card."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.rules.override.guns import REAR
from generator.rules.override.rows import MARKS, Row
from generator.rules.override.tables import wording

ORIGINS = {
    "derived": "Unofficial: this weapon's profile is derived from its Total Warfare figures.",
    "house": "This weapon's profile is a house rule.",
}


class Term(NamedTuple):
    term: str
    meaning: str


def legend_for(rows: Sequence[Row], move: str | None) -> tuple[Term, ...]:
    words = wording()
    damage = " ".join(row.damage for row in rows)
    terms = [Term(*entry) for sign, entry in words["damage_notation"].items() if sign in damage]
    tags = {tag for row in rows for tag in row.tags} | {"R" for row in rows if REAR in (row.location or "")}
    if used := [f"({tag}) {meaning}" for tag, meaning in words["tags"].items() if tag in tags]:
        terms.append(Term("Tags", " · ".join(used)))
    if letters := [
        f"{letter} {meaning}" for letter, meaning in words["move_notation"].items() if letter in (move or "")
    ]:
        terms.append(Term("Move", " · ".join(letters)))
    return tuple(terms)


def caveats_for(rows: Sequence[Row]) -> tuple[str, ...]:
    """Unlike the legend, these are printed however crowded the card is."""
    names = " ".join(row.name for row in rows)
    return tuple(f"{MARKS[origin]} {text}" for origin, text in ORIGINS.items() if MARKS[origin] in names)
