"""Makes PNG images of cards from their PDF, so that the two cannot differ."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pypdfium2
from PIL import Image

from generator.render.output.signature import sign

PALETTE_SIZE = 256
NEARLY_WHITE = 252
# Type and lines in a few inks have fewer colours than this. A photograph has more.
MOST_FLAT_COLORS = 8192
# Of the colours that differ by less than this in each level, a palette holds only the commonest.
ALIKE_LEVELS = 8
# Pillow rounds each level down to a multiple of this before it looks for the nearest in a palette.
MATCHING_STEP = 4

Color = tuple[int, ...]
# Pillow would ask the system for each page's memory afresh, which takes a tenth of the time.
Image.core.set_blocks_max(2)  # type: ignore[attr-defined]


def draw_pngs(pdf: bytes, dpi: int, mono: bool = False) -> Iterator[bytes]:
    """Yield each page of a PDF as a PNG."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            out = BytesIO()
            image = page.render(scale=dpi / 72, grayscale=mono, rev_byteorder=True).to_pil()
            (image if mono else _reduce_to_palette(image)).save(out, "PNG", dpi=(dpi, dpi), compress_level=2)
            yield sign(out.getvalue())


def _reduce_to_palette(image: Image.Image) -> Image.Image:
    """Reduce an image to 256 colours, which halves both the time and the size of its file."""
    # Every second pixel of every second row meets even the finest line.
    sample = image.resize((image.width // 2 or 1, image.height // 2 or 1), Image.Resampling.NEAREST)
    counted: Any = sample.getcolors(MOST_FLAT_COLORS)
    if counted is None:
        return _reduce_by_averaging(image)
    levels = [level for color in _choose_palette(counted) for level in color]
    matching = Image.new("P", (1, 1))
    matching.putpalette([level - level % MATCHING_STEP for level in levels])
    reduced = image.quantize(palette=matching, dither=Image.Dither.NONE)
    reduced.putpalette(levels)
    return reduced


def _choose_palette(counted: list[tuple[int, Color]]) -> list[Color]:
    """Choose a palette in which the paper and the inks keep their exact colours."""
    chosen: dict[Color, Color] = {}
    for _, color in sorted(counted, reverse=True):
        red, green, blue = color
        chosen.setdefault((red // ALIKE_LEVELS, green // ALIKE_LEVELS, blue // ALIKE_LEVELS), color)
        if len(chosen) == PALETTE_SIZE:
            break
    return list(chosen.values())


def _reduce_by_averaging(image: Image.Image) -> Image.Image:
    """Reduce an image to 256 averaged colours. This suits a photograph, but takes twice as long."""
    reduced = image.quantize(PALETTE_SIZE, Image.Quantize.FASTOCTREE)
    # Averaging leaves the paper a shade off white, which a printer would spend ink on.
    reduced.putpalette([255 if level >= NEARLY_WHITE else level for level in reduced.getpalette() or ()])
    return reduced
