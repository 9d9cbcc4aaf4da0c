"""The most that input may hold. Each is well above anything real; docs/reference/limits.md lists them."""

from generator.model.errors import CardwrightError, Place

# Files.
FILE_BYTES = 20_000_000
# A MekHQ campaign, most of which is passed over as it is read.
CAMPAIGN_BYTES = 200_000_000
CAMPAIGN_TAGS = 10_000_000
CAMPAIGN_STRETCH = 5_000_000
ZIP_ENTRIES = 50_000
UNPACKED_BYTES = 500_000_000
EMBEDDED_BYTES = 1_000_000
UNPACKED_RATIO = 100
PICTURE_PIXELS = 130_000_000
PICTURE_SIDE = 65_535
# While one picture is decoded.
PICTURE_MEMORY = 340_000_000
NESTING = 40
YAML_VALUES = 300_000
# Longer text counts as several values, or an alias would repeat it for nothing.
YAML_VALUE_LENGTH = 100
XML_ELEMENTS = 500_000
LINES = 200_000
SHEET_ROWS = 1_100_000
SHEET_COLUMNS = 20_000
TITLE_ROWS = 50

# Rosters.
UNITS = 20_000
GENERATED_UNITS = 200
FORCE_LEVELS = 12
NAME_LENGTH = 200
NOTE_LENGTH = 1_000
NOTES = 100
RULINGS = 100
FAULTY_VALUES = 100
# In a number of boxes.
DIGITS = 9
SKILL = 15
PILOT_HITS = 6
GROUPS = 200
GROUP_MEMBERS = 100
NAMES_ON_A_LINE = 30

# Designs.
FIGURE = 100_000_000
ARMOR_POINTS = 5_000
SUIT_ARMOR = 100
HEAT_SINKS = 100_000
MOVEMENT = 1_000
VEHICLE_TONS = 50_000
ITEMS = 5_000
GROUPED_WEAPONS = 200
SQUADRON_GROUP = 120
TROOPERS = 100
FITTINGS = 100
ENTRY_OPTIONS = 20_000
CATALOGUE_OPTIONS = 500_000


def check(amount: float, limit: int, what: str, place: Place) -> None:
    """Refuse an amount that is over its limit. `what` says what it counts."""
    if amount > limit:
        raise CardwrightError(
            f"Too many {what}: the limit is {limit:,}.",
            "Check for a typing mistake, or split the file.",
            place,
        )
