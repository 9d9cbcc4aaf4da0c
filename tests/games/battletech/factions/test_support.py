import json
from functools import cache

import pytest

from generator.model.errors import CardwrightError
from generator.pipeline.library.factions import open_factions
from generator.pipeline.library.names import open_library
from generator.pipeline.report import Report
from tests.support.design_files import write, write_zip
from tests.support.faction_data import DATA, REAL_FACTIONS, write_designs, write_install
from tests.support.paths import MEGAMEK, SHARED

ERAS = {name: text for name, text in DATA.items() if "factions" not in name}
AMBER = """\
key: AM
name: Amber March
nameChanges: {3005: Amber Union}
aliases: {3050: AMU}
yearsActive: [{start: 2900, end: 3100}]
fallBackFactions: [IS]
subunits:
  "1":
    name: First Amber Rifles
    subunits: {Air: {name: Amber Air Arm}}
"""


def factions_in(*folders, report=None):
    return open_factions(open_library(folders, Report()), report or Report())


def weigh(factions, faction, year):
    return {entry.name: weight for entry, weight in factions.weigh_designs(faction, year).items()}


@pytest.fixture
def factions(tmp_path):
    return factions_in(write_install(tmp_path / "megamek"))


def test_a_chassis_shares_its_weight_among_the_models_that_exist(factions):
    # The chassis weighs 16, and its models 16 and 4. G-3 is not built yet, and G-9 is not in the library.
    gnats = {name: weight for name, weight in weigh(factions, "AM", 3000).items() if "Gnat" in name}
    assert gnats == pytest.approx({"Gnat G-1": 12.8, "Gnat G-2": 3.2})
    assert weigh(factions, "AM", 3008)["Gnat G-3"] == pytest.approx(16 * 16 / 36)


@pytest.mark.parametrize(("year", "value"), [(3000, 6), (3005, 4), (3010, 2), (3090, 2)])
def test_a_value_moves_towards_the_next_era_and_stays_after_the_last(factions, year, value):
    assert weigh(factions, "AM", year)["Heron H-1"] == pytest.approx(2 ** (value / 2))


def test_a_renamed_design_is_followed(factions):
    assert weigh(factions, "AB", 3000)["Ibex I-1"] == pytest.approx(2**3.5)


@pytest.mark.parametrize("name", ["AM", "am", "Amber March", " the amber  UNION "])
def test_a_faction_goes_by_its_code_and_by_every_name(factions, name):
    assert "Gnat G-2" in weigh(factions, name, 3000)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Ambr March", 'Did you mean "Amber March" (AM)?'),
        ("League", 'Did you mean "Blue League" (BL)?'),
        ("Guards", "Give one's code: AM.G (Amber March), BL.G (Blue League)."),
        ("Zzz", "`cardwright library factions` lists them all."),
    ],
)
def test_a_name_of_no_faction_or_of_several_is_not_guessed(factions, name, said):
    with pytest.raises(CardwrightError) as raised:
        factions.weigh_designs(name, 3000)
    assert said in str(raised.value)


def test_a_year_outside_the_lifetime_or_before_the_data_is_a_warning(tmp_path):
    report = Report()
    assert weigh(factions_in(write_install(tmp_path / "mm"), report=report), "AB", 2999) == {}
    assert list(report.warnings) == [
        "Joint Command does not exist in 2999. Its years are: from 3000.",
        "The faction data starts in 3000, so it has no designs for 2999.",
    ]


@pytest.mark.parametrize("place", ["", "data/", "old/0.49/data/"])
@pytest.mark.parametrize("zipped", [False, True])
def test_the_data_is_found_in_any_folder_or_zip_that_holds_it(tmp_path, place, zipped):
    files = {place + name: text for name, text in DATA.items()}
    held = write_zip(tmp_path / "held.zip", files) if zipped else write(tmp_path / "held", files)
    assert "Ox O-1" in weigh(factions_in(write_designs(tmp_path / "designs"), held), "AM", 3000)


def test_the_data_is_found_from_an_installs_folder_of_designs(tmp_path):
    assert factions_in(write_install(tmp_path / "mm") / "data" / "mekfiles").list_era_years() == [3000, 3010]


def test_yaml_factions_win_over_xml_and_the_users_own_over_those(tmp_path):
    install = write_install(tmp_path / "mm", DATA | {"universe/factions/deep/AM.yml": AMBER})
    write_zip(install / "data/universe/commands/all.zip", {"X.yml": "key: AM.X\nname: Theirs"})
    write(install, {"userdata/data/universe/commands/X.yml": "key: AM.X\nname: Mine"})
    factions = factions_in(install)
    assert [(each.code, each.name) for each in factions.list_factions(year=3020)] == [
        ("AM", "Amber Union"),
        ("AM.1", "First Amber Rifles"),
        ("AM.1.Air", "Amber Air Arm"),
        ("AM.X", "Mine"),
    ]
    assert weigh(factions, "Amber Air Arm", 3000) == weigh(factions, "AMU", 3000) != {}


@pytest.mark.parametrize(
    "text", ["key: [", "name: No key", "key: B\ntags: 3", "key: B\nyearsActive: [{end: x}]"]
)
def test_a_broken_faction_file_costs_only_its_own_factions(tmp_path, text):
    files = ERAS | {"universe/factions/AM.yml": AMBER, "universe/factions/B.yml": text}
    report = Report()
    assert "Ox O-1" in weigh(factions_in(write_install(tmp_path / "mm", files), report=report), "AM", 3000)
    assert ["B.yml" in warning for warning in report.warnings] == [True]


def test_an_era_file_is_read_only_for_its_years_and_again_when_it_changes(tmp_path):
    install = write_install(tmp_path / "mm")
    assert "Ox O-1" in weigh(factions_in(install), "AM", 3010)
    write(install, {"data/forcegenerator/3010.xml": "<ratgen>\n<units>"})
    assert "Ox O-1" in weigh(factions_in(install), "AM", 3000)
    with pytest.raises(CardwrightError, match=r"3010\.xml, line 2: This is not valid XML"):
        weigh(factions_in(install), "AM", 3010)


@pytest.mark.catalogue
def test_the_key_and_the_worked_values_agree():
    factions = factions_in(MEGAMEK, REAL_FACTIONS / "2023")
    fielded = cache(lambda faction, year: weigh(factions, faction, year))
    key = map(json.loads, (SHARED / "data/keys/availability.jsonl").read_text(encoding="utf-8").splitlines())
    wrong = [
        row for row in key if (row["design"] in fielded(row["faction"], row["year"])) != row["available"]
    ]
    assert wrong == []
    assert fielded("DC", 3025)["Jenner JR7-D"] == pytest.approx(14.70, abs=0.005)
    assert fielded("DC", 3062)["Dragon DRG-5N"] == pytest.approx(7.76, abs=0.005)
    assert "Marauder IIC" in fielded("CW", 3050)
    newer = factions_in(MEGAMEK, REAL_FACTIONS / "2026")
    assert "Demon Tank" in weigh(newer, "ComStar", 3025)
    assert [each.code for each in newer.list_factions("aerospace")] == ["CC.CRC.7.Aero"]
