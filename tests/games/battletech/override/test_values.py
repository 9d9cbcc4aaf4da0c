"""The values that a card holds beside its wording, which the JSON leaves out."""

import pytest

from generator.games.battletech.common.attack_damage import AttackFigure
from tests.support.override_designs import card, hurt


@pytest.mark.parametrize(
    ("figure", "text"),
    [
        (AttackFigure((4,), missile_dice=4, most=14), "4+M4 (14)"),
        (AttackFigure((1,), cluster_dice=(3,)), "1+C3"),
        (AttackFigure((2,), cluster_dice=(4, 3, 2)), "2+C4|3|2"),
        (AttackFigure((4, 3, 2)), "4|3|2"),
        (AttackFigure(hits=(2, 2, 1), heat=3), "2,2,1+H3"),
    ],
)
def test_a_damage_figure_is_written_in_overrides_notation(figure, text):
    assert str(figure) == text


def test_the_json_has_the_wording_and_none_of_the_values():
    lasers = {"right_arm": ["2x Medium Laser"]}
    figures = hurt("mech", {"weapons": ["Medium Laser"]}, weapons=lasers).figures()
    assert {"move", "tmm", "melee", "subtitle", "equipment"} <= figures.keys()
    assert figures.keys().isdisjoint({"speeds", "physical_attacks", "type_line", "gear"})
    published = {"name", "full_name", "damage", "heat", "location", "ranges", "weapons", "tags"}
    published |= {"derived", "destroyed", "note", "key", "before"}
    left, lost = figures["weapons"]
    for row in (left, left["before"], lost, *figures["innate"]):
        assert row.keys() <= published


def test_a_house_weapons_name_is_not_read_as_notation():
    house = {"weapons": {"Medium Laser": {"card_name": "Star*"}}}
    profile = card("mech", house, weapons={"head": ["Medium Laser"]})
    assert profile.caveats == ("† This weapon's figures are a house rule.",)


def test_a_rows_mark_is_named_for_its_weapons():
    marks = card("mech", weapons={"right_arm": ["2x Medium Laser"]}).condition.marks
    assert (marks["rows.1"].label, marks["rows.1"].name) == ("Row 1: Medium Laser", "Medium Laser")


@pytest.mark.parametrize(
    ("kind", "damage", "design", "hits"),
    [
        ("mech", {"engine": 1, "gyro": 1}, {}, {}),
        ("mech", {"engine": 2, "gyro": 2}, {}, {"engine": 3, "gyro": 2}),
        ("mech", {"gyro": 2}, {"gyro": "heavy_duty"}, {"gyro": 3}),
        ("fighter", {"engine": 2}, {}, {"engine": 3}),
        # A lander's engine has a box for each hit.
        ("small_craft", {"engine": 3}, {}, {}),
    ],
)
def test_two_crossed_boxes_stand_for_the_total_warfare_hits_that_destroy_a_system(kind, damage, design, hits):
    assert hurt(kind, damage, **design).condition.fatal_hits == hits
