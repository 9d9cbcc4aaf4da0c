"""Measures and wraps text in the bundled fonts."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.resources import TEMPLATES

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD, FALLBACK = "RobotoCondensed-Regular", "RobotoCondensed-Bold", "DroidSansFallbackFull"
# The fallback font lacks the Hangul syllables.
KOREAN, HANGUL = "DroidSansHangul", range(0xAC00, 0xD7A4)
# The part of each main font that nearly all text needs. Loading the whole takes a thirtieth of a card's time.
LATIN_EXTRACTS = {font: f"Latin-{font}" for font in (REGULAR, BOLD)}
SMALLEST_SIZE = 6.0
CAP_HEIGHT = 0.711
LEADING = 1.16
REPLACEMENT = "?"


def get_font_path(font: str) -> Path:
    """Give the path of a bundled font."""
    return TEMPLATES / "fonts" / f"{font}.ttf"


@cache
def load_font(font: str) -> "TTFont":
    """Load a bundled font and register it with ReportLab."""
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    # Each ASCII character is then its own code in every PDF.
    loaded = TTFont(font, str(get_font_path(font)), asciiReadable=True)
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def load_widths(font: str) -> dict[int, float]:
    """Map each code point of a font to its width, in thousandths of the size."""
    widths: dict[int, float] = load_font(font).face.charWidths
    return widths


def find_missing(text: str) -> set[str]:
    """Find the characters that no font has."""
    unusual = set(text) - _list_characters(LATIN_EXTRACTS[REGULAR])
    return {c for c in unusual if ord(c) not in load_widths(_choose_font(c, REGULAR))}


def prefer_extract(font: str, text: str) -> str:
    """Give the Latin extract of a font if that has all of this text, or else the font itself."""
    extract = LATIN_EXTRACTS.get(font)
    return extract if extract and (text.isascii() or _list_characters(extract).issuperset(text)) else font


@cache
def _list_characters(font: str) -> frozenset[str]:
    # ReportLab takes the mark that ends a font's table of characters for one of them.
    return frozenset(map(chr, load_widths(font))) - {"\uffff"}


def _choose_font(character: str, main: str) -> str:
    if ord(character) in load_widths(main):
        return main
    return KOREAN if ord(character) in HANGUL else FALLBACK


@lru_cache(maxsize=8192)
def split_by_font(text: str, bold: bool) -> tuple[tuple[str, str], ...]:
    """Split text into (font, characters). A further font loads only if a character needs it."""
    main = BOLD if bold else REGULAR
    if prefer_extract(main, text) != main:
        return ((main, text),)
    printable = text.translate(dict.fromkeys(map(ord, find_missing(text)), REPLACEMENT))
    by_font = groupby(printable, lambda character: _choose_font(character, main))
    return tuple((font, "".join(characters)) for font, characters in by_font)


@lru_cache(maxsize=32768)
def width(text: str, bold: bool = False) -> float:
    """Measure text at a size of one point."""
    thousandths = 0.0
    for font, part in split_by_font(text, bold):
        widths = load_widths(prefer_extract(font, part))
        for character in part:
            thousandths += widths.get(ord(character), 0)
    return thousandths / 1000


def fit_size(text: str, bold: bool, size: float, room: float, smallest: float = SMALLEST_SIZE) -> float:
    """Find the largest size up to `size` at which text fits on one line, or else `smallest`."""
    return max(min(size, room / (width(text, bold) or 1)), smallest)


def wrap(text: str, bold: bool, size: float, room: float, indent: float = 0) -> list[str]:
    """Break text into lines at spaces, or inside a word that is too wide. `indent` shortens the first."""
    limit = room / size + 1e-6
    if width(text, bold) + indent / size <= limit:
        return [text]
    lines, line, used = [], "", indent / size
    space = width(" ", bold)
    for word in _split_words(text, bold, limit):
        needed = width(word, bold) + (space if line else 0)
        if used and used + needed > limit:
            lines.append(line)
            line, used = word, width(word, bold)
        else:
            line = f"{line} {word}" if line else word
            used += needed
    return [*lines, line]


def _split_words(text: str, bold: bool, limit: float) -> Iterator[str]:
    """Yield the words of a text, cutting any that is wider than `limit` into pieces."""
    for word in text.split(" "):
        start, used = 0, 0.0
        if width(word, bold) > limit:
            for index, character in enumerate(word):
                used += width(character, bold)
                if used > limit and index > start:
                    yield word[start:index]
                    start, used = index, width(character, bold)
        yield word[start:]
