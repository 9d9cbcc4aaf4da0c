"""The notes that explain what appears on one card."""

from collections.abc import Sequence

from generator.games.battletech.common.movement import RatedSpeed
from generator.games.battletech.override.rows import ORIGIN_MARKS, WeaponRow, list_tags
from generator.games.battletech.override.tables import load_wording
from generator.model.text import join_with_dots
from generator.rules.wording import Rule

ORIGIN_NOTES = {
    "derived": "Unofficial: this weapon's profile is derived from its Total Warfare figures.",
    "house": "This weapon's profile is a house rule.",
}


def build_legend(rows: Sequence[WeaponRow], speeds: Sequence[RatedSpeed]) -> tuple[Rule, ...]:
    """Explain the notation that these rows and these speeds use."""
    words = load_wording()
    terms = [
        Rule(*entry)
        for part, entry in words["damage_notation"].items()
        if any(getattr(row.figure, part) for row in rows)
    ]
    tags = list_tags(rows)
    places = {label for row in rows for label in row.places}
    letters = {speed.letter for speed in speeds}
    lists = {
        "Tags": [f"({tag}) {meaning}" for tag, meaning in words["tags"].items() if tag in tags],
        "Loc": [f"{label} {name}" for label, name in words["location_notation"].items() if label in places],
        "Move": [f"{letter} {name}" for letter, name in words["move_notation"].items() if letter in letters],
    }
    return (*terms, *(Rule(term, join_with_dots(entries)) for term, entries in lists.items() if entries))


def list_caveats(rows: Sequence[WeaponRow]) -> tuple[str, ...]:
    """Give the notes on unofficial profiles, which are printed however crowded the card is."""
    origins = {origin for row in rows for origin in row.origins}
    return tuple(
        f"{ORIGIN_MARKS[origin]} {text}" for origin, text in ORIGIN_NOTES.items() if origin in origins
    )
