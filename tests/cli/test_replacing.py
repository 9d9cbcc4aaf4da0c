"""A file that the user did not name is replaced only if cardwright made it."""

import io
import os
import stat
from pathlib import Path

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from generator import api
from generator.pipeline.files.authorship import is_ours
from generator.pipeline.printing import references
from generator.render.layout.cards import Layout
from generator.render.output.reference import PangoMissingError, build_reference_pdf, embed_fonts
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, tank, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs permissions and links")
THEIRS = b"someone's own work"


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    write(tmp_path, {"a.blk": tank("Brock"), "b.blk": tank("Vole"), "r.yaml": roster("a.blk", "b.blk")})
    monkeypatch.setattr(references, "build_reference_pdf", lambda *page: plain_pdf("WeasyPrint"))


def plain_pdf(creator):
    canvas = Canvas(out := io.BytesIO(), invariant=True)
    canvas.setCreator(creator)
    canvas.showPage()
    canvas.save()
    return out.getvalue()


@pytest.mark.parametrize(
    ("command", "taken"),
    [
        ("roster r.yaml -o game.pdf", "game-reference.pdf"),
        ("roster r.yaml", "output/r.pdf"),
        ("roster r.yaml --split -o pack", "pack/Summary.pdf"),
        ("roster r.yaml --split -o pack", "pack/Reference sheets.pdf"),
        ("cards a.blk", "output/cards.pdf"),
        ("cards a.blk -o folder", "folder/cards.pdf"),
        ("cards r.yaml --split -o .", "Vole.pdf"),
        ("cards r.yaml -o x.png", "x - Brock.png"),
        ("squadron Petrel_PTL-3", "output/squadron.pdf"),
        ("reference override", "output/override-reference.pdf"),
        ("schema", "output/cardwright.schema.json"),
    ],
)
def test_another_persons_file_is_kept_and_the_result_is_numbered(cardwright, tmp_path, command, taken):
    arguments, taken = [word.replace("_", " ") for word in command.split()], Path(taken)
    write(tmp_path, {taken: THEIRS})
    for _ in range(2):
        code, _, err = cardwright(*arguments)
        assert (code, err.count(f"warning: {taken}: This file is kept")) == (0, 1)
    assert taken.read_bytes() == THEIRS
    assert [path.stem for path in taken.parent.glob(f"{taken.stem} (*")] == [f"{taken.stem} (2)"]


def test_the_html_that_stands_in_for_a_pdf_was_not_named(cardwright, monkeypatch, tmp_path):
    def lack_pango(*page):
        raise PangoMissingError

    monkeypatch.setattr(references, "build_reference_pdf", lack_pango)
    write(tmp_path, {"rules.html": THEIRS})
    assert "rules (2).html." in cardwright("reference", "override", "-o", "rules.pdf").out
    assert Path("rules.html").read_bytes() == THEIRS
    assert is_ours(Path("rules (2).html"))


def test_a_program_too_keeps_what_it_did_not_name(tmp_path):
    write(tmp_path, {"x - Brock.pdf": THEIRS})
    assert api.render(api.convert(api.load("a.blk")), "x.pdf", split=True) == [Path("x - Brock (2).pdf")]
    assert Path("x - Brock.pdf").read_bytes() == THEIRS


def test_a_named_file_is_replaced_and_the_closing_line_says_so(cardwright, tmp_path):
    write(tmp_path, {"x.pdf": THEIRS})
    said = "Wrote 1 card for 1 unit to x.pdf. Replaced 1 earlier file.\n"
    assert cardwright("cards", "a.blk", "-o", "x.pdf") == (0, said, "")
    assert "Brock" in pdf_pages(Path("x.pdf"))[0]


@pytest.mark.parametrize("options", [("--split", "-o", "out"), ("-o", "out/x.png")])
def test_a_second_run_replaces_our_files_with_the_same_bytes(cardwright, options):
    assert "Replaced" not in cardwright("cards", "r.yaml", *options).out
    first = {path: path.read_bytes() for path in Path("out").iterdir()}
    assert cardwright("cards", "r.yaml", *options).out.endswith(" Replaced 2 earlier files.\n")
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == first


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444], ids=oct)
def test_a_replaced_file_keeps_its_permissions(cardwright, mode):
    cardwright("cards", "a.blk")
    (result := Path("output/cards.pdf")).chmod(mode)
    cardwright("cards", "b.blk")
    assert ("Vole" in pdf_pages(result)[0], stat.S_IMODE(result.stat().st_mode)) == (True, mode)


@posix
def test_a_link_is_the_users_own(cardwright):
    cardwright("cards", "a.blk", "-o", "kept.pdf")
    Path("cards.pdf").symlink_to("kept.pdf")
    assert "cards (2).pdf" in cardwright("cards", "b.blk", "-o", ".").out


@pytest.mark.parametrize(
    "command", ["cards a.blk -o x.pdf", "cards a.blk -o x.png", "reference bfg -o x.html"]
)
def test_our_file_is_the_users_once_it_is_changed(cardwright, command):
    cardwright(*command.split())
    result = Path(command.split()[-1])
    made = result.read_bytes()
    assert is_ours(result)
    middle = len(made) // 2
    for changed in (made + b"a note", made[:middle] + b"a note" + made[middle:]):
        result.write_bytes(changed)
        assert not is_ours(result)


def test_a_signed_picture_is_sound(cardwright):
    cardwright("cards", "a.blk", "-o", "x.png")
    with Image.open("x.png") as image:
        image.verify()


def test_unsigned_files_of_the_first_release_are_known(tmp_path):
    html = references.References(Layout()).html(["air-strike"])
    ours = {"cards.pdf": plain_pdf("cardwright"), "rules.html": embed_fonts(html)}
    theirs = {
        "report.pdf": plain_pdf("someone"),
        "annotated.pdf": ours["cards.pdf"] + b"\n%%EOF\n",
        "broken.pdf": b"%PDF-1.4 cardwright %%EOF",
        "page.html": b"<!doctype html>\n<title>cardwright: reference</title>",
        "empty.png": b"",
    }
    write(tmp_path, ours | theirs)
    assert {name for name in ours | theirs if is_ours(Path(name))} == set(ours)


@pytest.mark.parametrize(("title", "known"), [("Override", True), ("My campaign", False)])
@pytest.mark.pango
def test_an_unsigned_reference_pdf_is_known_by_its_title(title, known):
    pdf = build_reference_pdf(f"<title>{title}: reference</title>", {}, mono=False)
    Path("x.pdf").write_bytes(pdf)
    assert is_ours(Path("x.pdf")) == known
