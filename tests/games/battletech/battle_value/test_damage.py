"""The value of what is left."""

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.ammunition import count_ammunition_stocks
from generator.games.battletech.model.remains import Remains
from tests.support.battle_value_designs import (
    AC10,
    AC10_AMMO,
    LASER,
    about,
    at,
    fighter,
    figure,
    mech,
    platoon,
    protomech,
    ship,
    suits,
    vehicle,
)


def lost(*indexes):
    return Remains(lost_mounts=frozenset(indexes))


def rounds_left(design, rounds):
    (stock,) = count_ammunition_stocks(design).values()
    return Remains(rounds_left={stock.key: rounds})


def test_armor_and_structure_are_what_remains_but_the_gyro_and_weight_never_shrink():
    left = Remains(armor={"center_torso_rear": 0}, structure={"head": 1})
    assert figure(mech(), "Defensive rating", left) == 200 + 81 * 1.5 + 25
    assert figure(mech(), "Offensive rating", left) == 50
    assert figure(vehicle(), "Defensive rating", Remains({"front": 0}, {"front": 2})) == 150 + 14 * 1.5
    assert figure(fighter(), "Defensive rating", Remains({"nose": 10}, {"si": 1})) == 175 + 2
    assert (
        figure(ship(BattleTechKind.WARSHIP), "Defensive rating", Remains({"nose": 0}, {"si": 1})) == 1250 + 20
    )
    assert figure(protomech(), "Defensive rating", Remains({"legs": 0}, {"main_gun": 0})) == 30 + 16.5


def test_a_lost_weapon_counts_nothing_and_lowers_the_cap_on_its_ammunition():
    design = vehicle(at("front", AC10, AC10, *[AC10_AMMO] * 10))
    assert figure(design, "Offensive rating", lost(0)) == 123 + 123 + 20


def test_an_aid_stays_with_its_weapon():
    design = vehicle(at("front", "LRM 10", "LRM 20", "ISArtemisIV", "ISArtemisIV"))
    assert figure(design, "Weapons", lost(0, 3)) == 181
    assert figure(design, "Weapons", lost(2)) == about(90 + 181 * 1.2)


def test_an_empty_bin_is_harmless_and_a_part_used_one_counts_in_full():
    design = mech(at("left_torso", AC10, *[AC10_AMMO] * 3))
    for rounds, bins in ((0, 0), (10, 1), (11, 2)):
        left = rounds_left(design, rounds)
        assert (figure(design, "Ammunition", left), figure(design, "Explosives", left)) == (
            15 * bins,
            15 * bins,
        )


def test_a_large_craft_counts_the_rounds_that_are_left():
    design = ship(BattleTechKind.DROPSHIP, at("nose", AC10, bay=0), at("nose", AC10_AMMO, shots=50, bay=0))
    assert figure(design, "Offense", rounds_left(design, 25)) == 123 + 30


def test_lost_sinks_and_engine_hits_lower_the_heat_limit():
    left = Remains(heat_sinks=8, engine_hits=1)
    assert figure(mech(double_sinks=True), "Heat limit", left) == 6 + 16 - 2 - 5
    assert figure(mech(engine="ice"), "Heat limit", left) == 6 + 8
    assert figure(fighter(), "Heat limit", left) == 6 + 8


def test_movement_is_as_damage_leaves_it():
    assert figure(mech(jump=5), "Speed factor", Remains(mp_lost=2, can_jump=False)) == 0.77
    assert figure(mech(at("head", *["Jump Jet"] * 5), jump=5), "Speed factor", lost(0)) == 1.37
    assert figure(vehicle(motive="vtol"), "Target modifier", Remains(mp_lost=9)) == 0
    assert figure(fighter(), "Speed factor", Remains(mp_lost=2)) == 1


def test_troops_count_their_survivors():
    left = Remains(armor={"trooper_2": 0}, structure={"trooper_1": 0})
    assert compute_design_value(suits(at("squad", LASER, trooper=1)), left).bv == round(
        (11 + 11 + 1) * 1.3 * 1.2
    )
    assert compute_design_value(platoon(), Remains(structure={"squad": 5})).bv == round(7.5 + 15.9 * 0.54)
    assert compute_design_value(suits(troopers=1), left).bv == 0


def test_a_stated_value_loses_the_same_share():
    assert compute_design_value(platoon(stated_value=200), Remains(structure={"squad": 5})).bv == 50
