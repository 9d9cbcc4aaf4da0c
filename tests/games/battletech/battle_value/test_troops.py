"""Battle armor and infantry."""

from dataclasses import replace
from fractions import Fraction

import pytest

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.battle_value.infantry import _find_movement, find_protection
from generator.games.battletech.battle_value.inventory import find_item_figures
from generator.games.battletech.model.equipment import find, list_all_items
from generator.games.battletech.model.troops import Beast
from tests.support.battle_value_designs import about, at, figure, platoon, suits
from tests.support.units import unit_of

GUN, CLAW = "CLBASmall Laser", "BABattleClaw"  # The gun is worth 9.
LAUNCHER = at("squad", "CLBASRM2", position="body")
SUPPORT = {"secondary": find("InfantrySupportMG"), "secondaries_per_squad": 2}
FIELD_GUNS = at("field_guns", *["Autocannon/5", "IS Ammo AC/5"] * 3)


def test_a_point_of_jumping_suits():
    rounds = at("squad", "BA-SRM2 Ammo", shots=2)
    design = suits(at("squad", GUN, CLAW), LAUNCHER, rounds, troopers=5, armor={"trooper": 10}, clan=True)
    assert (figure(design, "Defense"), figure(design, "Offense"), compute_design_value(design).bv) == (
        33.8,
        30.122,
        447,
    )


@pytest.mark.parametrize(
    ("items", "changes", "defense"),
    [
        ((), {"armor_type": "reactive"}, 15 * 1.3),
        ((), {"armor_type": "stealth"}, 11 * 1.5),
        ((), {"armor_type": "stealth", "stealth_grade": "improved"}, 11 * 1.6),
        (("Camo System",), {"armor_type": "mimetic"}, 11 * 1.8),
        (("ISImprovedSensors", "ISBALightActiveProbe", "IS BA ECM", "IS BA ECM"), {}, 14 * 1.3),
        (("BAISAngelECMSuite",), {}, 13 * 1.3),
        (("ISBAAPDS",), {}, 18 * 1.3),
    ],
)
def test_a_suits_defense(items, changes, defense):
    assert figure(suits(at("squad", *items), **changes), "Defense") == about(defense)


def test_one_troopers_systems_serve_the_squad_and_their_weapon_counts_once():
    design = suits(at("squad", "IS BA ECM", "ISBAAPDS", GUN, trooper=2))
    assert compute_design_value(design).bv == round((4 * (12 + 7 / 4) * 1.3 + 9 * 0.77) * 1.3)


@pytest.mark.parametrize(
    ("items", "changes", "modifier", "speed"),
    [
        (("CLBAMyomerBooster",), {"jump": 0}, 1, 0.77),
        (("CLBAMyomerBooster",), {"jump": 0, "weight_class": 3}, 0, 0.65),
        (("BAMechanicalJumpBooster",), {"jump": 0}, 1, 0.65),
        (("BAPartialWing", "BAJumpBooster"), {}, 3, 1),
        (("BAPartialWing",), {"motive": "umu"}, 1, 0.77),
    ],
)
def test_a_suits_movement(items, changes, modifier, speed):
    design = suits(at("squad", *items), **changes)
    assert (figure(design, "Target modifier"), figure(design, "Speed factor")) == (modifier, speed)


@pytest.mark.parametrize(
    ("items", "changes", "again"),
    [
        ((CLAW,), {}, 9),
        (("BABattleClawVibro",), {}, 10),
        (("BAArmoredGlove",) * 2, {"weight_class": 1}, 9),
        (("BAArmoredGlove",) * 2, {}, 0),
        ((CLAW,), {"weight_class": 3}, 0),
        ((CLAW,), {"quad": True}, 0),
        ((CLAW,), {"motive": "umu"}, 0),
        ((CLAW,), {"motive": "leg"}, 0),
        ((CLAW,), {"motive": "leg", "clan": True}, 9),
    ],
)
def test_a_suits_anti_mech_attacks(items, changes, again):
    others = (
        at("squad", GUN, position="body"),
        at("squad", GUN, squad_support=True),
        at("squad", "InfantryAssaultRifle"),
    )
    design = suits(at("squad", GUN, *items), LAUNCHER, *others, **changes)
    assert (figure(design, "Weapons"), figure(design, "Anti-’Mech attacks")) == (9 + 21 + 9 + 9 / 4, again)


def test_a_foot_platoon_and_a_field_gun_platoon():
    foot = platoon(squad_size=7, primary=find("InfantryLaserRifle"), armor_kit="Comstar Infantry Kit")
    assert (figure(foot, "Defense"), figure(foot, "Offense"), compute_design_value(foot).bv) == (
        84,
        43.243,
        127,
    )
    guns = platoon(FIELD_GUNS, at("squad", "Ballistic Plate, Standard"), motive="wheeled", squad_size=6)
    assert (figure(guns, "Defense"), figure(guns, "Offense"), compute_design_value(guns).bv) == (
        79.2,
        211.873,
        291,
    )


@pytest.mark.parametrize(
    ("design", "mp"),
    [
        (platoon(armor_features=("encumbering",)), (1, 0, 0)),
        (platoon(motive="hover", armor_features=("encumbering",), **SUPPORT), (3, 0, 0)),
        (platoon(**SUPPORT), (0, 0, 0)),
        (platoon(motive="jump", **SUPPORT), (1, 2, 0)),
        (platoon(motive="tracked", **SUPPORT), (3, 0, 0)),
        (platoon(specializations=("tag_troops",), **SUPPORT), (1, 0, 0)),
        (platoon(augmentations=("dermal_armor",), **SUPPORT), (1, 0, 0)),
        (platoon(motive="vtol", **SUPPORT | {"secondaries_per_squad": 1}), (1, 4, 0)),
        (platoon(at("field_guns", "ISThumper"), motive="wheeled"), (1, 0, 0)),
        (platoon(motive="submarine"), (0, 0, 3)),
        (platoon(motive="beast", beast="Odessan Raxx", **SUPPORT), (2, 0, 0)),
        (platoon(motive="beast", beast="Yak", custom_beast=Beast(1, jump=4)), (1, 4, 0)),
    ],
)
def test_a_platoons_movement(design, mp):
    assert _find_movement(design, find_protection(design)) == mp


@pytest.mark.parametrize(
    ("changes", "each"),
    [
        ({"armor_divisor": Fraction(2), "armor_features": ("dest", "sneak_ecm")}, 3 * 1.3),
        ({"armor_divisor": Fraction(2), "armor_kit": "Sneak Suit (Camo/IR)"}, 1.5 * 1.4),
        ({"augmentations": ("tsm_implant",)}, 0.75),
        ({"augmentations": ("gas_effuser_pheromone",)}, 1.55),
        ({"augmentations": ("dermal_armor",), "motive": "beast", "beast": "Elephant"}, 6),
    ],
)
def test_a_platoons_defense(changes, each):
    assert figure(platoon(**changes), "Defense") == about(20 * each)


def test_every_kit_is_found_by_its_name():
    for kit in list_all_items():
        if "armor_kit" in kit.flags:
            figures = find_item_figures(kit.id)
            assert find_protection(platoon(armor_kit=kit.name)) == (figures.damage_divisor, figures.flags)


@pytest.mark.parametrize(
    ("changes", "rating"),
    [
        ({}, 2 * 20 * 1.59),
        ({"motive": "tracked"}, 20 * 1.59),
        ({"armor_features": ("encumbering",)}, 20 * 1.59),
        ({"secondary": find("InfantryLaserRifle"), "secondaries_per_squad": 2}, 2 * (12 * 1.59 + 8 * 1.43)),
        ({"secondaries_per_squad": 2}, 2 * 20 * 1.59),
        ({"augmentations": ("tsm_implant", "gas_effuser_toxin")}, 20 * (2 * 1.59 + 0.33)),
    ],
)
def test_small_arms(changes, rating):
    assert figure(platoon(**changes), "Offensive rating") == about(rating)


def test_an_archaic_weapon_counts_once():
    bows = platoon(primary=find("Bow (Compound)"))
    assert figure(bows, "Offensive rating") == figure(replace(bows, motive="tracked"), "Offensive rating") > 0


@pytest.mark.parametrize(
    ("changes", "factor"),
    [
        ({"specializations": ("bridge_engineers", "mine_engineers", "paramedics")}, 1.1),
        ({"specializations": ("marines", "mountain_troops", "paratroops", "xct")}, 1.7),
        ({"specializations": ("scuba",), "motive": "submarine"}, 1.1),
        ({"motive": "motorized_scuba"}, 1.1),
    ],
)
def test_specialists(changes, factor):
    assert figure(platoon(**changes), "Specialist factor") == factor


def test_what_a_platoon_has_that_we_do_not_know_makes_its_value_short():
    text = "kind: infantry\nname: Odd\nsquads: 2\nsquad_size: 5\nprimary: Auto-Rifle\nsecondary: Moon Ray\n"
    design = unit_of(text + "armor_kit: Moon Suit\nbeast: Moon Calf\n").design
    assert compute_design_value(design).unknown == ("its secondary weapon", "Moon Suit", "Moon Calf")
    assert figure(design, "Offensive rating") == about(2 * 8 * 1.59)
