from dataclasses import replace

import pytest
from generator.pipeline.pack.condition import condition

from generator.model.damage import Damage, LostWeapon
from generator.model.design import Design
from generator.model.errors import Place
from generator.model.kinds import Kind
from generator.model.unit import Pilot, Squadron, Unit
from generator.pipeline.pack.summary import PackedUnit, summarise
from tests.pipeline.made_up_files import tank
from tests.support import unit_of

TANK = unit_of(tank("Brock", tons=50), "brock.blk")
SHIP = Unit(design=Design(kind=Kind.BFG_SHIP, chassis="Vigil", place=Place()), place=Place(), points=180)


def squadron(*members, **state):
    return Unit(
        design=Squadron(kind=Kind.SQUADRON, chassis="Gold", place=Place(), members=members),
        place=Place(),
        **state,
    )


def summary_of(*units):
    return summarise("Test", [PackedUnit.without_card(unit) for unit in units], "", "", [], [])


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ({}, ""),
        ({"damage": Damage(armor_left={"front": 30}, left={"fuel": 10}, criticals={"engine": 0})}, ""),
        ({"damage": Damage(armor_left={"front": 10})}, "Armor 75%"),
        ({"damage": Damage(marks={"front": 2, "rear": 1}), "pilot": Pilot(hits=1)}, "3 boxes lost, 1 wound"),
        (
            {"damage": Damage(criticals={"engine": 1}, weapons=(LostWeapon("Medium Laser"),))},
            "Engine hit, weapon damage",
        ),
        ({"damage": Damage(criticals={"engine": 2}, left={"fuel": 0})}, "Engine hit × 2, no fuel"),
        ({"status": "in_bay"}, "In bay"),
        ({"status": "destroyed", "pilot": Pilot(hits=2)}, "Destroyed"),
    ],
)
def test_condition(state, words):
    assert condition(replace(TANK, **state)) == words


def test_totals_count_each_standing_unit_once_and_keep_two_games_points_apart():
    priced, lost = replace(TANK, points=1000), replace(TANK, points=700, status="destroyed")
    summary = summary_of(priced, lost, TANK, squadron(priced, priced, lost), SHIP)
    assert summary.totals == (5, 200, 3000, 180)
    assert (summary.destroyed, summary.unpriced) == (2, 1)
    assert sum(row.battle_value or 0 for row in summary.rows if not row.destroyed) == 3000


@pytest.mark.parametrize("points", [None, 360, 400])
def test_a_squadrons_points_appear_once_in_their_column(points):
    summary = summary_of(squadron(SHIP, SHIP, points=points))
    assert sum(row.points or 0 for row in summary.rows) == summary.totals.points == (points or 360)


def test_a_fleet_has_no_columns_of_another_game():
    assert not summary_of(SHIP).filled & {"tons", "battle_value", "pilot", "skills"}


def test_each_force_has_its_own_totals():
    first = replace(TANK, force=("Company", "Alpha"), points=1200)
    assert [row.force for row in summary_of(first, first, TANK).rows[1:]] == [
        "Company › Alpha — 2 units · 100 tons · 2,400 BV",
        "Other units — 1 unit · 50 tons",
    ]
