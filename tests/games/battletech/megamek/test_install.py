import pytest

from generator.model.errors import Place
from generator.model.roster import Reference
from generator.pipeline.library.names import open_library
from generator.pipeline.library.search import search
from generator.pipeline.report import Report
from tests.support.design_files import tank, write, write_zip
from tests.support.libraries import find, library_of, refusal

SETTINGS = """<?xml version="1.0"?>
<MegaMekSettings><store name="ClientSettings">
  <preference name="LastPlayerName" value="Mei"/><preference name="UserDir" value="{}"/>
</store></MegaMekSettings>"""
# In the order in which they load.
PLACES = [
    "MegaMek/data/mekfiles/vehicles",
    "MegaMek/data/mekfiles/customs/Campaign",
    "MegaMek/userdata/data/mekfiles",
    "My Units/any/depth",
    "MegaMek/data/storyarcs/Arc/data/mekfiles",
]


def make_install(folder, user_directory=""):
    write_zip(folder / "data/mekfiles/unit_files.zip", {"vehicles/a.blk": tank("Brock", "I", tons=20)})
    return write(folder, {"mmconf/clientsettings.xml": SETTINGS.format(user_directory)})


def tons_of(library, name="Brock I"):
    return library.find(Reference(name), Place()).tons


@pytest.mark.parametrize("count", range(len(PLACES) + 1))
def test_the_last_version_to_load_wins(tmp_path, count):
    install = make_install(tmp_path / "MegaMek", tmp_path / "My Units")
    for number, place in enumerate(PLACES[:count], 1):
        write(tmp_path / place, {"mine.blk": tank("Brock", "I", tons=20 + number)})
    library = library_of(install)
    assert tons_of(library) == 20 + count
    assert [entry.tons for entry in search(library.entries, "brock i", ["vehicle"])] == [20 + count]


def test_the_users_version_wins_over_the_same_official_design_in_a_second_install(tmp_path):
    first, second = make_install(tmp_path / "MegaMek"), make_install(tmp_path / "Lab")
    write(second, {"userdata/data/mekfiles/mine.blk": tank("Brock", "I", tons=55)})
    assert tons_of(library_of(first, second)) == 55


def test_a_folder_that_holds_an_install_prefers_the_users_version_too(tmp_path):
    write(make_install(tmp_path / "Games/MegaMek"), {"userdata/data/mekfiles/a.blk": tank("Brock", "I", 55)})
    assert tons_of(library_of(tmp_path / "Games")) == 55


def test_folders_that_were_added_apart_have_equal_standing(tmp_path):
    own = write(tmp_path / "mine", {"a.blk": tank("Brock", "I", tons=55)})
    assert "could be" in refusal(library_of(make_install(tmp_path / "MegaMek"), own), "Brock I")


def test_a_user_directory_may_hold_the_install(tmp_path):
    install = make_install(tmp_path / "Games/MegaMek", tmp_path / "Games")
    write(install, {"userdata/data/mekfiles/a.blk": tank("Brock", "I", 55)})
    assert tons_of(library_of(install)) == 55


@pytest.mark.parametrize("skipped", ["unsupported", ".mml_tmp"])
def test_folders_that_megamek_skips_are_skipped(tmp_path, skipped):
    install = make_install(tmp_path / "unsupported/MegaMek")
    write(install, {f"userdata/data/mekfiles/{skipped}/a.blk": tank("Brock", "I", 55)})
    assert tons_of(library_of(install)) == 20


@pytest.mark.parametrize(
    ("settings", "words"), [(SETTINGS.format("Gone"), "Gone is left out"), ("<Mega", "not valid XML")]
)
def test_a_user_directory_that_cannot_be_found_is_a_warning(tmp_path, settings, words):
    install = write(make_install(tmp_path / "MegaMek"), {"mmconf/clientsettings.xml": settings})
    report = Report()
    assert find(open_library([install], report), "Brock I") == "Brock I"
    assert [words in warning for warning in report.warnings] == [True]
