"""Backing up the work, and restoring it on an empty device and on one with work of its own."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from generator.web.downloads.printing import zipped
from tests.support.browser import expect
from tests.support.web_browsing import choose_files, click, download
from tests.support.web_rosters import roster_of
from tests.support.web_visitor import TANK, Visitor, picture_colours, png, words

SCOUTS = roster_of({"design": "Tumbril T1", "picture": "mini.png", "damage": {"front": 2}}, name="Scouts")


@pytest.fixture
def backup(visitor):
    visitor.drop("roster", {"old.yaml": roster_of("Whippet WPT-2S", name="Raiders")})
    visitor.drop("roster", {"scouts.yaml": SCOUTS, "tank.blk": TANK, "mini.png": png("red")})
    visitor.shelf("face", "Raiders")
    visitor.edit("squadron", "sample")
    visitor.edit("cards", "add", design="Reeve RVE-4M")
    visitor.post("/cards/settings", field="paper", value="a4")
    return visitor.file("/library/backup.zip")


@pytest.fixture
def elsewhere(backup, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path / "elsewhere"))
    return Visitor()


def restore(visitor, data):
    return words(visitor.post("/library/restore", files=(BytesIO(data), "b.zip")), "#said-backup li")


def saved_names(visitor):
    return sorted(kept.name for kept in visitor.state.store.load().shelf.values())


def changed(backup, change):
    with ZipFile(BytesIO(backup)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    work = json.loads(files["work.json"])
    change(work)
    return zipped(files | {"work.json": json.dumps(work).encode()})


def test_an_empty_device_prints_the_same_after_restoring(visitor, backup, elsewhere):
    assert restore(elsewhere, backup) == ["done: Restored 4 lists of units, and 2 dropped files."]
    for job in ("cards", "squadron", "roster"):
        assert elsewhere.file(f"/{job}.pdf") == visitor.file(f"/{job}.pdf")


def test_restoring_twice_doubles_nothing(backup, elsewhere):
    restore(elsewhere, backup)
    once = elsewhere.state.store.load()
    restore(elsewhere, backup)
    twice = elsewhere.state.store.load()
    assert (twice.drafts, twice.shelf, twice.files) == (once.drafts, once.shelf, once.files)


def test_the_work_that_is_there_stays_with_its_own_files(backup, elsewhere):
    own = roster_of({"design": "Reeve RVE-4M", "picture": "mini.png"}, name="Mine")
    elsewhere.drop("roster", {"mine.yaml": own, "mini.png": png("blue")})
    elsewhere.edit("cards", "add", design="Sleet Prime")
    assert "done: Mine is kept under Saved." in restore(elsewhere, backup)
    assert saved_names(elsewhere) == ["Mine", "Raiders"]
    assert picture_colours(elsewhere.file("/roster.pdf")) == ["red"]
    assert all(name in elsewhere.printed("cards") for name in ("Sleet", "Reeve"))
    elsewhere.shelf("open", "Mine")
    assert picture_colours(elsewhere.file("/roster.pdf")) == ["blue"]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda backup: backup[:200], "This zip cannot be opened"),
        (lambda backup: zipped({"tank.blk": b""}), "This is no backup"),
        (lambda backup: changed(backup, lambda work: work.update(format=99)), "A newer cardwright"),
        (lambda backup: changed(backup, lambda work: work.update(drafts=[])), "cannot be read"),
        (lambda backup: changed(backup, lambda work: work["files"].update(a="../work.json")), "is damaged"),
    ],
)
def test_a_faulty_backup_changes_nothing(backup, elsewhere, spoil, said):
    before = elsewhere.state.store.load()
    (message,) = restore(elsewhere, spoil(backup))
    assert message.startswith("error: ") and said in message
    assert elsewhere.state.store.load() == before


def test_a_saved_roster_that_is_damaged_costs_only_itself(backup, elsewhere):
    lost = {"job": "roster", "name": "Lost", "units": 1, "when": "once"}
    said = restore(elsewhere, changed(backup, lambda work: work["shelf"].update({"../names": lost})))
    assert "warning: Lost is damaged in this backup, so it is left out." in said
    assert saved_names(elsewhere) == ["Raiders"]


@pytest.mark.also_on_site
def test_a_backup_is_downloaded_and_restored_in_the_browser(page):
    page.goto("/roster")
    page.get_by_label("Roster name").fill("Before")
    click(page, "New force")
    page.goto("/library")
    backup = download(page, "Download a backup")
    page.goto("/roster")
    page.get_by_label("Roster name").fill("After")
    click(page, "New force")
    page.goto("/library")
    choose_files(page, "Restore a backup", backup.path())
    expect(page.locator("#said-backup")).to_contain_text("After is kept under Saved.")
    page.goto("/roster")
    expect(page.get_by_label("Roster name")).to_have_value("Before")
