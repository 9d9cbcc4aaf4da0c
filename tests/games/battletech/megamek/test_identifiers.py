import pytest

from generator.model.errors import Place
from generator.model.roster import Reference
from tests.support.design_files import mech, tank, write, write_zip
from tests.support.libraries import find, library_of, refusal


def numbered(text, number):
    return f"<mul id:>\n{number}\n</mul id:>\n{text}" if text.startswith("<") else f"mul id:{number}\n{text}"


DESIGNS = {
    "a.mtf": numbered(mech("Tomcat", "TC-7D", "Night Lynx"), 90140),
    "b.mtf": mech("Gadfly (Storm Wasp)", "A"),
    "c.mtf": mech("Sea Hawk II", "C"),
    "d.mtf": mech("Sea Hawk IIC", ""),
    "e.mtf": mech("Brock", "(Mk. 2)"),
    "f.blk": numbered(tank("Brock", "Mk 2"), 90141),
    "g.blk": numbered(tank("Mĕrlín", "'Old Tom'"), -1),
    "h.blk": numbered(tank("Yak", "A"), 90142),
    "i.blk": numbered(tank("Yak", "'A'"), 90142),
}


@pytest.fixture
def library(tmp_path):
    return library_of(write(tmp_path / "designs", DESIGNS))


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("mekbay:BMTomcat_TC7D", "Tomcat (Night Lynx) TC-7D"),
        ("mekbay:bmtomcat_tc7d", "Tomcat (Night Lynx) TC-7D"),
        ("mekbay:BMGadfly_A", "Gadfly (Storm Wasp) A"),
        ("mekbay:BMSeaHawkII_C", "Sea Hawk II C"),
        ("mekbay:IMSeaHawkIIC", "Sea Hawk IIC"),
        ("mekbay:BMBrock_Mk2", "Brock (Mk. 2)"),
        ("mekbay:CVBrock_Mk2", "Brock Mk 2"),
        ("mekbay:SVMrln_OldTom", "Mĕrlín 'Old Tom'"),
        ("mul:90140", "Tomcat (Night Lynx) TC-7D"),
        ("mul:90141", "Brock Mk 2"),
    ],
)
def test_a_design_is_found_by_mekbays_key_or_its_number(library, asked, found):
    assert find(library, asked) == found


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("mekbay:AFTomcat_TC7D", 'No design has the MekBay key "AFTomcat_TC7D".'),
        ("mekbay:", "No design has the MekBay key"),
        ("mul:7", "No design has the Master Unit List number 7."),
        ("mul:-1", "No design has"),
        ("mul:0", "No design has"),
        ("mekbay:CVYak_A", '''it could be "Yak 'A'", or "Yak A"'''),
        ("mul:90142", "Several designs have the Master Unit List number 90142"),
    ],
)
def test_a_key_or_number_that_fits_nothing_or_several_is_refused(library, asked, words):
    assert words in refusal(library, asked)


def test_a_number_means_the_users_version_of_the_official_design_and_not_a_refit(tmp_path):
    write_zip(tmp_path / "mm/data/mekfiles/unit_files.zip", {"a.blk": numbered(tank("Brock", "I"), 90141)})
    own = {"mine.blk": tank("Brock", "I", tons=55), "refit.blk": numbered(tank("Brock", "I-R"), 90141)}
    write(tmp_path / "mm/userdata/data/mekfiles", own)
    library = library_of(tmp_path / "mm")
    for asked in ("mul:90141", "mekbay:CVBrock_I"):
        assert library.find(Reference(asked), Place()).tons == 55
