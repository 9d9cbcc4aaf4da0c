import json

import pytest

from generator.games.battletech.editor.refitting import follow_refit
from generator.model.house import NO_HOUSE_RULES
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from generator.pipeline.rosters.saving import check_roster
from tests.support.rosters import opened

ARMORED = ("head", "center_torso", "center_torso_rear", "side_torsos", "side_torsos_rear", "arms", "legs")


def load_gunner(bins, munitions):
    """Give the entry and the card of a 'Mech with an autocannon and so many bins."""
    design = {
        "kind": "mech",
        "name": "Gunner",
        "tons": 50,
        "walk": 4,
        "heat_sinks": 10,
        "armor": dict.fromkeys(ARMORED, 9),
        "weapons": {"right_torso": ["AC/5", *["AC/5 Ammo"] * bins]},
    }
    job = Job.on_disk(Converter(), (), Report())
    roster = opened(
        job, json.dumps({"kind": "roster", "units": [{"design": design, "munitions": munitions}]})
    )
    (entry,), (checked,) = roster.all_entries(), check_roster(roster, "r.yaml", job)
    return entry, checked.profiles[0]


@pytest.mark.parametrize("name", ["AC/5", "ISAC5"])
def test_the_bins_that_are_left_keep_their_munitions_however_the_weapon_is_named(name):
    munitions = {name: ["precision", "flak", "standard"]}
    (entry, before), (_, after) = load_gunner(3, munitions), load_gunner(2, munitions)
    assert follow_refit(entry, before, after, NO_HOUSE_RULES).munitions == {name: ("precision", "flak")}
