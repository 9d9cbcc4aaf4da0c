"""Rows, groups, aids and derived profiles."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.battletech.override.weapons.rows import format_ranges
from tests.support.cards import cards_of, text_of
from tests.support.override_designs import card, rows


@pytest.mark.parametrize(
    ("weapons", "gear", "name", "damage", "heat", "ranges"),
    [
        (["2x Medium Laser"], [], "x2 MLas", "4", 1, "+0 +0 +2 -- --"),
        (["Small Laser", "Machine Gun"], [], "SLas, MG (AI)", "2", 0, "+0 +0 -- -- --"),
        (["AC/20"], [], "AC/20", "7", 1, "+0 +0 +2 -- --"),
        (["Rotary AC/5"], [], "RAC/5 (RF)", "3", 1, "+0 +0 +2 +4 --"),
        (["LB 10-X"], [], "LB 10-X", "1+C3", 0, "+0 +0 +2 +4 --"),
        (["2x Flamer"], [], "x2 Flamer (AI)", "2+H1", 1, "+0 +0 -- -- --"),
        (["Heavy PPC"], ["Targeting Computer"], "HPPC (TC)", "5", 3, "+1 -1 +1 +3 --"),
        (["Heavy PPC"], ["PPC Capacitor"], "HPPC", "7", 4, "+2 +0 +2 +4 --"),
        (["Snub-Nose PPC"], [], "SNPPC", "4|3|2", 2, "+0 +0 +0 +4 --"),
        (["2x LRM-20"], [], "x2 LRM-20", "4+M4 (14)", 2, "+4 +2 +0 +2 +4"),
        (["2x SRM-6"], [], "x2 SRM-6", "2+M4 (8)", 2, "+0 +0 +2 -- --"),
        (["3x Rocket Launcher 10"], [], "x3 RL10 (OS)", "3+M3 (9)", 2, "+1 +1 +3 +5 --"),
        (["MML 7"], [], "MML-7", "2|1|1+M1 (4)", 1, "+0 +0 +2 +2 +4"),
        (["CLATM9"], [], "cATM-9 (AIV)", "3|1|0+M2 (8)", 1, "+0 +0 +2 +2 +2"),
        (["CLHAG20"], [], "cHAG 20", "2+C5|4|3", 1, "+2 +0 +0 +2 +4"),
        (["ISSRM4OS"], [], "SRM-4 (OS)", "1+M1 (3)", 1, "+0 +0 +2 -- --"),
        (["MRM 10"], ["ISApollo"], "MRM-10 (Apollo)", "1+M1 (4)", 1, "+0 +0 +2 +4 --"),
        (["Hatchet"], [], "Hatchet", "5", 0, "-1 -- -- -- --"),
        (["PPC"], ["ISAES"], "PPC (AES)", "4", 2, "+1 -1 +1 +3 --"),
        # Derived from TW figures.
        (["Bombast Laser"], [], "Bombast Laser*", "4", 2, "+0 +0 +2 +4 --"),
        (["Primitive Prototype PPC"], [], "PPCp*", "4", 3, "+2 +0 +2 +4 --"),
        (["Improved LRM 20"], [], "Improved LRM 20*", "2+M2 (7)", 1, "+4 +2 +0 +2 +4"),
        (["ISUltraAC5Prototype"], [], "Ultra AC/5 (P)* (RF)", "2", 0, "+2 +0 +0 +2 +4"),
        (["Chainsaw"], [], "Chainsaw*", "2", 0, "+0 -- -- -- --"),
        (["Large Laser"], ["Laser Insulator"], "LLas*", "3", 1, "+0 +0 +2 +4 --"),
        (["Large Laser"], ["ISRISCLaserPulseModule"], "LLas*", "3", 2, "-2 -2 +0 +2 --"),
    ],
)
def test_a_row(weapons, gear, name, damage, heat, ranges):
    (row,) = card("mech", weapons={"right_arm": weapons}, equipment={"right_arm": gear}).weapons
    assert (row.name, row.damage, row.heat, format_ranges(row.ranges)) == (name, damage, heat, ranges)


def test_a_derived_row_is_marked_on_the_card():
    assert "* Unofficial" in text_of(cards_of(card("mech", weapons={"head": ["Bombast Laser"]})))


def test_rear_lasers_and_arm_lasers_form_groups_of_their_own():
    weapons = {
        "side_torsos": [{"name": "LRM-20", "ammo": 2}],
        "arms": ["Medium Laser"],
        "center_torso": ["2x Medium Laser (R)"],
    }
    profile = card("mech", weapons=weapons)
    assert rows(profile) == [
        ("x2 LRM-20", "4+M4 (14)", "T"),
        ("x2 MLas", "4", "LA, RA"),
        ("x2 MLas", "4", "(R) T"),
    ]
    assert profile.equipment == "Ammo:LRM (T)"


def test_a_better_fit_swaps_a_weapon_out():
    profile = card("fighter", weapons={"nose": ["Medium Laser"], "wings": ["Medium Laser"]})
    assert rows(profile) == [("x2 MLas", "4", "LW, RW"), ("MLas", "2", "N")]


def test_no_default_group_breaks_the_damage_limit():
    damage = [row.damage for row in card("vehicle", weapons={"turret": ["4x SRM-6"]}).weapons]
    assert sorted(damage) == ["1+M2 (4)", "3+M6 (12)"]


def test_a_tenth_group_is_opened():
    assert [row.name for row in card("vehicle", weapons={"front": ["11x AC/20"]}).weapons] == ["AC/20"] * 11


def test_aided_weapons_share_groups_only_past_nine():
    def groups(lasers):
        return card(
            "vehicle",
            weapons={"turret": [f"{lasers}x Medium Laser"]},
            equipment={"body": ["Targeting Computer"]},
        )

    assert len(groups(9).weapons) == 9
    assert len(groups(10).weapons) < 9


def test_a_side_weapon_shares_with_no_other_arc():
    profile = card(
        "vehicle", weapons={"left": ["Medium Laser"], "turret": ["Small Laser"], "rear": ["Medium Laser"]}
    )
    assert sorted(row.location for row in profile.weapons) == ["LS", "RR", "TU"]


def test_the_clan_lrm_15_is_an_lrm():
    assert len(card("vehicle", tech="clan", weapons={"turret": ["LRM-15", "LRM-10"]}).weapons) == 1


def test_one_artemis_aids_one_launcher():
    profile = card("mech", weapons={"side_torsos": ["LRM-10"]}, equipment={"left_torso": ["ISArtemisIV"]})
    assert sorted(row.name for row in profile.weapons) == ["LRM-10", "LRM-10 (AIV)"]


def test_one_capacitor_boosts_one_ppc():
    profile = card("mech", weapons={"side_torsos": ["PPC"]}, equipment={"left_torso": ["PPC Capacitor"]})
    assert [row.damage for row in profile.weapons] == ["5", "4"]


def test_defences_are_counted_on_the_equipment_line():
    weapons = {"left_torso": ["2x ISAntiMissileSystem", "TAG", {"name": "Narc", "ammo": 1}]}
    profile = card("mech", weapons=weapons, equipment={"left_torso": ["CASE", "ISGuardianECMSuite"]})
    assert profile.equipment == "AMS [2], CASE (T), ECM, TAG, Ammo:Narc (T)"


def test_a_group_chosen_by_hand_comes_first():
    profile = card("fighter", weapons={"nose": ["PPC", "3x Medium Laser"]}, groups=[["3x Medium Laser"]])
    assert rows(profile) == [("x3 MLas", "5", "N"), ("PPC", "4", "N")]


@pytest.mark.parametrize(
    ("group", "rule"),
    [
        (["2x PPC"], "load is at most 5, and this would be 7"),
        (["LRM-10", "Medium Laser"], "one family"),
        (["2x Medium Laser"], "fires to the rear"),
        (["4x SRM-6"], "load is at most 5|at most 14"),
        (["Hatchet", "Medium Laser"], "physical weapon stands alone"),
        (["Gauss Rifle"], "has no Gauss Rifle"),
        ({"weapons": ["PPC"], "ammunition": "precision"}, "only plain autocannons"),
    ],
)
def test_an_illegal_group_is_a_slip_that_gives_its_rule(group, rule):
    torso = ["2x PPC", "LRM-10", "4x SRM-6", "Medium Laser", "Medium Laser (R)"]
    weapons = {"left_torso": torso, "left_arm": ["Hatchet"]}
    profile = card("mech", weapons=weapons, groups=[group])
    (error,) = profile.errors
    assert re.search(rule, error)
    assert rows(profile) == rows(card("mech", weapons=weapons))


@pytest.mark.parametrize(
    ("ammunition", "name", "damage", "ranges"),
    [
        ("precision", "AC/10 (Precision)", "4", "-1 -1 +1 +3 --"),
        ("armor_piercing", "AC/10 (AP)", "4", "+1 +1 +3 +5 --"),
        ("flechette", "AC/10 (AI) (Flechette)", "2", "+0 +0 +2 +4 --"),
    ],
)
def test_special_ammunition(ammunition, name, damage, ranges):
    groups = [{"weapons": ["AC/10"], "ammunition": ammunition}]
    (row,) = card("vehicle", weapons={"turret": ["AC/10"]}, groups=groups).weapons
    assert (row.name, row.damage, format_ranges(row.ranges)) == (name, damage, ranges)


NAMES = ["Medium Laser", "Small Laser", "PPC", "SRM-6", "LRM-20", "Machine Gun", "Flamer", "MRM-30"]


@given(
    st.dictionaries(
        st.sampled_from(["front", "left", "rear", "turret"]), st.lists(st.sampled_from(NAMES), max_size=8)
    )
)
def test_every_weapon_is_in_exactly_one_legal_row(weapons):
    profile = card("vehicle", weapons=weapons)
    assert Counter(name for row in profile.weapons for name in row.weapons) == Counter(
        name for names in weapons.values() for name in names
    )
    for row in profile.weapons:
        assert row.location in ("FR", "LS", "RR", "TU", "FR, TU", "TU, FR")
        assert len(row.weapons) == 1 or int(row.damage.split("+")[0]) <= 5
