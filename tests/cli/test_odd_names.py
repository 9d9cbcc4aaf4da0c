"""Names with line breaks, stray bytes, and scripts other than Latin."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from generator.render.text import fonts
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, tank, write

linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such file names")
TWO_LINES = """\
kind: roster
name: "Red\\nCompany"
forces:
  - name: "First\\nLance"
    units:
      - {design: a.blk, name: "Old\\nerror: Tom", pilot: "Ana\\r\\nWeiss"}
      - {design: a.blk, name: "Dead\\nerror: Tom", status: destroyed}
"""


@pytest.fixture(autouse=True)
def design(tmp_path):
    write(tmp_path, {"a.blk": tank("Brock")})


@pytest.fixture
def odd_name():
    return os.fsdecode(b"caf\xe9\nau lait")


def test_line_breaks_in_names_become_spaces(cardwright, tmp_path):
    write(tmp_path, {"r.yaml": TWO_LINES})
    (warning,) = cardwright("cards", "r.yaml", "--split", "-o", "out").err.splitlines()
    assert "Dead error: Tom is destroyed" in warning
    assert [path.name for path in Path("out").iterdir()] == ["Old error- Tom Brock.pdf"]
    cardwright("roster", "r.yaml", "--no-reference", "-o", "pack.pdf")
    assert "Ana Weiss" in pdf_pages(Path("pack.pdf"))[-1]
    with pypdfium2.PdfDocument("pack.pdf") as document:
        assert document.get_metadata_value("Title") == "Red Company"
        bookmarks = [bookmark.get_title() for bookmark in document.get_toc()]
    assert bookmarks == ["Summary", "First Lance", "Old error: Tom Brock"]
    lines = cardwright("stats", "r.yaml", "--json").out.splitlines()
    assert [json.loads(line)["force"] for line in lines] == [["First\nLance"]] * 2


@linux
def test_a_file_name_that_is_not_unicode(cardwright, tmp_path, odd_name):
    file = f"{odd_name}.yaml"
    write(tmp_path, {file: roster("a.blk", "missing.blk")})
    code, out, err = cardwright("roster", file, "--no-reference", "-o", f"{odd_name}.pdf")
    assert (code, "to caf\ufffd au lait.pdf." in out) == (1, True)
    assert (err.startswith("error: caf\ufffd au lait.yaml, line "), err.count("\n")) == (True, 1)
    assert "caf\ufffd au lait" in pdf_pages(Path(f"{odd_name}.pdf").read_bytes())[0]
    cardwright("roster", file, "--no-reference", "--split")
    assert Path("output/caf au lait/Brock.pdf").exists()


@linux
def test_such_a_name_in_json(cardwright, odd_name):
    line = cardwright("stats", "--json", shutil.copy("a.blk", f"{odd_name}.blk")).out
    assert json.loads(line)["source"] == "caf\ufffd\nau lait.blk"


@linux
def test_such_a_name_is_not_saved_in_a_roster_that_would_not_open(cardwright, odd_name):
    code, _, err = cardwright("roster", shutil.copy("a.blk", f"{odd_name}.blk"), "-o", "saved.yaml")
    assert (code, "a roster cannot store" in err, Path("saved.yaml").exists()) == (1, True, False)


def test_korean_prints_and_other_scripts_cite_their_row(cardwright, tmp_path):
    write(tmp_path, {"r.csv": "Design,Pilot\na.blk,박서연\na.blk,שרה\n".encode()})
    code, _, err = cardwright("cards", "r.csv", "-o", "x.pdf")
    assert "박서연" in pdf_pages(Path("x.pdf"))[0]
    assert (code, err.count("\n")) == (0, 1)
    assert err.startswith("warning: r.csv, line 3 (Brock #2): The fonts lack U+05D4, U+05E8, U+05E9")


def test_a_designs_own_name_cites_the_design(cardwright, tmp_path):
    write(tmp_path, {"b.blk": tank("שרה").encode(), "r.yaml": roster("b.blk")})
    assert "b.blk (שרה): The fonts lack" in cardwright("cards", "r.yaml").err


def test_a_name_that_only_the_summary_prints_is_warned_of(cardwright, tmp_path):
    write(tmp_path, {"r.yaml": "kind: roster\nname: שרה\nunits: [a.blk]".encode()})
    assert cardwright("roster", "r.yaml", "--no-reference").err.startswith("warning: r.yaml: The fonts lack")


def test_every_korean_syllable_has_a_glyph():
    assert not fonts.find_missing("".join(map(chr, range(ord("가"), ord("힣") + 1))))


@pytest.mark.parametrize(
    ("pilot", "loaded"), [("Zoë", []), ("박서연", [fonts.KOREAN]), ("山田", [fonts.FALLBACK])], ids=ascii
)
def test_a_font_loads_only_for_a_card_that_needs_it(tmp_path, pilot, loaded):
    write(tmp_path, {"r.yaml": roster(f"{{design: a.blk, pilot: {pilot}}}").encode()})
    script = (
        "import sys; from generator.cli.app import main; "
        "sys.addaudithook(lambda event, of: event == 'open' and 'Droid' in str(of[0]) and print(of[0])); "
        "main()"
    )
    *opened, _ = subprocess.check_output(
        [sys.executable, "-c", script, "cards", "r.yaml"], text=True
    ).splitlines()
    assert [Path(path).stem for path in opened] == loaded
