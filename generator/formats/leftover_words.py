"""Sorting the words that are left on a list's line once its design, skills, points and count are taken.

They are a pilot's name only when they can be nothing else.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.formats.pilots import GUNNERY_LABEL, PILOTING_LABEL
from generator.formats.quoting import quote_some
from generator.formats.statuses import find_status, is_condition, is_only_status
from generator.model.unit import Status

_LABEL = (
    rf"{GUNNERY_LABEL}|{PILOTING_LABEL}|skills?|ld|leadership|bv2?|pv|pts|points?|tons?|tonnes?|t|qty|no|x"
    r"|cost|price|value|weight|hits?|wounds?|xp|kills?|edge|armou?r|heat|damage|c-?bills?"
)
# Figures and their labels, with no other word.
_FIGURES = re.compile(rf"(?:[\W\d_]|(?<![a-z])(?:{_LABEL})(?![a-z]))++", re.IGNORECASE)
# "2 legs gone" is an amount, but "2nd Lt. Hale" is a person.
_AMOUNT = re.compile(r"\W{0,2}\d++(?!st|nd|rd|th)", re.IGNORECASE)
_NUMBERED_PERSON = re.compile(r"(?:pilot|gunner|driver) #?\d{1,3}", re.IGNORECASE)
# These stand where a pilot would. "Green" is not among them, being a surname.
_NOBODY = (
    *("regular", "veteran", "elite"),
    *("n/a", "none", "tbd", "tba", "no pilot", "no crew", "unassigned", "unmanned", "vacant", "empty"),
)
# These say that a unit may be out of play, without saying how.
_DOUBTFUL_STATE = re.compile(
    r"\b(?:out of (?:action|service|play)|destroyed|reserves?|disabled|immobili[sz]ed|not (?:used|in)"
    r"|withdrawn|retreated|ejected|abandoned|unavailable)\b",
    re.IGNORECASE,
)
_LAST_WORDS = re.compile(r"(.+?) (?:[(\[]([^()\[\]]+)[)\]]|((?:in )?[a-z]+))", re.IGNORECASE)
NOT_READ = (
    "This is not understood, and is printed as a note: {}. "
    'Write skills as "3/4", a value as "1,250 BV", a count as "2x" and a status as "reserve" or "destroyed".'
)


class Leftovers(NamedTuple):
    """What the words of one unit's line turn out to be."""

    pilot: str
    status: Status
    notes: list[str]
    warnings: tuple[str, ...]


def sort_words(words: Iterable[str]) -> Leftovers:
    """Take out any status, figure or label. The first of the rest is the pilot, and the others are notes."""
    pilot, notes, unread = "", [], []
    status: Status = "active"
    parts = (part for word in words if word.lower() != "status" for part in _part_name_from_state(word))
    for text in parts:
        if status == "active" and (found := find_status(text)):
            status = found
            if not is_only_status(text):
                notes.append(text)
        elif _is_remark(text):
            notes.append(text)
        elif _is_figure(text) or (not pilot and (_AMOUNT.match(text) or _DOUBTFUL_STATE.search(text))):
            notes.append(text)
            unread.append(text)
        elif pilot:
            notes.append(text)
        else:
            pilot = text
    return Leftovers(pilot, status, notes, (NOT_READ.format(quote_some(unread)),) if unread else ())


def split_last_words(text: str) -> tuple[str, str]:
    """Split off a last word, or whatever is in brackets at the end. The second is "" if there is neither."""
    found = _LAST_WORDS.fullmatch(text)
    return (found[1], found[2] or found[3]) if found else (text, "")


def _part_name_from_state(text: str) -> list[str]:
    """Make two of "Ida Roe (KIA)" or "Ida Roe wounded". "Johnny Bench" is all name, by its capitals."""
    name, last = split_last_words(text)
    is_bracketed = text.endswith((")", "]"))
    changes_case = name[0].isupper() and not last.istitle() and not name.isupper()
    is_set_apart = is_bracketed or changes_case
    is_state = find_status(last) or _is_remark(last)
    return [name, last] if last and is_set_apart and is_state and not find_status(text) else [text]


def _is_figure(text: str) -> bool:
    return bool(_FIGURES.fullmatch(text)) and not _NUMBERED_PERSON.fullmatch(text)


def _is_remark(text: str) -> bool:
    """Tell whether text is a word for a unit's state, as in "badly damaged", or stands for no person."""
    last = text.rpartition(" ")[2]
    is_state = find_status(text) or is_condition(text) or (last.islower() and is_condition(last))
    return bool(is_state) or text.lower() in _NOBODY
