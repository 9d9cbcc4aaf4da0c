"""Loads a bundled TrueType font for ReportLab, reading its three large tables in bulk.

ReportLab reads them one number at a time, which takes a twentieth of the time of a whole card.
The layouts are those of the OpenType specification's `cmap`, `hmtx` and `loca` tables.
"""

from struct import iter_unpack, unpack_from
from weakref import WeakKeyDictionary

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTEncoding, TTFont, TTFontFace, TTFontFile

# The platform and encoding of a character map.
ALL_OF_UNICODE, BASIC_PLANE = (3, 10), (3, 1)
SPACE, NO_BREAK_SPACE = 0x20, 0xA0


class BundledFont(TTFont):
    """ReportLab's font, with a face that is quick to load."""

    def __init__(self, name: str, path: str) -> None:
        # TTFont's own constructor sets the same fields, but cannot be given a face.
        self.fontName = name
        self.face = _Face(path)
        self.encoding = TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable = rl_config.ttfAsciiReadable
        self.shapable = False


class _Face(TTFontFace):
    """A font file, with the glyph, the width and the outline's position of each character."""

    def __init__(self, path: str) -> None:
        pdfmetrics.TypeFace.__init__(self, None)
        TTFontFile.__init__(self, path, charInfo=0)
        self.charToGlyph = _read_character_map(self._read_table("cmap"))
        if SPACE in self.charToGlyph:
            self.charToGlyph[NO_BREAK_SPACE] = self.charToGlyph[SPACE]
        widths = self._read_metrics()
        self.defaultWidth = widths[0]
        self.charWidths = {code: widths[glyph] for code, glyph in self.charToGlyph.items()}
        # Every bundled font has offsets of the long sort.
        self.glyphPos = unpack_from(f">{self.numGlyphs + 1}L", self._read_table("loca"))

    def _read_metrics(self) -> list[float]:
        """Read `hmetrics`, and return each glyph's width in thousandths of the type's size."""
        table, scale = self._read_table("hmtx"), 1000 / self.unitsPerEm
        (count,) = unpack_from(">H", self._read_table("hhea"), 34)
        self.hmetrics = list(iter_unpack(">HH", table[: 4 * count]))
        widths = [width * scale for width, _ in self.hmetrics]
        # The remaining glyphs have only a left bearing, and share the last width. ReportLab stores it scaled.
        bearings = unpack_from(f">{self.numGlyphs - count}H", table, 4 * count)
        self.hmetrics += [(widths[-1], bearing) for bearing in bearings]
        return widths + widths[-1:] * len(bearings)

    def _read_table(self, tag: str) -> bytes:
        return bytes(self.get_table(tag))  # type: ignore[no-untyped-call]


def _read_character_map(table: bytes) -> dict[int, int]:
    """Map each code point to its glyph, by the fullest of a font's maps."""
    (count,) = unpack_from(">H", table, 2)
    records = iter_unpack(">HHL", table[4 : 4 + 8 * count])
    offsets = {(platform, encoding): offset for platform, encoding, offset in records}
    if ALL_OF_UNICODE in offsets:
        return _read_format_12(table[offsets[ALL_OF_UNICODE] :])
    return _read_format_4(table[offsets[BASIC_PLANE] :])


def _read_format_12(table: bytes) -> dict[int, int]:
    """Read ranges of code points, each with its first glyph."""
    (count,) = unpack_from(">L", table, 12)
    glyphs: dict[int, int] = {}
    for first, last, glyph in iter_unpack(">LLL", table[16 : 16 + 12 * count]):
        glyphs.update(zip(range(first, last + 1), range(glyph, glyph + last + 1 - first), strict=True))
    return glyphs


def _read_format_4(table: bytes) -> dict[int, int]:
    """Read ranges of code points, each with a number to add. No bundled font lists its glyphs one by one."""
    count = unpack_from(">H", table, 6)[0] // 2
    lasts = unpack_from(f">{count}H", table, 14)
    firsts = unpack_from(f">{count}H", table, 16 + 2 * count)
    deltas = unpack_from(f">{count}H", table, 16 + 4 * count)
    glyphs: dict[int, int] = {}
    for first, last, delta in zip(firsts, lasts, deltas, strict=True):
        glyphs |= {code: (code + delta) & 0xFFFF for code in range(first, last + 1)}
    return glyphs
