"""Copies of a design share their work, and print just as each would on its own."""

import json
from pathlib import Path

import pytest

from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.profile_cache import ProfileCache
from generator.pipeline.printing.template_filler import TemplateFiller
from generator.render.layout import cards as layout
from tests.support.cards import pdf_pages
from tests.support.design_files import write
from tests.support.paths import DESIGNS

PETREL = str(DESIGNS / "ground" / "petrel.yaml")
SAMPLES = ["ground/reeve", "space/tribune-cruiser", "gothic/lantern-cruiser", "missiles/skua-torpedo-fighter"]


def roster(*units, **more):
    Path("force.yaml").write_text(json.dumps({"kind": "roster", "units": units, **more}, indent=1))
    return "force.yaml"


def count_calls(monkeypatch, holder, name):
    calls, real = [], getattr(holder, name)
    monkeypatch.setattr(holder, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


@pytest.mark.parametrize("options", [(), ("--backs", "--size", "compact")], ids=["full", "compact"])
def test_shared_work_changes_no_byte_and_no_message(cardwright, monkeypatch, options):
    units = [{"design": str(DESIGNS / f"{sample}.yaml"), "count": 3} for sample in SAMPLES]
    odd = [{"pilot": "Ada"}, {}, {"damage": {"nose": 2}}, {}, {}, *[{"damage": {"tail": 1}}] * 2]
    forces = [{"name": name, "units": [{"design": PETREL, "count": 2}]} for name in ("Red", "Blue")]
    file = roster(*units, *({"design": PETREL, **more} for more in odd), forces=forces)
    shared = cardwright("roster", file, "--no-reference", *options, "-o", "shared.pdf")
    monkeypatch.setattr(ProfileCache, "convert", lambda _, converter, unit: converter.convert(unit))
    monkeypatch.setattr(TemplateFiller, "_find_original", lambda *_: None)
    apart = cardwright("roster", file, "--no-reference", *options, "-o", "apart.pdf")
    assert Path("shared.pdf").read_bytes() == Path("apart.pdf").read_bytes()
    assert (shared.err, shared.err.count("error")) == (apart.err, 2)


@pytest.mark.parametrize("how", ["count", "entries", "arguments"])
def test_ten_copies_are_converted_once_and_have_two_bodies(cardwright, monkeypatch, how):
    inputs = [PETREL] * 10
    if how != "arguments":
        inputs = [roster({"design": PETREL, "count": 10}) if how == "count" else roster(*inputs)]
    conversions = count_calls(monkeypatch, Converter, "convert")
    fills = count_calls(monkeypatch, layout, "_lay_out_cards")
    assert "10 cards" in cardwright("cards", *inputs, "-o", "x.pdf").out
    bodies = [template.body(scope) for template, _, scope in fills]
    assert (len(conversions), len(set(map(id, bodies)))) == (1, 2)


@pytest.mark.parametrize(
    "wording",
    ["{{ unit.label }}", "#{{ unit.unit.number }}", "#{{ (unit.unit.number or 0) + 0 }}"],
)
def test_a_body_that_shows_the_number_is_not_shared(cardwright, tmp_path, wording):
    template = {"blocks": [{"text": {"says": wording}}]}
    profile = json.loads(cardwright("stats", "--json", PETREL).out)
    write(tmp_path / "mine", {f"{profile['rules']}/card.yaml": json.dumps(template)})
    file = roster({"design": PETREL, "count": 3})
    cardwright("cards", file, "--templates", "mine", "--paper", "card", "-o", "x.pdf")
    assert [page.split()[-1] for page in pdf_pages("x.pdf")] == ["#1", "#2", "#3"]
