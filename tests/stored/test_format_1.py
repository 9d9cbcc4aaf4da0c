"""What users stored with bac72ce opens whole. It wrote every file in `format_1`: never edit them."""

import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from generator.games.registry import RULESETS
from generator.pipeline.library.saved_folders import settings_file
from generator.web.work.workspace import work_folder
from tests.support.cards import pdf_pages
from tests.support.paths import DESIGNS
from tests.support.web_visitor import TANK, Visitor, words

STORED = Path(__file__).parent / "format_1"
AFTER_BATTLE = STORED / "after-battle.yaml"
# By each folder of layouts, the samples that use them.
SAMPLES = {
    "common": ["ground"],
    "override": ["ground"],
    "override-space": ["space", "missiles"],
    "at2-missiles": ["missiles"],
    "bfg": ["gothic"],
    "real-world": ["real-world"],
    "air-strike": ["air-strike"],
}
# The layouts that a sample uses only when their ruleset is asked for.
ASKED_FOR = {
    "override/lander.yaml": "space/cairn-dropship.yaml",
    "override-space/fighter.yaml": "ground/petrel.yaml",
}


@pytest.fixture
def templates(tmp_path):
    shutil.unpack_archive(STORED / "templates.zip", tmp_path / "templates")
    return tmp_path / "templates"


def test_a_roster_saved_from_a_mul_keeps_all_its_damage(cardwright):
    result = cardwright("stats", AFTER_BATTLE, "--json")
    assert (result.code, result.err) == (0, "")
    units = map(json.loads, result.out.splitlines())
    reeve, tank, fighter, squad, ship, whippet = (unit["condition"] for unit in units)
    # 16 armor and 9 structure are 5 and 3 pips.
    assert (reeve["marked"]["right_arm"], reeve["marked"]["crew"]) == (8, 1)
    assert (tank["marked"]["motive"], tank["unboxed"]) == (1, ["driver × 1", "sensors × 1"])
    assert (fighter["marked"]["engine"], fighter["marked"]["avionics"]) == (1, 1)
    assert list(squad["marked"]) == ["trooper_2"]
    assert (ship["marked"]["engine"], ship["marked"]["kf_drive_left"]) == (2, 3)
    assert whippet["state"] == "destroyed"


def test_house_rules_apply(cardwright):
    result = cardwright("stats", "Redoubt Battle Tank", "--json", "--house-rules", STORED / "house.yaml")
    official = cardwright("stats", "Redoubt Battle Tank", "--json")
    assert json.loads(result.out)["armor"]["front"] > json.loads(official.out)["armor"]["front"]


def test_a_library_finds_its_designs(cardwright, tmp_path):
    (tmp_path / "tanks").mkdir()
    (tmp_path / "tanks" / "t.blk").write_text(TANK)
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(json.dumps({"format": 1, "places": [{"path": str(tmp_path / "tanks")}]}))
    assert cardwright("stats", "Tumbril T1").code == 0


def test_the_pages_work_opens_and_saves_the_same():
    shutil.copytree(STORED / "work", work_folder())
    drafts, visitor = json.loads((STORED / "work" / "work.json").read_text("utf-8"))["drafts"], Visitor()
    for page in ("/", "/squadron", "/roster"):
        assert not words(visitor.get(page), "main .error")
    assert visitor.saved("roster") == drafts["roster"]
    assert visitor.saved("squadron") == drafts["squadron"]
    assert "Tumbril" in visitor.printed("cards")


@pytest.mark.parametrize("folder", ["ground", "space", "missiles", "gothic", "real-world", "air-strike"])
def test_copied_templates_print_every_sample(cardwright, templates, folder):
    result = cardwright("cards", DESIGNS / folder, "--templates", templates, "-o", "cards.pdf")
    assert result.code == 0, result.err


def test_copied_templates_print_a_pack_whose_figures_follow_damage(cardwright, templates, tmp_path):
    result = cardwright("roster", AFTER_BATTLE, "--templates", templates, "--no-reference", "-o", "pack.pdf")
    assert (result.code, result.err) == (0, "")
    summary, *cards = pdf_pages(tmp_path / "pack.pdf")
    assert "right arm lost" in summary
    assert "TROOPERS 3" in " ".join(cards).upper()


def test_a_copied_gothic_template_prints_its_legend_once(cardwright, templates, tmp_path):
    cardwright("cards", "Lantern Class Cruiser", "--templates", templates, "-o", "ship.pdf")
    (page,) = pdf_pages(tmp_path / "ship.pdf")
    assert (page.count("Victory points:"), page.count("Repair:")) == (1, 1)


@pytest.mark.parametrize("rules", RULESETS)
def test_copied_templates_give_each_reference_sheet(cardwright, templates, tmp_path, rules):
    result = cardwright("reference", rules, "--templates", templates, "-o", "sheet.html")
    assert result.code == 0, result.err
    assert "<table" in (tmp_path / "sheet.html").read_text("utf-8")


with ZipFile(STORED / "templates.zip") as archive:
    LAYOUTS = [
        name for name in archive.namelist() if name.endswith(".yaml") and name.split("/")[0] in SAMPLES
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_that_is_kept_alone_prints_with_its_edit(cardwright, tmp_path, layout):
    with ZipFile(STORED / "templates.zip") as archive:
        kept = Path(archive.extract(layout, tmp_path / "own"))
    edited, edits = re.subn(r"(?m)^blocks:\n", "blocks:\n  - text: {says: Xyzzy}\n", kept.read_text("utf-8"))
    kept.write_text(edited, "utf-8")
    samples = [DESIGNS / folder for folder in SAMPLES[layout.split("/")[0]]]
    if layout in ASKED_FOR:
        samples = [DESIGNS / ASKED_FOR[layout], "--rules", layout.split("/")[0]]
    result = cardwright("cards", *samples, "--templates", tmp_path / "own", "-o", "cards.pdf")
    assert (edits, result.code) == (1, 0), result.err
    assert "Xyzzy" in " ".join(pdf_pages(tmp_path / "cards.pdf"))


def test_a_kept_squadron_sheet_is_followed_by_its_loadout_cards(cardwright, tmp_path):
    with ZipFile(STORED / "templates.zip") as archive:
        archive.extract("override-space/squadron.yaml", tmp_path / "own")
    wing = DESIGNS / "missiles" / "strike-wing.yaml"
    cardwright("cards", wing, "-o", "ours.pdf")
    cardwright("cards", wing, "--templates", "own", "-o", "kept.pdf")
    ours, kept = (
        " ".join(pdf_pages(tmp_path / name)).count("Loadout ·") for name in ("ours.pdf", "kept.pdf")
    )
    assert kept == ours + 2
    assert cardwright("roster", wing, "--templates", "own", "-o", "wing.html").code == 0


def test_kept_remarks_name_the_ammunition_and_all_other_equipment(cardwright, tmp_path):
    with ZipFile(STORED / "templates.zip") as archive:
        archive.extract("override/remarks.yaml", tmp_path / "own")
    design = (DESIGNS / "ground" / "reeve.yaml").read_text("utf-8").partition("\nweapons:")[0]
    items = "[AC/5, AC/5 Ammo, Coolant Pod, Searchlight, Lift Hoist]"
    Path("own.yaml").write_text(f"{design}\nweapons: {{right_torso: {items}}}")
    figures = json.loads(cardwright("stats", "own.yaml", "--json").out)
    cardwright("cards", "own.yaml", "--templates", "own", "-o", "card.pdf")
    (card,) = pdf_pages(tmp_path / "card.pdf")
    assert figures["other_equipment"]
    assert all(item in card for item in ("Ammo:AC", *figures["other_equipment"]))
