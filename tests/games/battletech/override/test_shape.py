"""What a design's silhouette is built from."""

import json

import pytest

from generator.games.battletech.game import OVERRIDE
from generator.games.battletech.model.silhouette_spec import VisibleWeapon
from generator.games.battletech.override.shape import build_silhouette_spec, build_unit_shape
from generator.model.house import NO_HOUSE_RULES
from tests.support.override_designs import BASES, card, unit
from tests.support.units import catalogue_unit, entry_profile, unit_of

MECH = {"kind": "mech", "name": "Proof", **BASES["mech"]}


def build(kind, **figures):
    return build_silhouette_spec(unit(kind, **figures).design)


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("mech", "biped"),
        ("protomech", "protomech"),
        ("vehicle", "vehicle"),
        ("vtol", "vtol"),
        ("fighter", "aircraft"),
        ("dropship", "spheroid"),
        ("battle_armor", "suit"),
        ("infantry", "trooper"),
    ],
)
def test_each_kind_has_its_body(kind, body):
    assert build(kind).body == body


def test_weapons_keep_their_places_and_their_tubes_with_the_largest_first():
    weapons = {"head": ["Small Laser"], "left_torso": ["LRM-15"], "right_torso": ["AC/20"]}
    assert build("mech", weapons=weapons, equipment={"right_arm": ["Hatchet"]}).fittings == (
        VisibleWeapon("cannon", "right_torso", 4),
        VisibleWeapon("launcher", "left_torso", 3, 15),
        VisibleWeapon("axe", "right_arm", 2),
        VisibleWeapon("laser", "head", 1),
    )


def test_without_actuators_a_large_weapon_takes_the_place_of_a_hand():
    one = build("mech", weapons={"left_arm": ["Medium Laser"], "right_arm": ["PPC"]})
    both = build("mech", weapons={"left_arm": ["PPC"], "right_arm": ["PPC"]})
    assert (one.arms, one.drive) == (("hand", "gun"), "upright")
    assert (both.arms, both.drive) == (("gun", "gun"), "reverse")


@pytest.mark.catalogue
@pytest.mark.parametrize(
    ("file", "arms", "bulk"),
    [
        ("Atlas AS7-D.mtf", ("hand", "hand"), 1),
        ("Warhammer WHM-6R.mtf", ("gun", "gun"), 0.62),
        ("Locust LCT-1V.mtf", ("stub", "stub"), 0),
    ],
)
def test_actuators_choose_the_arms_and_weight_the_bulk(file, arms, bulk):
    built = build_silhouette_spec(catalogue_unit(file).design)
    assert (built.arms, built.bulk) == (arms, bulk)


def test_variants_share_a_family():
    assert (
        build("mech", model="A").family
        == build("mech", model="B").family
        != build("mech", name="Other").family
    )


def test_a_roster_shapes_the_legs():
    profile = entry_profile(MECH, legs="Reverse")
    assert (build_unit_shape(profile).build.drive, profile.warnings) == ("reverse", ())


def test_an_unknown_shape_of_legs_is_a_slip_that_names_the_shapes():
    roster = {"kind": "roster", "units": [{"design": MECH, "legs": "wobbly"}]}
    (rejection,) = unit_of(json.dumps(roster)).rejections
    assert "upright" in rejection.cause + rejection.remedy


def test_another_rulesets_key_is_still_warned_of():
    assert entry_profile(MECH, leadership=8).warnings == (
        'The override rules do not use "leadership", so it is ignored.',
    )


def test_only_walkers_have_a_field_for_their_legs():
    (section,) = OVERRIDE.form_sections(card("mech"), NO_HOUSE_RULES)
    assert [field.keys for field in section.fields] == [("legs",)]
    assert OVERRIDE.form_sections(card("vehicle"), NO_HOUSE_RULES) == []


def test_the_roll_of_two_follows_the_house_rules():
    assert build_unit_shape(card("mech")).other_rolls == "2"
    assert build_unit_shape(card("mech", {"readings": {"mech_critical_on_two": False}})).other_rolls == ""
