"""What the page offers for generating a side, and for swapping a unit."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from generator.games.registry import LISTED_KINDS
from generator.model.errors import CardwrightError
from generator.model.text import format_number, format_signed, join_with_dots
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.indexing import make_full_entry
from generator.pipeline.rosters.generating import SKILL_LEVELS, find_generation, resume_generator
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.tree import Node


class FormChoices(NamedTuple):
    """The choices of the form's lists, each with its label."""

    formations: dict[str, str]
    kinds: dict[str, str]
    skills: dict[str, str]
    # These are only suggested, since a faction may have others.
    ratings: list[str]

    @staticmethod
    @cache
    def of() -> "FormChoices | None":
        """Give them, unless no game can generate a force."""
        with suppress(CardwrightError):
            generation = find_generation()
            kinds = {kind.value: kind.label for kind in generation.kinds if kind in LISTED_KINDS}
            return FormChoices(
                formations={"": "To suit the value", **generation.describe_formations()},
                kinds={"": "The usual", **kinds},
                skills={level: level.capitalize() for level in SKILL_LEVELS},
                ratings=generation.list_ratings(),
            )
        return None


class Swaps(NamedTuple):
    """The designs that could take a unit's place, each with a few words on it; or why there are none."""

    offers: list[tuple[LibraryEntry, str]]
    why_none: str


def list_swaps(node: Node, review: ConvertedDraft) -> Swaps:
    """List the designs of the roster's faction and year that are worth about as much as a unit's."""
    profile = review.profile(node)
    if profile is None:
        return Swaps([], "Correct this unit's errors first.")
    own = make_full_entry(profile.unit.design, "")
    try:
        found = resume_generator(review.asked, review.job.quietly()).list_swaps(own)
    except CardwrightError as error:
        return Swaps([], error.problems[0].message)
    offers = []
    for entry in found:
        value = f"BV {entry.bv:,} ({format_signed((entry.bv or 0) - (own.bv or 0))})"
        offers.append((entry, join_with_dots([f"{format_number(entry.tons or 0)} t", value])))
    return Swaps(offers, "The faction has no other design of this kind in that year.")


def read_year(text: str) -> int | None:
    """Read a year as it was typed, or give None if it is no year."""
    text = text.strip()
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= 4 else None
