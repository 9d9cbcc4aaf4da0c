import pytest

from generator.pipeline.conversion.converter import Converter
from generator.pipeline.printing.pack.rows import PackedUnit, describe_condition
from generator.pipeline.printing.pack.summary import Summary
from tests.support.design_files import roster
from tests.support.units import read

PETREL, FRIGATE = "Petrel PTL-3", "Lurcher Class Frigate"
CRUISER = "Lantern Class Cruiser"


def entry(design, keys=""):
    return f"{{design: {design}, {keys}}}"


def summary_of(text):
    found = read(text)
    assert found.problems == ()
    units = [PackedUnit(profile, unit.force) for unit in found.units for profile in Converter().convert(unit)]
    return Summary(name="Test", units=units)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("", ""),
        ("damage: {fuel_left: 10, criticals: {engine: 0}}", ""),
        ("damage: {armor_left: {nose: 31}}", "Damaged; armor 82%"),
        ("pilot: {hits: 1}", "Damaged; 1 wound"),
        ("damage: {criticals: {engine: 1}}", "Damaged; engine hit"),
        ("status: in_bay", "In bay"),
        ("status: in_bay, pilot: {hits: 1}", "In bay · Damaged; 1 wound"),
        ("status: destroyed, pilot: {hits: 2}", "Destroyed; recorded as lost"),
    ],
)
def test_condition(keys, words):
    (unit,) = summary_of(roster(entry(PETREL, keys))).units
    assert describe_condition(unit.profile) == words


def test_totals_count_each_standing_unit_once_and_keep_two_games_points_apart():
    priced, lost = entry(PETREL, "points: 1000"), entry(PETREL, "points: 700, status: destroyed")
    squadron = f"{{squadron: Gold, fighters: [{priced}, {priced}, {lost}]}}"
    summary = summary_of(roster(priced, lost, "Talbot MBT", squadron, entry(CRUISER, "points: 180")))
    totals = summary.totals
    assert (totals.units, totals.battle_value, totals.points) == (5, 3000, 180)
    assert (summary.destroyed, summary.unpriced) == (2, 1)
    assert sum(row.battle_value or 0 for row in summary.rows if not row.destroyed) == 3000


@pytest.mark.parametrize("points", ["null", 360, 400])
def test_a_squadrons_points_appear_once_in_their_column(points):
    ship = entry(FRIGATE, "points: 180, count: 2")
    summary = summary_of(roster(f"{{squadron: Gold, points: {points}, ships: [{ship}]}}"))
    expected = 360 if points == "null" else points
    assert sum(row.points or 0 for row in summary.rows) == summary.totals.points == expected


def test_a_fleet_has_no_columns_of_another_game():
    assert not summary_of(roster(CRUISER)).filled & {"tons", "battle_value", "pilot", "skills"}


def test_each_force_has_its_own_totals():
    alpha = f"{{name: Alpha, units: [{entry(PETREL, 'points: 1200, count: 2')}]}}"
    other = entry(PETREL, "points: 900")
    summary = summary_of(f"kind: roster\nforces: [{{name: Company, forces: [{alpha}]}}]\nunits: [{other}]")
    assert [row.force for row in summary.rows[1:]] == [
        "Company › Alpha — 2 units · 100 tons · 2,400 BV",
        "Other units — 1 unit · 50 tons · 900 BV",
    ]
    assert summary.other_totals == [("Company, in all", "2 units · 100 tons · 2,400 BV")]
