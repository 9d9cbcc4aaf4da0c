"""A card as a picture, made from its PDF so that the two cannot differ."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL import Image

from generator.render.signature import sign

NEARLY_WHITE = 252


def page_images(pdf: bytes, dpi: int, mono: bool = False) -> Iterator[bytes]:
    """Yield each page of a PDF as a PNG."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            out = BytesIO()
            image = page.render(scale=dpi / 72, grayscale=mono, rev_byteorder=True).to_pil()
            (image if mono else _reduce_to_palette(image)).save(out, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield sign(out.getvalue())


def _reduce_to_palette(image: Image.Image) -> Image.Image:
    """Reduce an image to 256 colours, which halves both the time and the size of its file."""
    reduced = image.quantize(256, Image.Quantize.FASTOCTREE)
    # Averaging leaves the paper a shade off white, which a printer would spend ink on.
    reduced.putpalette([255 if level >= NEARLY_WHITE else level for level in reduced.getpalette() or ()])
    return reduced
