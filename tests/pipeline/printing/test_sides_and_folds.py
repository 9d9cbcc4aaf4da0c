import re
from pathlib import Path

import pypdfium2
import pytest

from generator.model.resources import DESIGNS
from generator.render.marks import MM
from tests.support.cards import pdf_pages

REEVE = "Reeve RVE-4M"
FLIGHT = "{squadron: %s, fighters: [Petrel PTL-3, Petrel PTL-3]}"


def roster(name, units, more=""):
    path = Path(f"{name}.yaml")
    path.write_text(f"kind: roster\nname: {name}\n{more}\nunits: [{', '.join(units)}]", encoding="utf-8")
    return path


def colors_on(file, page):
    picture = pypdfium2.PdfDocument(file)[page].render(scale=2).to_pil().convert("RGB")
    return {color for _, color in picture.getcolors(1 << 24)}


def corner_of(file, page, words):
    text = pypdfium2.PdfDocument(file)[page].get_textpage()
    return text.get_charbox(text.search(words).get_next()[0])[:2]


def test_each_card_names_its_side_and_carries_its_colour(cardwright):
    ours, theirs = roster("Rovers", [REEVE], "color: '#12ab34'"), roster("Raiders", [REEVE], "color: Yellow")
    assert cardwright("roster", ours, theirs, "--no-reference", "-o", "game.pdf").code == 0
    _, first, second = pdf_pages("game.pdf")
    assert ("ROVERS" in first, "RAIDERS" in first, "RAIDERS" in second) == (True, False, True)
    assert (0x12, 0xAB, 0x34) in colors_on("game.pdf", 1) - colors_on("game.pdf", 2)


def test_in_black_ink_a_light_band_still_shows_and_the_patterns_differ(cardwright):
    sides = roster("One", [REEVE], "color: yellow"), roster("Two", [REEVE], "color: yellow")
    cardwright("roster", *sides, "--no-reference", "--mono", "--paper", "card", "-o", "game.pdf")
    inked = []
    for page in list(pypdfium2.PdfDocument("game.pdf"))[1:]:
        band = page.render(scale=4).to_pil().convert("L").crop((800, 36, 1800, 50))
        inked.append(sum(band.histogram()[:128]) / (1000 * 14))
    assert inked[0] > 0.95
    assert 0.3 < inked[1] < 0.7


def test_a_lone_roster_has_a_band_only_if_it_names_a_colour(cardwright):
    cardwright("cards", roster("Plain", [REEVE]), "-o", "plain.pdf")
    cardwright("cards", roster("Ruddy", [REEVE], "color: red"), "-o", "ruddy.pdf")
    assert ("PLAIN" in pdf_pages("plain.pdf")[0], "RUDDY" in pdf_pages("ruddy.pdf")[0]) == (False, True)


@pytest.mark.parametrize(("typed", "remedy"), [("#b3261e", "in quotes"), ("puce", "such as red")])
def test_a_colour_that_cannot_be_read_is_said_and_the_cards_print(cardwright, typed, remedy):
    result = cardwright("cards", roster("Rovers", [REEVE], f"color: {typed}"), "-o", "a.pdf")
    assert remedy in result.err
    assert "Reeve" in pdf_pages("a.pdf")[0]


def test_a_colour_is_saved_as_it_was_typed(cardwright):
    cardwright("roster", roster("Rovers", [REEVE], "color: Red"), "--embed", "-o", "saved.yaml")
    assert "color: Red" in Path("saved.yaml").read_text(encoding="utf-8")


def test_the_second_sides_counters_and_sheets_start_at_eleven(cardwright):
    sides = roster("One", [FLIGHT % "Gull", FLIGHT % "Tern"]), roster("Two", [FLIGHT % "Skua"])
    cardwright("counters", *sides, "-o", "counters.pdf")
    cardwright("roster", *sides, "--no-reference", "-o", "game.pdf")
    numbered = re.findall(r"(\d+)\s+(Gull|Tern|Skua)", pdf_pages("counters.pdf")[0])
    assert set(numbered) == {("1", "Gull"), ("2", "Tern"), ("11", "Skua")}
    assert re.search(r"\b11\s+Skua", pdf_pages("game.pdf")[0])


def test_no_two_sides_have_a_salvo_of_one_number(cardwright):
    cruiser = str(DESIGNS / "space" / "tribune-cruiser.yaml")
    cardwright("counters", roster("One", [cruiser]), roster("Two", [cruiser]), "-o", "counters.pdf")
    assert re.findall(r"\bS(\d+)\b", " ".join(pdf_pages("counters.pdf"))) == list("12345678")


def test_since_knows_each_side_though_they_come_in_another_order(cardwright):
    sides = roster("One", [REEVE, FLIGHT % "Gull"]), roster("Two", [FLIGHT % "Skua"])
    result = cardwright("roster", *sides, "--since", sides[1], "--since", sides[0], "-o", "game.pdf")
    assert "0 cards" in result.out


@pytest.mark.parametrize(("size", "pages"), [("full", 2), ("compact", 1)])
def test_a_folded_card_has_its_back_below_it_on_the_same_page(cardwright, size, pages):
    cardwright("cards", REEVE, "--backs", "--size", size, "-o", "duplex.pdf")
    cardwright("cards", REEVE, REEVE, "--fold", "--size", size, "-o", "folded.pdf")
    folded = pdf_pages("folded.pdf")
    assert len(folded) == pages
    assert set(" ".join(pdf_pages("duplex.pdf")).split()) == set(folded[0].split())
    assert b"DuplexFlipLongEdge" in Path("duplex.pdf").read_bytes()
    assert b"Duplex" not in Path("folded.pdf").read_bytes()


def test_the_offset_moves_the_backs_and_not_the_fronts(cardwright):
    cardwright("cards", REEVE, "--backs", "-o", "usual.pdf")
    cardwright("cards", REEVE, "--backs", "--back-offset", "1.5mm, -2", "-o", "moved.pdf")
    assert corner_of("moved.pdf", 0, "Reeve") == corner_of("usual.pdf", 0, "Reeve")
    x, y = corner_of("usual.pdf", 1, "Reeve")
    # A PDF's y runs up.
    assert corner_of("moved.pdf", 1, "Reeve") == pytest.approx((x + 1.5 * MM, y + 2 * MM), abs=0.02)


def test_the_offset_leaves_a_sheets_back_within_its_margins(cardwright):
    cardwright("cards", "Tribune Light Cruiser", "--backs", "-o", "usual.pdf")
    cardwright("cards", "Tribune Light Cruiser", "--backs", "--back-offset", "3,3", "-o", "moved.pdf")
    assert corner_of("moved.pdf", 1, "Tribune") == corner_of("usual.pdf", 1, "Tribune")


@pytest.mark.parametrize("options", [("1,5,2", "--backs"), ("0,11", "--backs"), ("1,1",), ("1,1", "--fold")])
def test_an_offset_that_is_unclear_or_would_do_nothing_is_refused(cardwright, options):
    assert cardwright("cards", REEVE, "--back-offset", *options, "-o", "a.pdf").code
    assert not Path("a.pdf").exists()
