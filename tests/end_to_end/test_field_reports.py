"""Faults that people met with other record-sheet tools, tried here through the command and on the paper.

The rest are tested with the code that prevents them:

- Split and rear weapons counted twice, a tenth group lost: games/battletech/override/test_catalogue.py
- No sheet for a squadron: cli/test_squadron.py
- Saved damage not printed: games/battletech/formats/mul/test_state.py
- Pilots' names missing, memory on long jobs, one unit crashing a roster: cli/test_roster.py
- Only part of the queue printed: cli/test_cards.py
- Pips missing: render/test_layout.py
- Garbled dashes and other scripts: render/test_pdf.py
- LB-X, iATM and AR10 bays: games/battletech/space/test_bays.py
- Broadside heat missing, bays in tons: games/battletech/space/test_ship_catalogue.py
- Gothic sides merged, hit boxes, critical tables and upgrades: games/gothic/test_catalogues.py
"""

import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest

from generator.pipeline.library.names import open_library
from generator.pipeline.report import Report
from generator.render.marks import MM, Text
from generator.render.text import fonts
from tests.support.cards import cards_of, pdf_pages, text_of
from tests.support.design_files import mech, tank, write
from tests.support.megamek_files import BLK_FILES, FIGHTER, blk, mtf
from tests.support.units import catalogue_unit, profile_of, unit_at, unit_of

CARDS = Path("output/cards.pdf")
FILES = {f"{name}.blk": blk(blocks) for name, blocks in BLK_FILES.items()} | {"mech.mtf": mtf()}
LONG_NAME = "Exceedingly " * 7 + "Long Names"


def overprinted(card):
    """Pairs of texts whose letters, from the baseline to half the type's size, share some paper."""
    boxes = [
        (
            mark.text,
            mark.x,
            mark.x + fonts.width(mark.text, mark.bold) * mark.size,
            mark.baseline,
            mark.size / 2,
        )
        for mark in card.marks
        if isinstance(mark, Text) and mark.text.strip()
    ]
    assert all(
        left >= 0 and right <= card.width and 0 < low <= card.height for _, left, right, low, _ in boxes
    )
    return [
        (a[0], b[0])
        for a, b in combinations(boxes, 2)
        if min(a[2], b[2]) - max(a[1], b[1]) > 0.5 and min(a[3], b[3]) > max(a[3] - a[4], b[3] - b[4])
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tank("Odd", unit_type="Zeppelin"), '"Zeppelin", which is not known'),
        ("", "is empty"),
        (tank("Cut")[:200], "cut off"),
    ],
    ids=["unknown kind", "empty", "cut off"],
)
def test_a_bad_file_is_refused_by_name_and_cause_and_never_printed_as_a_tank(
    cardwright, tmp_path, text, cause
):
    write(tmp_path, {"bad.blk": text})
    result = cardwright("cards", "bad.blk")
    assert (result.code, CARDS.exists()) == (1, False)
    assert re.match(f"error: bad.blk.*{cause}", result.err)


def test_a_blk_and_an_mtf_of_one_name_give_two_files(cardwright, tmp_path):
    write(tmp_path, {"in/Tomcat C.blk": tank("Tomcat", "C"), "in/Tomcat C.mtf": mech("Tomcat", "C")})
    assert cardwright("cards", "in", "--split", "-o", "out").code == 0
    assert len({path.read_bytes() for path in Path("out").iterdir()}) == 2


@pytest.mark.parametrize(
    ("name", "plain", "prose"),
    [
        ("a.blk", blk(FIGHTER), "<overview>\nFast & <b>loud\n</overview>\n"),
        ("a.mtf", mtf(), "overview:Fast & loud\n"),
    ],
    ids=["blk", "mtf"],
)
def test_prose_and_a_licence_header_give_the_same_card(cardwright, tmp_path, name, plain, prose):
    header = "# Made-up Data (C) 2025 by A & B\n#\n# Licence: <https://example.org/terms>\n\n"
    printed = set()
    for text in (plain, plain + prose, header + plain):
        write(tmp_path, {name: text})
        assert cardwright("cards", name).code == 0
        printed.add(CARDS.read_bytes())
    assert len(printed) == 1


@pytest.mark.parametrize("name", FILES)
def test_without_a_pilot_the_skills_are_blank(name):
    text = text_of(cards_of(profile_of(unit_of(FILES[name], name))))
    # On a space sheet, the number of a turn's first step comes next.
    assert re.search(r"GUNNERY (?!\d)|GUNNERY 1 MOVE", text)


def test_a_94_character_name_overprints_nothing_on_any_kind_of_card():
    one_of_each = {entry.kind: entry for entry in open_library((), Report()).entries}
    for entry in one_of_each.values():
        unit = unit_at(Path(entry.file))
        cards = cards_of(profile_of(replace(unit, design=replace(unit.design, chassis=LONG_NAME))))
        assert LONG_NAME.lower() in text_of(cards).lower()
        assert [pair for card in cards for pair in overprinted(card)] == [], entry.kind


@pytest.mark.catalogue
@pytest.mark.parametrize("file", ["Poseidon PSD-V2.mtf", "McKenna Battleship (2652).blk"])
def test_long_lists_overprint_nothing(file):
    assert [pair for card in cards_of(profile_of(catalogue_unit(file))) for pair in overprinted(card)] == []


def test_letter_and_a4_have_the_same_text_at_the_same_size(cardwright):
    def printed(paper):
        assert cardwright("cards", "Petrel PTL-3", "--paper", paper).code == 0
        with pypdfium2.PdfDocument(CARDS) as pdf:
            left, bottom, right, top = zip(*map(pdf[0].get_textpage().get_charbox, range(300)), strict=True)
        return pdf_pages(CARDS), (max(right) - min(left), max(top) - min(bottom))

    words, size = printed("card")
    for paper in ("letter", "a4"):
        assert printed(paper) == (words, pytest.approx(size, abs=0.2 * MM))


def test_lance_mates_print_together_and_the_summary_adds_up_their_cards(cardwright, tmp_path):
    tons = {"Zebu": 20, "Auk": 35, "Mink": 80}
    write(tmp_path, {f"{name}.blk": tank(name, tons=mass) for name, mass in tons.items()})
    write(tmp_path, {"r.csv": "Lance,Design\nOne,Zebu.blk\nTwo,Mink.blk\nOne,Auk.blk\n"})
    assert cardwright("roster", "r.csv", "--no-reference", "--paper", "card").code == 0
    summary, *cards = pdf_pages("output/r.pdf")
    assert [[name for name in tons if name in card] for card in cards] == [["Zebu"], ["Auk"], ["Mink"]]
    assert all(re.search(rf"\b{mass}\b", card) for mass, card in zip(tons.values(), cards, strict=True))
    assert all(total in summary.lower() for total in ("2 units · 55 tons", "1 unit · 80 tons", "135"))
