"""The keys that Battle Value needs, as a player would type them."""

from fractions import Fraction

import pytest

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.formats.yaml.design_export import _describe_infantry
from tests.support.megamek_files import PLATOON as MEGAMEK_PLATOON
from tests.support.megamek_files import TANK, from_blk, from_mtf, refusal
from tests.support.yaml_designs import MECH, PLATOON, armed, design_of

PROTOMECH = """kind: protomech
name: Imp
tech: clan
tons: 6
walk: 5
armor: {head: 3, torso: 9, arms: 2, legs: 5}
"""


def test_a_protomech_has_a_main_gun_only_if_it_names_one():
    assert sum(design_of(PROTOMECH).structure.values()) == 16
    assert sum(design_of(PROTOMECH.replace("legs:", "main gun: 1, legs:")).structure.values()) == 17


def test_special_jets_follow_the_jump():
    jets = design_of(MECH + "jump_jets: Improved").with_flag("jump_jet")
    assert [jet.item.name for jet in jets] == ["Improved Jump Jet"] * 2


def test_a_split_weapon_is_in_both_locations_and_its_ammunition_in_one():
    gun, ammo = design_of(armed(MECH, "{LA: [{name: AC/20, split: LT, ammo: 1}]}")).mounts
    assert (gun.locations, len(gun.slots), ammo.locations) == ({"left_arm", "left_torso"}, 10, {"left_arm"})


def test_a_cockpit_may_name_its_fire_control_as_megamek_does():
    assert design_of(MECH + "cockpit: Industrial (AFC)").advanced_fire_control


@pytest.mark.parametrize("key", ["armor", "structure", "engine", "gyro"])
def test_an_unknown_type_makes_a_mechs_value_short(key):
    assert compute_design_value(from_mtf({key: "Cardboard"})).unknown == (f"{key} type",)


def test_an_unknown_code_makes_the_value_short():
    assert compute_design_value(from_blk(TANK, armor_type=99)).unknown == ("armor type 99",)
    assert compute_design_value(from_blk(TANK)).unknown == ()


def test_armor_features_stay_beside_a_kit():
    original = from_blk(MEGAMEK_PLATOON, armorKit="Flak, Standard", encumberingarmor="true")
    assert _describe_infantry(original)["armor_features"] == ["encumbering"]
    copy = design_of(PLATOON + "armor_kit: Flak, Standard\narmor_features: encumbering")
    assert copy.armor_features == ("encumbering",)


def test_a_platoon_without_a_kit_gives_its_own_armor():
    platoon = design_of(PLATOON + "armor_divisor: 1.5\narmor_features: Sneak Camo, DEST")
    assert (platoon.armor_divisor, platoon.armor_features) == (Fraction(3, 2), ("sneak_camo", "dest"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (PROTOMECH.replace("tons: 6", "tons: 16"), "No ProtoMech weighs 16 tons"),
        (PROTOMECH + "config: quad", 'no location "arms"'),
        (PROTOMECH + "weapons: {main_gun: [SRM-2]}", "no armor for main_gun"),
        (armed(MECH, "{LA: [{name: AC/20, split: RT}]}"), 'cannot be split into "rt"'),
        (MECH.replace("280 XL", "ICE") + "engine_slots: 2", "no slots in the side torsos"),
        (MECH + "bimodal: yes", "Only a LAM"),
        (MECH + "donor_tons: {arms: 42}", "No 'Mech weighs 42 tons"),
        (PLATOON + "specializations: [marine]", 'Did you mean "marines"'),
        (PLATOON + "beast_figures: {ground: 2}", "rides no beast"),
        (PLATOON + "armor_kit: Flak, Standard\narmor_divisor: 2", "has its own"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fact_that_cannot_be_is_refused_on_its_line(text, said):
    error = refusal(text)
    assert said in str(error)
    assert error.problems[0].place.line
