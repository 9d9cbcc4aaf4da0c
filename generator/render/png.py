"""A card as a picture, made from its PDF so that the two cannot differ."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

PRINT_DPI = 300


def page_images(pdf: bytes, dpi: int = PRINT_DPI, mono: bool = False) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            out = BytesIO()
            image = page.render(scale=dpi / 72, grayscale=mono, rev_byteorder=True).to_pil()
            image.save(out, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield out.getvalue()
