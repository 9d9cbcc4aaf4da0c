import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from tests.support.design_files import tank, write
from tests.support.faction_data import FACTIONS, chassis, era, write_designs, write_install

AMBER = ("--faction", "AM", "--year", 3000)
OTTER = ("--faction", "Otter", "--year", 3000)


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    return write_install(tmp_path_factory.mktemp("megamek"))


@pytest.fixture
def generate(cardwright, install):
    def run(*arguments, output="force.yaml"):
        Path(output).unlink(missing_ok=True)
        return cardwright("generate", "--seed", 1, *arguments, "--library", install, "-o", output)

    return run


def saved():
    return yaml.safe_load(Path("force.yaml").read_bytes())


def units_of(force):
    listed = [each for unit in force.get("units", ()) for each in unit.get("fighters", [unit])]
    return listed + [unit for inner in force.get("forces", ()) for unit in units_of(inner)]


def designs():
    return Counter(unit["design"] for unit in units_of(saved()))


def skills():
    return {(unit["pilot"]["gunnery"], unit["pilot"]["piloting"]) for unit in units_of(saved())}


def total_said(result):
    return int(re.search(r"([\d,]+) BV", result.out)[1].replace(",", ""))


def test_a_company_is_a_roster_with_named_forces_skills_and_its_seed(generate, cardwright, install):
    result = generate(*AMBER, "--formation", "company", "--bv", "11,000")
    roster = saved()
    assert (result.code, result.err) == (0, "")
    assert (roster["faction"], roster["year"], roster["budget"]) == ("Amber March", 3000, 11000)
    assert "seed 1," in roster["notes"][0]
    lances = roster["forces"][0]["forces"]
    assert [(each["name"], len(each["units"])) for each in lances] == [
        ("First Lance", 4),
        ("Second Lance", 4),
        ("Third Lance", 4),
    ]
    assert skills() == {(4, 5)}
    printed = cardwright("roster", "force.yaml", "--library", install, "--no-reference")
    assert printed.err == ""
    assert 10780 <= total_said(result) == total_said(printed) <= 11000


def test_a_chosen_seed_is_shown_and_gives_the_same_force_again(generate, cardwright, install):
    first = cardwright("generate", *AMBER, "--formation", 9, "--library", install, "-o", "first.yaml")
    generate(*AMBER, "--formation", 9, "--seed", re.search(r"seed (\d+)", first.out)[1])
    assert Path("first.yaml").read_bytes() == Path("force.yaml").read_bytes()


@pytest.mark.parametrize(
    ("formation", "units"),
    [
        ("lance", 4),
        ("Level II", 6),
        ("binary", 10),
        ("trinary", 15),
        ("star:vehicle", 10),
        ("star:fighter", 10),
        ("star:infantry", 5),
        ("flight", 2),
        ("squadron", 6),
        ("wing", 18),
        ("7:Vehicle", 7),
    ],
)
def test_each_formation_is_complete(generate, formation, units):
    assert generate(*AMBER, "--formation", formation).code == 0
    assert designs().total() == units


def test_a_squadron_is_pairs_of_fighters_on_one_sheet(generate):
    assert generate(*AMBER, "--formation", "squadron").err == ""
    assert saved()["units"][0]["squadron"] == "First Squadron"
    assert {count % 2 for count in designs().values()} == {0}


@pytest.mark.parametrize(
    ("faction", "kind", "level", "expected"),
    [
        (AMBER, "mech", "green", (5, 6)),
        (AMBER, "vehicle", "Elite", (2, 3)),
        (OTTER, "mech", "regular", (3, 4)),
        (OTTER, "vehicle", "regular", (5, 6)),
        (OTTER, "infantry", "veteran", (4, 4)),
        (OTTER, "fighter", "regular", (4, 5)),
    ],
)
def test_skills_follow_the_level_and_the_faction(generate, faction, kind, level, expected):
    generate(*faction, "--formation", f"2:{kind}", "--skills", level)
    assert skills() == {expected}


def test_special_roles_boats_and_designs_above_the_rating_are_not_drawn(generate):
    generate(*AMBER, "--formation", 100, "--formation", "9:vehicle")
    assert {"Digger D-1", "Punt B-1", "Relic R-1"}.isdisjoint(designs())
    for better in (("--rating", "a"), ("--faction", "AM.G")):
        generate(*AMBER, "--formation", 100, *better)
        assert "Relic R-1" in designs()


@pytest.mark.parametrize(("rating", "omnis"), [((), 20), (("--rating", "second-line"), 5)])
def test_a_clan_has_its_ratings_share_of_omnis(generate, rating, omnis):
    generate(*OTTER, "--formation", 20, *rating)
    assert designs()["Lynx Prime"] + designs()["Lynx A"] == omnis


@pytest.mark.parametrize("value", [1375, 8700])
def test_a_value_out_of_reach_is_an_error_that_gives_the_range(generate, value):
    result = generate(*AMBER, "--formation", "lance", "--bv", value)
    # Four of 400 at 5/6, and four of 1,600 at 3/4.
    assert (result.code, "from 1,376 to 8,448" in result.err) == (1, True)
    assert not Path("force.yaml").exists()


@pytest.mark.parametrize("value", [1376, 8448])
def test_each_end_of_that_range_can_be_reached(generate, value):
    assert value * 0.98 <= total_said(generate(*AMBER, "--formation", "lance", "--bv", value)) <= value


def test_troops_whose_piloting_does_not_count_are_valued_as_the_roster_values_them(generate):
    worth = total_said(generate(*AMBER, "--formation", "4:infantry", "--skills", "veteran"))
    assert f"to {worth}." in generate(*AMBER, "--formation", "4:infantry", "--bv", 9000).err


def test_against_a_roster_it_matches_the_total_and_the_kinds(generate):
    Path("ours.txt").write_text("4x Ibex I-1 (3/4)\n4x Dray T-1\n")
    result = generate(*AMBER, "--against", "ours.txt")
    value = 4 * 1333 + 4 * 600
    assert value * 0.98 <= total_said(result) <= value == saved()["budget"]
    assert designs()["Dray T-1"] == 4


def test_cheap_troops_are_not_multiplied_to_match_what_the_other_sides_cost(generate):
    Path("ours.yaml").write_text(
        "kind: roster\nunits: [{design: Ibex I-1, count: 4}, {design: Levy L-1, count: 4, points: 500}]"
    )
    assert generate(*AMBER, "--against", "ours.yaml").code == 0
    assert designs()["Levy L-1"] * 2 == designs().total()


@pytest.mark.parametrize("faction", [AMBER, OTTER])
def test_against_squadrons_the_fighters_fly_in_squadrons_too(generate, faction):
    fighters = [{"design": "Swift S-1", "count": 2}, {"design": "Skua S-2", "count": 2}]
    ours = {"kind": "roster", "units": [{"squadron": name, "fighters": fighters} for name in "AB"]}
    Path("ours.yaml").write_text(json.dumps(ours))
    assert generate(*faction, "--against", "ours.yaml").err == ""
    assert [len(each["fighters"]) for each in saved()["units"]] == [6, 2]


def test_against_a_roster_that_cannot_be_read_whole_nothing_is_drawn(generate):
    Path("ours.txt").write_text("Ibex I-1\nUnknown U-1\n")
    assert generate(*AMBER, "--against", "ours.txt").code == 1
    assert not Path("force.yaml").exists()


def test_a_miniature_is_drawn_at_most_as_often_as_it_is_listed(generate):
    Path("minis.txt").write_text("2x Gnat\nOx O-1\nRelic R-1\nOx O-1\nLost L-1\n")
    result = generate("--from", "minis.txt", "--formation", 5, "--year", 3000)
    assert (result.code, 'line 5: There is no design called "Lost L-1"' in result.err) == (0, True)
    drawn = designs()
    assert (drawn["Gnat G-1"] + drawn["Gnat G-2"], drawn["Ox O-1"], drawn["Relic R-1"]) == (2, 2, 1)
    assert "this file has 5" in generate("--from", "minis.txt", "--formation", "company").err


def test_a_miniature_may_go_by_its_chassis_without_the_words_for_its_sort(generate):
    names = ["Wain Heavy Tank", "Cart Light Tank", "Cart Hover Tank"]
    write(Path("mine"), {f"{name}.blk": tank(name) for name in names})
    Path("minis.txt").write_text("Wain\nCart\n")
    result = generate("--from", "minis.txt", "--library", "mine")
    assert [name.split()[0] for name in designs()] == ["Wain"]
    assert 'line 2: There is no design called "Cart"' in result.err


def test_work_suits_are_not_drawn(generate):
    listed = (chassis(name, "IS:8", {"X": "General:8"}, "Tank") for name in ("Mole Exoskeleton", "Wain"))
    write(Path("mine"), {"forcegenerator/3000.xml": era(*listed), "forcegenerator/factions.xml": FACTIONS})
    write(Path("mine"), {f"{name}.blk": tank(name, "X", year=3000) for name in ("Mole Exoskeleton", "Wain")})
    generate(*AMBER, "--formation", "lance:vehicle", "--library", "mine")
    assert designs() == {"Wain X": 4}


def test_a_kind_that_only_better_ratings_have_is_an_error_that_names_them(generate):
    listed = era(chassis("Dray", "IS:2+", {"T-1": "General:8"}, "Tank"))
    write(Path("mine"), {"forcegenerator/3000.xml": listed, "forcegenerator/factions.xml": FACTIONS})
    assert "it has some: B, A." in generate(*AMBER, "--formation", "1:vehicle", "--library", "mine").err


def test_a_faction_narrows_a_collection(generate):
    Path("minis.txt").write_text("4x Gnat\n4x Marten M-1\n4x Lynx\n")
    generate("--from", "minis.txt", "--faction", "BL", "--year", 3000)
    assert designs() == {"Gnat G-1": 4}


def test_a_collections_own_files_are_found_from_the_saved_roster(generate, cardwright):
    listed = "kind: roster\nunits:\n  - {design: a.blk, count: 2, pilot: Ana}"
    write(Path("mine"), {"a.blk": tank("Homemade"), "all.yaml": listed})
    generate("--from", "mine/all.yaml")
    assert units_of(saved()) == [{"design": "mine/a.blk", "pilot": {"gunnery": 4, "piloting": 5}}] * 2
    assert generate("--from", "mine/all.yaml", "--no-reference", output="force.pdf").code == 0


def test_what_tag_adds_is_within_the_value(generate, cardwright):
    armed = tank("Spotter").replace("Medium Laser", "ISTAG\nISLRM20\nIS Ammo LRM-20 Semi-guided")
    write(Path(), {"a.blk": armed, "all.yaml": "kind: roster\nunits: [{design: a.blk, count: 4}]"})
    alone = json.loads(cardwright("stats", "a.blk", "--json").out)["bv"]
    together = total_said(generate("--from", "all.yaml"))
    assert together > 4 * alone * 1.05
    assert (
        together * 0.98
        <= total_said(generate("--from", "all.yaml", "--formation", "4:vehicle", "--bv", together))
        <= together
    )


def test_a_table_is_drawn_by_its_weights_and_needs_no_faction_data(cardwright):
    Path("table.txt").write_text("Light\nGnat G-1,3\nOld Ibex I-1,1\nLost L-1,9\n")
    library = write_designs(Path("designs"))
    result = cardwright(
        "generate", "--from", "table.txt", "--formation", 8, "--library", library, "-o", "force.yaml"
    )
    assert (result.code, "table.txt, line 4" in result.err) == (0, True)
    assert designs() == {"Gnat G-1": 6, "Ibex I-1": 2}


@pytest.mark.parametrize("output", ["force.mul", "force.csv", "force.html", "force.pdf"])
def test_any_other_ending_is_as_for_a_roster(generate, output):
    result = generate(*AMBER, "--no-reference", output=output)
    assert (result.code, "Amber March, 3000: 4 units" in result.out) == (0, True)
    assert Path(output).stat().st_size


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("--faction", "AM"),
        ("--from", "campaign", "--rating", "A"),
        (*AMBER, "--bv", 5, "--against", "campaign"),
        (*AMBER, "--bv", 0),
        (*AMBER, "--skills", "heroic"),
        (*AMBER, "--formation", "lanse"),
        (*AMBER, "--formation", "0"),
        (*AMBER, "--formation", "lance:boat"),
        (*AMBER, "--mono"),
    ],
)
def test_wrong_usage_is_refused(generate, arguments):
    assert generate(*arguments).code == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--formation", 201), "the limit is 200"),
        (("--formation", "1:warship"), "Amber March has no WarShip to draw in 3000"),
        (("--rating", "Z"), "F, D, C, B, A"),
    ],
)
def test_a_force_that_cannot_be_drawn_is_an_error(generate, arguments, said):
    result = generate(*AMBER, *arguments)
    assert (result.code, said in result.err) == (1, True)
