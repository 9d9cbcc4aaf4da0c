"""What the site keeps of a folder or a zip that a visitor adds."""

import pytest

from generator.browser import collections, needs
from generator.model.errors import CardwrightError
from generator.pipeline.library.names import open_library
from generator.pipeline.library.saved_folders import saved_folders
from generator.pipeline.report import Report
from tests.support.battlescribe_files import GAME, HERON, catalogue, xml
from tests.support.design_files import tank, write, zipped

INSTALL = {
    "MegaMek/data/mekfiles/unit_files.zip": zipped({"a.blk": tank("Ox", "A", 50), "b.blk": tank("Ox", "B")}),
    "MegaMek/data/mekfiles/name_changes.txt": "Bullock A|Ox A",
    "MegaMek/userdata/data/mekfiles/own.blk": tank("Ox", "A", 30),
    "MegaMek/docs/sample.blk": tank("Not loaded"),
    "../outside.blk": tank("Outside"),
}


def add(tmp_path, files):
    """Add files as the worker does: again after each pause."""
    chosen, pauses = write(tmp_path / "chosen", files), 0
    while True:
        try:
            return collections.add_collection(chosen, Report()), pauses
        except needs.Need:
            pauses += 1


def list_added():
    return [(entry.name, entry.tons) for entry in open_library([], Report()).tiers[0].entries]


def test_a_zip_of_a_whole_program_gives_what_its_folder_would(tmp_path, monkeypatch):
    monkeypatch.setattr(needs, "SECONDS_WITHOUT_PAUSE", -1)
    said, pauses = add(tmp_path, {"MegaMek 0.50.zip": zipped(INSTALL)})
    assert said == "Added 2 designs in MegaMek 0.50. Your own versions replace 1 design."
    assert pauses > 3
    assert sorted(list_added()) == [("Ox A", 30), ("Ox B", 50)]
    assert open_library([], Report()).namesakes("Bullock A")
    assert not list(tmp_path.rglob("outside.blk"))


def test_catalogues_are_read_with_their_game_system(tmp_path):
    add(tmp_path, {"navy.cat": catalogue(HERON), "game.gst": xml("gameSystem", GAME)})
    assert [name for name, _ in list_added()] == ["Heron Class Cruiser"]


@pytest.mark.parametrize("files", [{"notes.txt": "Nothing"}, {"half.zip": b"PK"}])
def test_what_has_no_designs_leaves_nothing_behind(tmp_path, files):
    with pytest.raises(CardwrightError):
        add(tmp_path, files)
    assert not saved_folders() and not list(collections.collections_folder().glob("*"))
