import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from generator.model.errors import DEBUG
from generator.pipeline.conversion.converter import Converter
from tests.support.cards import pdf_pages
from tests.support.design_files import mech, roster, tank, write, write_zip
from tests.support.paths import DESIGNS

PETREL, CARDS = "Petrel PTL-3", Path("output/cards.pdf")


def test_cards_come_in_the_order_given_two_to_a_page(cardwright, tmp_path):
    write(tmp_path, {"z.blk": tank("Zebu"), "more/b.blk": tank("Bison"), "more/a/y.blk": tank("Yak")})
    write_zip(tmp_path / "z.zip", {"k.blk": tank("Kudu"), "__MACOSX/k.blk": "junk", "notes.doc": "junk"})
    result = cardwright("cards", "z.blk", "more", PETREL, "z.zip")
    assert result == (0, f"Wrote 5 cards for 5 units to {CARDS}.\n", "")
    pages = pdf_pages(CARDS)
    found = [[name for name in ("Zebu", "Yak", "Bison", "Petrel", "Kudu") if name in page] for page in pages]
    assert found == [["Zebu", "Yak"], ["Bison", "Petrel"], ["Kudu"]]


def test_32_in_32_out_repeats_included(cardwright):
    assert cardwright("cards", *[PETREL] * 32).code == 0
    assert " ".join(pdf_pages(CARDS)).count(PETREL) == 32


def test_bad_input_is_named_and_the_rest_prints(cardwright, tmp_path):
    write(tmp_path, {"empty.blk": "", "cut.blk": tank("Cut")[:-12], "notes.doc": "words", "bad.zip": "no"})
    result = cardwright(
        "cards", "empty.blk", "cut.blk", "notes.doc", "bad.zip", "gone.mtf", "Petrol PTL-3", PETREL
    )
    assert result.code == 1
    for words in (
        "empty.blk: The file is empty.",
        "cut.blk, line 31: <tonnage> is never closed",
        "notes.doc: This is not a design file or a roster.",
        "bad.zip: This zip cannot be opened.",
        "gone.mtf: There is no such file or folder.",
        'There is no design called "Petrol PTL-3". Did you mean "Petrel PTL-3"?',
    ):
        assert f"error: {words}" in result.err
    assert "6 problems named above" in result.out
    assert PETREL in pdf_pages(CARDS)[0]


def test_when_all_input_fails_an_earlier_result_is_kept(cardwright, tmp_path):
    write(tmp_path, {CARDS: "earlier"})
    result = cardwright("cards", "x" * 5000)
    assert (result.code, CARDS.read_text("utf-8")) == (1, "earlier")
    assert "Nothing was written." in result.err


def test_a_fault_of_our_own_costs_one_unit_and_shows_no_traceback(cardwright, monkeypatch):
    real = Converter.convert
    monkeypatch.delenv(DEBUG)
    monkeypatch.setattr(Converter, "convert", lambda self, u: real(self, u) if u.design.tons == 50 else 1 / 0)
    result = cardwright("cards", "Lammergeier LMG-7", PETREL)
    assert (result.code, len(pdf_pages(CARDS))) == (1, 1)
    assert "lammergeier.yaml, line 2: cardwright ran into a bug (ZeroDivisionError" in result.err


@pytest.mark.parametrize("option", [("--paper", "a3"), ("--rules", "chess"), ("-o", "x.docx"), ("--colour",)])
def test_wrong_usage_is_exit_2(cardwright, option):
    assert cardwright("cards", PETREL, *option).code == 2
    assert not CARDS.parent.exists()


def test_split_never_overwrites_an_equal_name_and_keeps_names_inside_the_folder(cardwright, tmp_path):
    write(
        tmp_path, {"t.blk": tank("Tomcat", "C"), "t.mtf": mech("TOMCAT", "C"), "u.blk": tank("../AC/20: up?")}
    )
    assert cardwright("cards", "t.blk", "t.mtf", "u.blk", "--split", "-o", "each").code == 0
    assert {path.name for path in Path("each").iterdir()} == {
        "Tomcat C.pdf",
        "TOMCAT C (2).pdf",
        "AC-20- up.pdf",
    }


def test_png_is_one_image_per_card_at_300_dpi(cardwright):
    assert cardwright("cards", PETREL, "-o", "one.png").code == 0
    with Image.open("one.png") as image:
        assert image.size == (2100, 1500)
    cardwright("cards", PETREL, PETREL, "-o", "two/card.png")
    assert {path.name for path in Path("two").iterdir()} == {f"card - {PETREL}{n}.png" for n in ("", " (2)")}


def test_a_result_that_cannot_be_written_is_named(cardwright, tmp_path):
    write(tmp_path, {"file": "not a folder"})
    result = cardwright("cards", PETREL, "-o", "file/cards.pdf")
    assert result.code == 1
    assert "cards.pdf: This cannot be written" in result.err


def test_a_rosters_destroyed_units_have_no_card_unless_clean(cardwright, tmp_path):
    write(tmp_path, {"r.yaml": roster(PETREL, f"{{design: {PETREL}, status: destroyed}}")})
    result = cardwright("cards", "r.yaml")
    assert (result.code, "1 card" in result.out, "is destroyed" in result.err) == (0, True, True)
    assert "2 cards" in cardwright("cards", "r.yaml", "--clean").out


def test_rules_that_have_no_card_for_a_lone_design_are_an_error(cardwright):
    result = cardwright("cards", "Reeve RVE-4M", "--rules", "override-space")
    assert (result.code, "Use the override" in result.err) == (1, True)


def test_every_sample_prints_without_a_warning(cardwright):
    result = cardwright("cards", "samples")
    assert (result.code, result.err) == (0, "")
    text = " ".join(pdf_pages(CARDS))
    assert all(name in text for name in ("Castellan", "Tribune", "Talbot"))


def test_a_run_with_only_paths_never_loads_the_librarys_index():
    script = (
        "import atexit, sys; from generator.cli.app import main;"
        "atexit.register(lambda: print([name for name in sys.modules if 'library.index' in name])); main()"
    )
    command = [sys.executable, "-c", script, "cards", DESIGNS / "ground" / "petrel.yaml"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.endswith("\n[]\n")


@pytest.mark.parametrize("options", [[], ["--size", "compact"]])
def test_a_usual_card_loads_no_library_that_it_can_do_without(options):
    script = (
        "import atexit, sys; from generator.cli.app import main;"
        "atexit.register(lambda: print({'jinja2', 'bs4'} & set(sys.modules))); main()"
    )
    command = [sys.executable, "-c", script, "cards", DESIGNS / "ground" / "petrel.yaml", *options]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.endswith("\nset()\n")
