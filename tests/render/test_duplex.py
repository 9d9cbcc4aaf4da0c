"""Backs over their fronts, the grid, and files for a print shop, measured in the PDF."""

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps

from generator.pipeline.printing.options import PrintOptions
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.report import Report
from generator.render.layout.cards import Layout
from generator.render.marks import MM, Box, Card
from tests.support.cards import LAYOUT, pdf_pages, text_of
from tests.support.paths import DESIGNS

PIXELS_A_MM = 10
INKS = ("#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ff00ff")
TANK = DESIGNS / "ground" / "redoubt-tank.yaml"
SHIP = DESIGNS / "space" / "wayfarer-jumpship.yaml"


def two_sided(size, ink):
    """A card whose top half is inked on both sides, so that a back which is upside down is found out."""
    width, height, _ = LAYOUT.theme.sizes[size]
    face = Card(width, height, [Box(0, 0, width, height / 2, ink)], LAYOUT.theme.colors, size == "sheet")
    return face._replace(back=face)


def inked_area(page, ink):
    difference = ImageChops.difference(page, Image.new("RGB", page.size, ink)).convert("L")
    return difference.point(lambda level: level == 0).getbbox()


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", ["card", "compact"])
def test_each_back_lies_over_its_front_after_a_flip_on_the_long_edge(paper, size):
    sizes = [size, "sheet", size, size, size]
    cards = [two_sided(each, ink) for each, ink in zip(sizes, INKS, strict=True)]
    pdf = CardRenderer(Report(), PrintOptions(paper, backs=True), LAYOUT).pdf(cards, "")
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [page.render(scale=PIXELS_A_MM / MM).to_pil().convert("RGB") for page in document]
    compared = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        seen_through = ImageOps.mirror(back) if back.height > back.width else ImageOps.flip(back)
        for ink in INKS:
            if area := inked_area(front, ink):
                assert inked_area(seen_through, ink) == pytest.approx(area, abs=0.2 * PIXELS_A_MM)
                compared.append(ink)
    assert compared == list(INKS)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_four_compact_cards_share_a_page_with_a_guide_along_every_cut(paper):
    renderer = CardRenderer(Report(), PrintOptions(paper), LAYOUT)
    page, last = renderer.fronts([two_sided("compact", INKS[0])] * 5)
    assert (len(page.cards), len(page.guides), len(last.cards), len(last.guides)) == (4, 6, 1, 4)
    for guide in page.guides:
        assert min(guide.x1, guide.y1, page.width - guide.x2, page.height - guide.y2) >= 6 * MM


def test_backs_that_outnumber_the_fronts_make_further_cards(tmp_path):
    (tmp_path / "own.yaml").write_text("blocks: [{text: {says: front}}]")
    (tmp_path / "own-back.yaml").write_text(
        "blocks: [{each: '[1, 2, 3, 4]', blocks: [{text: {says: 'back {{ item }}'}}, {page_break: true}]}]"
    )
    cards = Layout(tmp_path).two_sided("own.yaml", {})
    sides = [(text_of([card]), card.back and text_of([card.back])) for card in cards]
    assert sides == [("front", "back 1"), ("back 2", "back 3"), ("back 4", None)]


def test_a_bleed_gives_trim_boxes_and_one_page_size_to_a_file(cardwright, tmp_path):
    result = cardwright("cards", SHIP, TANK, "--paper", "card", "--bleed", "-o", "shop.pdf")
    assert result.code == 0, result.err
    assert "Wayfarer" in pdf_pages(tmp_path / "shop-sheets.pdf")[0]
    with pypdfium2.PdfDocument(tmp_path / "shop.pdf") as document:
        (page,) = document
        assert page.get_size() == pytest.approx((7 * 72 + 6 * MM, 5 * 72 + 6 * MM))
        assert page.get_trimbox() == pytest.approx((3 * MM, 3 * MM, 7 * 72 + 3 * MM, 5 * 72 + 3 * MM))


def test_a_bleed_needs_a_page_for_each_card(cardwright):
    result = cardwright("cards", TANK, "--bleed")
    assert result.code != 0
    assert "Add --paper card" in result.err


def test_a_theme_adds_a_paper_and_a_size_and_keeps_ours(cardwright, tmp_path):
    (tmp_path / "own" / "override").mkdir(parents=True)
    (tmp_path / "own" / "theme.yaml").write_text(
        "papers: {a3: {width: 297mm, height: 420mm, margin: 7mm}}\n"
        "sizes: {poker: {width: 63mm, height: 88mm, margin: 4mm}}"
    )
    (tmp_path / "own/override/card-poker.yaml").write_text("blocks: [{text: {says: '{{ unit.title }}'}}]")
    result = cardwright(
        "cards", *[TANK] * 17, "--paper", "A3", "--size", "poker", "--templates", "own", "-o", "x.pdf"
    )
    assert result.code == 0, result.err
    # 406 mm holds 6 widths, and 283 mm 3 heights.
    assert [page.count("Redoubt") for page in pdf_pages(tmp_path / "x.pdf")] == [17]
