from dataclasses import replace

import pytest

from generator.formats.yaml.export import describe_entry
from generator.formats.yaml.roster import read_entry_data
from generator.model import limits
from generator.model.damage import NO_DAMAGE
from generator.model.roster import Reference
from generator.model.unit import Pilot
from tests.support.megamek_files import FIGHTER, blk, from_mtf, mtf, refusal
from tests.support.mul_files import (
    armor,
    embedded,
    entity,
    entries_of,
    force,
    location,
    mul,
    names,
    read_mul,
    unit_with_state,
)
from tests.support.paths import SHARED
from tests.support.units import asked, profile_of, read

PILOT = '<pilot size="1" name="Zoë &amp; Co" nick="Kite" gunnery="3" piloting="4" hits="2"/>'


def fighter(name, conveyance, more=""):
    return entity(f'<Conveyance id="{conveyance}"/>{more}', name, "", type="Aerodyne")


def test_an_entity_names_its_design_and_its_pilot():
    (unit,) = read_mul(entity(PILOT)).entries
    assert unit.design == Reference("Bailiff T-1", otherwise="T-1 Bailiff")
    assert unit.pilot == Pilot("Zoë & Co", "Kite", 3, 4, 2)
    assert unit.place.line == 3


@pytest.mark.parametrize(
    "data",
    [
        entity(PILOT).encode(),
        mul(entity(PILOT)).encode("utf-8-sig"),
        mul(entity(PILOT)).encode("utf-16"),
        mul(entity(PILOT)).replace("UTF-8", "windows-1252").encode("cp1252"),
        ("\r\n\r\n" + mul(entity(PILOT))).encode(),
        mul(entity(PILOT)).replace("entity", "ENTITY").replace("<pilot ", "<Pilot ").encode(),
    ],
)
def test_however_it_is_saved_the_unit_is_the_same(data):
    (unit,) = asked(data, "LIST.MUL").entries
    assert (unit.design.name, unit.pilot.name) == ("Bailiff T-1", "Zoë & Co")


def test_a_crew_is_named_by_its_pilot_and_shoots_as_its_gunner():
    crew = """<crew crewType="tripod"><crewMember slot="1" name="Gus" gunnery="2" piloting="6" hits="1"/>
        <crewMember slot="0" name="Pia" gunnery="5" piloting="3"/></crew>"""
    unit = unit_with_state(from_mtf(), crew)
    assert unit.pilot == Pilot("Pia", "", 2, 3, 0)
    assert unit.damage.notes == ("Also in the crew: Gus, 2/6, 1 wound",)


def test_a_faulty_value_of_another_seat_leaves_the_pilots_own():
    crew = """<crew crewType="command_console"><crewMember slot="0" name="Pia" gunnery="2" piloting="3"/>
        <crewMember slot="1" name="Gus" gunnery="16"/></crew>"""
    entry = replace(read_mul(entity(crew)).entries[0], damage=NO_DAMAGE)
    again = read_entry_data(describe_entry(entry), "saved.yaml")
    assert entry.pilot == again.pilot == Pilot("Pia", "", 2, 3)
    assert (len(entry.problems), list(again.rejected.values())) == (1, ["16"])


def test_a_gunners_faulty_skill_is_one_error_and_a_blank():
    crew = """<crew crewType="tripod"><crewMember slot="0" gunnery="5" piloting="3"/>
        <crewMember slot="1" gunnery="16"/></crew>"""
    (entry,) = read_mul(entity(crew)).entries
    assert (entry.pilot, entry.rejected) == (Pilot(piloting=3), {("pilot", "gunnery"): "16"})
    assert len(entry.problems) == 1


def test_the_rules_find_a_dead_pilots_unit_destroyed_but_not_an_ejected_ones():
    dead = unit_with_state(from_mtf(), '<pilot hits="Dead"/>')
    ejected = unit_with_state(from_mtf(), '<pilot ejected="true"/>')
    assert (dead.status, dead.pilot.hits, profile_of(dead).condition.state) == ("active", 6, "destroyed")
    assert (profile_of(ejected).condition.state, ejected.damage.notes) == ("fit", ("The pilot has ejected",))


@pytest.mark.parametrize("chassis", ["Pilot", "MechWarrior", "Vehicle Crew", "Pods/Lifeboats from "])
def test_people_who_ejected_are_a_note_and_no_error(chassis):
    roster = read_mul(entity(), entity('<pilot name="Ana"/>', chassis, "Ana"))
    assert (names(entries_of(roster)), roster.problems) == (["Bailiff T-1"], ())
    assert roster.notes == ("Ana has ejected, and gets no card.",)


def test_a_battles_record_keeps_every_part():
    parts = ("survivors", "allies", "salvage", "retreated", "devastated")
    text = "".join(f"<{part}>{entity('', part, '')}</{part}>" for part in parts)
    roster = asked(f'<record>{text}<kills><kill killed="x"/></kills></record>', "after.mul")
    assert {entry.design.name: (path, entry.status) for entry, path in roster.listed()} == {
        "survivors": ((), "active"),
        "allies": (("Allies",), "active"),
        "salvage": (("Salvage",), "active"),
        "retreated": (("Retreated",), "active"),
        "devastated": ((), "destroyed"),
    }


@pytest.mark.parametrize(
    "path", ["Wing|1||3025|2||", "Wing|1|Camo/|red.png||3025|2||", "Wing|1\\3025|2\\", "Wing|1||3025|2"]
)
def test_force_paths_old_and_new(path):
    assert [names for _, names in read_mul(entity(force(path))).listed()] == [("Wing", "3025")]


def test_lance_mates_come_together_and_namesakes_stay_apart():
    paths = {"a": "Co|1||Lance|2||", "b": "Other|9||", "c": "Co|1||Lance|3||", "d": "Co|1||Lance|2||"}
    roster = read_mul(*(entity(force(path), name, "") for name, path in paths.items()))
    assert [(entry.design.name, path[-1]) for entry, path in roster.listed()] == [
        *(("a", "Lance"), ("d", "Lance"), ("c", "Lance (2)"), ("b", "Other"))
    ]


def test_a_squadron_of_its_own_gathers_its_fighters():
    gold = entity('<Game id="7"/>', "Gold", "", type="Squadron")
    roster = read_mul(fighter("a", 7, force("Wing|1||")), entity(), gold, fighter("b", 7))
    (first, path), (last, _) = roster.listed()
    assert (first.design.kind, first.design.name, path) == ("squadron", "Gold", ("Wing",))
    assert (names(first.members), last.design.name) == (["a", "b"], "Bailiff T-1")


def test_older_files_leave_the_squadron_out():
    units = read_mul(fighter("a", 7), fighter("b", 8), fighter("c", 7), fighter("d", 8)).entries
    assert {unit.design.name: names(unit.members) for unit in units} == {
        "Squadron 1": ["a", "c"],
        "Squadron 2": ["b", "d"],
    }


def test_units_aboard_a_carrier_are_no_squadron():
    carrier = entity('<transportBay index="1"/><Game id="1"/>', "Tor", "")
    gold = entity('<Conveyance id="1"/><Game id="7"/>', "Gold", "", type="Squadron")
    stranded = entity('<Conveyance id="99"/>', type="Biped")
    roster = read_mul(carrier, gold, fighter("a", 1), fighter("b", 1), stranded, stranded)
    assert names(entries_of(roster)) == ["Tor", "a", "b", "Bailiff T-1", "Bailiff T-1"]
    assert [unit.status for unit in roster.entries] == ["active", "in_bay", "in_bay", "active", "active"]
    assert "which fighters are in Gold" in roster.notes[0]


@pytest.mark.parametrize(
    ("text", "filename", "name", "armor_left"),
    [(blk(FIGHTER), "Tern.blk", "Tern T-1", {"nose": 3}), (mtf(), "", "Bailiff T-1", {"head": 3})],
)
def test_an_embedded_design_needs_no_library(text, filename, name, armor_left):
    (unit,) = read(mul(entity(embedded(text, filename) + location(0, armor(3)), "Custom")), "list.mul").units
    assert (unit.design.name, unit.damage.armor_left) == (name, armor_left)


@pytest.mark.parametrize(
    ("inner", "words"),
    [
        ('<construction_data filename="a.blk">AAAA</construction_data>', "It is damaged"),
        (embedded(" " * 5_000_000, "a.blk"), "bytes once it is unpacked"),
        (embedded("words", "a.mtf"), "The design stored for Bailiff T-1 cannot be read"),
        (force("a|1||" * 50), "forces within one another"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_entity_costs_only_itself(inner, words):
    roster = read_mul(entity(inner), entity("", "Sound", ""))
    (problem,) = roster.problems
    assert (names(entries_of(roster)), problem.place.line) == (["Sound"], 3)
    assert words in str(problem)


@pytest.mark.parametrize(
    ("attribute", "words", "hits"),
    [('gunnery="good"', 'Gunnery is "good"', 0), ('hits="7"', "from 0 to 6", 6)],
)
def test_a_faulty_figure_costs_only_itself(attribute, words, hits):
    unit = unit_with_state(from_mtf(), f'<pilot name="Ana" piloting="4" {attribute}/>')
    (rejection,) = unit.rejections
    assert (unit.pilot, rejection.place.line, words in str(rejection)) == (
        Pilot("Ana", piloting=4, hits=hits),
        3,
        True,
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (mul(entity())[:-9], "not valid XML"),
        ("<html/>", "not a MegaMek unit list"),
        (mul(), "no units"),
        (mul('<entity model="T-1"/>'), "line 3: This unit has no chassis"),
        ('<!DOCTYPE unit [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><unit>&b;</unit>', "entities"),
        ('<!DOCTYPE unit SYSTEM "unit.dtd"><unit/>', "entities"),
        ("<unit>" * 1000, "levels of nesting"),
        (mul('<entity chassis="a"/>' * (limits.UNITS + 1)), "Too many units"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_is_refused_by_its_cause(text, words):
    assert words in str(refusal(text, "list.mul"))


@pytest.mark.catalogue
def test_a_real_list():
    roster = asked((SHARED / "data/rosters/lance.mul").read_bytes(), "lance.mul")
    assert names(entries_of(roster)) == [
        *("Wolverine WVR-6M", "Condor Heavy Hover Tank (Liao)", "Catapult CPLT-C1", "Warhammer WHM-6D")
    ]
    assert ({unit.pilot for unit in entries_of(roster)}, roster.problems) == ({Pilot("", "", 4, 5)}, ())
