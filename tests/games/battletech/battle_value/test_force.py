"""Skills, TAG, networks and stores."""

from dataclasses import replace

import pytest

from generator.games.battletech.battle_value.force import (
    FieldedUnit,
    adjust_values,
    list_network_faults,
    list_unvalued_stores,
)
from generator.games.battletech.model.equipment import find
from generator.games.real_world.game import RealWorldKind
from generator.model.design import Design
from generator.model.errors import Place
from generator.model.unit import Pilot, Unit
from generator.rules.calculation_log import CalculationLog
from tests.support.battle_value_designs import at, fighter, mech, platoon, protomech, suits

SLAVE, MASTER, C3I = "ISC3SlaveUnit", "ISC3MasterUnit", "ISC3iUnit"
GUIDED = "IS Ammo LRM-20 Semi-guided"  # 23 a bin


def field(design, bv=1000, network=None, **unit):
    return FieldedUnit(Unit(design=design, place=Place(), **unit), bv, network)


def carrying(*items, bv=1000, network="Alpha", **unit):
    return field(mech(at("head", *items)), bv, network, **unit)


@pytest.mark.parametrize(
    ("gunnery", "piloting", "value"),
    [(None, None, 1816), (3, None, 2179), (None, 4, 1998), (0, 0, 4395), (-1, 12, 2724), (8, 8, 1162)],
)
def test_skills(gunnery, piloting, value):
    assert adjust_values([field(mech(), 1816, pilot=Pilot(gunnery=gunnery, piloting=piloting))]) == [value]


@pytest.mark.parametrize(
    ("implants", "value"),
    [
        (["comm_implant"], 1100),
        (["artificial_pain_shunt", "comm_implant"], 1200),
        (["mm_implants", "cyber_imp_laser"], 1200),
        (["vdni"], 1320),
        (["bvdni", "sniper"], 1200),
        (["proto_dni", "mm_implants", "bvdni", "vdni"], 2310),
    ],
)
def test_implants_count_as_better_skills(implants, value):
    assert adjust_values([field(mech(), pilot=Pilot(abilities=tuple(implants)))]) == [value]


@pytest.mark.parametrize(("config", "value"), [("lam", 1320), ("biped", 1000)])
def test_a_lam_has_the_mean_of_its_two_pairs_of_skills_rounded_down(config, value):
    pilot = Pilot(gunnery=4, piloting=5, aero_gunnery=3, aero_piloting=3)
    assert adjust_values([field(replace(mech(), config=config), pilot=pilot)]) == [value]


def test_a_platoon_whose_troopers_carry_tag_gains_for_guided_ammunition_once():
    spotters = replace(platoon(anti_mech_gear=True), secondary=find("InfantryTAG"), secondaries_per_squad=2)
    assert adjust_values([field(spotters, 100), carrying(GUIDED, network=None)]) == [123, 1000]


def test_an_exact_half_rounds_up():
    assert adjust_values([field(mech(), 50, pilot=Pilot(gunnery=5, piloting=0))]) == [66]


@pytest.mark.parametrize(
    ("design", "value"),
    [
        (protomech(), 1000),
        (suits(), 1000),
        (suits(at("squad", "BABattleClaw")), 1200),
        (platoon(motive="tracked", anti_mech_gear=True), 1000),
        (platoon(anti_mech_gear=True), 1200),
        (platoon(), 850),
    ],
)
def test_whose_piloting_counts(design, value):
    assert adjust_values([field(design, pilot=Pilot(piloting=3))]) == [value]


def test_each_tag_adds_its_sides_guided_ammunition():
    side = [carrying("ISTAG", MASTER, network=None), carrying(GUIDED, GUIDED, "IS Ammo LRM-20", network=None)]
    assert adjust_values(side) == [1092, 1000]


def test_each_member_gains_a_share_of_its_whole_network():
    side = [carrying(MASTER), carrying(SLAVE, bv=1500, network=" alpha"), carrying(SLAVE, network=None)]
    assert adjust_values(side) == [1125, 1625, 1000]
    assert list_network_faults(side) == []
    assert adjust_values([carrying(MASTER), carrying("ISC3BoostedSystemSlaveUnit")]) == [1100, 1140]
    two = [carrying(C3I), carrying("ISNC3", bv=5000, network="Fleet")] * 2
    assert adjust_values(two) == [1100, 5500] * 2


def test_tag_counts_in_the_network_and_skill_multiplies_it_all():
    side = [carrying(MASTER, pilot=Pilot(gunnery=3)), carrying(SLAVE, GUIDED)]
    workings = [CalculationLog(), CalculationLog()]
    assert adjust_values(side, workings) == [round((1000 + 23 + 101) * 1.2), 1101]
    assert [step.value for step in workings[0].steps] == ["23", "101", "1,124", "1.2", "1,349"]


def test_nova_units_share_a_part_of_their_whole_side():
    assert adjust_values([carrying("NovaCEWS")] * 2 + [carrying(network=None)]) == [1150, 1150, 1000]
    assert adjust_values([carrying("NovaCEWS")] * 10) == [1350] * 10


def test_a_network_that_does_not_link_adds_nothing_and_says_why():
    side = [carrying(name="Bare"), carrying(SLAVE), carrying(C3I), carrying(SLAVE, network="Beta")]
    assert adjust_values(side) == [1000] * 4
    bare, slave, improved, alone = list_network_faults(side)
    assert bare == 'Bare has no C3 equipment, so network "Alpha" adds nothing to its Battle Value.'
    assert "has C3, which cannot link" in slave
    assert "has C3i, which cannot link" in improved
    assert 'no other unit to link to, so network "Beta"' in alone


def test_bombs_add_their_value_and_house_missiles_none():
    loaded, working = field(fighter(), stores={"bomb": 5, "heat_seeking": 2, "harm": 0}), CalculationLog()
    assert adjust_values([loaded], [working]) == [1060]
    assert list_unvalued_stores(loaded.unit) == ["heat_seeking"]
    assert "Stores 2 × heat seeking = 0" in map(str, working.steps)


def test_a_unit_of_another_game_keeps_its_value():
    other = Design(kind=RealWorldKind.VEHICLE, chassis="Truck", place=Place())
    assert adjust_values([field(other, 300, pilot=Pilot(gunnery=0))]) == [300]
