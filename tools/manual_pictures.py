"""Retake the pictures of the README and the manual, from the samples. It needs Chromium on PATH.

uv run --group browser python -m tools.manual_pictures
"""

import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from tests.support.browser import chromium, settle
from tests.support.server import serving

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GAP = 16
BORDER = "#aab1bd"
COLOURS = 128
# The card fills the picture's width, above its labels.
KEY_STYLE = """
.key h1 { display: none }
.key, .key-card, .key-sheet { margin-top: 0 }
.key-card > svg, .key-sheet > svg { width: 100%; height: auto; border: 0 }
.halves { columns: 2; font-size: 14px }
"""


def run_cardwright(*arguments: str, output: Path) -> Path:
    subprocess.run([sys.executable, "-m", "generator", *arguments, "-o", str(output)], check=True)
    return output


def print_pages(*arguments: str, dpi: int, folder: Path) -> list[Image.Image]:
    pdf = run_cardwright(*arguments, output=folder / "pages.pdf")
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        return [page.render(scale=dpi / 72).to_pil() for page in document]


def photograph(page, **options) -> Image.Image:
    return Image.open(BytesIO(page.screenshot(**options)))


def photograph_key(browser, ruleset: str, parts: str, folder: Path) -> Image.Image:
    """Photograph these parts of the key that ends a reference sheet, and nothing else of the sheet."""
    page = browser.new_page(viewport={"width": 900, "height": 100}, device_scale_factor=1.25)
    page.goto(run_cardwright("reference", ruleset, output=folder / f"{ruleset}.html").as_uri())
    page.locator(parts).evaluate_all("parts => document.body.replaceChildren(...parts)")
    page.add_style_tag(content=KEY_STYLE)
    settle(page)
    return photograph(page, full_page=True)


def photograph_roster(browser, address: str) -> Image.Image:
    page = browser.new_page(viewport={"width": 1300, "height": 850})
    page.goto(f"{address}roster")
    page.get_by_role("button", name="Try the sample campaign").click()
    page.locator("#list").get_by_role("button", name="Aurochs").click()
    settle(page)
    page.locator("#list").evaluate("list => list.scrollIntoView()")
    page.mouse.move(0, 0)
    return photograph(page)


def photograph_play_screen(browser, address: str, height: int) -> Image.Image:
    """Photograph a phone on which the open roster's Castellan has just taken a hit."""
    phone = {"width": 390, "height": 760}
    page = browser.new_page(viewport=phone, device_scale_factor=height / phone["height"])
    page.goto(f"{address}play")
    for name in ("Castellan", "Torso"):
        page.get_by_role("button", name=name).first.click()
    for name in ("7", "Done"):
        page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_load_state("networkidle")
    return photograph(page, animations="disabled")


def save_side_by_side(name: str, *images: Image.Image) -> None:
    framed = [ImageOps.expand(image.convert("RGB"), 1, BORDER) for image in images]
    width = sum(image.width + GAP for image in framed) - GAP
    strip = Image.new("RGB", (width, max(image.height for image in framed)), "white")
    left = 0
    for image in framed:
        strip.paste(image, (left, 0))
        left += image.width + GAP
    strip.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name, serving(Path(name)) as address, chromium() as browser:
        folder = Path(name)
        save_side_by_side("web.png", photograph_roster(browser, address))

        (card,) = print_pages("cards", "Castellan CSN-9A", "--paper", "card", dpi=140, folder=folder)
        save_side_by_side("cards.png", card, photograph_play_screen(browser, address, card.height))

        summary, *_, squadron, _dropship, warship = print_pages(
            "roster", "campaign", "--no-reference", dpi=60, folder=folder
        )
        gothic, *_ = print_pages(
            "cards", "Lantern Class Cruiser", "Rookery Class Carrier", dpi=60, folder=folder
        )
        save_side_by_side("pack.png", summary, squadron, warship, gothic)

        card_key = ":nth-match(.key, 1)"
        sheet_key = ":nth-match(.key-sheet, 1), :nth-match(.key, 1)"
        save_side_by_side("card-key.png", photograph_key(browser, "override", card_key, folder))
        save_side_by_side("sheet-key.png", photograph_key(browser, "override-space", sheet_key, folder))


if __name__ == "__main__":
    main()
