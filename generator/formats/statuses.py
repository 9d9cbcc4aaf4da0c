"""The words by which people say, in a list or a spreadsheet, whether a unit takes the field."""

from generator.model.document import to_keyword
from generator.model.unit import Status

_WORDS: dict[Status, str] = {
    "active": "active ok ready fit operational deployed fielded in_service undamaged",
    "in_bay": "in_bay docked in_hangar",
    "reserve": "reserve reserves in_reserve reserved bench benched on_the_bench inactive mothballed",
    "destroyed": "destroyed dead killed kia k_i_a lost wreck wrecked scrapped shot_down sunk",
}
_STATUSES = {word: status for status, words in _WORDS.items() for word in words.split()}
# These are about a unit's state too, but do not say whether it plays.
_CONDITIONS = (
    "damaged crippled wounded injured captured mia missing repair repairs in_repair repaired salvage salvaged"
)


def find_status(text: str) -> Status | None:
    """Give the status that a word or two stand for, if they stand for one."""
    return _STATUSES.get(_reduce(text))


def is_condition(text: str) -> bool:
    """Tell whether text describes a unit's state in a way that is no status, as "damaged" does."""
    return _reduce(text) in _CONDITIONS.split()


def _reduce(text: str) -> str:
    return to_keyword(text.replace(".", " ").strip(" !*()[]")).removeprefix("status:_")
