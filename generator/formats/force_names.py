"""Telling a force's heading from a design, in a list or a sheet, and which forces a unit stands under."""

import re
from collections.abc import Sequence

from generator.formats.forces import ForceKey

# From the largest formation down.
FORMATIONS = (
    "regiment|galaxy|fleet|battlefleet|force",
    "battalion|cluster|wing",
    "company|trinary|binary|squadron|group",
    "lance|star|flight|level ii|reserves?",
)
MOST_WORDS = 5
# The formation's word comes last, as in "Fire Lance", or before one more, as in "Lance Alpha".
_NAMES = [
    re.compile(
        rf"(?:.* )?(?:{words})(?: #?\d{{1,3}}| [a-z]| [ivx]+)?|(?:{words}) (?:[a-z]+|[\"“].*)", re.IGNORECASE
    )
    for words in FORMATIONS
]
# "Star Adder" and "Wing Wraith" are designs.
_DESIGN_START = re.compile(
    r"(?:star|wing|force|fleet) (?!alpha|bravo|beta|charlie|gamma|delta|one|two|three)\w{4}", re.IGNORECASE
)
_MODEL = re.compile(
    r"\b[A-Za-z][A-Za-z\d]{0,4}-\w{0,3}\d|\b[A-Za-z]{1,4}\d{1,3}-\w|\b[A-Z]{2,4}-[A-Z]{1,3}\b| Prime\b"
)
# No pilot is called so, and a note has no such capitals. "Carrier" alone is a surname.
_MACHINE = re.compile(
    r"^(?=[A-Z])[^()\"“]*?(?:(?<= )(?:Tank|Hovertank|Hovercraft|Vehicle|APC|VTOL|Gunship"
    r"|Helicopter|Transport|Truck|Fighter|Platoon|Infantry|Battle Armou?r)"
    r"|(?:[LSM]RM|Weapons?|Missile|Personnel) Carrier)(?: [(\[].*)?$"
)


def is_machine_name(text: str) -> bool:
    """Tell whether text ends as only a design's name does, such as `Demolisher Heavy Tank`."""
    return bool(_MACHINE.search(text))


def has_model(text: str) -> bool:
    """Tell whether text has what looks like a design's model, such as `AS7-D`."""
    return bool(_MODEL.search(text))


def find_force_rank(name: str) -> int | None:
    """Give the size of the formation that a name speaks of, if any. The largest is 0."""
    name = name.partition(" (")[0]
    if name.count(" ") >= MOST_WORDS:
        return None
    for rank in reversed(range(len(_NAMES))):
        if _NAMES[rank].fullmatch(name) and not (name.count(" ") == 1 and _DESIGN_START.match(name)):
            return rank
    return None


def is_force_name(name: str) -> bool:
    """Tell whether a name is a formation's, such as `Fire Lance` or `Company B`."""
    return find_force_rank(name) is not None


class HeadingStack:
    """The forces whose headings stand over the current line, from the largest down."""

    def __init__(self) -> None:
        self._open: list[tuple[int, str]] = []

    @property
    def names(self) -> list[str]:
        """The forces' names, from the top down."""
        return [name for _, name in self._open]

    def add_heading(self, name: str, *, follows_heading: bool) -> None:
        """Start a force, within any larger one that is open."""
        rank = find_force_rank(name)
        if rank is None:
            # It lies within a heading right above it, and otherwise beside the last.
            rank = self._open[-1][0] + follows_heading if self._open else len(FORMATIONS) - 1
        elif follows_heading and self._open[-1][0] >= rank and not is_force_name(self._open[-1][1]):
            self._open[-1] = (-1, self._open[-1][1])
        self._open = [*(item for item in self._open if item[0] < rank), (rank, name)]


class RepeatedForces:
    """Numbers the forces of a list or a table, so that a repeated heading starts another of that name."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, ...], int] = {}
        self._follows_heading = False

    def note_heading(self) -> None:
        """Record that a line names only a force."""
        self._follows_heading = True

    def keys_of(self, names: Sequence[str]) -> list[ForceKey]:
        """Give the keys of the next unit's forces, which have these names from the top down."""
        path = tuple(names)
        self._numbers[path] = self._numbers[path] + self._follows_heading if path in self._numbers else 0
        self._follows_heading = False
        numbers = (self._numbers.get(path[:depth], 0) for depth in range(1, len(path) + 1))
        return [ForceKey(name, str(number or "")) for name, number in zip(path, numbers, strict=True)]
