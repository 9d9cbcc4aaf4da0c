"""An edit or a repair leaves all that it does not name as it was, for every kind of unit in every game."""

import random
from dataclasses import replace

import pytest

from generator.formats.yaml.export import describe_entry
from generator.model.damage import Repair
from generator.model.nested import value_at
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.marking import set_marks, typed_paths
from generator.pipeline.rosters.repairing import repair_roster
from generator.pipeline.rosters.selection import Selection
from generator.rules.condition import CREW, Notation
from tests.support.sample_entries import ENTRIES, fresh, roster_text
from tests.support.units import asked

SINGLES = [name for name, entry in ENTRIES.items() if "design" in entry]
# Values that are not right, and that are about no track.
SLIPS = {"damage": {"nowhere": "2"}, "pilot": {"name": "Al", "gunnery": "16"}, "points": "many"}
EDITS = {("name",): "Renamed", ("pilot", "callsign"): "Kit", ("notes",): ["On loan"], ("status",): "reserve"}


@pytest.fixture(scope="module")
def job():
    return Job.on_disk(Converter(), (), Report())


def convert(job, roster):
    job = job.quietly()
    return [each.profiles[0] for each in job.convert_side(job.resolver.resolve_roster(roster, "r.yaml"))]


def draw_roster(name, chance, is_sound=False):
    """Two of a unit, damaged alike. Some counts are past the end of their tracks, or are no numbers."""
    counted = [mark for mark in fresh(name).condition.marks.values() if mark.notation is Notation.COUNT]
    counted = [mark for mark in counted if mark.size > 1 and "." not in mark.key and mark.key != CREW]
    damage = {
        mark.key: "1" if is_sound else chance.choice(["1", str(mark.size), "999", "lots"])
        for mark in chance.sample(counted, min(len(counted), 3))
    }
    entry = ENTRIES[name] | SLIPS | {"damage": damage | SLIPS["damage"], "name": "One", "network": "Net"}
    roster = asked(roster_text(entry))
    return editing.add(roster, roster.id, editing.copy_of(replace(roster.entries[0], name="Two")))


def without(data, *keys):
    return {key: value for key, value in data.items() if key not in keys}


def count_crosses(profile):
    """Single boxes apart, since those follow from others, as a weapon does from its arm."""
    return {key: mark.crossed for key, mark in profile.condition.marks.items() if mark.size > 1}


@pytest.mark.parametrize("name", SINGLES)
@pytest.mark.parametrize("seed", range(3))
def test_marking_a_track_changes_no_other(job, name, seed):
    chance = random.Random(f"{name} {seed}")
    roster = draw_roster(name, chance)
    entry, before = roster.entries[0], convert(job, roster)[0]
    tracks = [mark for mark in before.condition.marks.values() if mark.size > 1]
    for mark in chance.sample(tracks, min(len(tracks), 3)):
        count = chance.randrange(mark.size)
        marked = set_marks(entry, before.unit, before.condition, {mark.key: count})
        after = convert(job, replace(roster, entries=(marked,)))[0]
        assert count_crosses(after) == count_crosses(before) | {mark.key: count}
        old, new = describe_entry(entry), describe_entry(marked)
        assert without(new, "damage", "pilot") == without(old, "damage", "pilot")
        assert without(new["pilot"], "hits") == old["pilot"]
        # Armor and the structure behind it may share one count.
        named = {path[1] for path in typed_paths(mark)} | {mark.behind}
        for key, value in without(old["damage"], *named).items():
            assert new["damage"][key] == value, (mark.key, key)


@pytest.mark.parametrize("name", SINGLES)
def test_setting_a_field_changes_no_other(name):
    entry = draw_roster(name, random.Random(name)).entries[0]
    for keys, value in EDITS.items():
        edited = editing.set_value(entry, keys, value)
        assert value_at(describe_entry(edited), *keys) == value
        restored = editing.set_value(edited, keys, value_at(describe_entry(entry), *keys))
        assert describe_entry(restored) == describe_entry(entry)


@pytest.mark.parametrize("name", SINGLES)
@pytest.mark.parametrize("level", Repair)
@pytest.mark.parametrize("is_sound", [True, False])
def test_a_repair_changes_only_the_damage_that_it_mends(job, name, level, is_sound):
    roster = draw_roster(name, random.Random(f"{name} {level}"), is_sound)
    repaired = repair_roster(roster, "r.yaml", job.quietly(), level, Selection(["One"]))
    (old, other), (new, same) = (map(describe_entry, each.entries) for each in (roster, repaired))
    assert (without(new, "damage"), same) == (without(old, "damage"), other)
    before, after = convert(job, roster)[0], convert(job, repaired)[0]
    if before.condition.is_destroyed and level is not Repair.REBUILD:
        assert new == old
    elif level is Repair.ARMOR:
        assert new["damage"]["nowhere"] == "2"
        marks = before.condition.marks
        changed = [key for key, count in count_crosses(after).items() if count != marks[key].crossed]
        assert all(marks[key].section == "armor_left" or key.startswith("carry") for key in changed)
    else:
        assert (after.condition.state, after.condition.marked) == ("fit", {})


@pytest.mark.parametrize("name", sorted(ENTRIES.keys() - SINGLES))
@pytest.mark.parametrize("level", Repair)
def test_repairing_one_member_leaves_the_rest_of_its_squadron(job, name, level):
    key = fresh(name).condition.members_key
    members = [member | SLIPS | {"name": f"No. {n}"} for n, member in enumerate(ENTRIES[name][key])]
    roster = asked(roster_text(ENTRIES[name] | {key: members, "notes": ["Ours"]}))
    repaired = repair_roster(roster, "r.yaml", job.quietly(), level, Selection(["No. 0"]))
    old, new = (describe_entry(each.entries[0]) for each in (roster, repaired))
    assert (without(new, key), new[key][1:]) == (without(old, key), old[key][1:])
    assert without(new[key][0], "damage") == without(old[key][0], "damage")


@pytest.mark.parametrize("rules", ["override", "override-space"])
def test_one_fighter_is_repaired_whether_it_is_on_its_squadrons_sheet_or_its_own_card(job, rules):
    fighters = [{"design": "Petrel PTL-3", "name": name, "damage": {"engine": 1}} for name in ("One", "Two")]
    roster = asked(roster_text({"squadron": "Red", "rules": rules, "fighters": fighters}))
    repaired = repair_roster(roster, "r.yaml", job.quietly(), Repair.ALL, Selection(["One"]))
    assert [bool(member.damage.marks) for member in repaired.entries[0].members] == [False, True]
