from collections import Counter
from dataclasses import replace

import pytest

from generator.model.damage import Damage
from generator.render.marks import keyed_boxes
from tests.support.cards import cards_of, pips_on, text_of
from tests.support.override_designs import card, hurt, unit
from tests.support.units import profile_of


def test_battle_armor_damage_falls_with_each_trooper():
    profile = card("battle_armor", weapons={"right_arm": ["Small Laser"], "body": ["SRM-2"]})
    assert {row.name: row.damage_by_troopers for row in profile.weapons} == {
        "SLas": ("5", "4", "3", "2", "1"),
        "SRM-2": ("5+M5 (7)", "4+M4 (6)", "3+M3 (4)", "2+M2 (3)", "1+M1 (2)"),
    }
    assert profile.strengths[0].damage[-1] == "5d6"


def test_battle_armor_pips_round_up():
    profile = card("battle_armor", armor=9, troopers=3, tech="clan")
    assert (profile.troopers, profile.armor) == (3, {"trooper": 3})
    assert (pips_on(cards_of(profile)), pips_on(cards_of(profile), square=True)) == (9, 3)


def test_mass_and_anti_mech_follow_the_weight_class():
    heavy = card("battle_armor", weight_class="heavy")
    assert "1.5 Tons each (7.5 in all)" in heavy.subtitle
    assert (heavy.anti_mech, card("battle_armor").anti_mech) == (False, True)


def test_a_squad_support_weapon_fires_once_on_every_line():
    (row,) = card(
        "battle_armor", weapons={"body": [{"name": "Medium Laser", "mount": "squad_support"}]}
    ).weapons
    assert row.damage_by_troopers == ("2",) * 5


def test_every_battle_armor_weapon_has_a_column():
    names = ["Small Laser", "Medium Laser", "SRM-2", "LRM-5", "Flamer", "Machine Gun"]
    assert len(card("battle_armor", weapons={"body": names}).strengths[0].damage) == len(names) + 1


def test_a_dead_trooper_fills_the_top_line():
    hurt = replace(unit("battle_armor"), damage=Damage(structure_left={"trooper_3": 0}))
    assert [line.pips.structure_lost for line in profile_of(hurt).strengths] == [1, 0, 0, 0, 0]


def test_rifle_damage_comes_in_twos():
    profile = card("infantry")
    assert [line.damage for line in profile.strengths] == [("2,2,1",), ("2,2",), ("2,1",), ("2",)]
    assert (profile.move, profile.tmm) == ("1 / 2", "0 / 0")
    assert "3 Tons" in profile.subtitle


@pytest.mark.parametrize(
    ("figures", "damage", "move"),
    [
        ({"secondary": "SRM Launcher (Light)"}, "3+M1 (5)", "0 / 1"),
        ({"secondary": "Flamer (Man-Portable)", "motive": "jump"}, "2,2,1+H3", "0 / 1 / 2j"),
        ({"secondary": "Machine Gun (Portable)", "motive": "tracked"}, "2,2,2", "3 / 5t"),
    ],
)
def test_heavy_weapons(figures, damage, move):
    profile = card("infantry", secondaries_per_squad=1, **figures)
    assert (profile.weapons[0].damage, profile.move) == (damage, move)


def test_an_infantry_card_has_one_platoon_and_says_that_it_is_unofficial():
    cards = cards_of(card("infantry"))
    assert pips_on(cards, square=True) == 28
    assert "Unofficial:" in text_of(cards)
    assert "PLATOON A" not in text_of(cards)


def test_a_roster_that_marks_another_platoon_keeps_its_block_and_its_marks():
    (front,) = cards_of(hurt("infantry", {"squad": 2, "platoon_c": 9}))
    boxes = list(keyed_boxes(front))
    assert Counter(key for key, _, _ in boxes) == {"squad": 28, "platoon_c": 28}
    assert Counter(key for key, _, crossed in boxes if crossed) == {"squad": 2, "platoon_c": 9}


def test_field_guns_are_ordinary_rows():
    profile = card("infantry", motive="motorized", field_guns=["AC/10"])
    assert (profile.weapons[-1].name, profile.weapons[-1].damage) == ("AC/10", "4")


def test_lost_troops_fill_whole_lines_first():
    hurt = replace(unit("infantry"), damage=Damage(structure_left={"squad": 19}))
    assert [line.pips.structure_lost for line in profile_of(hurt).strengths] == [7, 2, 0, 0]


@pytest.mark.parametrize(
    ("kind", "step"),
    [
        ("battle_armor", "tons in all 5 × 1 = 5"),
        ("infantry", "troopers 4 squads × 7 = 28"),
        ("infantry", "Ballistic Rifle ranges on the table = +0 +2 -- -- --"),
    ],
)
def test_the_working_covers_mass_numbers_and_ranges(kind, step):
    assert step in map(str, card(kind).working)
