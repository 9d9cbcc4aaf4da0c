import json

from generator.games.battletech.override.back import build_back
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, text_of
from tests.support.override_designs import BASES, rows, unit
from tests.support.units import profile_of, unit_of


def landed(kind, **figures):
    return profile_of(unit(kind, **figures), "override")


def test_a_spheroids_aft_quarters_do_not_share_a_group():
    profile = landed("small_craft", weapons={"sides": ["Medium Laser (R)"], "aft": ["Medium Laser"]})
    assert sorted(location for _, _, location in rows(profile)) == ["(R) LS", "(R) RS", "A"]


def test_a_dropship_says_that_it_ignores_chosen_groups():
    weapons = {"nose": ["2x Medium Laser"]}
    assert landed("dropship", weapons=weapons).warnings == ()
    (warning,) = landed("dropship", weapons=weapons, groups=[["Medium Laser"]]).warnings
    assert "fires by bays" in warning


def grounded(damage=None, **figures):
    design = {"kind": "dropship", "name": "Proof", **BASES["dropship"], **figures}
    return profile_of(
        unit_of(json.dumps({"kind": "unit", "design": design, "damage": damage or {}})), "override"
    )


def test_a_dropship_stands_still_with_its_own_arcs_and_modifiers():
    ship = grounded(weapons={"nose": ["PPC"], "sides": ["PPC", "PPC (R)"], "aft": ["PPC"]})
    front, back = text_of(cards_of(ship)), build_back(ship)
    assert (ship.move, ship.tmm, ship.acting_tmm) == ("0", "0", 0)
    assert "THRUST" not in front
    assert "Attackers need 2 less to hit you" in front
    assert "Nose: fires only at targets in the air" in front
    assert front.count("fires at anything on the ship’s left") == 2
    # An immobile target, a target on the ground, heat, and a secondary target.
    assert [term.figure for term in back.to_hit[3:]] == ["−2", "−2", "+1", "+1"]
    assert [rule.lead for rule in back.attacks] == ["Grounded"]
    assert [row.number for row in ship.weapons] == [1, 2, 3, 4, 5, 6]


def test_a_dropships_sensors_and_fire_control_have_boxes():
    assert grounded({"sensors": 2, "fcs": 1}).condition.effects == ("attacks need 4 more",)
    assert grounded({"criticals": {"fcs": 3}}).condition.effects == ("cannot fire",)


def test_a_mixed_bay_drops_with_range():
    ship = grounded(weapons={"nose": [{"bay": ["ER Large Laser", "2x Medium Laser"]}]})
    # 8 + 5 + 5 out to the medium lasers' reach, and then 8, each divided by 3.
    assert [(line.damage, line.ranges) for line in view_of(ship).front.lines] == [
        ("6", (0, 0, 2, None, None)),
        ("3", (None, None, None, 2, 4)),
    ]
    assert ship.figures()["weapons"][0]["other_ranges"][0]["damage"] == "3"


def test_a_bay_shows_the_rounds_that_it_has_left():
    bay = {"weapons": {"nose": ["Gauss Rifle", "2x Gauss Ammo"]}}
    assert grounded(**bay).weapons[0].note == "Gauss: 16 rounds"
    assert grounded({"ammunition": {1: 1}}, **bay).weapons[0].note == "Gauss: 1 round"
