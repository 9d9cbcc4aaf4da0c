import os
import re
import subprocess
import sys
from html import unescape
from pathlib import Path

import pypdfium2
import pytest

from generator.games.registry import RULESETS
from generator.model.house import NO_HOUSE_RULES
from generator.model.source import Source
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.printing import references
from generator.pipeline.printing.options import PrintOptions
from generator.render.layout.cards import Layout
from generator.render.marks import Card, Text
from generator.render.output import reference
from generator.render.output.reference import build_reference_pdf
from generator.render.output.svg import draw_alone
from tests.support.cards import pdf_pages


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html.partition("<body")[2])).split())


@pytest.fixture
def written(cardwright):
    def html(*arguments):
        result = cardwright("reference", *arguments, "-o", "sheet.html")
        assert (result.code, result.err) == (0, "")
        return Path("sheet.html").read_text(encoding="utf-8")

    return html


@pytest.fixture
def own_sheet(tmp_path):
    """A folder of templates with this text as its Override reference, which is quick to lay out."""

    def folder(text):
        (tmp_path / "mine" / "override").mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / "override" / "reference.html").write_text(text)
        (tmp_path / "mine" / "override" / "key.yaml").write_text("cards: []")
        return "--templates", tmp_path / "mine"

    return folder


@pytest.mark.parametrize("ruleset", RULESETS)
def test_html_stands_alone_and_mono_has_no_colour(written, ruleset):
    html = written(ruleset, "--mono")
    assert set(re.findall(r"url\((\w+:\w+)", html)) == {"data:font"}
    assert not re.search(r"<(link|script|img)\b", html)
    assert all(color[:2] == color[2:4] == color[4:] for color in re.findall(r"#([0-9a-f]{6})\b", html))


def test_the_override_key_points_to_the_rules_and_prints_their_figures(written):
    text = words(written("override"))
    assert "Follow DFA’s rulebook if it differs" in text
    assert "0–2 3–4 5–6 7–9 10–17 18+ TMM 0 1 2 3 4 5" in text
    assert "Biped – R arm R leg torso L leg L arm head" in text
    assert "3+, 5+, 7+, 9+, 11+, KIA" in text


def test_house_rules_change_the_figures_and_their_name_stays_text(written):
    Path("house.yaml").write_text(
        "kind: house_rules\nname: '<b>Tom</b> {{ 7*7 }}'\noverride-space: {divisors: {damage: 2}}\n"
    )
    assert "18 AV, so they deal 6 capital damage" in words(written("override-space"))
    html = written("override-space", "--house-rules", "house.yaml")
    assert "18 AV, so they deal 9 capital damage" in words(html)
    assert "&lt;b&gt;Tom&lt;/b&gt; {{ 7*7 }}" in html


@pytest.mark.pango
def test_the_space_reference_has_each_log_on_a_page_of_its_own(cardwright):
    assert cardwright("reference", "override-space", "-o", "space.pdf").code == 0
    logs = [page for page in pdf_pages("space.pdf") if page.startswith(("Missile launch log", "Contact log"))]
    assert len(logs) == 2
    assert logs[1].startswith("Contact log game master only")


@pytest.mark.pango
def test_the_paper_is_honoured(cardwright, own_sheet):
    cardwright("reference", "override", *own_sheet("Text"), "--paper", "a4", "-o", "key.pdf")
    with pypdfium2.PdfDocument("key.pdf") as document:
        assert [tuple(map(round, page.get_size())) for page in document] == [(595, 842)]


@pytest.mark.pango
def test_a_card_is_drawn_in_its_frame_and_the_same_input_gives_the_same_bytes():
    card = Card(200, 100, [Text(10, 30, "Brock", 10)], {"ink": "#000000"})
    svg = draw_alone(card, "A card", mono=False)
    style = "@page { size: 400pt; margin: 0 } body { margin: 50pt } svg { display: block }"
    html = f'<style>{style}</style>First<div style="break-before: page; padding-top: 20pt">{svg}</div>'
    pdf, again = (build_reference_pdf(html, {svg: card}, mono=False) for _ in range(2))
    assert pdf == again
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[1].get_textpage()
        assert text.get_text_range() == "Brock"
        left, bottom, _, _ = text.get_charbox(0)
    assert (left, 400 - bottom) == pytest.approx((50 + 10, 20 + 30), abs=1)


@pytest.mark.pango
def test_a_kept_pdf_is_used_only_while_it_is_whole_and_its_text_unchanged(cardwright, own_sheet, monkeypatch):
    made = []
    monkeypatch.setattr(
        references, "build_reference_pdf", lambda *page: made.append(page) or build_reference_pdf(*page)
    )

    def printed(text):
        cardwright("reference", "override", *own_sheet(text), "-o", "key.pdf")
        assert text in pdf_pages("key.pdf")[0]
        return len(made)

    assert [printed("First"), printed("First"), printed("Second")] == [1, 1, 2]
    for kept in Path(".cardwright/references").iterdir():
        kept.write_bytes(kept.read_bytes()[:100])
    assert printed("Second") == 3


def test_all_that_shapes_a_pdf_changes_its_fingerprint(own_sheet, monkeypatch, tmp_path):
    def fingerprint(text="Text", house=NO_HOUSE_RULES, **options):
        sheets = references.References(Layout(own_sheet(text)[1]), house, PrintOptions(**options))
        return reference.hash_reference(sheets.html(["override"]))

    house = read_house_rules(Source("h.yaml", b"kind: house_rules\nname: Ours\noverride: {}"))
    seen = [fingerprint(), fingerprint("Other"), fingerprint(paper="a4"), fingerprint(mono=True)]
    seen.append(fingerprint(house=house))
    (tmp_path / "other.ttf").write_bytes(b"another font")
    monkeypatch.setitem(reference.FONTS, "font:RobotoCondensed-Bold", tmp_path / "other.ttf")
    seen.append(fingerprint())
    monkeypatch.setattr("importlib.metadata.version", lambda package: "99")
    seen.append(fingerprint())
    assert len(set(seen)) == len(seen)


@pytest.mark.pango
def test_a_template_can_load_no_other_file(cardwright, own_sheet, tmp_path):
    (tmp_path / "extra.css").write_text("p::after { content: 'LOADED' }")
    sheet = own_sheet(f'<link rel="stylesheet" href="{(tmp_path / "extra.css").as_uri()}"><p>Plain</p>')
    assert cardwright("reference", "override", *sheet, "-o", "key.pdf").code == 0
    (page,) = pdf_pages("key.pdf")
    assert "Plain" in page
    assert "LOADED" not in page


@pytest.mark.parametrize("fault", ["{{ tables.nothing }}", "{% if %}", "{{ 1 // 0 }}"])
def test_a_faulty_template_is_named_with_its_line(cardwright, own_sheet, fault):
    result = cardwright("reference", "override", *own_sheet(f"<p>\n{fault}"), "-o", "key.html")
    assert result.code == 1
    assert "reference.html, line 2: A reference template is faulty" in result.err


def test_without_pango_the_html_is_written_with_one_message(tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('a notice')\nraise OSError('cannot load library pango')")
    command = [sys.executable, "-m", "generator", "reference", "override", "-o", "key.pdf"]
    run = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True
    )
    (message,) = run.stderr.splitlines()
    assert run.returncode == 0
    assert "Open it in your browser, and print it" in message
    assert "a notice" not in run.stdout
    assert [path.name for path in tmp_path.glob("key.*")] == ["key.html"]
