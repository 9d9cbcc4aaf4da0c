"""Colours written as `#rrggbb`, and what becomes of them in black ink."""

import re

from generator.model.errors import CardwrightError

HEX_COLOR = re.compile(r"#[0-9a-fA-F]{6}")
# Anything darker prints solid black, since type in a dark grey is dithered and hard to read.
DARKEST_GRAY = 0.45
# Anything lighter is a tint, which black ink leaves out.
LIGHTEST_GRAY = 0.75


def check_color(color: str) -> None:
    """Refuse what a template gives as a colour, if it is none."""
    if not HEX_COLOR.fullmatch(color):
        cause = f'A template asks for the colour "{color}".'
        raise CardwrightError(cause, "Use one from theme.yaml, or #rrggbb.")


def parse_rgb(color: str) -> tuple[float, float, float]:
    """Read a colour's red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(color[1:])
    return red / 255, green / 255, blue / 255


def to_gray_level(color: str) -> float:
    """Convert a colour to black ink, from 0 for black to 1 for white."""
    luminance = _measure_luminance(color)
    if luminance > LIGHTEST_GRAY:
        return 1
    return 0 if luminance < DARKEST_GRAY else luminance


def to_gray_hex(color: str) -> str:
    """Convert a colour to black ink, as `#rrggbb`."""
    level = round(to_gray_level(color) * 255)
    return f"#{level:02x}{level:02x}{level:02x}"


def darken_for_text(color: str) -> str:
    """Darken a light `#rrggbb` until type in it can be read on white. Any other colour is left as it is."""
    if not HEX_COLOR.fullmatch(color) or (luminance := _measure_luminance(color)) <= DARKEST_GRAY:
        return color
    return "#" + bytes(int(255 * level * DARKEST_GRAY / luminance) for level in parse_rgb(color)).hex()


def _measure_luminance(color: str) -> float:
    red, green, blue = parse_rgb(color)
    return 0.3 * red + 0.59 * green + 0.11 * blue
