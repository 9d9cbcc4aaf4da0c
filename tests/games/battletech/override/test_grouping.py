"""Each factor of the grouping score, on designs small enough to score by hand.

Joining group 1 starts at 100 and opening group 2 is worth 99, so any factor below 1 parts two weapons
unless saved heat makes up for it. Heat is TW heat / 5, to the nearest; damage is TW damage / 3, rounded up.
Factors that a comment leaves out are 1.
"""

import pytest

from tests.support.override_designs import card, rows


def mech_groups(heat_sinks=30, **weapons):
    """Each group's name and location. By default there are sinks enough for any group."""
    profile = card("mech", heat_sinks=heat_sinks, weapons=weapons)
    return [(name, location) for name, _, location in rows(profile)]


def turret_groups(*weapons):
    """Each group's name, where neither arcs nor overheating count."""
    return [name for name, _, _ in rows(card("vehicle", weapons={"turret": weapons}))]


def test_like_weapons_that_lose_nothing_share_a_group():
    # Damage is 2 + 2 apart and 4 together; heat is 1 + 1 and 2. So 100 beats 99.
    assert turret_groups("2x Light PPC") == ["x2 LPPC"]


@pytest.mark.parametrize(
    ("weapons", "groups"),
    [
        # +2 against +4: 100 × 0.1 = 10.
        pytest.param(["Light Gauss Rifle", "LB 5-X"], ["LGauss", "LB 5-X"], id="extreme"),
        # +4 against no shot: 100 × 0.2 = 20.
        pytest.param(["ER Medium Laser", "Medium Laser"], ["erMLas", "MLas"], id="long"),
        # +2 against no shot: 100 × 0.4 = 40.
        pytest.param(["Medium Laser", "Small Laser"], ["MLas", "SLas"], id="medium"),
        # -2 against +0: 100 × 0.8 = 80.
        pytest.param(["Small Pulse Laser", "Small Laser"], ["SPLas (AI)", "SLas"], id="short"),
    ],
)
def test_a_difference_in_one_range_bracket_parts_two_weapons(weapons, groups):
    assert turret_groups(*weapons) == groups


def test_saved_heat_outweighs_a_difference_at_short_range_but_not_at_medium():
    # In both pairs heat is 1 + 1 apart and 1 together, a gain of 2.
    # Short: 100 × 0.8 × 2 = 160.
    assert turret_groups("Medium Pulse Laser", "Medium Laser") == ["MPLas, MLas"]
    # Medium: 100 × 0.4 × 2 = 80.
    assert turret_groups("Medium Laser", "Flamer") == ["MLas", "Flamer (AI)"]


def test_with_nine_groups_taken_a_weapon_joins_the_one_nearest_in_range():
    # Each Gauss rifle is a full load. The small laser scores 93 × 0.2 × 0.4 = 7.4 for group 8,
    # which differs at long and medium range, and 92 × 0.4 = 36.8 for group 9.
    groups = turret_groups("7x Gauss Rifle", "ER Medium Laser", "Medium Laser", "Small Laser")
    assert groups == ["Gauss"] * 7 + ["erMLas", "MLas, SLas"]


@pytest.mark.parametrize(
    ("heat_sinks", "groups"),
    [
        # Together they make 13 / 5 = 3 heat. With Sinks 3 there is no excess: 100.
        (15, [("LLas, erMLas", "T")]),
        # With Sinks 2 the excess is 1: 100 × (1 - 0.2) = 80.
        (10, [("LLas", "T"), ("erMLas", "T")]),
    ],
)
def test_weapons_stay_apart_if_together_they_would_overheat(heat_sinks, groups):
    assert mech_groups(heat_sinks, left_torso=["Large Laser", "ER Medium Laser"]) == groups


def test_saved_heat_outweighs_one_point_of_overheating():
    # Heat is 2 + 1 apart and 11 / 5 = 2 together, with Sinks 1: 100 × 1.5 × (1 - 0.2) = 120.
    groups = mech_groups(5, left_torso=["Extended LRM 15", "Extended LRM 5"])
    assert groups == [("eLRM-15, eLRM-5", "T")]


def test_a_vehicle_never_overheats():
    assert turret_groups("Large Laser", "ER Medium Laser") == ["LLas, erMLas"]


def test_the_torsos_count_as_one_location():
    assert mech_groups(side_torsos=["Light PPC"]) == [("x2 LPPC", "T")]


def test_weapons_in_different_arms_stay_apart():
    # Both arcs are free, but the locations differ: 100 × 0.8 = 80.
    assert mech_groups(arms=["Light PPC"]) == [("LPPC", "LA"), ("LPPC", "RA")]


def test_saved_heat_brings_the_arms_together():
    # Heat is 1 + 1 apart and 6 / 5 = 1 together: 100 × 0.8 × 2 = 160.
    assert mech_groups(arms=["Medium Laser"]) == [("x2 MLas", "LA, RA")]


def test_a_torso_weapon_stays_out_of_an_arms_group():
    # The arm's weapon is placed first. Front joining free: 100 × 0.8 = 80.
    groups = mech_groups(left_arm=["Light PPC"], left_torso=["Light PPC"])
    assert groups == [("LPPC", "LA"), ("LPPC", "T")]


def test_a_torso_weapon_joins_an_arm_more_readily_than_the_reverse():
    # The larger launcher is placed first. Heat is 2 + 1 apart and 11 / 5 = 2 together, a gain of 1.5.
    large, small = ["Extended LRM 15"], ["Extended LRM 5"]
    # Front joining free: 100 × 0.8 × 1.5 = 120.
    assert mech_groups(left_arm=large, left_torso=small) == [("eLRM-15, eLRM-5", "LA, T")]
    # Free joining front: 100 × 0.6 × 1.5 = 90.
    assert mech_groups(left_torso=large, left_arm=small) == [("eLRM-15", "T"), ("eLRM-5", "LA")]


def test_an_arm_weapon_joins_the_torso_to_halve_its_heat():
    # Heat is 1 + 1 apart and 7 / 5 = 1 together: 100 × 0.6 × 2 = 120.
    assert mech_groups(left_torso=["SRM-6"], left_arm=["SRM-4"]) == [("SRM-6, SRM-4", "T, LA")]


@pytest.mark.parametrize(
    ("weapons", "groups"),
    [
        # All four weapons have the same modifiers from short range out. Two autocannons: 100.
        (["AC/5", "Light AC/5"], ["AC/5, LAC/5"]),
        # An autocannon and anything else, whichever is placed first: 100 × 0.8 = 80.
        (["AC/5", "Light PPC"], ["AC/5", "LPPC"]),
        (["Large Laser", "AC/5"], ["LLas", "AC/5"]),
    ],
)
def test_autocannons_keep_to_themselves(weapons, groups):
    assert turret_groups(*weapons) == groups


def test_weapons_stay_apart_if_rounding_would_lose_damage():
    # Damage is 4 + 2 apart and 15 / 3 = 5 together: 100 × (1 - 1/6) = 83.
    assert turret_groups("PPC", "Light PPC") == ["PPC", "LPPC"]


def test_lost_damage_takes_its_share_of_saved_heat():
    # Any two of these make 1 + 1 heat apart and 1 together, a gain of 2. The torso's laser differs from
    # the others at short range, and opens group 1. The arm's opens group 2: 100 × 0.6 × 0.8 × 2 = 96.
    # With group 1 the flamer does 2 damage instead of 2 + 1: 100 × 0.8 × (1 + 1 × 2/3) = 133.
    # With group 2 it loses none: 99 × 0.8 × 2 = 158. The whole gain would have made group 1 worth 160.
    groups = mech_groups(
        left_torso=["Small Re-engineered Laser", "Flamer"], left_arm=["Clan Improved Heavy Small Laser"]
    )
    assert groups == [("reSLas", "T"), ("ciHSLas, Flamer (AI)", "LA, T")]


def test_a_weapon_takes_the_place_of_one_that_suits_the_group_less():
    # The left laser and the first right one share group 1: 100 × 0.8 × 2 = 160.
    # The second right one scores 100 × (1 - 1/6) = 83 as a third, but 100 × 2 = 200 in the left one's place.
    # The left one then scores 100 × 0.8 × (1 - 1/6) = 67 for going back, and opens group 2.
    groups = mech_groups(left_arm=["Medium Laser"], right_arm=["2x Medium Laser"])
    assert groups == [("x2 MLas", "RA"), ("MLas", "LA")]
