from dataclasses import replace

import pytest
import yaml

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.loadout import describe_groups
from generator.model.unit import GroupMember
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from tests.support.megamek_files import refusal
from tests.support.units import asked, profile_of, unit_of
from tests.support.yaml_designs import FIGHTER

GROUPS = """groups:
  - [2x Medium Laser]
  - Small Laser (R), ER Large Laser
  - weapons: [{name: AC/10, location: Nose, rear: no}]
    ammunition: Armor-Piercing
"""


def choices(groups):
    return [(group.members, group.ammunition) for group in groups]


def test_groups():
    groups = unit_of(FIGHTER + GROUPS).groups
    assert choices(groups) == [
        ((GroupMember("Medium Laser"),) * 2, ""),
        ((GroupMember("Small Laser", rear=True), GroupMember("ER Large Laser")), ""),
        ((GroupMember("AC/10", "nose", False),), "armor_piercing"),
    ]
    assert [group.place.line for group in groups] == [16, 17, 18]


def test_groups_written_back_read_the_same():
    groups = unit_of(FIGHTER + GROUPS).groups
    again = unit_of(FIGHTER + yaml.safe_dump({"groups": describe_groups(groups)})).groups
    assert choices(again) == choices(groups)


def test_an_unknown_ammunition_is_an_error_that_lists_the_known_ones():
    (error,) = profile_of(unit_of(FIGHTER + "groups: [{weapons: [AC/10], ammunition: inferno}]")).errors
    assert "flechette" in error


def test_stores():
    assert unit_of(FIGHTER + "stores: {Heat-Seeking: 2, bomb: 1}").stores == {"heat_seeking": 2, "bomb": 1}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("groups: [[]]", "at least 1"),
        (f"groups: [{'[PPC],' * 201}]", "at most 200"),
        (f"groups: ['{'PPC,' * 40}']", "Too many names"),
        ("groups: [[60x PPC, 60x Flamer]]", "Too many weapons"),
        ("stores: {bomb: -1}", '"bomb" cannot be "-1"'),
        ("stores: {chaff pod: 1, chaff_pod: 2}", "given twice"),
    ],
)
def test_refusals(keys, words):
    assert words in str(refusal(FIGHTER + keys))


def test_abilities_and_quirks_are_spelt_as_megamek_does():
    pilot = "{abilities: [Hot Dog, Weapon Specialist Large Laser], edge: 1}"
    unit = unit_of(f"kind: unit\ndesign: Reeve RVE-4M\npilot: {pilot}\nquirks: Easy Pilot, obsolete:2780\n")
    assert (unit.pilot.abilities, unit.pilot.edge) == (("hot_dog", "weapon_specialist Large Laser"), 1)
    assert unit.quirks == ("easy_pilot", "obsolete 2780")


def test_budgets_go_by_the_paths_of_their_forces():
    lances = ", ".join(f"{{name: Lance, budget: {budget}, units: [Reeve RVE-4M]}}" for budget in (4, 5))
    roster = replace(asked(f"kind: roster\nbudget: 9\nforces: [{lances}]"), warnings=("Assumed.",))
    job = Job.on_disk(Converter(), (), Report())
    resolved = job.resolver.resolve_roster(roster, "a.yaml")
    assert (resolved.budget, resolved.force_budgets) == (9, {("Lance",): 4, ("Lance (2)",): 5})
    assert list(job.report.warnings) == ["a.yaml: Assumed."]
    assert (describe_roster(roster)["budget"], describe_roster(roster)["forces"][1]["budget"]) == (9, 5)
