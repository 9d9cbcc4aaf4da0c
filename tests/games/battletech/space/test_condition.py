"""How figures and the verdict follow damage in space."""

import json
from fractions import Fraction

import pytest

from tests.support.cards import cards_of, text_of
from tests.support.space_ships import design
from tests.support.units import entry_profile, profile_of, unit_of, verdict

LASERS = {"nose": [{"bay": ["4x NL45"]}, {"bay": ["2x NL55"]}]}
GUNS = {"nose": ["PPC"], "wings": ["2x Medium Laser"]}


def hurt(kind, damage, entry=None, **keys):
    profile = entry_profile(design(kind, **keys), "override-space", damage=damage, **entry or {})
    assert profile.errors == ()
    return profile


def squadron(*damages, **entry):
    fighters = [{"design": design("fighter", weapons=GUNS), "damage": each, **entry} for each in damages]
    roster = {"kind": "roster", "units": [{"squadron": "Gold", "fighters": fighters}]}
    profile = profile_of(unit_of(json.dumps(roster)))
    assert profile.errors == ()
    return profile


@pytest.mark.parametrize("native", [False, True])
@pytest.mark.parametrize(
    ("kind", "hits", "thrust", "state"),
    [
        ("fighter", 1, (3, 5), "damaged"),
        ("fighter", 2, (1, 2), "damaged"),
        ("fighter", 3, (0, 0), "destroyed"),
        ("small_craft", 1, (2, 3), "damaged"),
        ("dropship", 1, (2, 3), "damaged"),
        ("dropship", 5, (0, 0), "damaged"),
        ("warship", 1, (1, 2), "damaged"),
        ("warship", 6, (0, 0), "damaged"),
        ("jumpship", 0, (Fraction(1, 5), None), "fit"),
        ("jumpship", 1, (0, None), "damaged"),
        ("station", 1, (None, None), "damaged"),
    ],
)
def test_engine_hits_cost_thrust(kind, hits, thrust, state, native):
    craft = hurt(kind, {"criticals": {"engine": hits}} if native else {"engine": hits})
    assert ((craft.thrust, craft.max_thrust), craft.condition.state) == (thrust, state)


@pytest.mark.parametrize(
    ("kind", "damage", "reason"),
    [
        # 33 pips of armor, then 4 of SI.
        ("warship", {"nose": 37}, "no SI left"),
        ("warship", {"aft": 4}, "no SI left"),
        ("dropship", {"structure_left": {"si": 0}}, "no SI left"),
        ("fighter", {"crew": 6}, "pilot killed"),
        ("small_craft", {"crew": 6}, "crew killed"),
        ("warship", {"crew": 6}, "crew incapacitated"),
    ],
)
def test_what_takes_a_craft_out(kind, damage, reason):
    assert verdict(hurt(kind, damage)) == ("destroyed", reason)


def test_a_ship_is_never_crippled():
    assert verdict(hurt("warship", {"nose": 36})) == ("damaged", "")


def test_the_last_box_of_each_track_adds_to_its_rolls():
    ship = hurt("warship", {"sensors": 2, "cic": 1, "avionics": 3, "life_support": 1, "crew": 1})
    assert ship.condition.effects == ("attacks need 5 more", "control rolls need 8 more")
    assert hurt("fighter", {"fcs": 3}).condition.effects == ("cannot fire",)


def test_carry_stays_with_its_facing():
    damage = {"nose": 3, "carry": {"nose": 4, "aft": 9}}
    assert hurt("warship", damage).condition.marked == damage


@pytest.mark.parametrize(("kind", "says"), [("warship", "at most 9"), ("dropship", 'no location "carry"')])
def test_carry_is_under_ten_points_and_only_for_capital_targets(kind, says):
    (error,) = entry_profile(design(kind), damage={"carry": {"nose": 10}}).errors
    assert says in error


@pytest.mark.parametrize("damage", [{"bays": [1]}, {"weapons": ["NL45"] * 4}])
def test_a_lost_bay_makes_no_heat_and_cannot_bracket(damage):
    ship = hurt("warship", damage, weapons=LASERS)
    assert [bay.destroyed for bay in ship.bays] == [True, False]
    assert (ship.arc_heat, [row.bays for row in ship.bracketing]) == ({"nose": 170}, [(2,)])
    assert ship.condition.marked["bays"] == [1]


def test_a_bay_fires_the_weapons_that_it_has_left():
    bay = hurt("warship", {"weapons": ["NL45"]}, weapons=LASERS).bays[0]
    # Three of 4.5 are 13.5, over 3 and rounded up.
    assert (bay.destroyed, bay.damage[0], bay.native_heat) == (False, 5, 210)


def test_a_fighters_row_fires_the_weapons_that_it_has_left():
    (row,) = hurt("fighter", {"weapons": ["Medium Laser"]}, weapons={"nose": ["3x Medium Laser"]}).weapons
    assert (row.count, row.destroyed, row.damage[0]) == (3, 1, 4)


def test_ammunition_counts_the_rounds_left_and_is_no_harm():
    launchers = {"nose": [{"name": "2x Barracuda", "shots": 20}]}
    ship = hurt("warship", {"ammunition": {"1": 12}}, weapons=launchers)
    assert (ship.condition.state, ship.condition.marked) == ("fit", {"ammunition": {"1": 12}})
    # Two launchers have fired four of their ten volleys.
    assert "/10 4" in text_of(cards_of(ship))


def test_a_bay_with_several_kinds_of_round_counts_each():
    bay = [
        "AR10",
        {"name": "Ammo AR10 Barracuda", "shots": 10},
        {"name": "Ammo AR10 Killer Whale", "shots": 6},
    ]
    weapons = {"nose": [{"bay": bay}]}
    ship = hurt("warship", {"ammunition": {"1": {"ar10_killer_whale": 2}}}, weapons=weapons)
    rounds = [(kind.rounds, kind.left) for option in ship.bays[0].options for kind in option.ammunition]
    assert rounds == [(10, None), (6, 2)]
    (error,) = entry_profile(design("warship", weapons=weapons), damage={"ammunition": {"1": 2}}).errors
    assert "which of them" in error


def test_doors_are_lost_by_their_kind_of_bay():
    holds = [{"type": "fighter", "size": 6, "doors": 2}, {"type": "cargo", "size": 100, "doors": 3}]
    ship = hurt("warship", {"doors": {"cargo": 2}}, transports=holds)
    assert ([hold.crossed for hold in ship.carried], ship.condition.highlights) == ([0, 2], ("2 doors lost",))
    in_doubt = hurt("warship", {"criticals": {"doors": 1}}, transports=holds)
    assert ([hold.crossed for hold in in_doubt.carried], in_doubt.other_damage) == ([0, 0], ("doors × 1",))


def test_facing_vectors_fuel_and_heat_are_no_harm():
    damage = {"facing": ["c"], "vectors": {"a": 3}, "fuel_left": 100, "heat": 2}
    condition = hurt("fighter", damage).condition
    assert (condition.state, condition.marked) == ("fit", damage)


def test_a_destroyed_fighter_keeps_its_number_and_counts_for_nothing():
    # 140 points are 14 capital points, and 4 boxes.
    gold = squadron({"armor": 4, "engine": 2}, {"engine": 1}, {})
    assert [(each.number, each.status) for each in gold.fighters] == [
        (1, "destroyed"),
        (2, "active"),
        (3, "active"),
    ]
    assert (gold.thrust, gold.dissipation, [group.total for group in gold.groups]) == (3, 200, [2, 8])
    assert gold.condition.summary == "Damaged; 1 of 3 destroyed; 1 of 3 damaged"


def test_a_squadron_ends_with_its_last_fighter():
    assert verdict(squadron({"armor": 4}, {"crew": 6})) == ("destroyed", "no fighters left")


@pytest.mark.parametrize(
    ("damage", "nose", "wings"),
    [
        ({"nose_weapons": 1}, 0, 4),
        ({"wing_weapons": 1}, 1, 2),
        ({"wing_weapons": 2}, 1, 0),
        ({"fcs": 3}, 0, 0),
        ({"weapons": ["Medium Laser"]}, 1, 3),
    ],
)
def test_what_a_fighter_adds_to_its_squadrons_groups(damage, nose, wings):
    assert [group.total for group in squadron(damage).groups] == [nose, wings]


def test_in_a_squadron_sensor_and_fcs_hits_lower_the_cluster_roll():
    (fighter,) = squadron({"sensors": 2, "fcs": 1}).fighters
    assert fighter.condition.effects == ("−3 on the roll for damage",)


@pytest.mark.parametrize(("fired", "load", "thrust"), [(0, 10, 3), (4, 6, 3), (5, 5, 4), (10, 0, 5)])
def test_thrust_returns_as_stores_are_fired(fired, load, thrust):
    damage, stores = {"fired": {"bomb": fired}}, {"bomb": 10}
    fighter = hurt("fighter", damage, {"stores": stores})
    loadout = fighter.supplements["stores"]
    assert (loadout.load, loadout.thrust, fighter.condition.state) == (load, thrust, "fit")
    assert squadron(damage, stores=stores).thrust == thrust


def test_the_loadout_card_takes_an_engine_hit_from_every_thrust():
    loadout = hurt("fighter", {"engine": 1}, {"stores": {"bomb": 10}}).supplements["stores"]
    assert (loadout.thrust, loadout.max_thrust) == (1, 2)
    assert [step.safe for step in loadout.thrust_by_load] == [1, 2, 3]
