"""The `key:value` lines of an `.mtf` file, and its sections of critical slots."""

from generator.formats import SAVE_DESIGN_AGAIN, numbers
from generator.formats.mtf.slots import COLUMNS
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.text import humanize

HEADERS = {humanize(location): location for location in COLUMNS}
MOST_SLOTS = 12
REPEATED_KEYS = ("nocrit", "quirk", "weaponquirk")


class Lines:
    """An `.mtf` file's values by lower-case key, and its slots by location, with their line numbers."""

    def __init__(self, source: Source) -> None:
        self.file = source.name
        self.values: dict[str, tuple[int, str]] = {}
        self.sections: dict[str, list[tuple[int, str]]] = {}
        self.repeated: dict[str, list[tuple[int, str]]] = {key: [] for key in REPEATED_KEYS}
        # Lines past a location's last slot.
        self.surplus: list[tuple[int, str]] = []
        lines = source.lines()
        # A cut in the middle of a line leaves it without its line break.
        self.unfinished_line = len(lines) if lines[-1] else 0
        section: list[tuple[int, str]] | None = None
        bare: list[tuple[int, str]] = []
        for number, line in enumerate(map(str.strip, lines), 1):
            if not line or line[0] == "#":
                continue
            key, colon, value = line.partition(":")
            key, value = key.rstrip().lower(), value.lstrip()
            if key in HEADERS and colon and not value:
                section = self.sections.setdefault(HEADERS[key], [])
            elif (
                section is not None and len(section) < MOST_SLOTS and (not colon or ":size:" in line.lower())
            ):
                section.append((number, line))
            elif key in self.repeated:
                self.repeated[key].append((number, value))
            elif colon:
                section = None
                self.values.setdefault(key, (number, value))
            elif section is not None:
                self.surplus.append((number, line))
            elif len(self.values) == 1 and "version" in self.values:
                bare.append((number, line))
        limits.check(len(self.repeated["nocrit"]), limits.ITEMS, "items of equipment", Place(self.file))
        # The oldest files give the chassis and model on bare lines after the version.
        self.values = dict(zip(("chassis", "model"), bare, strict=False)) | self.values

    def place(self, key: str) -> Place:
        """Return where a key is given."""
        return Place(self.file, self.values[key][0] if key in self.values else None)

    def text(self, key: str, default: str | None = None) -> str:
        """Return a key's value. Without a `default`, the key is required."""
        text = self.values.get(key, (0, ""))[1] or default
        if text is None:
            cause = f'"{key}:" is missing or empty, so the file is cut off or incomplete.'
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, self.place(key))
        limits.check(len(text), limits.NOTE_LENGTH, f'characters after "{key}:"', self.place(key))
        return text

    def whole(self, key: str, default: str | None = None) -> int:
        """Read the whole number that ends a key's line: a patchwork armor line has its type first."""
        return numbers.whole(self.text(key, default).rpartition(":")[2].strip(), key, self.place(key))
