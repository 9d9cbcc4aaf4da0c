import pytest

from generator.games.gothic.fitting.option_rows import list_options
from generator.games.gothic.model.changes import Change, Requirement
from generator.games.gothic.model.designs import GothicHull, GothicShip, GothicWeapon, Option
from generator.model.errors import Place
from generator.pipeline.library.names import open_library
from generator.pipeline.report import Report
from tests.support.design_files import tank, write
from tests.support.web_visitor import Visitor, words

PROTOMECH_BLOCKS = {
    "UnitType": "ProtoMek",
    "Name": "Imp",
    "year": "3060",
    "type": "Clan Level 2",
    "motion_type": "Biped",
    "cruiseMP": "5",
    "armor": "2\n6\n2\n2\n4",
    "Torso Equipment": "CLERSmallLaser",
    "tonnage": "5",
}
# Defense (80 × 2.5 + 20 × 1.5) × 0.9 × 1.2, and offense (46 + 25) × 1.12, make 328. At 100 tons, 388.
DESIGNS = {
    "a.blk": tank("Brock", "I") + "<quirks>\neasy_maintain\n</quirks>\n",
    "b.blk": tank("Brock", "II", tons=100),
    "c.blk": tank("Brock", "III").replace("Medium Laser", "Medium Laser\nDeath Ray"),
    "d.blk": "".join(f"<{tag}>\n{text}\n</{tag}>\n" for tag, text in PROTOMECH_BLOCKS.items()),
}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "mine", DESIGNS)


def lines_of(result):
    assert result.code == 0, result.err
    return [" ".join(line.split()) for line in result.out.splitlines()]


@pytest.mark.parametrize(
    ("bv", "found"),
    [
        ("300-1,000", {"I": "328", "II": "388", "III": "328+"}),
        ("388", {"II": "388"}),
        ("-387", {"I": "328", "III": "328+"}),
        ("389-", {}),
    ],
)
def test_search_shows_values_and_goes_by_them(cardwright, folder, bv, found):
    lines = lines_of(cardwright("library", "search", "brock", "--bv", bv, "--library", folder))
    assert {line.split()[1]: line.split()[-1] for line in lines if line.startswith("Brock")} == found


def test_only_battletech_designs_have_a_value(cardwright):
    assert lines_of(cardwright("library", "search", "lantern", "--bv", "0-")) == ["0 designs found."]


def test_a_protomech_is_listed_with_its_value(cardwright, folder):
    lines = lines_of(
        cardwright("library", "search", "--kind", "protomech", "--bv", "1-", "--library", folder)
    )
    assert any(line.startswith("Imp protomech 5 3060 ") for line in lines)


def test_the_web_page_shows_values_and_broken_files(folder):
    visitor = Visitor([write(folder, {"cut.blk": "<UnitType>"})])
    assert words(visitor.get("/cards/search", q="brock"), "li span") == [
        "Vehicle · 50 t · 3025 · BV 328",
        "Vehicle · 100 t · 3025 · BV 388",
        "Vehicle · 50 t · 3025 · BV 328+",
    ]
    assert ["cut.blk" in line for line in words(visitor.get("/library"), "#broken li")] == [True]
    assert "Imp" in visitor.get("/", q="imp", kind="protomech").text


def test_show_gives_a_design_in_brief(cardwright, folder):
    assert lines_of(cardwright("library", "show", "brock", "i", "--library", folder))[:-1] == [
        "Brock I",
        "Kind Vehicle",
        "Tonnage 50",
        "Year 3025",
        "Tech base Inner Sphere",
        "Rules level 1 (introductory)",
        "Movement Cruise 4 (tracked)",
        "Armor 80 standard: front 30, right 20, left 20, rear 10",
        "Weapons Medium Laser",
        "Quirks easy maintain",
        "Battle Value 328",
        f"File {folder / 'a.blk'}",
    ]


def test_show_says_why_a_value_is_short(cardwright, folder):
    lines = lines_of(cardwright("library", "show", "Brock III", "--library", folder))
    assert "Battle Value 328+, without the unknown Death Ray" in lines


def test_show_lists_a_gothic_ships_options(cardwright):
    lines = lines_of(cardwright("library", "show", "Lantern Class Cruiser"))
    assert "Points 190" in lines
    assert lines[-4:-1] == [
        "Prow (one of) Torpedoes (standard) 0 Prow torpedoes (30, 6, front)",
        "Prow (one of) Nova cannon 20 Prow nova cannon (30-150, 1, front)",
        "Extra turret 10 Turrets becomes 3",
    ]


def test_an_option_has_the_effects_that_its_taking_brings_about():
    taken, not_taken = Requirement("atLeast", "a", 1), Requirement("lessThan", "a", 1)
    both = Requirement(parts=(taken, Requirement("atLeast", "b", 1)))
    changes = (Change("shields", "increment", "1", taken), Change("speed", "set", "15", not_taken))
    fit = Option(
        "Ship",
        hull=GothicHull("Cruiser", "8", "20", "45", "2", "5+", "2", changes),
        weapons=(GothicWeapon("Lance", changes=(Change("range", "set", "45", both),)),),
        members=(Option("Refit", 15, ("a",)), Option("Keel", least=1)),
    )
    effect = "Shields +1; Lance range becomes 45, depending on other options"
    rows = list_options(GothicShip(chassis="Ship", faction="chaos", fit=fit, place=Place()))
    assert [row.cells() for row in rows] == [("", "Refit", "15", effect)]


def test_every_sample_can_be_shown(cardwright):
    for entry in {entry.kind: entry for entry in open_library((), Report()).entries}.values():
        assert lines_of(cardwright("library", "show", entry.name))[0] == entry.name


@pytest.mark.parametrize(
    ("name", "words"), [("Petrl PTL-3", 'Did you mean "Petrel PTL-3"'), ("campaign", "not one design")]
)
def test_show_refuses_what_is_not_one_design(cardwright, name, words):
    result = cardwright("library", "show", name)
    assert (result.code, words in result.err) == (1, True)
