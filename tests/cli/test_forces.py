"""Forces and their totals, as the pack prints them and as saving keeps them."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support import battlescribe_files as made_up
from tests.support.cards import bookmarks, pdf_pages
from tests.support.design_files import roster, tank, write
from tests.support.mul_files import entity, mul

PETREL, CARRIER = "Petrel PTL-3", "Rookery Class Carrier"
GULL = made_up.entry("Gull", 100, made_up.hull())
FLEET = made_up.roster(GULL, fleet_list="Lance")
NAMESAKES = {
    "r.yaml": "kind: roster\nforces:\n" + f"  - {{name: Lance, units: [{PETREL}]}}\n" * 2,
    "r.mul": mul(*(entity(f'<Force force="Lance|{number}||"/>', "Petrel", "PTL-3") for number in (1, 2))),
    "r.ros": made_up.xml("roster", FLEET | {"forces": FLEET["forces"] * 2}),
}
TWINS = {
    "r.csv": f"Design\n{PETREL}\n{PETREL}\n",
    "r.mul": mul(entity("", "Petrel", "PTL-3") * 2),
    "r.ros": made_up.xml("roster", made_up.roster(GULL | {"number": 2}, fleet_list="")),
}


@pytest.fixture
def summary(cardwright, tmp_path):
    def run(text, name="r.yaml"):
        write(tmp_path, {name: text})
        result = cardwright("roster", name, "--no-reference", "-o", "pack.pdf")
        assert result.code == 0, result.err
        return pdf_pages("pack.pdf")[0]

    return run


@pytest.mark.parametrize("name", NAMESAKES)
def test_two_forces_of_one_name_stay_two_in_print_and_through_saving(cardwright, summary, name):
    printed = summary(NAMESAKES[name], name)
    assert re.findall(r"(lance(?: \(2\))?) — 1 unit", printed.lower()) == ["lance", "lance (2)"]
    marks = bookmarks("pack.pdf")
    assert [title for level, title, _ in marks if level == 0] == ["Summary", "Lance", "Lance (2)"]
    assert cardwright("roster", name, "-o", "saved.yaml").code == 0
    saved = Path("saved.yaml").read_text("utf-8")
    assert [force["name"] for force in yaml.safe_load(saved)["forces"]] == ["Lance", "Lance"]
    assert (summary(saved), bookmarks("pack.pdf")) == (printed, marks)


@pytest.mark.parametrize("name", TWINS)
def test_an_import_never_merges_units_into_a_count(cardwright, tmp_path, name):
    write(tmp_path, {name: TWINS[name]})
    assert cardwright("roster", name, "-o", "saved.yaml").code == 0
    first, second = yaml.safe_load(Path("saved.yaml").read_bytes())["units"]
    assert (first, "count" in first) == (second, False)


@pytest.mark.parametrize(
    ("name", "text"), [("r.mul", mul(entity("", "Brock", "BK-1"))), ("r.csv", "Chassis,Model\nBrock,BK-1")]
)
def test_a_design_that_was_found_with_its_model_first_is_saved_by_that_name(cardwright, tmp_path, name, text):
    write(tmp_path, {name: text, "mine/a.blk": tank("BK-1 Brock")})
    assert cardwright("roster", name, "--library", "mine", "-o", "saved.yaml").code == 0
    result = cardwright("stats", "--json", "saved.yaml", "--library", "mine")
    assert (result.code, json.loads(result.out)["name"]) == (0, "BK-1 Brock")


def test_each_force_has_an_attack_craft_limit_of_the_bays_that_work(summary):
    # The carrier has 8 hits, and two bays of strength 3. Crippling halves each, rounding up.
    printed = summary(f"""\
kind: roster
forces:
  - {{name: Van, units: [{CARRIER}, {{design: {CARRIER}, damage: {{hull: 8}}}}]}}
  - {{name: Rear, units: [{{design: {CARRIER}, damage: {{hull: 4}}}}]}}
  - {{name: Screen, units: [Lurcher Class Frigate]}}
""").lower()
    limits = re.findall(r"(\w+) — 1 unit[^—]*? points · attack craft limit (\d+)", printed)
    assert limits == [("van", "6"), ("rear", "4")]
    assert "attack craft limit: 10" in printed


def test_a_capital_ship_in_an_escort_squadron_counts_once(summary):
    ships = f"{{design: {CARRIER}, points: 200}}, {{design: Lurcher Class Frigate, points: 30}}"
    printed = summary(roster(f"{{squadron: Mixed, ships: [{ships}]}}"))
    assert ("UNITS 2 POINTS 230" in printed, "Attack craft limit: 6" in printed) == (True, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("r.yaml", roster(PETREL, f"{{design: {PETREL}, pilot: {{hits: 6}}}}")),
        ("r.csv", f"Design,Wounds\n{PETREL},0\n{PETREL},dead\n"),
        ("r.mul", mul(*(entity(f'<pilot hits="{hits}"/>', "Petrel", "PTL-3") for hits in (0, "Dead")))),
    ],
    ids=["yaml", "csv", "mul"],
)
def test_a_unit_whose_pilot_is_dead_is_out_of_the_totals(summary, name, text):
    assert re.search(r"UNITS 1 TONS 50 BATTLE VALUE [\d,]+ DESTROYED 1", summary(text, name))
