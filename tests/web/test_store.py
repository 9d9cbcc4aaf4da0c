"""Stored work outlasts a damaged file and a second server."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.web.work.workspace import work_folder
from tests.support.paths import ROOT
from tests.support.web_visitor import BAILIFF, TANK, Visitor, picture_colours, png, words


def roster(name, *units):
    return {f"{name}.yaml": json.dumps({"kind": "roster", "name": name, "units": units})}


def shelved(visitor):
    return words(visitor.get("/roster"), ".shelf b")


def move_the_index_away():
    (work_folder() / "work.json").rename(work_folder() / "work.json.bad")
    return Visitor()


def test_files_and_saved_rosters_outlast_a_lost_index(visitor):
    guard = roster("Guard", {"design": "tank.blk", "picture": "mini.png"})
    visitor.drop("roster", {**guard, "tank.blk": TANK, "mini.png": png("red")})
    visitor.shelf("copy")
    visitor.edit("roster", "clear")
    visitor = move_the_index_away()
    visitor.drop("cards", {"bailiff.yaml": BAILIFF})
    assert shelved(visitor) == ["Guard", "Guard (copy)"]
    assert words(visitor.get("/library"), "#uploads span") == ["bailiff.yaml", "mini.png", "tank.blk"]
    assert not words(visitor.shelf("open", "Guard"), "main .error")
    assert picture_colours(visitor.file("/roster.pdf")) == ["red"]


def test_work_whose_names_were_never_recorded_is_listed_by_what_it_holds(visitor):
    visitor.drop("roster", {**roster("Guard", {"design": "Tumbril T1", "count": 2}), "tank.blk": TANK})
    visitor.drop("cards", {"bailiff.yaml": BAILIFF, "mini.png": png("red")})
    visitor.edit("roster", "clear")
    (work_folder() / "names.json").unlink()
    visitor = move_the_index_away()
    visitor.drop("cards", {"other.png": png("blue")})
    assert len(list((work_folder() / "files").iterdir())) == 4
    assert words(visitor.get("/roster"), ".shelf .menu-item")[0].startswith("Guard 2 units")
    assert not words(visitor.shelf("open", "Guard"), "main .error")
    assert words(visitor.get("/", q="bailiff"), "#results b") == ["Bailiff RVE-4M"]


@pytest.mark.parametrize("stored", ["format_1", "format_2"])
def test_an_earlier_releases_work_keeps_its_names_once_it_has_been_opened(stored):
    shutil.copytree(ROOT / "tests" / "stored" / stored / "work", work_folder())
    before = Visitor().state.store.load()
    after = move_the_index_away().state.store.load()
    assert before.files or before.shelf
    assert (after.files, after.shelf) == (before.files, before.shelf)


def test_an_index_from_an_old_backup_costs_nothing_that_came_later(visitor):
    visitor.drop("roster", roster("Guard", "Reeve RVE-4M"))
    backup = (work_folder() / "work.json").read_bytes()
    visitor.drop("roster", {**roster("Later", "tank.blk"), "tank.blk": TANK})
    visitor.edit("roster", "clear")
    (work_folder() / "work.json").write_bytes(backup)
    visitor.drop("cards", {"bailiff.yaml": BAILIFF})
    assert not words(visitor.shelf("open", "Later"), "main .error")


def test_a_removed_file_and_a_refused_drop_do_not_come_back(visitor):
    visitor.drop("cards", {"tank.blk": TANK, "broken.blk": TANK[:20]})
    visitor.post("/library/forget", name="tank.blk", sure="yes")
    assert not move_the_index_away().state.store.load().files


@pytest.mark.parametrize("damage", ['{"kind": "ros', "[]", "", '{"kind": "roster", "units": 3}', "{}"])
def test_a_damaged_saved_roster_blocks_nothing_else(visitor, damage):
    visitor.drop("roster", roster("Blue", "Reeve RVE-4M"))
    visitor.shelf("new_side")
    (saved,) = (work_folder() / "saved").iterdir()
    saved.write_text(damage)
    assert words(visitor.drop("roster", {"tank.blk": TANK}), "#list .row b") == ["Tumbril T1"]
    visitor.give_picture("units.0", "mini.png", png("red"))
    assert "Tumbril" in visitor.printed()
    assert "in use" in words(visitor.post("/library/forget", name="tank.blk"), "#said-dropped")[0]
    assert saved.read_text("utf-8") == damage
    assert not words(visitor.shelf("delete", "Blue"), ".shelf b")


def test_two_servers_on_one_home_keep_every_roster():
    def open_rosters(prefix):
        visitor = Visitor()
        for number in range(8):
            visitor.drop("roster", roster(f"{prefix}{number}", "Reeve RVE-4M"))

    with ThreadPoolExecutor() as servers:
        list(servers.map(open_rosters, "AB"))
    visitor = Visitor()
    visitor.edit("roster", "clear")
    assert sorted(shelved(visitor)) == [f"{prefix}{number}" for prefix in "AB" for number in range(8)]


def test_undo_does_not_take_back_what_another_server_stored(visitor):
    visitor.edit("roster", "add", design="Reeve RVE-4M")
    Visitor().drop("roster", roster("Theirs", "Sleet Prime"))
    visitor.edit("roster", "undo")
    assert visitor.saved()["name"] == "Theirs"


def test_no_page_or_script_has_an_address_from_the_sites_root(visitor):
    visitor.edit("roster", "sample")
    visitor.edit("cards", "add", design="Reeve RVE-4M")
    paths = ["/", "/squadron", "/roster", "/?at=units.0&customise=units.0", "/library", "/reference"]
    for path in (*paths, "/reference/bfg", "/no/such/page"):
        assert not re.findall(r'(?:href|src|action|data-post)="/[^"]*', visitor.client.get(path).text)
    for file in (ROOT / "generator").rglob("static/*.*s"):
        assert not re.findall(r"""(?:from "|url\(|`)/[a-z$].*""", file.read_text("utf-8")), file
