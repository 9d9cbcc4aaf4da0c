from dataclasses import replace

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.roster import read_roster_data
from generator.model.unit import Pilot

TYPED = [
    ["no pilot"],
    {"gunnery": "99"},
    {"name": "Bo", "gunnery": "ace", "piloting": 4},
    {"name": "Cy", "hits": "7"},
]
ROSTER = {"kind": "roster", "spare_pilots": TYPED}


def test_a_spare_pilot_loses_only_the_value_that_is_faulty():
    roster = read_roster_data(ROSTER, "r.yaml")
    assert roster.spare_pilots == (Pilot(), Pilot("Bo", piloting=4), Pilot("Cy", hits=6))
    assert len(roster.problems) == 4
    assert describe_roster(roster)["spare_pilots"] == TYPED


def test_a_faulty_value_is_not_saved_without_its_pilot():
    roster = read_roster_data(ROSTER | {"spare_pilots": TYPED[1:]}, "r.yaml")
    assert "spare_pilots" not in describe_roster(replace(roster, spare_pilots=()))
