"""Move, TMM, sinks, pips and melee."""

from dataclasses import replace

import pytest

from generator.model.damage import Damage, LostWeapon
from generator.model.unit import Pilot
from generator.pipeline.conversion.converter import view_of
from generator.rules.arithmetic import round_half_up
from tests.support.cards import cards_of, pips_on, text_of
from tests.support.override_designs import card, unit
from tests.support.units import profile_of


def test_halves_go_up():
    assert [round_half_up(9, 2), round_half_up(21, 2), round_half_up(13, 4)] == [5, 11, 3]


@pytest.mark.parametrize(
    ("kind", "figures", "move", "tmm"),
    [
        ("mech", {"jump": 4}, "4 / 6 / 4j", "1 / 2 / 2"),
        ("mech", {"walk": 3}, "3 / 5", "1 / 2"),
        ("mech", {"walk": 8, "equipment": {"left_torso": ["MASC"]}}, "10 / 15", "4 / 4"),
        ("mech", {"walk": 5, "equipment": {"left_torso": ["MASC", "Supercharger"]}}, "8 / 12", "3 / 4"),
        ("mech", {"armor_type": "hardened"}, "4 / 5", "1 / 2"),
        ("mech", {"jump": 4, "equipment": {"left_torso": ["Partial Wing"]}}, "4 / 6 / 5j", "1 / 2 / 3"),
        ("mech", {"equipment": {"left_torso": ["3x UMU"]}}, "4 / 6 / 3u", "1 / 2 / 1"),
        ("mech", {"jump": 4, "equipment": {"left_arm": ["ISMediumShield"]}}, "3 / 5 / 3j", "1 / 2 / 2"),
        ("mech", {"jump": 4, "equipment": {"left_arm": ["ISLargeShield"]}}, "3 / 5", "1 / 2"),
        ("mech", {"equipment": {"arms": ["Modular Armor"]}}, "3 / 5", "1 / 2"),
        ("vehicle", {"cruise": 5}, "5 / 8t", "2 / 3"),
        ("vehicle", {"cruise": 5, "jump": 3}, "5 / 8t / 3j", "2 / 3 / 2"),
        ("vehicle", {"cruise": 0}, None, None),
        ("vehicle", {"motive": "wige", "cruise": 5}, "5 / 8g", "3 / 4"),
        ("vehicle", {"motive": "hydrofoil"}, "4 / 6n", "1 / 2"),
        ("vehicle", {"motive": "submarine"}, "4 / 6s", "1 / 2"),
        ("vehicle", {"motive": "rail", "cruise": 20}, "20 / 30r", "5 / 5"),
        ("vtol", {}, "9 / 14v", "4 / 5"),
        ("vtol", {"cruise": 8, "equipment": {"body": ["VTOL Jet Booster"]}}, "10 / 15v", "5 / 5"),
        ("battle_armor", {}, "1 / 2 / 3j", "1 / 1 / 3"),
        ("battle_armor", {"equipment": {"body": ["CLBAMyomerBooster"]}}, "3 / 5 / 3j", "2 / 3 / 3"),
        ("battle_armor", {"equipment": {"body": ["BAJumpBooster"]}}, "1 / 2 / 4j", "1 / 1 / 3"),
        (
            "battle_armor",
            {"jump": 0, "equipment": {"body": ["BAMechanicalJumpBooster"]}},
            "2 / 3 / 1j",
            "1 / 2 / 2",
        ),
        ("battle_armor", {"jump": 0, "umu": 3}, "1 / 2 / 3u", "1 / 1 / 2"),
    ],
)
def test_move_and_tmm(kind, figures, move, tmm):
    profile = card(kind, **figures)
    assert (profile.move, profile.tmm) == (move, tmm)


@pytest.mark.parametrize(
    ("figures", "sinks"),
    [
        ({"heat_sinks": 10}, 2),
        ({"heat_sinks": 13}, 3),
        ({"heat_sinks": "17 double"}, 7),
        ({"heat_sinks": 11, "equipment": {"left_torso": ["2x ISDoubleHeatSinkPrototype"]}}, 3),
        ({"heat_sinks": "15 double", "equipment": {"left_torso": ["2x Coolant Pod"]}}, 6 + 1 + 1),
        ({"equipment": {"left_torso": ["Partial Wing"]}}, 3),
        ({"heat_sinks": 7, "armor_type": "stealth"}, 0),
    ],
)
def test_sinks(figures, sinks):
    assert card("mech", **figures).sinks == sinks


def test_a_mech_merges_its_torsos():
    profile = card("mech")
    limbs = {"left_arm": 7, "right_arm": 7, "left_leg": 9, "right_leg": 9}
    assert profile.armor == {"head": 4, "torso": 14, "torso_rear": 4, **limbs}
    assert [profile.structure[key] for key in ("head", "torso", "left_arm", "left_leg")] == [1, 7, 4, 5]
    assert profile.melee == "3 / 5"


def test_composite_structure_is_halved():
    assert card("mech", structure="composite").structure["torso"] == 4


def test_a_fighter_has_one_structure_pool_and_a_threshold():
    profile = card("fighter")
    assert (profile.thrust, profile.tmm, profile.sinks, profile.threshold) == (10, "5", 2, 3)
    assert profile.armor == {"nose": 10, "left_wing": 7, "right_wing": 7, "aft": 7}
    assert profile.structure == {"si": 3}


def test_a_conventional_fighter_prints_no_heat():
    profile = card("conventional_fighter", weapons={"nose": ["PPC"]})
    assert (profile.sinks, profile.weapons[0].heat, view_of(profile).heat_scale) == (None, None, ())


def test_a_location_without_armor_keeps_one_pip():
    assert card("fighter", armor={"nose": 0, "wings": 1, "aft": 6}).armor["nose"] == 1


def test_left_and_right_armor_stay_apart_and_tonnage_is_not_rounded():
    profile = card("vehicle", tons=41, armor={"front": 42, "left": 8, "right": 33, "rear": 26})
    assert profile.armor == {"front": 11, "left": 2, "right": 8, "rear": 7}
    assert set(profile.structure.values()) == {2}
    assert "41 Tons" in profile.subtitle


def test_a_turret_takes_the_five_and_the_nine():
    notes = {zone.key: zone.note for zone in card("vehicle").zones}
    assert notes == {"front": "6, 7, 8", "right": "3, 4", "left": "10, 11", "rear": "", "turret": "5, 9"}


@pytest.mark.parametrize("kind", ["mech", "vehicle", "vtol", "fighter"])
def test_the_card_has_every_pip(kind):
    profile = card(kind)
    cards = cards_of(profile)
    assert len(cards) == 1
    assert pips_on(cards) == sum(profile.armor.values())
    assert pips_on(cards, square=True) == sum(profile.structure.values())


def test_special_armor_is_named_on_a_fighter():
    assert "Reflective Armor" in text_of(cards_of(card("fighter", armor_type="reflective")))


def test_the_working_shows_native_value_formula_and_rule():
    steps = {
        step.figure: step for step in card("fighter", armor={"nose": 84, "wings": 26, "aft": 28}).working
    }
    assert str(steps["nose armor"]) == "nose armor 84 / 4 = 21"
    assert "nearest" in steps["nose armor"].rule


def damaged(kind, figures=None, **damage):
    return profile_of(replace(unit(kind, **figures or {}), damage=Damage(**damage)))


@pytest.mark.parametrize(("left", "crossed"), [(40, 0), (20, 5), (1, 9), (0, 10)])
def test_native_damage_converts_by_what_is_left(left, crossed):
    assert damaged("fighter", armor_left={"nose": left}).zones[0].armor_lost == crossed


def test_boxes_past_the_armor_come_off_the_structure():
    zones = {zone.key: zone for zone in damaged("mech", marks={"left_arm": 9}).zones}
    assert (zones["left_arm"].armor_lost, zones["left_arm"].structure_lost) == (7, 2)


def test_damage_in_an_unknown_location_is_a_slip():
    (error,) = damaged("fighter", marks={"left_wng": 1}).errors
    assert 'Did you mean "left_wing"' in error


def test_a_group_keeps_what_is_not_destroyed():
    lost = (LostWeapon("Medium Laser", "left_arm"),)
    profile = damaged("mech", {"weapons": {"arms": ["Medium Laser"]}}, weapons=lost)
    assert [(row.location, row.damage, row.destroyed) for row in profile.weapons] == [
        ("RA", "2", False),
        ("LA", "2", True),
    ]


def test_criticals_without_boxes_are_printed_in_words():
    profile = damaged("mech", criticals={"gyro": 1, "sensors": 2})
    assert [track.crossed for track in profile.tracks] == [0, 0, 1, 0]
    assert "sensors × 2" in text_of(cards_of(profile))


@pytest.mark.parametrize("kind", ["mech", "vehicle", "fighter", "battle_armor", "infantry"])
def test_the_pilot_is_on_every_kind_of_card(kind):
    text = text_of(cards_of(profile_of(replace(unit(kind), pilot=Pilot("Ana Weiß", "Harpoon", 3, 4)))))
    assert "Ana Weiß" in text
    assert "Harpoon" in text


@pytest.mark.parametrize(
    ("kind", "damage", "wrecked"),
    [
        ("mech", {"marks": {"head": 5}}, True),
        ("mech", {"marks": {"head": 4, "left_arm": 11}}, False),
        ("mech", {"criticals": {"engine": 3}}, True),
        ("vehicle", {"structure_left": {"front": 0}}, True),
        ("vtol", {"marks": {"rotor": 2}}, True),
        ("fighter", {"marks": {"nose": 13}}, True),
        ("infantry", {"structure_left": {"squad": 0}}, True),
        ("infantry", {"structure_left": {"squad": 1}}, False),
    ],
)
def test_fatal_damage_leaves_a_wreck(kind, damage, wrecked):
    assert damaged(kind, **damage).condition.is_destroyed == wrecked
