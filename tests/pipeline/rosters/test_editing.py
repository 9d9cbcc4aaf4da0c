"""Changing a roster, without any front end."""

import pytest

from generator.formats.yaml.export import describe_entry, describe_roster
from generator.model.errors import CardwrightError
from generator.model.roster import Force
from generator.pipeline.rosters import editing
from tests.support.units import asked

TWINS = """
kind: roster
forces:
  - {name: Lance, units: [Reeve RVE-4M, Reeve RVE-4M]}
  - name: Lance
    units:
      - {design: Sleet Prime, status: destroyed, pilot: {name: Al, hits: 2}, damage: {head: 1, notes: [Old]}}
      - {squadron: Red, fighters: [{design: Petrel PTL-3, damage: {armor: 1}}]}
"""


@pytest.fixture
def roster():
    return asked(TWINS)


def designs(force):
    return [describe_entry(entry).get("design", "a squadron") for entry in force.entries]


def test_equal_entries_are_told_apart(roster):
    second = roster.forces[0].entries[1]
    changed = editing.update(roster, second.id, lambda entry: editing.set_value(entry, ("name",), "Two"))
    assert [entry.name for entry in changed.forces[0].entries] == ["", "Two"]
    assert changed.forces[0].entries[1].id == second.id


def test_forces_of_one_name_are_told_apart(roster):
    first, second = roster.forces
    moved = editing.move(roster, first.entries[0], second.id)
    assert [designs(force) for force in moved.forces] == [
        ["Reeve RVE-4M"],
        ["Sleet Prime", "a squadron", "Reeve RVE-4M"],
    ]


def test_an_edit_leaves_the_old_roster_as_it_was(roster):
    before = describe_roster(roster)
    editing.remove(editing.repair(roster), roster.forces[0].id)
    assert describe_roster(roster) == before


@pytest.mark.parametrize(("steps", "order"), [(1, [1, 0]), (9, [1, 0]), (-1, [0, 1])])
def test_a_shift_stops_at_the_end_of_its_list(roster, steps, order):
    shifted = editing.shift(roster, roster.forces[0].id, steps)
    assert [force.id for force in shifted.forces] == [roster.forces[index].id for index in order]


def test_a_copy_shares_no_identity_with_its_original(roster):
    def ids(item):
        return {item.id}.union(*map(ids, item.children))

    assert ids(editing.copy_of(roster.forces[1])).isdisjoint(ids(roster))


def test_a_wrong_value_is_kept_until_it_is_put_right(roster):
    wrong = editing.set_value(roster.forces[0].entries[0], ("pilot", "gunnery"), "16")
    assert (wrong.pilot.gunnery, len(wrong.problems)) == (None, 1)
    assert describe_entry(wrong)["pilot"] == {"gunnery": "16"}
    right = editing.set_value(wrong, ("pilot", "gunnery"), "3")
    assert (right.pilot.gunnery, right.problems, right.rejected) == (3, (), {})


def test_repair_reaches_every_unit_of_a_force(roster):
    assert describe_roster(editing.repair(roster))["forces"][1]["units"] == [
        {"design": "Sleet Prime", "pilot": {"name": "Al"}},
        {"squadron": "Red", "fighters": [{"design": "Petrel PTL-3"}]},
    ]


def test_repair_takes_out_slips_in_damage_and_wounds_alone():
    entry = "{design: Sleet Prime, pilot: {hits: 9, gunnery: 16}, damage: {fuel_left: x}}"
    repaired = editing.repair(asked(f"kind: roster\nunits: [{entry}]"))
    assert describe_roster(repaired)["units"] == [{"design": "Sleet Prime", "pilot": {"gunnery": "16"}}]


def test_a_squadron_takes_no_force(roster):
    with pytest.raises(CardwrightError, match="Only a unit"):
        editing.add(roster, roster.forces[1].entries[1].id, Force(name="Wing"))
