"""Several rosters, and two sides."""

import json
import shutil

from generator.web.work.workspace import work_folder
from tests.support.paths import ROOT
from tests.support.web_visitor import Visitor, words

STORED = ROOT / "tests" / "stored"


def roster(name, *units, **keys):
    return {f"{name}.yaml": json.dumps({"kind": "roster", "name": name, "units": units, **keys})}


def shelved(visitor):
    return words(visitor.get("/roster"), ".shelf b")


def test_new_open_and_the_sample_cost_no_roster_even_after_a_restart(visitor):
    visitor.drop("roster", roster("First", "Reeve RVE-4M"))
    first = visitor.saved()
    visitor.drop("roster", roster("Second", "Sleet Prime"))
    visitor.edit("roster", "clear")
    visitor.edit("roster", "clear")
    visitor.set("roster", "", "name", "Only named")
    visitor.edit("roster", "sample")
    restarted = Visitor()
    assert shelved(restarted) == ["Only named", "Second", "First"]
    restarted.shelf("open", "First")
    assert restarted.saved() == first
    assert shelved(restarted) == ["The Marrow Reach Irregulars", "Only named", "Second"]


def test_a_file_of_a_saved_rosters_name_does_not_replace_it(visitor):
    visitor.drop("roster", roster("Guard", "Reeve RVE-4M"))
    visitor.drop("roster", roster("Guard", "Sleet Prime"))
    visitor.shelf("open", "Guard")
    assert visitor.saved()["units"] == [{"design": "Reeve RVE-4M"}]


def test_each_side_has_its_total_and_its_budget(visitor):
    visitor.drop("roster", roster("Blue", {"design": "Reeve RVE-4M", "points": 1000}, budget=1500))
    visitor.shelf("new_side")
    visitor.edit("roster", "add", design="Sleet Prime")
    page = visitor.set("roster", "units.0", "points", "800")
    assert words(page, "#tally p, #gap") == [
        "Unnamed roster 1 unit · 800 of 1,500 BV · 700 under",
        "Blue 1 unit · 1,000 of 1,500 BV · 500 under",
        "This side is 200 behind (20%).",
    ]
    assert words(visitor.shelf("open", "Blue"), "#tally b") == ["Blue", "Unnamed roster"]
    assert words(visitor.shelf("delete", "Unnamed roster"), "#tally b") == ["Blue"]
    assert not list((work_folder() / "saved").iterdir())


def test_another_side_whose_file_is_lost_leaves_the_page_usable(visitor):
    visitor.drop("roster", roster("Blue", "Reeve RVE-4M"))
    visitor.shelf("new_side")
    shutil.rmtree(work_folder() / "saved")
    visitor = Visitor()
    assert "cannot be read" in words(visitor.get("/roster"), "#said-files")[0]
    assert not words(visitor.shelf("face"), "main .error")


def test_work_of_format_1_is_kept_whole_once_it_is_stored_as_format_2():
    shutil.copytree(STORED / "format_1" / "work", work_folder())
    old = json.loads((work_folder() / "work.json").read_text("utf-8"))
    Visitor().edit("roster", "clear")
    visitor = Visitor()
    visitor.shelf("open", old["drafts"]["roster"]["name"])
    new = json.loads((work_folder() / "work.json").read_text("utf-8"))
    assert new["format"] == 2
    assert (new["files"], new["settings"]) == (old["files"], old["settings"])
    assert visitor.saved() == old["drafts"]["roster"]
    assert all(new["drafts"][job] == old["drafts"][job] for job in ("cards", "squadron"))


def test_work_of_format_2_opens():
    shutil.copytree(STORED / "format_2" / "work", work_folder())
    assert words(Visitor().get("/roster"), "#tally p") == ["Red 1 unit · 800 BV", "Blue 1 unit · 1,000 BV"]


def test_switching_sides_changes_no_band_and_the_card_on_show_has_its_own(visitor):
    visitor.drop("roster", roster("Guard", "Reeve RVE-4M"))
    visitor.shelf("new_side")
    visitor.drop("roster", roster("Raiders", "Sleet Prime"))
    visitor.set("roster", "", "color", "orange")
    pack = visitor.file("/roster.pdf")
    assert "#d9660b" in str(visitor.get("/roster", at="units.0").select_one("#pictures"))
    visitor.shelf("open", "Guard")
    assert visitor.file("/roster.pdf") == pack
    assert "guard" in words(visitor.get("/roster", at="units.0"), "#pictures")[0].lower()
