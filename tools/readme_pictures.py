"""Redraw the README's pictures from the bundled samples.

uv run tools/readme_pictures.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GAP = 16
BORDER = "#aab1bd"


def pages(*arguments: str, dpi: int) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "pages.pdf"
        subprocess.run([sys.executable, "-m", "generator", *arguments, "-o", str(pdf)], check=True)
        with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
            return [ImageOps.expand(page.render(scale=dpi / 72).to_pil(), 1, BORDER) for page in document]


def save_side_by_side(images: list[Image.Image], name: str) -> None:
    step = max(image.width for image in images) + GAP
    strip = Image.new("RGB", (step * len(images) - GAP, max(image.height for image in images)), "white")
    for index, image in enumerate(images):
        strip.paste(image, (index * step, 0))
    strip.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    cards = pages("cards", "Castellan CSN-9A", "Lantern Class Cruiser", "--paper", "card", dpi=130)
    save_side_by_side(cards, "cards.png")
    pack = pages("roster", "campaign", "--no-reference", dpi=72)
    summary, mechs, *_, squadron, _dropship, warship = pack
    save_side_by_side([summary, mechs, squadron, warship], "pack.png")


if __name__ == "__main__":
    main()
