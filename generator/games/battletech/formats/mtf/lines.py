"""The `key:value` lines of an `.mtf` file, and its sections of critical slots."""

from generator.formats import numbers
from generator.games.battletech.formats.design_files import SAVE_DESIGN_AGAIN
from generator.games.battletech.formats.location_codes import MECH_COLUMNS
from generator.games.battletech.model import equipment
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.text import humanize

HEADERS = {humanize(location): location for location in MECH_COLUMNS}
MOST_SLOTS = 12
REPEATED_KEYS = ("nocrit", "quirk", "weaponquirk")
# A line with one of these keys is never a slot that happens to hold a colon.
KEYS = {
    *("version", "generator", "uuid", "chassis", "model", "clanname", "mul id"),
    *("config", "techbase", "era", "original era", "source", "published", "faction"),
    *("rules level", "role", "mass", "engine", "myomer", "gyro", "cockpit"),
    *("ejection", "lam", "motive", "heat sinks", "base chassis heat sinks", "heat sink kit", "walk mp"),
    *("jump mp", "weapons", "nocrit", "quirk", "weaponquirk", "clancaseoptedoutlocs", "donor"),
    *("donor type", "overview", "capabilities", "deployment", "history", "notes", "manufacturer"),
    *("primaryfactory", "systemmanufacturer", "systemmode", "imagefile", "fluffimage", "fluffdate", "icon"),
    "bv",
}
# A line's number and its text.
NumberedLine = tuple[int, str]


class MtfLines:
    """An `.mtf` file's values by lower-case key, and its slots by location, with their line numbers."""

    def __init__(self, source: Source) -> None:
        self.file = source.name
        self.warnings: list[str] = []
        self.unknown_types: list[str] = []
        self.values: dict[str, NumberedLine] = {}
        self.repeated: dict[str, list[NumberedLine]] = {key: [] for key in REPEATED_KEYS}
        self.sections: dict[str, list[NumberedLine]] = {}
        # Lines past a location's last slot.
        self.surplus: list[NumberedLine] = []
        # The first line that gives a key another value.
        self._contradicted: dict[str, int] = {}
        lines = source.lines()
        # A cut in the middle of a line leaves it without its line break.
        self.unfinished_line = len(lines) if lines[-1] else 0
        self.last_line = self.unfinished_line or len(lines) - 1
        self._sort_lines([line.strip() for line in lines])
        for key, given in self.repeated.items():
            what = "items of equipment" if key == "nocrit" else "quirks"
            limits.check(len(given), limits.ITEMS, what, Place(self.file))

    def _sort_lines(self, lines: list[str]) -> None:
        """File each line as a key's value, a repeated key's value, or a slot of the current location."""
        section: list[NumberedLine] | None = None
        bare: list[NumberedLine] = []
        for number, line in enumerate(lines, 1):
            if not line or line[0] == "#":
                continue
            if section is not None and ":" not in line and len(section) < MOST_SLOTS:
                # Most lines are plain slots.
                section.append((number, line))
                continue
            key, colon, value = line.partition(":")
            key, value = key.rstrip().lower(), value.lstrip()
            may_be_slot = section is not None and (not colon or _is_slot(line, key, lines[number - 2]))
            if key in HEADERS and colon and not value:
                section = self.sections.setdefault(HEADERS[key], [])
            elif section is not None and may_be_slot:
                (section if len(section) < MOST_SLOTS else self.surplus).append((number, line))
            elif key in self.repeated and colon:
                self.repeated[key].append((number, value))
            elif colon:
                section = None
                first_line, first = self.values.setdefault(key, (number, value))
                if first_line != number and first.lower() != value.lower():
                    self._contradicted.setdefault(key, number)
            elif "version" in self.values and self.values.keys().isdisjoint(("chassis", "config", "weapons")):
                bare.append((number, line))
        # Older files give the chassis and model on bare lines after the version.
        self.values = dict(zip(("chassis", "model"), bare, strict=False)) | self.values

    def place(self, key: str) -> Place:
        """Return where a key is given."""
        return Place(self.file, self.values[key][0] if key in self.values else None)

    def warn(self, key: str, fault: str) -> None:
        """Warn about a key's line. `fault` ends a sentence that starts with that line."""
        line, value = self.values[key]
        warning = f'"{key}:{value[:60]}" (line {line}) {fault}.'
        if warning not in self.warnings:
            self.warnings.append(warning)

    def warn_of_type(self, key: str, ordinary: str) -> None:
        """Warn that a key's type is not known, and record it for the Battle Value."""
        self.warn(key, f"is not a known type, and is taken as {ordinary}")
        self.unknown_types.append(f"{key} type")

    def text(self, key: str, default: str | None = None) -> str:
        """Return a key's value. Without a `default`, the key is required."""
        text = self.values.get(key, (0, ""))[1] or default
        if text is None:
            cause = f'"{key}:" is missing or empty, so the file is cut off or incomplete.'
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, self.place(key))
        if len(text) > limits.NOTE_LENGTH:
            limits.check(len(text), limits.NOTE_LENGTH, f'characters after "{key}:"', self.place(key))
        if key in self._contradicted:
            self.warn(key, f"counts, and not the other value on line {self._contradicted[key]}")
        return text

    def remark(self, key: str) -> str:
        """Return a value that no figure rests on, unchecked: a picture is far longer than any other."""
        return self.values.get(key, (0, ""))[1]

    def whole(self, key: str, default: str | None = None) -> int:
        """Read the whole number that ends a key's line: a patchwork armor line has its type first."""
        return numbers.read_whole(self.text(key, default).rpartition(":")[2].strip(), key, self.place(key))


def _is_slot(line: str, key: str, line_before: str) -> bool:
    """Tell whether a line with a colon, among a location's lines, is a slot."""
    if ":size:" in line.lower():
        return True
    if key in KEYS or key.endswith(("armor", "structure")):
        return False
    return bool(line_before or equipment.find(line))
