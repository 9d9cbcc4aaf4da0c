"""A `.mul`'s stores, doors, bins and slots, from the file to the card and back."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from generator.games.battletech.exports.mul import save_mul
from generator.games.battletech.formats.blk.blocks import BlkBlocks
from generator.games.battletech.formats.blk.common import read_transports
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report
from generator.pipeline.rosters.marking import set_marks
from generator.pipeline.rosters.saving import save_yaml
from generator.pipeline.rosters.sides import open_roster
from tests.support.design_files import roster
from tests.support.mul_files import armor, entity, hit, location, mul, unit_with_state
from tests.support.paths import DESIGNS
from tests.support.rosters import opened, profiles
from tests.support.units import profile_of, unit_of

LEFT_TORSO, RIGHT_TORSO = 3, 2
TWINS = """\
kind: mech
name: Twins
model: T-1
tons: 60
walk: 4
heat_sinks: 10
armor: {head: 9, center_torso: 20, left_torso: 15, right_torso: 15, left_arm: 9, right_arm: 9, left_leg: 9,
  right_leg: 9, center_torso_rear: 4, left_torso_rear: 4, right_torso_rear: 4}
weapons:
  left_torso: [LRM 10, LRM 10, IS Ammo LRM-10]
  right_torso: [Medium Laser, {name: Medium Laser, rear: yes}, IS Ammo LRM-10]
"""


@pytest.fixture
def job(tmp_path):
    (tmp_path / "twins.yaml").write_text(TWINS, encoding="utf-8")
    return Job.on_disk(Converter(), (tmp_path,), Report())


def imported(job, inner, chassis="Twins", model="T-1"):
    found = opened(job, mul(entity(inner, chassis, model)), "r.mul")
    (profile,) = profiles(job, found)
    return found, profile


def written(job, found):
    return ElementTree.fromstring(save_mul(found, "r.yaml", job).data)


def lost(profile):
    mounts = profile.unit.design.mounts
    return [(mounts[i].item.name, mounts[i].rear) for i in sorted(profile.condition.remains.lost_mounts)]


@pytest.mark.parametrize(
    ("name", "count", "thrust_lost", "value"),
    [
        ("ASMissile Ammo", 1, 2, 114),
        ("LAAMissile Ammo", 2, 1, 34),
        ("TAGBomb", 1, 1, 0),
        ("LGBomb", 6, 2, 120),
    ],
)
def test_a_store_costs_thrust_by_its_slots_and_adds_its_own_value(job, name, count, thrust_lost, value):
    bombs = f'<bombs><bomb type="{name}" load="{count}" Internal="false"/></bombs>'
    found, profile = imported(job, bombs, "Petrel", "PTL-3")
    _, loadout = profile.all_parts()
    assert not job.report.problems
    assert loadout.thrust == profile.unit.design.safe_thrust - thrust_lost
    assert profile.valuation.adjusted == profile.valuation.base + value
    assert [(b.get("type"), b.get("load")) for b in written(job, found).iter("bomb")] == [(name, str(count))]


def carrier(*lines):
    text = "\n".join(["<transporters>", *lines, "</transporters>", ""])
    design = unit_of(next(DESIGNS.rglob("tribune-cruiser.yaml")).read_text(encoding="utf-8")).design
    return replace(design, **read_transports(BlkBlocks(Source("ship.blk", text.encode()))))


def bays(*doors):
    return [f'<transportBay index="{n}"><doors>{left}</doors></transportBay>' for n, left in doors]


def test_a_bay_without_a_free_number_takes_the_lowest():
    ship = carrier("asfbay:6:2:2", "cargobay:9:1", "troopspace:4", "mekbay:4:1:2", "cargobay:9:1:-1")
    assert ship.transport_numbers == (2, 1, 0, 3, 4)


def test_lost_doors_go_to_the_bay_of_that_number():
    ship = carrier("cargobay:100:3:2", "asfbay:6:2:1")
    damage = unit_with_state(ship, *bays((1, 1), (2, 3))).damage
    assert (damage.marks, damage.criticals) == ({"doors": {"fighter": "1"}}, {})


def test_doors_of_bays_that_are_not_the_designs_are_only_counted():
    ship = carrier("cargobay:100:3:2", "asfbay:6:2:1")
    damage = unit_with_state(ship, *bays((7, 1), (8, 3))).damage
    assert (damage.marks, damage.criticals) == ({}, {"doors": 1})


def test_one_empty_bin_of_two_leaves_their_box_and_stays_the_empty_one(job):
    found, profile = imported(job, location(LEFT_TORSO, '<slot index="5" type="IS Ammo LRM-10" shots="0"/>'))
    assert [box.spent for box in profile.magazines] == [False]
    assert [each.location for each in profile.unit.damage.empty_bins] == ["left_torso"]
    (saved,) = written(job, found).iter("location")
    assert (saved.get("index"), saved.find("slot").get("shots")) == (str(LEFT_TORSO), "0")


def test_a_box_is_spent_when_all_its_bins_are_empty(job):
    empty = '<slot index="5" type="IS Ammo LRM-10" shots="0"/>'
    _, profile = imported(job, location(LEFT_TORSO, empty) + location(RIGHT_TORSO, empty))
    assert [box.spent for box in profile.magazines] == [True]
    assert not job.report.problems


def test_clearing_an_imported_spent_box_gives_its_rounds_back(job):
    empty = '<slot index="5" type="IS Ammo LRM-10" shots="0"/>'
    found, profile = imported(job, location(LEFT_TORSO, empty) + location(RIGHT_TORSO, empty))
    (entry,) = found.entries
    cleared = set_marks(entry, profile.unit, profile.condition, {profile.magazines[0].key: 0})
    after = profile_of(replace(profile.unit, damage=cleared.damage))
    assert ([box.spent for box in after.magazines], after.condition.marked) == ([False], {})


def test_both_slots_of_a_launcher_lose_only_that_launcher(job):
    _, profile = imported(job, location(LEFT_TORSO, hit(2, "ISLRM10"), hit(3, "ISLRM10")))
    assert lost(profile) == [("LRM 10", False)]


def test_a_rear_weapon_is_found_in_any_slot_of_a_design_without_slots(job):
    slot = '<slot index="1" type="Medium Laser" isRear="true" isHit="true"/>'
    assert lost(imported(job, location(RIGHT_TORSO, slot))[1]) == [("Medium Laser", True)]


def test_a_lost_twin_is_recorded_with_its_facing_for_another_version_of_the_design(job):
    _, profile = imported(job, location(RIGHT_TORSO, hit(2, "Medium Laser")))
    assert [each.rear for each in profile.unit.damage.weapons] == [False]


def test_a_slot_that_may_be_either_twin_is_a_slip(job):
    damage = "{weapons: [{name: Medium Laser, location: right_torso, slot: 9}]}"
    (profile,) = profiles(job, opened(job, roster(f"{{design: Twins T-1, damage: {damage}}}")))
    assert lost(profile) == []
    assert "rear: yes" in job.report.problems[0].remedy


def test_the_state_of_a_unit_without_its_design_is_saved_until_it_has_one(job):
    state = location(LEFT_TORSO, armor(3), hit(1, "ISLRM10"))
    source = Source("r.mul", mul(entity(state, "Twins")).encode())
    without = Job.on_disk(Converter(), (), Report())
    saved = save_yaml(open_roster(LazyFile("r.mul", lambda: source), without).roster, "r.mul", without).data
    again = Source("r.yaml", saved)
    waiting = open_roster(LazyFile("r.yaml", lambda: again), without).roster
    assert save_yaml(waiting, "r.yaml", without, original=again).data == saved
    (profile,) = profiles(job, opened(job, saved))
    assert profile.unit.damage == imported(job, state)[1].unit.damage
    assert (profile.unit.damage.armor_left, profile.unit.warnings) == ({"left_torso": 3}, ())
