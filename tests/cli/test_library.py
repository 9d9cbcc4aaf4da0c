import json
import shutil

import pytest

from generator.pipeline.library.saved_folders import settings_file
from tests.support.design_files import tank, write


@pytest.fixture
def folder(tmp_path):
    files = {"a.blk": tank("Brock", "I", 40, 3010), "b.blk": tank("Brock", "II", 45.5, 3060)}
    return write(tmp_path / "mine", files)


def test_add_list_and_remove(cardwright, folder):
    assert cardwright("stats", "Brock I").code == 1
    assert cardwright("library", "add", "mine").out == f"Added 2 designs in {folder}.\n"
    cardwright("library", "add", folder)
    assert json.loads(settings_file().read_text("utf-8")) == {"format": 1, "places": [{"path": str(folder)}]}
    assert [str(folder), "2"] in [line.split() for line in cardwright("library", "list").out.splitlines()]
    assert cardwright("stats", "Brock I").code == 0
    assert cardwright("library", "remove", "mine").code == 0
    assert cardwright("stats", "Brock I").code == 1
    assert (folder / "a.blk").exists()


def test_a_place_for_one_run_is_not_saved(cardwright, folder):
    assert cardwright("stats", "Brock I", "--library", folder).code == 0
    assert not settings_file().exists()


def test_a_folder_that_has_gone_can_still_be_listed_and_removed(cardwright, folder):
    cardwright("library", "add", folder)
    shutil.rmtree(folder)
    assert "There is no such folder" in cardwright("library", "list").out
    assert cardwright("library", "remove", folder).code == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("add", "nowhere"), "nowhere: There is no such folder or zip."),
        (("add", "."), "There are no designs here."),
        (("remove", "nowhere"), "This is not in the library."),
        (("search", "--library", "nowhere"), "There is no such folder or zip."),
    ],
)
def test_errors(cardwright, arguments, words):
    result = cardwright("library", *arguments)
    assert (result.code, words in result.err, settings_file().exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("options", "models"),
    [
        ((), ["I", "II"]),
        (("--tons", "45.5"), ["II"]),
        (("--tons", "41-"), ["II"]),
        (("--tons", "50-0"), ["I", "II"]),
        (("--year", "-3025"), ["I"]),
        (("--kind", "'Mech"), []),
        (("--kind", "Battle Armor", "--kind", "vehicle"), ["I", "II"]),
    ],
)
def test_search(cardwright, folder, options, models):
    out = cardwright("library", "search", "brock", "--library", folder, *options).out
    assert [line.split()[1] for line in out.splitlines() if line.startswith("Brock")] == models


@pytest.mark.parametrize("options", [("--tons", "heavy"), ("--tons", "1.5.5"), ("--kind", "dragon")])
def test_a_bad_filter_is_wrong_usage(cardwright, options):
    assert cardwright("library", "search", *options).code == 2
