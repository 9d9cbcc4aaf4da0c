"""Who is aboard a ship, and what it can launch."""

import json

import pytest

from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report
from tests.support.cards import cards_of, text_of
from tests.support.space_ships import design

BAYS = [{"type": "fighter", "size": 4, "doors": 2}, {"type": "small_craft", "size": 1, "doors": 1}]
FIGHTER = {"design": design("fighter")}


def side(*passengers, damage=None, transports=BAYS):
    """The profiles of a carrier with one collar, and then of its passengers."""
    hull = design("warship", transports=transports, docking_collars=1)
    units = [{"design": hull, "name": "Hive", "damage": damage or {}}]
    units += [{**passenger, "aboard": "Hive"} for passenger in passengers]
    source = Source("fleet.yaml", json.dumps({"kind": "roster", "units": units}).encode())
    job = Job.on_disk(Converter(), (), Report())
    converted = job.convert_side(job.read(LazyFile(source.name, lambda: source)))
    assert job.report.problems == []
    return [profile for each in converted for profile in each.profiles]


def gold(*fighters):
    return {"squadron": "Gold", "fighters": list(fighters)}


def named(kind, name, **keys):
    return {"design": design(kind), "name": name, **keys}


def aboard(carrier):
    return {hangar.kind: hangar.aboard for hangar in carrier.hangars if hangar.aboard}


def test_the_sheet_lists_who_is_in_its_bays_and_on_its_collars():
    hive, squadron, _, spear = side(
        gold(FIGHTER, FIGHTER), named("small_craft", "Gig"), named("dropship", "Spear")
    )
    assert aboard(hive) == {"fighter": {"Gold": 2}, "small_craft": {"Gig": 1}, "docking_collar": {"Spear": 1}}
    assert hive.warnings == ()
    text = text_of(cards_of(hive))
    assert "Fighters, 2 of 4: Gold (2). Launch up to 4 each turn without risk." in text
    assert "COUNTER 1" in text
    assert all("aboard Hive" in text_of(cards_of(passenger)) for passenger in (squadron, spear))


def test_a_lost_door_launches_nothing():
    (hive,) = side(damage={"doors": {"fighter": 1, "small_craft": 1}})
    assert [hangar.launches for hangar in hive.hangars] == [2, 0]


def test_a_launch_rate_says_that_it_leaves_out_doors_of_no_known_bay():
    (hive,) = side(damage={"criticals": {"doors": 1}})
    assert "up to 4 each turn without risk. That ignores 1 lost door whose bay" in text_of(cards_of(hive))


def test_a_fighter_takes_a_small_craft_bay_only_if_it_is_spare():
    assert side(gold(*[FIGHTER] * 5))[0].warnings == ()
    hive, *_ = side(gold(*[FIGHTER] * 6), named("small_craft", "Gig"))
    assert aboard(hive) == {"fighter": {"Gold": 4}, "small_craft": {"Gig": 1}}
    (warning,) = hive.warnings
    assert "2 more than it holds (Fighters 4, Small Craft 1): no room for 2 of Gold" in warning


@pytest.mark.parametrize(
    "absent",
    [{"status": "destroyed"}, {"status": "reserve"}, {"damage": {"crew": 6}}, {"pilot": {"hits": 6}}],
)
def test_the_destroyed_and_reserves_take_no_room(absent):
    hive, *_ = side(
        gold(FIGHTER, FIGHTER | absent), named("dropship", "Wreck", **absent), named("dropship", "Spear")
    )
    assert (aboard(hive), hive.warnings) == ({"fighter": {"Gold": 1}, "docking_collar": {"Spear": 1}}, ())


def test_a_lost_collar_holds_no_dropship():
    (warning,) = side(named("dropship", "Spear"), damage={"docking_collar": 1})[0].warnings
    assert "(Collars 0): no room for Spear" in warning


@pytest.mark.parametrize("passenger", [named("jumpship", "Odd"), {"design": "Reeve RVE-4M", "name": "Odd"}])
def test_what_it_cannot_carry_is_a_warning(passenger):
    (warning,) = side(passenger)[0].warnings
    assert "no bay or collar that can carry Odd" in warning


@pytest.mark.parametrize(("bay", "fits"), [("light_vehicle", False), ("heavy_vehicle", True)])
def test_a_vehicle_needs_a_bay_for_its_weight(bay, fits):
    hive, _ = side({"design": "Redoubt Battle Tank"}, transports=[{"type": bay, "size": 1}])
    assert (bool(aboard(hive)), bool(hive.warnings)) == (fits, not fits)
