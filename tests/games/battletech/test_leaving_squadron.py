"""A fighter's marks from its squadron's sheet, on a card of its own."""

import json

import pytest

from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from generator.pipeline.rosters.saving import check_roster
from tests.support.rosters import marked, opened

# It has 20, 15, 15 and 10 pips on its own card, and 6 on a sheet.
FIGHTER = {
    "kind": "fighter",
    "name": "Gnat",
    "tons": 100,
    "thrust": 5,
    "heat_sinks": 20,
    "fuel": 400,
    "armor": {"nose": 80, "wings": 60, "aft": 40},
    "weapons": {
        "nose": ["PPC"],
        "left_wing": ["Large Laser", "Medium Laser"],
        "right_wing": ["Large Laser", "Medium Laser", "Medium Laser"],
    },
}
FACINGS = ("nose", "left_wing", "right_wing", "aft")


@pytest.fixture
def job():
    return Job.on_disk(Converter(), (), Report())


def listed(job, entry):
    return opened(job, json.dumps({"kind": "roster", "units": [entry]}))


def cards(job, found):
    return [profile for each in check_roster(found, "r.yaml", job) for profile in each.profiles]


def own_card(job, damage, rules="override"):
    (card,) = cards(job, listed(job, {"design": FIGHTER, "damage": damage, "rules": rules}))
    return card


def lost_weapons(card):
    return sorted(card.unit.design.mounts[index].item.name for index in card.condition.remains.lost_mounts)


@pytest.mark.parametrize("rules", ["override", "override-space"])
def test_the_sheets_pips_are_shared_among_the_facings(job, rules):
    card = own_card(job, {"armor": 2, "carry": 4, "heat": 10}, rules)
    assert [card.condition.crossed(key) for key in (*FACINGS, "si", "heat")] == [8, 6, 6, 4, 0, 2]
    assert not job.report.problems


def test_they_go_on_top_of_the_cards_own_marks(job):
    card = own_card(job, {"armor": 1, "nose": 20})
    assert [card.condition.crossed(key) for key in FACINGS] == [20, 4, 4, 2]


def test_a_fighter_with_no_pips_on_the_sheet_is_destroyed_and_too_many_are_a_slip(job):
    assert own_card(job, {"armor": 6}).condition.is_destroyed
    assert not own_card(job, {"armor": 5, "carry": 9}).condition.is_destroyed
    assert not job.report.problems
    assert own_card(job, {"armor": 7}).condition.is_destroyed
    assert len(job.report.problems) == 1


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        ({"nose_weapons": 1}, ["PPC"]),
        ({"wing_weapons": 1}, ["Large Laser", "Medium Laser", "Medium Laser"]),
        ({"criticals": {"wing_weapons": 2}}, ["Large Laser"] * 2 + ["Medium Laser"] * 3),
    ],
)
def test_weapon_criticals_cost_the_weapons_that_they_did_on_the_sheet(job, damage, lost):
    card = own_card(job, damage)
    assert (lost_weapons(card), card.condition.unboxed) == (lost, ())


def test_a_squadron_under_override_prints_each_fighters_own_card(job):
    fighters = [{"design": FIGHTER, "damage": {"armor": 1}}, {"design": FIGHTER, "damage": {"engine": 2}}]
    found = listed(job, {"squadron": "Gold", "rules": "override", "points": 2001, "fighters": fighters})
    first, second = cards(job, found)
    assert [(each.rules, each.unit.force, each.worth.amount) for each in (first, second)] == [
        ("override", ("Gold",), 1000),
        ("override", ("Gold",), 1001),
    ]
    # It takes a third hit to destroy an engine.
    assert (sum(map(first.condition.crossed, FACINGS)), second.condition.state) == (10, "damaged")


def test_tapping_the_card_keeps_what_the_sheet_had_cost(job):
    fighter = {"design": FIGHTER, "damage": {"armor": 2, "carry": 4, "nose_weapons": 1, "engine": 1}}
    found = listed(job, {"squadron": "Gold", "rules": "override", "fighters": [fighter]})
    found = marked(job, found, "aft", 1)
    (card,) = cards(job, found)
    assert ([card.condition.crossed(key) for key in FACINGS], lost_weapons(card)) == ([8, 6, 6, 1], ["PPC"])
    assert cards(job, marked(job, found, "engine", 2))[0].condition.is_destroyed


def test_a_squadrons_own_hit_is_the_same_in_either_spelling(job):
    conditions = [
        cards(job, listed(job, {"squadron": "Gold", "damage": damage, "fighters": [{"design": FIGHTER}]}))[
            0
        ].condition
        for damage in ({"engine": 1}, {"criticals": {"engine": 1}})
    ]
    assert conditions[0].unboxed == conditions[1].unboxed == ("engine × 1",)
    assert not job.report.problems


def test_a_weapon_critical_that_no_sheet_has_a_track_for_is_named_and_costs_no_weapon(job):
    design = FIGHTER | {"weapons": {"fuselage": ["Medium Laser"]}}
    damage = {"armor": 1, "criticals": {"fuselage_weapons": 1}}
    (card,) = cards(job, listed(job, {"design": design, "damage": damage}))
    assert lost_weapons(card) == []
    assert "fuselage weapons" in " ".join(card.condition.unboxed)
