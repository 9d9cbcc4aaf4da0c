"""The most that input may hold. Each limit is well above anything real; docs/limits.md lists them."""

from generator.model.errors import CardwrightError, Place

FILE_BYTES = 20_000_000
ZIP_ENTRIES = 50_000
NESTING = 40
YAML_VALUES = 300_000
UNITS = 20_000
NAME_LENGTH = 200
NOTE_LENGTH = 1_000
SKILL = 15
FORCE_LEVELS = 12
EMBEDDED_BYTES = 1_000_000
UNPACKED_RATIO = 100
PILOT_HITS = 6
ARMOR_POINTS = 5_000
ITEMS = 5_000
GROUPED_WEAPONS = 200
TROOPERS = 100
FIGURE = 100_000_000


def check(amount: float, limit: int, what: str, place: Place) -> None:
    if amount > limit:
        raise CardwrightError(
            f"Too many {what}: the limit is {limit:,}.",
            "Check for a slip of the keyboard, or split the file.",
            place,
        )
