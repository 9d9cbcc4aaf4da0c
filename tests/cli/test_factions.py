import json
from pathlib import Path

import pytest

from tests.support.design_files import mech, tank, write
from tests.support.faction_data import DATA, write_install


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    return write_install(tmp_path_factory.mktemp("megamek"))


def found(result):
    return [json.loads(line) for line in result.out.splitlines()]


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_a_faction_search_lists_the_commonest_first(cardwright, install):
    asked = ("--faction", "Blue League", "--year", 3000, "--kind", "mech", "--bv", "350-")
    rows = found(cardwright("library", "search", *asked, "--json", "--library", install))
    assert [row["name"] for row in rows] == ["Gnat G-1", "Ibex I-1", "Ox O-1", "Relic R-1"]
    assert rows[0] == {"name": "Gnat G-1", "kind": "mech", "tons": 55, "year": 2900, "bv": 400, "weight": 16}


@pytest.mark.parametrize("year", [(), ("--year", "3000-3010"), ("--year", "-3000"), ("--year", "3000.5")])
def test_a_faction_needs_one_year(cardwright, year):
    assert cardwright("library", "search", "--faction", "AM", *year).code == 2


@pytest.mark.parametrize("command", [("library", "search"), ("generate",)])
def test_without_the_data_a_faction_is_an_error_that_says_where_it_comes_from(cardwright, command):
    result = cardwright(*command, "--faction", "DC", "--year", 3025)
    assert (result.code, "MegaMek" in result.err, "forcegenerator" in result.err) == (1, True, True)


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        (("--tech", "clan"), ["Test Clan"]),
        (("--tech", "Inner Sphere"), ["Test Plain"]),
        (("--tech", "mixed"), ["Test Mixed"]),
        (("--role", "missile-boat"), ["Test Clan"]),
        (("--role", "Scout"), ["Test Mixed"]),
        (("--level", "1"), ["Test Plain"]),
        (("--level", "2-3"), ["Test Clan", "Test Mixed"]),
    ],
)
def test_a_designs_own_facts_need_no_faction_data(cardwright, asked, names):
    mixed = tank("Test", "Mixed").replace("IS Level 1", "Mixed (IS Chassis) Advanced")
    files = {
        "a.blk": tank("Test", "Plain") + "<role>\nNone\n</role>\n",
        "b.blk": mixed + "<role>\nScout\n</role>\n",
        "c.mtf": "role:Missile Boat\nrules level:2\n" + mech("Test", "Clan"),
    }
    result = cardwright(
        "library", "search", "test", "--tons", 50, *asked, "--json", "--library", write(Path("mine"), files)
    )
    assert [row["name"] for row in found(result)] == names


def test_a_folder_of_faction_data_alone_can_be_added_and_listed(cardwright):
    assert "faction data from 3000 on" in cardwright("library", "add", write(Path("eras"), DATA)).out
    listed = lines_of(cardwright("library", "factions", "amber", "--year", 3001).out)
    assert listed[2:] == ["AM Amber March 2900 to 3100 Amber Union", "", "1 faction found."]
    assert "Joint" not in cardwright("library", "factions", "--year", 2999).out


def test_show_says_who_fields_a_design_and_when(cardwright, install):
    shown = lines_of(cardwright("library", "show", "Heron H-1", "--library", install).out)
    assert "from 3000 Amber March, Joint Command" in shown
    assert "from 3004 Blue League" in shown


@pytest.mark.parametrize(
    ("keys", "warnings"),
    [
        ("", []),
        ("year: 3000", ["The Gnat G-3 is not built until 3008, and the year is 3000."]),
        ("faction: Blue League\nyear: 3010", ["Blue League does not field the Marten M-1 in 3010."]),
        ("faction: AM\nyear: 3010", []),
        ("faction: AM", ["The designs are not checked against AM. Give the roster a year too."]),
    ],
)
def test_a_roster_warns_of_designs_that_do_not_fit_its_faction_or_year(cardwright, install, keys, warnings):
    Path("a.yaml").write_text(f"kind: roster\n{keys}\nunits: [Gnat G-3, Ibex I-1, Marten M-1, Marten M-1]\n")
    result = cardwright("roster", "a.yaml", "--library", install, "-o", "b.yaml")
    assert (result.code, result.err.splitlines()) == (0, [f"warning: a.yaml: {each}" for each in warnings])
    assert keys in Path("b.yaml").read_text("utf-8")


def test_a_roster_with_a_faction_still_prints_without_the_data(cardwright):
    Path("a.yaml").write_text("kind: roster\nfaction: DC\nyear: 3200\nunits: [Reeve RVE-4M, Reeve RVE-4M]\n")
    result = cardwright("roster", "a.yaml", "--no-reference")
    assert (result.code, "not checked against DC. The library has no faction data" in result.err) == (0, True)


def test_a_pack_says_each_sides_total(cardwright, install):
    write(Path(), {"ours.txt": "2x Ox O-1", "theirs.txt": "Gnat G-1 (3/4)\nHeron H-1"})
    said = cardwright("roster", "ours.txt", "theirs.txt", "--library", install, "--no-reference").out
    assert said.splitlines()[:2] == [
        "ours: 2 units · 110 tons · 3,200 BV",
        "theirs: 2 units · 110 tons · 1,358 BV",
    ]
