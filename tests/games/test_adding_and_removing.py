"""A game is one folder, its templates and one registration. Each test changes a copy of the product."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator.games.registry import GAME_FOLDERS
from tests.support.cards import pdf_pages
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs" / "development" / "adding-a-ruleset.md").read_text("utf-8")
# A paragraph that starts with a file's path, and the file's text below it.
FILE_IN_MANUAL = re.compile(
    r"^`((?:generator|templates)/\S+\.\w+)`.*\n\n```\w+\n((?s:.*?))^```", re.MULTILINE
)
SLOOP = "kind: sloop\nname: Merlin\npoints: 120\nhull: 7\nguns: 5\n"
FLOTILLA = """
kind: roster
name: Inshore Flotilla
budget: 200
units: [Merlin, {design: Merlin, name: Wasp, damage: {hull: 2}}, {design: Merlin, damage: {hull: 7}}]
"""
# Drops a roster on the web page, and gives the text of some pages.
VISIT = """
import io, json, pathlib, sys
from generator.model.house import NO_HOUSE_RULES
from generator.pipeline.report import Report
from generator.web.app import create_app
from generator.web.work.state import AppState
client = create_app(AppState([pathlib.Path("designs")], NO_HOUSE_RULES, None, Report())).test_client()
roster = io.BytesIO(pathlib.Path(sys.argv[1]).read_bytes()), "roster.yaml"
client.post("/roster/files", data={"files": roster}, headers={"Origin": "http://localhost"})
pages = [client.get(path) for path in sys.argv[2:]]
assert [page.status_code for page in pages] == [200] * len(pages), [page.status_code for page in pages]
print(json.dumps([page.data.decode("latin-1") for page in pages]))
"""


class Product:
    """A copy of the package, laid out as it is installed."""

    def __init__(self, folder):
        self.package = folder / "generator"
        shutil.copytree(ROOT / "generator", self.package)
        for name in ("templates", "designs"):
            shutil.copytree(ROOT / name, self.package / name)
        Path("designs").mkdir()

    def replace(self, file, old, new):
        path = self.package / file
        text = path.read_text("utf-8")
        assert text.count(old) == 1
        path.write_text(text.replace(old, new), "utf-8")

    def python(self, *arguments):
        environment = os.environ | {"PYTHONPATH": str(self.package.parent), "PYTHONUTF8": "1"}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, check=False)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def run(self, *arguments, code=0):
        done = self.python("-m", "generator", *arguments)
        assert done.returncode == code, done.stderr
        return done

    def visit(self, roster, *paths):
        return json.loads(self.python("-c", VISIT, roster, *paths).stdout)


@pytest.fixture
def product(tmp_path):
    return Product(tmp_path / "product")


def test_the_game_in_the_manual_works_everywhere(product):
    files = dict(FILE_IN_MANUAL.findall(MANUAL))
    assert {Path(name).parent.as_posix() for name in files} == {
        "generator/games/broadside",
        "templates/broadside",
    }
    for name, text in files.items():
        path = product.package / name.removeprefix("generator/")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
    product.replace("games/registry.py", "GAME_FOLDERS = [", 'GAME_FOLDERS = ["broadside",')
    Path("designs/merlin.yaml").write_text(SLOOP)
    Path("flotilla.yaml").write_text(FLOTILLA)

    product.run("library", "add", "designs")
    assert "Merlin" in product.run("library", "search", "--kind", "sloop").stdout
    assert re.search(r"Points +120", product.run("library", "show", "Merlin").stdout)

    product.run("cards", "Merlin", "-o", "card.pdf")
    assert "GUNS 5 POINTS 120" in pdf_pages("card.pdf")[0]

    # The sloop that is sunk has no card and does not count, so two of 120 are 40 over.
    pack = product.run("roster", "flotilla.yaml", "-o", "pack.pdf")
    summary, cards = pdf_pages("pack.pdf")
    assert "40 over its budget of 200" in pack.stderr
    assert all(words in summary for words in ("Inshore Flotilla", "240", "Sunk"))
    assert "Wasp" in cards
    assert "GUNS 3" in cards

    product.run("roster", "flotilla.yaml", "-o", "tablet.html")
    assert Path("tablet.html").read_text("utf-8").count('{"label":"Hull","layers"') == 2

    search, entry, editor, pdf = product.visit(
        "flotilla.yaml",
        "/?q=merlin",
        "/roster?at=units.1",
        "/roster?at=units.1&customise=units.1",
        "/roster.pdf",
    )
    assert "Sloop" in search
    assert all(words in entry for words in ("240 of 200 points", 'data-track="hull"'))
    assert "How many dice it rolls." in editor
    assert pdf.startswith("%PDF")


SAMPLES = {
    "battletech": "ground/reeve.yaml",
    "gothic": "gothic/lantern-cruiser.yaml",
    "real_world": "real-world/talbot-mbt.yaml",
    "air_strike": "air-strike/harrier.yaml",
}


@pytest.mark.parametrize("game", GAME_FOLDERS)
def test_without_a_game_the_others_still_work(product, game):
    product.replace("games/registry.py", f'    "{game}",\n', "")
    shutil.rmtree(product.package / "games" / game)
    for name, sample in SAMPLES.items():
        shutil.copy(ROOT / "designs" / sample, f"designs/{name}.yaml")
    others = [f"designs/{name}.yaml" for name in SAMPLES if name != game]
    Path("mixed.yaml").write_text(json.dumps({"kind": "roster", "name": "Mixed", "units": others}))

    assert ": 3 units" in product.run("roster", "mixed.yaml", "--no-reference", "-o", "pack.pdf").stdout
    product.run("roster", "mixed.yaml", "-o", "tablet.html")
    product.run("roster", "mixed.yaml", "--embed", "-o", "whole.yaml")
    product.run("roster", "mixed.yaml", "-o", "mixed.csv")
    product.run("schema")
    assert "Traceback" not in product.run("generate", "--faction", "DC", "--year", "3025", code=1).stderr
    assert "designs found" in product.run("library", "search").stdout
    assert "is not a kind of design" in product.run("cards", f"designs/{game}.yaml", code=1).stderr
    *_, roster = product.visit("whole.yaml", "/", "/squadron", "/library", "/reference", "/roster")
    assert "3 units" in roster


def test_a_print_option_is_declared_in_one_place(product):
    declaration = '    draft: bool = _option(False, "Mark each card as a draft.", label="Draft cards")\n'
    product.replace("pipeline/printing/options.py", "    split: bool =", f"{declaration}    split: bool =")
    for command in ("cards", "squadron", "roster", "counters", "reference"):
        assert "--draft" in product.run(command, "--help").stdout
    product.run("cards", "Reeve RVE-4M", "--draft")
    script = "from generator.api import *; print(*render(convert(load('Reeve RVE-4M')), 'x.pdf', draft=True))"
    assert product.python("-c", script).stdout == "x.pdf\n"
    Path("empty.yaml").write_text("kind: roster")
    assert "Draft cards" in product.visit("empty.yaml", "/")[0]
