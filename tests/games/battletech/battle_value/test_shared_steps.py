"""The steps that several families share."""

from fractions import Fraction

import pytest

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.battle_value.inventory import TABLE, ItemFigures, find_item_figures
from generator.games.battletech.battle_value.rating import find_speed_factor
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import list_all_items, make_unknown_item
from generator.model import limits
from tests.support.battle_value_designs import (
    AC10,
    AC10_AMMO,
    LARGE,
    LASER,
    SMALL,
    about,
    at,
    figure,
    mech,
    vehicle,
)


def test_the_speed_factor_is_rounded_exactly_at_every_speed():
    first = [0.44, 0.54, 0.65, 0.77, 0.88, 1, 1.12, 1.24, 1.37, 1.5, 1.63]
    assert [float(find_speed_factor(mp)) for mp in range(11)] == first
    half = Fraction(1, 200)
    for mp in range(6 * limits.MOVEMENT):
        assert (
            (find_speed_factor(mp) - half) ** 5
            < Fraction(5 + mp, 10) ** 6
            < (find_speed_factor(mp) + half) ** 5
        )


@pytest.mark.parametrize(
    ("cruise", "modifier"), [(1, 0), (2, 1), (3, 2), (5, 3), (7, 4), (12, 5), (16, 5), (17, 6)]
)
def test_the_target_modifier(cruise, modifier):
    assert figure(vehicle(cruise=cruise), "Target modifier") == modifier


def test_an_exact_half_rounds_up():
    # (57.5 + 30) × 0.7 × 1.2 + 25 is 98.5. In floats it is a little less.
    armor = {"front": 23, "left": 0, "right": 0, "rear": 0}
    assert compute_design_value(vehicle(tons=50, motive="hover", cruise=3, armor=armor)).bv == 99


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Hatchet", 11 * 1.5),
        ("Sword", 7 * 1.725),
        ("Retractable Blade", 6 * 1.725),
        ("Mace", 14),
        ("IS Lance", 11),
        ("ISClaw", 8 * 1.275),
        ("Talons", 6),
    ],
)
def test_physical_weapons_follow_weight_and_double_with_myomer(name, value):
    assert figure(mech(at("left_arm", name), tons=55), "Offensive equipment") == about(value)
    strong = mech(at("left_arm", name, "Triple Strength Myomer"), tons=55)
    assert figure(strong, "Offensive equipment") == about(2 * value)


def test_talons_and_a_ram_plate_count_once():
    assert figure(mech(at("left_leg", "Talons"), at("right_leg", "Talons")), "Offensive equipment") == 5
    plates = at("left_torso", "Ram Plate", "Spikes"), at("right_torso", "Ram Plate"), at("left_leg", "Spikes")
    assert figure(mech(*plates), "Offensive equipment") == about((50 * 6 // 20 + 1) * 1.1)


def test_an_array_joins_up_to_four_free_guns_of_its_size_and_location():
    guns = at("front", *["Machine Gun"] * 5, "Heavy Machine Gun"), at("left", "Machine Gun")
    assert figure(vehicle(*guns, at("front", "ISMGA")), "Weapons") == about(36 + 0.67 * 20)
    assert figure(vehicle(*guns, at("front", "ISMGA", "ISMGA")), "Weapons") == about(36 + 0.67 * 25)


@pytest.mark.parametrize(
    ("armor_type", "factor"),
    [
        ("ferro_fibrous", 1),
        ("hardened", 2),
        ("reactive", 1.5),
        ("reflective", 1.5),
        ("ballistic_reinforced", 1.5),
        ("ferro_lamellor", 1.2),
        ("anti_penetrative_ablation", 1.2),
        ("heat_dissipating", 1.1),
        ("commercial", 0.5),
    ],
)
def test_armor_types(armor_type, factor):
    assert figure(mech(armor_type=armor_type), "Armor value") == about(250 * factor)


@pytest.mark.parametrize(
    ("design", "points"),
    [
        (mech(armor_type="patchwork", armor_types={"center_torso": "hardened"}), 130),
        (mech(at("left_arm", "ISModularArmor")), 110),
        (mech(at("center_torso", "HarJel Repair Systems (HarJel II)")), 103),
        (mech(at("left_arm", "HarJel Repair Systems (HarJel III)")), 102),
        (mech(at("left_arm", "Blue Shield Particle Field Damper"), armor_type="reactive"), 170),
        (mech(cockpit="torso"), 130),
        (vehicle(barrier_rating=6), 48),
        (vehicle(armor_type="commercial"), 80),
    ],
)
def test_what_else_changes_armor(design, points):
    assert figure(design, "Armor value") == points * 2.5


def test_defensive_ammunition_is_capped_by_its_systems():
    assert figure(vehicle(at("body", "ISGuardianECMSuite", "ISAMS Ammo")), "Defensive items") == 61
    for bins, value in ((2, 22), (4, 32)):
        design = vehicle(at("front", "ISAntiMissileSystem", *["ISAMS Ammo"] * bins))
        assert figure(design, "Defensive items") == 32 + value


@pytest.mark.parametrize(
    ("items", "value"),
    [
        (("LRM 10", "LRM 20", "ISArtemisIV"), 90 * 1.2 + 181),
        (("ISArtemisIVProto", "LRM 10"), 90 * 1.1),
        (("LRM 10", "CLArtemisV"), 90 * 1.3),
        (("LRM 10", "MRM 10", "ISApollo"), 90 + 56 * 1.15),
        ((LARGE, LASER, "ISRISCLaserPulseModule"), 123 + 46 * 1.15),
        (("ISRISCLaserPulseModule", LARGE, LASER), 123 * 1.15 + 46),
        (("PPC", "PPC Capacitor", "LRM 10", "ISTargeting Computer"), (176 + 88) * 1.25 + 90),
        (("PPC", "PPC Capacitor", "ISDroneOperatingSystem"), 176 * 0.8 + 88),
    ],
)
def test_aids_to_weapons(items, value):
    assert figure(vehicle(at("front", *items)), "Weapons") == about(value)


def test_an_aid_serves_only_its_own_location():
    assert figure(vehicle(at("front", "LRM 10"), at("left", "ISArtemisIV")), "Weapons") == 90


@pytest.mark.parametrize(
    ("gear", "factor"), [((), 0.8), (("Basic Fire Control",), 0.9), (("Advanced Fire Control",), 1)]
)
def test_a_support_unit_depends_on_its_fire_control(gear, factor):
    design = vehicle(at("front", AC10, AC10_AMMO, "InfantryAssaultRifle", *gear), support=True)
    assert figure(design, "Offensive rating") == about((123 + 15) * factor + 1.59 + 20)


def test_the_weaker_facing_is_halved():
    assert (
        figure(vehicle(at("front", LARGE), at("rear", LASER), at("left", SMALL)), "Weapons") == 123 + 23 + 9
    )
    assert figure(vehicle(at("front", LASER), at("rear", LARGE), at("left", LARGE)), "Weapons") == 23 + 246
    free = at("left_arm", LASER, rear=True), at("head", LASER, rear=True, turret=True)
    design = mech(at("left_torso", SMALL), at("left_torso", LASER, rear=True), *free)
    assert figure(design, "Weapons within the heat limit") == 4.5 + 3 * 46


@pytest.mark.parametrize(
    ("items", "halved"),
    [
        ((SMALL, LARGE, LARGE, "Machine Gun"), 9),
        ((LARGE, LASER, LASER, LASER), 46),
        ((LARGE, LASER, LASER, "ISLaserInsulator", LASER), 0),
        (("PPC", LASER), 0),
        (("PPC", "PPC Capacitor", LASER), 46),
        ((LARGE, "ISRISCLaserPulseModule", LASER, LASER, SMALL), 9),
    ],
)
def test_weapons_are_halved_once_the_heat_limit_of_14_is_reached(items, halved):
    assert figure(mech(at("left_arm", *items)), "Weapons past the heat limit") == halved


def test_a_heat_limit_of_nothing_halves_even_heatless_weapons():
    design = mech(at("left_arm", "Machine Gun"), heat_sinks=6, armor_type="stealth")
    assert figure(design, "Weapons") == 2.5


@pytest.mark.parametrize(("guns", "bins", "value"), [(1, 2, 30), (1, 9, 123), (2, 9, 135), (0, 2, 0)])
def test_ammunition_is_capped_by_the_plain_value_of_its_weapons(guns, bins, value):
    design = vehicle(
        at("front", *[AC10] * guns, "Autocannon/5", "ISTargeting Computer"), at("body", *[AC10_AMMO] * bins)
    )
    assert figure(design, "Ammunition") == value


def test_an_unknown_item_is_named_once_and_worth_nothing():
    odd = [Mount(make_unknown_item("Moon Ray"), "front")] * 2
    assert compute_design_value(vehicle(odd)) == (compute_design_value(vehicle()).bv, ("Moon Ray",))


def test_a_stated_value_replaces_the_calculation():
    assert compute_design_value(
        vehicle([Mount(make_unknown_item("Moon Ray"), "front")], stated_value=77)
    ) == (77, ())


def test_every_item_can_be_valued():
    plain = compute_design_value(vehicle()).bv
    for item in list_all_items():
        if find_item_figures(item.id).role in ("weapon", "equipment", "defensive"):
            assert compute_design_value(vehicle([Mount(item, "front")])).bv >= plain - 2, item.id


def test_every_row_of_the_table_is_found_by_an_items_id():
    ids = {line.split("\t")[0] for line in TABLE.read_text(encoding="utf-8").splitlines()[1:]}
    assert ids == {item.id for item in list_all_items() if find_item_figures(item.id) != ItemFigures()}
