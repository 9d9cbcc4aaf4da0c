"""A faulty value in a roster is an error, is printed on the card, and costs only that value."""

import json
from pathlib import Path

import pytest

from tests.support import battlescribe_files as made_up
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, write
from tests.support.mul_files import entity, mul

PETREL = "Petrel PTL-3"
LONG_NAME = "W" * 201


def yaml_entry(keys, design=PETREL):
    return "r.yaml", roster(f"{{design: {design}, {keys}}}")


def fleet(**attributes):
    ship = made_up.entry("Gull", 100, made_up.hull(), **attributes)
    return "r.ros", made_up.xml("roster", made_up.roster(ship))


def petrel_list(pilot):
    return "r.mul", mul(entity(f'<pilot name="Ana" {pilot}/>', "Petrel", "PTL-3"))


# The file with the slip, the same file without that value, and a word of the error.
CASES = {
    "gunnery": (yaml_entry("pilot: {name: Ana, gunnery: 16}"), yaml_entry("pilot: Ana"), "16"),
    "unknown key": (yaml_entry("name: Kit, colour: red"), yaml_entry("name: Kit"), "colour"),
    "no number": (yaml_entry("damage: {nose: lots, aft: 1}"), yaml_entry("damage: {aft: 1}"), "lots"),
    "near miss": (
        yaml_entry("damage: {criticals: {engnie: 1, sensors: 1}}"),
        yaml_entry("damage: {criticals: {sensors: 1}}"),
        "engnie",
    ),
    "bombs": (yaml_entry("name: Kit, stores: {bomb: 11}"), yaml_entry("name: Kit"), "11"),
    "ruleset": (yaml_entry("name: Kit, rules: overide"), yaml_entry("name: Kit"), "overide"),
    "barred refit": (
        yaml_entry("leadership: 8, refits: [torpedo_bombers]", "Lantern Class Cruiser"),
        yaml_entry("leadership: 8", "Lantern Class Cruiser"),
        "launch bays",
    ),
    "sheet gunnery": (
        ("r.csv", f"Design,Gunnery,Piloting\n{PETREL},16,4"),
        ("r.csv", f"Design,Gunnery,Piloting\n{PETREL},,4"),
        "16",
    ),
    "sheet name": (
        ("r.csv", f"Design,Pilot,Piloting\n{PETREL},{LONG_NAME},4"),
        ("r.csv", f"Design,Pilot,Piloting\n{PETREL},,4"),
        "200",
    ),
    "list gunnery": (petrel_list('gunnery="16" piloting="4"'), petrel_list('piloting="4"'), "16"),
    "fleet name": (fleet(customName=LONG_NAME), fleet(), "200"),
}


@pytest.fixture
def stats(cardwright, tmp_path):
    def run(name, text):
        write(tmp_path, {name: text})
        code, out, err = cardwright("stats", "--json", name)
        return code, json.loads(out), err

    return run


@pytest.mark.parametrize("case", CASES)
def test_a_slip_is_an_error_that_costs_only_its_value(stats, case):
    faulty, sound, word = CASES[case]
    code, figures, err = stats(*faulty)
    (error,) = figures.pop("errors")
    assert (code, word in error, word in err) == (1, True, True)
    assert err.startswith(f"error: {faulty[0]}, line ")
    assert figures["name"] in err
    assert stats(*sound)[:2] == (0, figures)


@pytest.mark.parametrize("case", CASES)
def test_a_slip_is_printed_on_the_card_and_the_summary_before_and_after_saving(cardwright, tmp_path, case):
    (name, text), _, word = CASES[case]
    write(tmp_path, {name: text})
    cardwright("roster", name, "-o", "saved.yaml")
    for file in (name, "saved.yaml"):
        assert cardwright("roster", file, "--no-reference", "-o", "pack.pdf").code == 1
        summary, card = pdf_pages("pack.pdf")
        assert (word in summary, word in card, "That value is left out." in card) == (True, True, True)
        assert "values to correct in the roster" in summary.lower()
        assert "not printed" not in summary.lower()


@pytest.mark.parametrize(
    "rejection", ["pilot: {gunnery: 16}", "colour: red", "damage: {armor: lots}", "stores: {bomb: 99}"]
)
def test_a_squadrons_numbers_and_thrust_survive_the_slip_of_its_slowest_member(stats, rejection):
    def squadron(keys):
        return stats(
            "s.yaml", f"kind: squadron\nfighters: [{PETREL}, {{design: Lammergeier LMG-7, {keys}}}, {PETREL}]"
        )

    code, figures, _ = squadron(rejection)
    assert [(fighter["number"], fighter["design"]) for fighter in figures["fighters"]] == [
        *((1, PETREL), (2, "Lammergeier LMG-7"), (3, PETREL))
    ]
    assert (code, figures["thrust"], len(figures.pop("errors"))) == (1, 5, 1)
    assert squadron("")[:2] == (0, figures)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (*yaml_entry("count: 2, pilot: Ana"), "the pilot Ana"),
        (*yaml_entry("count: 2, damage: {nose: 1}"), "the same damage"),
        (*yaml_entry("count: 2, pilot: {hits: 1}"), "the same damage"),
        (
            "r.yaml",
            f"kind: squadron\nfighters: [{{design: {PETREL}, count: 2, pilot: Ana}}]",
            "the pilot Ana",
        ),
        ("r.csv", f"Design,Count,Pilot,Armor Damage\n{PETREL},2,Ana,5", "the pilot Ana and the same damage"),
    ],
    ids=["pilot", "damage", "wounds", "squadron", "sheet"],
)
def test_a_count_with_a_pilot_or_damage_asks_which_unit_is_meant(cardwright, tmp_path, name, text, words):
    write(tmp_path, {name: text})
    code, _, err = cardwright("stats", "--json", name)
    assert (code, err.count("only one of them"), f"all 2 units {words}." in err) == (0, 1, True)
    assert err.startswith(f"warning: {name}")


def test_a_count_with_only_skills_or_a_note_asks_nothing(cardwright):
    name, text = yaml_entry("count: 2, pilot: {gunnery: 3}, damage: {notes: New paint}")
    Path(name).write_text(text, encoding="utf-8")
    code, out, err = cardwright("stats", "--json", name)
    assert (code, len(out.splitlines()), err) == (0, 2, "")
