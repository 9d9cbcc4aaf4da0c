"""A hit on a system has one verdict: under `criticals`, straight under `damage`, and after a .mul."""

import json
from functools import cache

import pytest

from generator.formats.yaml.export import describe_entry
from generator.games.battletech.common.condition import SYSTEMS
from generator.games.battletech.exports.mul import save_mul
from generator.games.registry import RULESETS
from generator.model.text import humanize
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from generator.pipeline.rosters.marking import set_marks
from tests.support.rosters import opened, profiles
from tests.support.units import asked

GROUND, SPACE = "override", "override-space"
CARDS = {
    "mech": ("Reeve RVE-4M", GROUND),
    "protomech": ("Bogle", GROUND),
    "tank": ("Redoubt Battle Tank", GROUND),
    "vtol": ("Darter Gunship", GROUND),
    "battle armor": ("Picket Battle Armor", GROUND),
    "infantry": ("Levy Gun Battery", GROUND),
    "conventional fighter": ("Harrow Strike Fighter", GROUND),
    "fighter": ("Petrel PTL-3", GROUND),
    "grounded small craft": ("Wherry Assault Boat", GROUND),
    "grounded dropship": ("Cairn (3015)", GROUND),
    "fighter in space": ("Petrel PTL-3", SPACE),
    "fighter in a squadron": ("Petrel PTL-3", SPACE),
    "small craft": ("Wherry Assault Boat", SPACE),
    "dropship": ("Cairn (3015)", SPACE),
    "jumpship": ("Wayfarer JumpShip", SPACE),
    "warship": ("Tribune Light Cruiser", SPACE),
    "station": ("Tollgate Station", SPACE),
}


def roster_text(card, damage):
    entry = {"design": CARDS[card][0], "damage": damage}
    if card == "fighter in a squadron":
        entry = {"squadron": "Red", "fighters": [entry]}
    return json.dumps({"kind": "roster", "units": [entry]})


@cache
def job_for(card):
    return Job.on_disk(Converter(CARDS[card][1]), (), Report())


def read_back(card, data, name):
    """The roster in a file, and the profile of its one unit."""
    job = job_for(card)
    roster = opened(job, data, name)
    (profile,) = profiles(job, roster, name)
    assert not profile.errors
    return roster, profile


def hurt(card, damage):
    return read_back(card, roster_text(card, damage), "game.yaml")


def as_mul(card, roster):
    return save_mul(roster, "game.yaml", job_for(card))


def boxes_for(card, system):
    """How many boxes one count under this name can cross off."""
    marks = hurt(card, {})[1].condition.marks
    sizes = [mark.size for key, mark in marks.items() if key.partition(".")[0] == system]
    return sizes[0] if len(sizes) == 1 else 0


def outcome(profile):
    """The verdict and what follows from it. A .mul says whose doors were lost, where a count does not."""
    condition = profile.condition
    marked = {key: value for key, value in condition.marked.items() if key != "doors"}
    return condition.state, condition.reason, condition.effects, condition.thrust_lost, marked


def test_the_cases_cover_every_kind_on_the_ground_and_in_space():
    covered = {(rules, hurt(card, {})[1].kind) for card, (_, rules) in CARDS.items()}
    kinds = {(rules, kind) for rules in (GROUND, SPACE) for kind in RULESETS[rules].kinds}
    assert kinds - covered == {(SPACE, "squadron"), ("override", "squadron")}


def test_a_cockpit_hit_destroys_a_mech():
    assert hurt("mech", {"cockpit": 1})[1].condition.summary == "Destroyed; cockpit destroyed"


@pytest.mark.parametrize("card", ["tank", "vtol"])
def test_an_engine_hit_stops_a_vehicle(card):
    condition = hurt(card, {"engine": 1})[1].condition
    assert condition.gone("motive")
    assert "immobile" in condition.highlights


def test_hits_in_both_spellings_add_up():
    assert hurt("mech", {"sensors": 1, "criticals": {"sensors": 1}})[1].condition.unboxed == ("sensors × 2",)


def test_a_mechs_engine_marks_are_its_two_boxes_and_not_three_hits():
    assert hurt("mech", {"engine": 2})[1].condition.state == "destroyed"
    assert hurt("mech", {"criticals": {"engine": 2}})[1].condition.state == "damaged"


@pytest.mark.parametrize("damage", [{"engine": 1}, {"criticals": {"engine": 1}}])
def test_clearing_a_stopped_vehicles_boxes_takes_out_its_engine_hit(damage):
    _, profile = hurt("tank", damage)
    (entry,) = asked(roster_text("tank", damage)).entries
    assert "damage" not in describe_entry(set_marks(entry, profile.unit, profile.condition, {"motive": 0}))


@pytest.mark.parametrize("card", CARDS)
def test_both_spellings_give_the_same_card_and_the_same_mul(card):
    for system in sorted(SYSTEMS):
        # One hit is one box on any card. Past that, a card's own boxes need not count as hits do.
        for hits in (1,) if boxes_for(card, system) else (1, 3):
            marked_roster, marked = hurt(card, {system: hits})
            native_roster, native = hurt(card, {"criticals": {system: hits}})
            assert marked.figures() == native.figures(), (system, hits)
            assert marked.condition.summary == native.condition.summary, (system, hits)
            assert as_mul(card, marked_roster) == as_mul(card, native_roster), (system, hits)


@pytest.mark.parametrize("card", CARDS)
def test_a_mul_keeps_the_verdict_or_names_the_hit_that_it_has_no_place_for(card):
    for system in sorted(SYSTEMS):
        for hits in range(1, (boxes_for(card, system) or 2) + 1):
            roster, before = hurt(card, {system: hits})
            saved = as_mul(card, roster)
            _, after = read_back(card, saved.data, "game.mul")
            if any("critical hits" in text and humanize(system) in text for text in saved.warnings):
                assert before.condition.state == "damaged" or after.condition.is_destroyed, (system, hits)
            elif system.endswith("_weapons") and (lost := before.condition.remains.lost_mounts):
                assert after.condition.remains.lost_mounts == lost, (system, hits)
                assert after.condition.state == before.condition.state, (system, hits)
            else:
                assert outcome(after) == outcome(before), (system, hits)
