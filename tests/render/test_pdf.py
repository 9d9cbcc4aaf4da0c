"""Imposition and the PDF itself."""

import re
import zlib
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfbase import pdfdoc

from generator.pipeline.printing.renderer import PRINT_DPI
from generator.render.marks import MM, Box, Card, Text
from generator.render.output.imposition import impose
from generator.render.output.pdf import draw_pdf
from generator.render.output.png import draw_pngs
from generator.render.text import fonts
from tests.support.cards import LAYOUT, pdf_pages

COLORS = LAYOUT.theme.colors | {"accent": "#0b5a8c"}
PAPERS = LAYOUT.theme.papers


def card(text="Heron", size="card", **fields):
    width, height, _ = LAYOUT.theme.sizes[size]
    marks = [Box(20, 20, 50, 50, "tint", "accent"), Text(30, 40, text, 12, True, "accent")]
    return Card(width, height, marks, COLORS, size == "sheet", **fields)


def printed(cards, paper="letter", mono=False):
    return draw_pdf(impose(cards, PAPERS.get(paper)), "Test", mono)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_two_cards_share_a_page_at_true_size_with_a_guide_along_every_cut(paper):
    page, last = impose([card()] * 3, PAPERS[paper])
    assert (len(page.cards), len(last.cards)) == (2, 1)
    upright = sorted(guide.x1 for guide in page.guides if guide.x1 == guide.x2)
    level = sorted(guide.y1 for guide in page.guides if guide.y1 == guide.y2)
    assert upright[1] - upright[0] == pytest.approx(7 * 72)
    assert [level[1] - level[0], level[2] - level[1]] == pytest.approx([5 * 72] * 2)
    for guide in page.guides:
        assert max(guide.x2 - guide.x1, guide.y2 - guide.y1) > 7 * 72
        assert min(guide.x1, guide.y1, page.width - guide.x2, page.height - guide.y2) >= 6 * MM


def test_a_sheet_has_its_own_page_and_order_is_kept():
    cards = [card("one"), card("two", "sheet"), card("three"), card("four", new_page=True)]
    assert pdf_pages(printed(cards)) == pdf_pages(printed(cards, "a4")) == ["one", "two", "three", "four"]


def test_card_paper_is_the_size_of_the_card():
    with pypdfium2.PdfDocument(printed([card()], "card")) as document:
        assert document[0].get_size() == (7 * 72, 5 * 72)


@pytest.mark.parametrize("text", ["Łódź – Зверь 武士", '<b>Tom & "Jerry"</b> {{ 7*7 }}', r") Tj \ (x"])
def test_text_survives_into_the_pdf(text):
    assert pdf_pages(printed([card(text)])) == [text]


def test_bookmarks_follow_forces_and_units():
    paths = [("Wing", "Red", "Heron"), ("Wing", "Red", "Heron"), ("Wing", "Blue", "Skua"), ("Stray",)]
    with pypdfium2.PdfDocument(printed([card(bookmark=path) for path in paths])) as document:
        outline = [(entry.level, entry.get_title()) for entry in document.get_toc()]
    assert outline == [
        (0, "Wing"),
        (1, "Red"),
        (2, "Heron"),
        (2, "Heron"),
        (1, "Blue"),
        (2, "Skua"),
        (0, "Stray"),
    ]


def test_mono_uses_black_ink_only():
    def colored(pdf):
        streams = (
            zlib.decompressobj().decompress(data)
            for data in re.findall(rb"stream\n(x.*?)endstream", pdf, re.S)
        )
        return any(b" rg" in stream for stream in streams if b"BT" in stream and b"Tj" in stream)

    assert colored(printed([card()]))
    assert not colored(printed([card()], mono=True))


def test_the_same_cards_give_the_same_bytes_and_no_cards_give_no_file():
    assert printed([card("Зверь")]) == printed([card("Зверь")])
    assert printed([]) is None


def test_a_png_is_at_print_resolution_on_pure_white():
    (png,) = draw_pngs(printed([card()], "card"), PRINT_DPI)
    image = Image.open(BytesIO(png)).convert("RGB")
    assert image.size == (7 * 300, 5 * 300)
    assert image.getpixel((1000, 1000)) == (255, 255, 255)


@pytest.mark.parametrize("attribute", ["XObjects", "Contents"])
def test_no_file_is_written_if_reportlab_passes_over_what_we_set(cardwright, monkeypatch, attribute):
    check_format = pdfdoc.PDFPage.check_format

    def forget(page, document):
        setattr(page, attribute, None)
        page.stream = page.stream or " "
        check_format(page, document)

    monkeypatch.setattr(pdfdoc.PDFPage, "check_format", forget)
    code, _, err = cardwright("cards", *["Reeve RVE-4M"] * 3, "-o", "x.pdf")
    assert (code, "ReportLab" in err, Path("x.pdf").exists()) == (1, True, False)


@pytest.mark.parametrize(("whole", "extract"), fonts.LATIN_EXTRACTS.items())
def test_a_latin_extract_has_ascii_and_the_widths_of_its_whole_font(whole, extract):
    widths = fonts.load_widths(extract)
    assert widths.keys() >= set(range(32, 127))
    assert all(widths.get(code, width) == width for code, width in fonts.load_widths(whole).items())
