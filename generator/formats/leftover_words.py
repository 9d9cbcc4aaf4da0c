"""Sorting the words that are left on a list's line once its design, skills, points and count are taken.

They are a pilot's name only when they can be nothing else.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.formats.quoting import quote_some
from generator.formats.statuses import find_status, is_condition
from generator.model.unit import Status

_LABEL = r"G|P|gunnery|piloting|skills?|ld|leadership|bv2?|pv|pts|points?|tons?|tonnes?|t|qty|no|x"
# Figures and their labels, with no other word.
_FIGURES = re.compile(rf"(?:[\W\d_]|(?<![a-z])(?:{_LABEL})(?![a-z]))++", re.IGNORECASE)
# A rating is a remark. "Green" is not among them, being a surname.
_RATINGS = ("regular", "veteran", "elite")
NOT_READ = (
    "This is not understood, and is printed as a note: {}. "
    'Write skills as "3/4", a value as "1,250 BV" and a count as "2x".'
)


class Leftovers(NamedTuple):
    """What the words of one unit's line turn out to be."""

    pilot: str
    status: Status
    notes: list[str]
    warnings: tuple[str, ...]


def sort_words(words: Iterable[str]) -> Leftovers:
    """Take out any status, figure or label. The first of the rest is the pilot, and the others are notes."""
    pilot, notes, figures = "", [], []
    status: Status = "active"
    for text in words:
        if status == "active" and (found := find_status(text)):
            status = found
        elif _FIGURES.fullmatch(text):
            notes.append(text)
            figures.append(text)
        elif pilot or find_status(text) or is_condition(text) or text.lower() in _RATINGS:
            notes.append(text)
        else:
            pilot = text
    return Leftovers(pilot, status, notes, (NOT_READ.format(quote_some(figures)),) if figures else ())
