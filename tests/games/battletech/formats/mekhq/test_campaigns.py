import gzip
import tracemalloc

import pytest

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.writer import to_yaml
from generator.model import limits
from generator.model.unit import Pilot
from tests.support.megamek_files import PLATOON, blk, refusal
from tests.support.mekhq_campaigns import ROVERS, campaign, custom, in_earlier_layout, person, unit
from tests.support.mul_files import entity
from tests.support.paths import SHARED
from tests.support.rosters import imported
from tests.support.units import asked, read

NAME = "rovers.cpnx"


def fielded(units):
    return [(one.design.name, one.name, one.force, one.pilot, one.damage, one.quirks) for one in units]


def test_units_stand_in_their_formations():
    roster = read(ROVERS, NAME)
    assert (roster.name, roster.notes, roster.problems) == (
        "Roe's Rovers",
        (
            "Campaign date: 3040-02-01.",
            "Skills are without MekHQ's adjustments for age, attributes and injuries.",
        ),
        (),
    )
    assert [(one.name or one.design.name, one.force) for one in roster.units] == [
        ("Old Nick", ("Company", "Lance")),
        ("Bailiff T-1", ("Company", "Lance")),
        ("Dray T-1", ("Tracks",)),
        ("Bailiff T-1", ("Unassigned",)),
    ]


def test_a_pilot_has_the_skills_of_the_unit_with_wounds_and_abilities():
    mech = read(ROVERS, NAME).units[0]
    assert mech.pilot == Pilot("Zoë Roe", "Kite", 3, 4, 2, ("sniper",), 1)
    assert (mech.damage.armor_left, mech.quirks) == ({"head": 2}, ("cowl",))


def test_a_crew_has_its_most_senior_name_and_the_mean_of_its_unwounded():
    tank = read(ROVERS, NAME).units[2]
    assert tank.pilot == Pilot("Gil Roe", "", 4, 5)
    assert tank.damage.notes == ("Also in the crew: Di Roe; Gus Roe; Hal Roe, 1 wound",)


def test_an_untrained_platoon_has_an_anti_mech_skill_of_eight():
    platoon = unit("a", entity(chassis="Fencibles"), ["Al"], ["Al"])
    text = campaign(
        platoon, person("Al", {"Small Arms": 3}), more=custom("Fencibles T-1", "blk", blk(PLATOON))
    )
    assert read(text, NAME).units[0].pilot == Pilot("Al Roe", "", 5, 8)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (in_earlier_layout(ROVERS), NAME),
        (gzip.compress(ROVERS.encode()), "ROVERS.CPNX.GZ"),
        (ROVERS, "unpacked.cpnx.gz"),
        (ROVERS.encode("utf-16"), NAME),
        (("\n" + ROVERS).replace("\n", "\r\n").encode("utf-8-sig"), NAME),
    ],
    ids=["earlier", "gzip", "unpacked", "utf-16", "windows"],
)
def test_however_it_is_saved_the_campaign_is_the_same(data, name):
    assert fielded(read(data, name).units) == fielded(read(ROVERS, NAME).units)


def test_it_reopens_the_same_from_yaml():
    saved = read(to_yaml(describe_roster(imported(ROVERS, NAME))))
    assert fielded(saved.units) == fielded(read(ROVERS, NAME).units)
    assert saved.units[2].design.armor["turret"] == 35


def test_a_broken_custom_design_costs_only_its_own_units():
    text = campaign(unit("a") + unit("b", entity(chassis="Odd")), more=custom("Odd T-1", "mtf", "words"))
    roster = read(text, NAME)
    assert len(roster.units) == 1
    assert "The design stored for Odd T-1 cannot be read" in str(roster.problems[0])


def test_a_faulty_skill_costs_only_itself():
    pilot = person("Al", {"Gunnery/Mek": "good", "Piloting/Mek": 10})
    (mech,) = read(campaign(unit("a", None, ["Al"], ["Al"]), pilot), NAME).units
    assert (mech.pilot, "no Gunnery/Mek" in str(mech.rejections[0])) == (Pilot("Al Roe", piloting=0), True)


def test_a_missing_person_and_a_unit_that_is_not_ready_are_named():
    (mech,) = read(campaign(unit("a", None, ["Applicant"], mothballed="true")), NAME).units
    assert mech.warnings == ("The campaign has no record of 1 of its crew.",)
    assert (mech.force, mech.damage.notes) == ((), ("Mothballed", "No crew"))


def test_unwanted_sections_do_not_count_as_elements(monkeypatch):
    monkeypatch.setattr(limits, "XML_ELEMENTS", 100)
    assert len(asked(campaign(unit("a"), more=f"<parts>{'<part/>' * 1000}</parts>"), NAME).entries) == 1


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (gzip.compress(ROVERS.encode())[:-50], "damaged or cut off"),
        (ROVERS[:-50], "not valid XML"),
        (ROVERS.encode("cp1252"), "not UTF-8"),
        ("<unit/>", "not a MekHQ campaign"),
        ("<campaign/>", "has no units"),
        ('<!DOCTYPE a [<!ENTITY a "aa">]><campaign/>', "entities"),
        ("<campaign>" + "<parts>" * 100, "levels of nesting"),
    ],
    ids=["cut gzip", "cut", "cp1252", "other", "empty", "entities", "deep"],
)
def test_a_file_is_refused_by_its_cause(data, words):
    assert words in str(refusal(data, NAME))


@pytest.mark.parametrize(
    ("filler", "megabytes", "limit"),
    [(b"    ", 300, "CAMPAIGN_BYTES"), (b"<a/>", 100, "CAMPAIGN_TAGS"), (b"    ", 100, "CAMPAIGN_STRETCH")],
)
def test_a_compressed_bomb_is_refused_in_little_memory(filler, megabytes, limit):
    bomb = gzip.compress(b"<campaign>") + gzip.compress(filler * 250_000) * megabytes
    tracemalloc.start()
    error = refusal(bomb, "bomb.cpnx.gz")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (f"{getattr(limits, limit):,}" in str(error), peak < 30_000_000) == (True, True)


@pytest.mark.catalogue
def test_a_real_campaign():
    roster = asked((SHARED / "data/other-tools/mekhq-campaign.cpnx.gz").read_bytes(), "real.cpnx.gz")
    paths = [path for _, path in roster.listed()]
    assert (roster.name, len(paths), roster.problems) == ("The Learning Ropes", 25, ())
    assert paths[:4] == [("Mek Company", "Mek Lance I (combat)")] * 4


def test_experience_kills_and_pilots_without_a_unit():
    skills = {"Gunnery/Mek": 5, "Piloting/Mek": 4}
    people = (
        person("Ana", skills, primaryRole="MEKWARRIOR", xp=14)
        + person("Bo", skills, primaryRole="MECHWARRIOR", status="ACTIVE", xp=2)
        + person("Cy", skills, primaryRole="MEKWARRIOR", status="KIA")
        + person("Di", primaryRole="MEK_TECH")
    )
    kills = "".join(f"<kill><pilotId>{name}</pilotId></kill>" for name in ("Ana", "Bo", "Ana"))
    text = campaign(unit("one", drivers=["Ana"]), people, more=f"<kills>{kills}</kills>")
    roster = asked(text, "c.cpnx")
    assert (roster.entries[0].pilot.xp, roster.entries[0].pilot.kills) == (14, 2)
    assert roster.spare_pilots == (Pilot("Bo Roe", gunnery=3, piloting=4, xp=2, kills=1),)
