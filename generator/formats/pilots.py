"""Pilots, from the text of an imported roster, with skills that may be written together: `3/4`."""

import re
from typing import NamedTuple

from generator.formats.rejected import UnreadValues
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.unit import WOUNDS_PATH, Pilot

SKILLS = range(limits.SKILL + 1)
WOUNDS = range(limits.PILOT_HITS + 1)

_PAIR = re.compile(
    r"\(?(?:G ?)?(\d{1,2})\+?(?: ?[/\\|–-] ?|[,;]? |,(?!0)|(?=P))(?:P ?)?(\d{1,2})\+?\)?", re.IGNORECASE
)
_LABELLED_IN_REVERSE = re.compile(r"\(?P:? ?(\d{1,2})\+?[ ,;/\\|–-]*G:? ?(\d{1,2})\+?\)?", re.IGNORECASE)
GUNNERY_LABEL = "(?:gunnery|gunner|gun|GS|G)"
PILOTING_LABEL = "(?:piloting|pilot|pil|PSR|PS|P|driving|driver|anti-'?mech)"
# A heading or a label that puts Piloting first.
PILOTING_FIRST = re.compile(
    rf"(?<![a-z])(?:{PILOTING_LABEL}|D)(?: skill)? ?[/\\|&,-] ?{GUNNERY_LABEL}(?![a-z])", re.IGNORECASE
)
_MONTH = r"[^\W\d]{3,9}\.?"
_DATE = re.compile(
    rf"""\d{{1,2}}\.?[ /-]?{_MONTH}(?:[ /-]\d{{2,4}})?  # 04-Mar
    | {_MONTH}[ /-]\d{{1,2}}(?:[ ,/-]+\d{{2,4}})?       # Mar-04
    | \d{{1,4}}[./-]\d{{1,2}}[./-]\d{{1,4}}(?:[ T].*)?  # 3/4/2026
    | \d\d\.\d\d\.?                                   # 04.03.
    | \d\d?月\d\d?日
    | [45]\d{{4}}                                       # The day's number, as Excel stores it
    """,
    re.VERBOSE,
)
# A word processor makes one character of these.
FRACTIONS = str.maketrans(
    {
        "½": "1/2",
        "⅓": "1/3",
        "⅔": "2/3",
        "¼": "1/4",
        "¾": "3/4",
        "⅖": "2/5",
        "⅗": "3/5",
        "⅘": "4/5",
        "⅚": "5/6",
    }
)


class PilotText(NamedTuple):
    """A pilot's fields, as a file has them."""

    name: str
    callsign: str
    gunnery: str
    piloting: str
    hits: str


def read_pilot(text: PilotText, place: Place, rejected: UnreadValues) -> Pilot:
    """Read a pilot. A value that is not right is left blank, and goes to `rejected`."""
    hits = str(limits.PILOT_HITS) if text.hits.lower() == "dead" else text.hits
    return Pilot(
        name=rejected.read_name(("pilot", "name"), text.name, place),
        callsign=rejected.read_name(("pilot", "callsign"), text.callsign, place),
        gunnery=rejected.read_number(("pilot", "gunnery"), text.gunnery, "Gunnery", SKILLS, place),
        piloting=rejected.read_number(("pilot", "piloting"), text.piloting, "Piloting", SKILLS, place),
        hits=rejected.read_number(WOUNDS_PATH, hits, "The number of wounds", WOUNDS, place) or 0,
    )


def split_skills(text: str, place: Place, piloting_first: bool = False) -> tuple[str, str]:
    """Give the text of Gunnery and of Piloting. What is no pair is all Gunnery, and a date is refused.

    `piloting_first` is the order that a heading gives. A pair with letters of its own goes by those.
    """
    if _DATE.fullmatch(text):
        raise CardwrightError(
            f'The skills are "{text[:40]}": the spreadsheet has made a date of them.',
            "Format the column as text and type them again, or give Gunnery and Piloting a column each.",
            place,
        )
    if pair := _LABELLED_IN_REVERSE.fullmatch(text):
        return pair[2], pair[1]
    if pair := _PAIR.fullmatch(text.translate(FRACTIONS)):
        first, second = pair.groups()
        piloting_first = piloting_first and not any(map(str.isalpha, text))
    else:
        first, _, second = map(str.strip, text.partition("/"))
    return (second, first) if piloting_first and second else (first, second)
