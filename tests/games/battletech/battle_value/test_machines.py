"""Vehicles, craft of every size, and ProtoMechs."""

import pytest

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.kinds import BattleTechKind
from tests.support.battle_value_designs import (
    AC10,
    AC10_AMMO,
    LARGE,
    LASER,
    SMALL,
    about,
    at,
    fighter,
    figure,
    protomech,
    ship,
    vehicle,
)


def parts(design):
    return figure(design, "Defense"), figure(design, "Offense"), compute_design_value(design).bv


def test_a_heavy_tank():
    armor = {"front": 76, "left": 25, "right": 25, "rear": 25, "turret": 25}
    guns = (
        at("turret", "PPC", "LRM 10", "SRM 6"),
        at("front", LASER),
        at("body", "IS Ammo LRM-10", "IS Ammo SRM-6"),
    )
    assert parts(vehicle(*guns, tons=60, armor=armor)) == (523.8, 469.28, 993)


@pytest.mark.parametrize(
    ("items", "changes", "factor", "speed"),
    [
        ((), {"motive": "wheeled"}, 0.8 * 1.2, 1.12),
        ((), {"motive": "hover"}, 0.7 * 1.2, 1.12),
        ((), {"motive": "wige"}, 0.7 * 1.3, 1.12),
        ((), {"motive": "vtol", "cruise": 0, "armor_type": "stealth"}, 0.7, 0.54),
        ((), {"motive": "rail"}, 0.6 * 1.2, 0.88),
        (("HydroFoilChassisMod",), {"motive": "naval"}, 0.6 * 1.3, 1.37),
        (("Supercharger",), {}, 0.9 * 1.3, 1.37),
        (("VehicleJumpJet",) * 5, {}, 0.9 * 1.3, 1.5),
        ((), {"jump": 5}, 0.9 * 1.3, 1.5),
        ((), {"armor_type": "stealth"}, 0.9 * 1.4, 1.12),
        (("ISFullyAmphibiousChassis", "ISArmoredMotiveSystem", "ISFlotationHull"), {}, 1.2 * 1.2, 1.12),
    ],
)
def test_a_vehicles_type_and_movement(items, changes, factor, speed):
    assert parts(vehicle(at("body", *items), **changes))[:2] == (about(224 * factor), about(20 * speed))


def test_a_mast_mount_raises_what_is_in_the_rotor():
    design = vehicle(
        at("rotor", "ISMastMount", "BeagleActiveProbe", "ISC3SlaveUnit"), at("body", "ISGuardianECMSuite")
    )
    assert (figure(design, "Defensive rating"), figure(design, "Offensive rating")) == (224 + 81, 30)


def test_a_heavy_fighter():
    design = fighter(
        at("nose", "LRM 20", "SRM 4", LASER, "IS Ammo LRM-20", "IS Ammo LRM-20", "IS Ammo SRM-4"),
        at("left_wing", *[LARGE] * 4),
        at("aft", LASER, LASER),
        armor={"nose": 240},
        structural_integrity=10,
        heat_sinks=30,
    )
    assert parts(design) == (708, 1081.615, 1790)


def test_a_conventional_fighter_ignores_heat():
    changes = {
        "kind": BattleTechKind.CONVENTIONAL_FIGHTER,
        "armor": {"nose": 16},
        "safe_thrust": 7,
        "heat_sinks": 0,
    }
    assert parts(fighter(at("nose", "SRM 6", "IS Ammo SRM-6"), structural_integrity=7, **changes)) == (
        42.9,
        116.16,
        159,
    )
    assert figure(fighter(at("nose", *[LARGE] * 3), **changes), "Weapons") == 369


def test_a_small_craft():
    guns = at("nose", *[LASER] * 6, SMALL, SMALL)
    design = ship(
        BattleTechKind.SMALL_CRAFT,
        guns,
        armor={"nose": 232},
        structural_integrity=6,
        safe_thrust=4,
        heat_sinks=6,
    )
    assert parts(design) == (592, 267.68, 860)


@pytest.mark.parametrize(
    ("items", "changes", "cost"),
    [
        ((AC10_AMMO, AC10_AMMO, "ISAMS Ammo", "ISGaussRifle", "PPC", "PPC Capacitor"), {}, 32),
        ((AC10_AMMO, "ISCASE"), {}, 0),
        ((AC10_AMMO,), {"clan": True}, 0),
    ],
)
def test_a_fighters_explosives(items, changes, cost):
    assert figure(fighter(at("nose", *items), **changes), "Explosives") == cost


def test_a_fighters_stealth_cockpit_and_radical_sinks():
    assert figure(fighter(armor_type="stealth"), "Defense") == 210 * 1.5
    assert compute_design_value(fighter(cockpit="command_console")).bv == round(252 * 0.95)
    assert figure(fighter(at("nose", "Radical Heat Sink System")), "Heat limit") == 20


@pytest.mark.parametrize(
    ("kind", "defense", "speed"),
    [
        (BattleTechKind.DROPSHIP, 120, 1),
        (BattleTechKind.JUMPSHIP, 1275, 0.54),
        (BattleTechKind.WARSHIP, 1360, 1),
        (BattleTechKind.STATION, 1190, 0.44),
    ],
)
def test_each_kind_of_large_craft(kind, defense, speed):
    assert parts(ship(kind, at("nose", LASER)))[:2] == (defense, about(46 * speed))


@pytest.mark.parametrize("spheroid", [True, False])
@pytest.mark.parametrize(("sinks", "second", "third"), [(24, 1, 0.5), (16, 1, 0.25), (15, 0.5, 0.25)])
def test_arcs_count_by_rank_and_heat(spheroid, sinks, second, third):
    arcs = at("left", LARGE, LARGE), at("nose", LARGE), at("left", LASER, rear=True), at("aft", LARGE, LASER)
    design = ship(BattleTechKind.DROPSHIP, *arcs, heat_sinks=sinks, spheroid=spheroid)
    assert figure(design, "Offense") == 246 + 123 * second + 46 * third + 169 * 0.25


def test_a_warship_starts_from_an_end_or_a_broadside_and_then_counts_the_opposite_arc():
    arcs = (
        at("fore_left", LARGE, LARGE),
        at("left_broadside", LARGE),
        at("aft_left", LASER),
        at("right_broadside", SMALL),
    )
    assert figure(ship(BattleTechKind.WARSHIP, *arcs), "Offense") == 123 + 246 + 9 * 0.5 + 46 * 0.25


@pytest.mark.parametrize(("shots", "value"), [(4, 15), (29, 30), (500, 123)])
def test_a_large_crafts_ammunition_counts_by_full_bins_against_its_own_arc(shots, value):
    design = ship(
        BattleTechKind.DROPSHIP, at("nose", AC10), at("nose", AC10_AMMO, shots=shots), at("aft", AC10)
    )
    assert figure(design, "Offense") == 123 + value + 123 / 4


def test_a_protomech():
    design = protomech(at("torso", "CLERMicroLaser", "CLSRM2"), at("body", "Clan Ammo SRM-2", shots=10))
    assert parts(design) == (95.2, about((7 + 21 + 3 * 0.2) * 1.5), 138)


@pytest.mark.parametrize(
    ("items", "changes", "modifier", "speed"),
    [
        (("CLMyomerBooster",), {}, 4, 1.89),
        ((), {"glider": True}, 4, 1.5),
        (("ProtoMechPartialWing",), {"jump": 7}, 4, 2.02),
        (("ProtomechUMU",), {"jump": 7}, 3, 2.02),
    ],
)
def test_a_protomechs_movement(items, changes, modifier, speed):
    design = protomech(at("torso", *items), **changes)
    assert (figure(design, "Target modifier"), figure(design, "Speed factor")) == (modifier, speed)


def test_a_protomechs_melee_weapons():
    assert figure(protomech(at("torso", "ProtoMeleeWeapon"), tons=6), "Offensive equipment") == 2.5
    assert figure(protomech(at("torso", "ProtoQuadMeleeSystem"), tons=11), "Offensive equipment") == 7.5
