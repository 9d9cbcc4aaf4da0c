"""How one side's cards and counters are told from the other sides'."""

import re
from typing import NamedTuple

# The parts of `counters/band.svg`, which differ in black ink.
PATTERNS = ("solid", "striped", "dotted", "chequered", "toothed", "lined", "crossed", "plain")
# Sides that name no colour take the first of these that is free.
NAMED_COLORS = {
    "blue": "#0b5a8c",
    "red": "#b3261e",
    "green": "#2e6b1f",
    "orange": "#d9660b",
    "purple": "#6b2d91",
    "teal": "#0c6660",
    "brown": "#6e4218",
    "black": "#16181d",
    "grey": "#6b7280",
    "gray": "#6b7280",
    "yellow": "#f2c200",
    "gold": "#c99700",
    "pink": "#d6488f",
}
_HEX_COLOR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


class SideStyle(NamedTuple):
    """A side's name, and the pattern and the colour of its band."""

    name: str
    pattern: str
    color: str

    def in_black(self) -> "SideStyle":
        """Give the style for black ink, in which a light colour would vanish."""
        return self._replace(color=NAMED_COLORS["black"])


def read_color(text: str) -> str:
    """Give a colour's name or its hex digits as `#rrggbb`, or "" if the text is neither."""
    text = text.strip().lower()
    if found := _HEX_COLOR.fullmatch(text):
        digits = found[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return NAMED_COLORS.get(text, "")
