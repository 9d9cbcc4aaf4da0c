"""Whatever a roster records is on the card, and in its figures."""

from dataclasses import replace

import pytest

from generator.model.damage import Damage, LostWeapon
from generator.model.unit import Pilot
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, text_of
from tests.support.override_designs import unit
from tests.support.units import profile_of


def hurt(whole, **damage):
    return profile_of(replace(whole, damage=Damage(**damage)))


def losing(name, carried, **figures):
    return hurt(unit("mech", weapons={"left_torso": carried}, **figures), weapons=(LostWeapon(name),))


def test_a_destroyed_targeting_computer_aids_nothing():
    (row,) = losing("Targeting Computer", ["Medium Laser", "Targeting Computer"]).weapons
    assert (row.name, row.ranges) == ("MLas", (0, 0, 2, None, None))


def test_a_destroyed_capacitor_adds_no_damage():
    (row,) = losing("PPC Capacitor", ["PPC", "PPC Capacitor"]).weapons
    assert (row.damage, row.heat) == ("4", 2)


def test_a_chosen_group_outlasts_an_aid_and_keeps_its_ammunition():
    groups = [{"weapons": ["AC/10"], "ammunition": "flechette"}]
    (row,) = losing("Targeting Computer", ["AC/10", "Targeting Computer"], groups=groups).weapons
    assert (row.name, row.damage) == ("AC/10 (AI) (Flechette)", "2")


def test_destroyed_ammunition_is_told_from_what_is_left():
    profile = losing("IS Ammo LRM-20", ["LRM-20", "IS Ammo LRM-20", "IS Ammo LRM-20"])
    assert profile.equipment == "Ammo:LRM (T) (destroyed), Ammo:LRM (T)"


@pytest.mark.parametrize(
    ("kind", "damage", "words"),
    [
        ("mech", {"criticals": {"engine": 2}}, ""),
        ("mech", {"criticals": {"sensors": 1}}, "sensors × 1"),
        ("vehicle", {"criticals": {"driver": 1}}, "driver × 1"),
        ("fighter", {"left": {"fuel": 220, "heat_sinks": 5}}, "5 of 10 heat sinks work, fuel down to 220"),
        ("conventional_fighter", {"left": {"heat_sinks": 5}}, "5 of 10 heat sinks work"),
    ],
)
def test_what_the_boxes_cannot_show_is_put_in_words(kind, damage, words):
    assert view_of(hurt(unit(kind), **damage)).other_damage == words


def test_troops_have_no_condition_monitor_so_their_wounds_are_in_words():
    profile = profile_of(replace(unit("battle_armor"), pilot=Pilot(hits=2)))
    assert "crew hits × 2" in text_of(cards_of(profile))
