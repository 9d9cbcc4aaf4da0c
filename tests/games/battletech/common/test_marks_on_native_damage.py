"""Marking boxes on a unit that has Total Warfare damage neither loses that damage nor counts it twice."""

import json

import pytest

from generator.formats.yaml.export import describe_entry
from generator.pipeline.rosters.marking import set_marks
from tests.support.units import asked, profile_of, unit_of

# The Reeve's arm has 16 armor points, which are 5 pips. With 9 points left, 2 are crossed off.
ARM = {"armor_left": {"left_arm": 9}}


def roster_text(entry):
    return json.dumps({"kind": "roster", "units": [entry]})


def marked(damage, counts, design="Reeve RVE-4M"):
    text = roster_text({"design": design, "damage": damage})
    profile = profile_of(unit_of(text))
    saved = describe_entry(set_marks(asked(text).entries[0], profile.unit, profile.condition, counts))
    condition = profile_of(unit_of(roster_text(saved))).condition
    assert {key: condition.crossed(key) for key in counts} == counts
    return saved.get("damage", {})


@pytest.mark.parametrize(
    ("count", "saved"),
    [(2, ARM), (4, {"left_arm": "2", **ARM}), (1, {"left_arm": "1"}), (0, {})],
    ids=["as it is", "on top", "partly repaired", "repaired"],
)
def test_native_points_stay_unless_fewer_boxes_are_wanted(count, saved):
    assert marked(ARM, {"left_arm": count}) == saved


def test_marks_elsewhere_are_not_doubled():
    damage = {**ARM, "left_arm": 1, "criticals": {"engine": 2}}
    assert marked(damage, {"head": 1}) == {
        "head": "1",
        "left_arm": "1",
        **ARM,
        "criticals": {"engine": 2},
    }


def test_a_new_count_replaces_a_slip():
    assert marked({"head": "lots", "rl": 99}, {"head": 1}) == {"head": "1", "rl": "99"}


def test_clearing_the_armor_of_an_overfilled_location_leaves_its_structure_lost():
    assert marked({"head": 40}, {"head": 0}) == {"structure": {"head": "1"}}


def test_a_stray_item_stays_in_its_list():
    assert marked({"rows": [99, 1]}, {"rows.1": 0}) == {"rows": ["99"]}


def test_what_is_left_is_replaced_and_not_added_to():
    assert marked({"sail_left": 3}, {"sail_left": 5}, "Tribune Light Cruiser") == {"sail_left": 0}


@pytest.mark.parametrize(
    ("design", "damage", "said"),
    [
        ("Petrel PTL-3", {"fuel_left": 99_999}, "cannot have 99,999 fuel left"),
        ("Petrel PTL-3", {"heat_sinks_left": 99}, "cannot have 99 heat sinks left"),
        ("Petrel PTL-3", {"structure_left": {"si": 99}}, "cannot have 99 SI left"),
        ("Tribune Light Cruiser", {"sail_left": 99}, "cannot have 99 Sail points left"),
    ],
)
def test_more_left_than_the_design_has_is_a_slip(design, damage, said):
    profile = profile_of(unit_of(roster_text({"design": design, "damage": damage})))
    (error,) = profile.errors
    assert said in error
    assert profile.condition.state == "fit"
