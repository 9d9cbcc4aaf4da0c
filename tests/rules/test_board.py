"""What each ruleset gives the play screen, and what a game gets that gives nothing."""

import pytest

from generator.pipeline.rosters.playing import arrange_board
from generator.rules.board import BoxRow, Tally
from generator.rules.plain_board import STATUS, build_plain_board, complete_board, list_keys, list_parts
from tests.support.sample_entries import ENTRIES, every_key, fresh, opened, roster_text


def routes_of(board):
    return {each.label: [layer.key for layer in (*each.layers, *each.overflow)] for each in board.locations}


@pytest.mark.parametrize("name", ENTRIES)
@pytest.mark.parametrize("is_plain", [False, True])
def test_a_board_can_mark_just_what_its_unit_has(name, is_plain):
    profile = fresh(name)
    condition = profile.condition
    board = complete_board(build_plain_board(profile), condition) if is_plain else arrange_board(profile)
    offered = {key for key in list_keys(board) if not key.endswith(STATUS)}
    # A squadron marks its order once, for all its members.
    shared = {key for key in every_key(condition) if key.split(".", 2)[-1] in condition.marks} - {
        *condition.marks
    }
    assert offered == set(every_key(condition)) - shared


def test_a_plain_board_has_structure_behind_its_armor():
    assert routes_of(build_plain_board(fresh("mech")))["Left arm"] == ["left_arm", "structure.left_arm"]


@pytest.mark.parametrize(
    ("name", "label", "route"),
    [
        ("mech", "Rear", ["torso_rear", "structure.torso"]),
        ("mech", "Left arm", ["left_arm", "structure.left_arm"]),
        ("tank", "Rear", ["rear", "structure.rear"]),
        ("loaded fighter", "Nose", ["nose", "si"]),
        ("warship", "Aft left", ["aft_left", "si"]),
        ("gothic ship", "Hull", ["hull"]),
    ],
)
def test_where_a_hit_goes(name, label, route):
    assert routes_of(arrange_board(fresh(name)))[label] == route


@pytest.mark.parametrize(
    ("name", "pips_and_points"),
    [
        ("warship", [(1, 1), (1, 10)]),
        ("squadron", [(1, 1), (1, 10)]),
        ("dropship", [(1, 1), (10, 1)]),
        ("mech", []),
    ],
)
def test_a_capital_point_is_ten_standard_ones(name, pips_and_points):
    location = arrange_board(fresh(name)).locations[0]
    assert [(scale.pips, scale.points) for scale in location.scales] == pips_and_points
    assert bool(location.carry) == ((1, 10) in pips_and_points)


def test_a_squadrons_sensor_hits_lower_its_damage_roll_and_so_have_no_figures():
    controls = arrange_board(fresh("squadron")).locations[0].controls
    rows = {row.label: [box.label for box in row.boxes] for row in controls if isinstance(row, BoxRow)}
    assert (rows["Sensors"], rows["FCS"], rows["Avionics"]) == ([""] * 3, ["", "", "D"], ["+1", "+2", "+5"])


def test_a_quads_legs_are_spelled_out():
    assert {"Front left leg", "Rear right leg"} <= routes_of(arrange_board(fresh("quad"))).keys()


def test_a_volley_takes_a_round_for_each_gun_that_is_left():
    def rounds_a_volley(damage):
        board = arrange_board(opened(roster_text({"design": "Tribune Light Cruiser", "damage": damage})))
        return next(
            part.per for part in list_parts(board) if isinstance(part, Tally) and part.key == "ammunition.1"
        )

    assert [rounds_a_volley(damage) for damage in ({}, {"weapons": ["NAC/20"]}, {"bays": [1]})] == [2, 1, 2]
