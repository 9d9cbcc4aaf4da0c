"""The words by which people say, in a list or a spreadsheet, whether a unit takes the field."""

import re

from generator.model.document import to_keyword
from generator.model.unit import Status

_WORDS: dict[Status, str] = {
    "active": "active ok ready fit operational deployed fielded in_service undamaged",
    "in_bay": "in_bay docked in_hangar",
    "reserve": "reserve reserves in_reserve in_reserves held_in_reserve reserved bench benched on_the_bench "
    "inactive mothballed",
    "destroyed": "destroyed dead killed kia k_i_a lost wreck wrecked scrapped shot_down sunk knocked_out",
}
_STATUSES = {word: status for status, words in _WORDS.items() for word in words.split()}
# These are about a unit's state too, but do not say whether it plays.
_CONDITIONS = (
    "damaged crippled wounded injured captured mia missing repair repairs in_repair repaired salvage salvaged"
)
# As in "destroyed in turn 3" and "Destroyed (ammo)". In "Lost in Space", the capital makes it a name.
_CIRCUMSTANCES = re.compile(r"(?<=\w)(?: ?\(.*\)| (?:(?:in|on|at|during|since) [a-z\d]|by |turn \d).*)")


def find_status(text: str) -> Status | None:
    """Give the status that a word or two stand for, alone or followed by when or how it came about."""
    return _STATUSES.get(_reduce(text)) or _STATUSES.get(_reduce(_CIRCUMSTANCES.sub("", text)))


def is_only_status(text: str) -> bool:
    """Tell whether text gives a status and says nothing more."""
    return _reduce(text) in _STATUSES


def is_condition(text: str) -> bool:
    """Tell whether text describes a unit's state in a way that is no status, as "damaged" does."""
    return _reduce(text) in _CONDITIONS.split()


def _reduce(text: str) -> str:
    return to_keyword(text.replace(".", " ").strip(" !*()[]")).removeprefix("status:_")
