"""`.blk` files as other years wrote them, and the facts in them that no card prints."""

from fractions import Fraction

import pytest

from generator.games.battletech.model.troops import Beast
from tests.support.megamek_files import (
    BLK_FILES,
    DROPSHIP,
    FIGHTER,
    PLATOON,
    SUIT,
    TANK,
    WARSHIP,
    blk,
    carried,
    equipment,
    from_blk,
    refusal,
)
from tests.support.units import unit_of

PROTOMECH = {
    **{"UnitType": "ProtoMek", "Name": "Imp", "Model": "2", "type": "Clan Level 2", "motion_type": "Biped"},
    **{"cruiseMP": 5, "jumpingMP": 3, "armor": [3, 10, 2, 2, 6], "tonnage": 7},
    **equipment(body=["Clan Ammo SRM-2 (10)"], torso=["CLSRM2"]),
}
JUMPSHIP = WARSHIP | {"UnitType": "Jumpship", "Left Broadsides Equipment": None}


@pytest.mark.parametrize("unit_type", ["Jumpship", "SpaceStation"])
def test_a_jumpship_or_station_may_lack_thrust(unit_type):
    assert from_blk(JUMPSHIP, UnitType=unit_type, SafeThrust=None).safe_thrust == 0


def test_a_warship_may_not():
    assert "<SafeThrust> is missing" in str(refusal(blk(WARSHIP, SafeThrust=None), "a.blk"))


@pytest.mark.parametrize(
    ("blocks", "written", "motive"),
    [
        *((PLATOON, name, "vtol") for name in ("Microlite", "Microcopter", "micro-copter")),
        *((PLATOON, name, "leg") for name in ("Foot", "foot infantry", "INF_LEG")),
        *((PLATOON, name, "scuba") for name in ("SCUBA", "inf_umu")),
        (PLATOON, "Motorized SCUBA", "motorized_scuba"),
        (PLATOON, "Jump Infantry", "jump"),
        (SUIT, "Submarine", "umu"),
    ],
)
def test_other_names_of_motion(blocks, written, motive):
    assert from_blk(blocks, motion_type=written).motive == motive


@pytest.mark.parametrize(
    ("motion", "words"),
    [
        ("Microlite", "(VTOL) counts as"),
        ("SCUBA", "(SCUBA) counts as"),
        ("Beast:Custom:Dray Newt,LARGE,0.5,4,INF_LEG,1,0,1.0,0,0,0", "(Dray Newt) counts as"),
    ],
)
def test_a_platoons_motion_is_worded(cardwright, tmp_path, motion, words):
    (tmp_path / "design.blk").write_text(blk(PLATOON, motion_type=motion))
    assert words in cardwright("stats", "--json", "design.blk").out


@pytest.mark.parametrize(
    ("mode", "beast"),
    [
        ("INF_LEG", Beast(6, 0, 0, Fraction(3, 2))),
        ("VTOL", Beast(1, 6, 0, Fraction(3, 2))),
        ("SUBMARINE", Beast(1, 0, 6, Fraction(3, 2))),
    ],
)
def test_a_custom_beasts_figures(mode, beast):
    platoon = from_blk(PLATOON, motion_type=f"Beast:Custom:Newt, Greater,LARGE,0.5,6,{mode},1,0,1.5,0,1,0")
    assert (platoon.beast, platoon.custom_beast) == ("Newt, Greater", beast)


def test_a_custom_beast_with_figures_missing_is_refused():
    assert "has 11 values" in str(refusal(blk(PLATOON, motion_type="Beast:Custom:Newt,LARGE"), "a.blk"))


@pytest.mark.parametrize(
    ("name", "location"),
    [
        ("fighter", "fuselage"),
        ("tank", "body"),
        ("dropship", "hull"),
        ("warship", "hull"),
        ("platoon", "squad"),
    ],
)
def test_slotless_equipment_is_carried_inside(name, location):
    design = from_blk(BLK_FILES[name], slotless_equipment=["ISGuardianECMSuite", "Weather Vane"])
    assert [mount.location for mount in design.with_flag("ecm")] == [location]
    assert 'Unknown equipment "Weather Vane"' in design.warnings[0]


def test_a_one_shot_launchers_own_round_is_no_reload():
    suit = SUIT | equipment(point=["CLBASRM2 (OS):Body"])
    assert from_blk(suit, slotless_equipment="BA-SRM2 Ammo:Shots1#") == from_blk(suit)


def test_older_suits_leave_ba_out_of_names():
    suit = from_blk(SUIT | equipment(point=["ISKingDavidLightGaussRifle:RA", "CLHeavy Recoilless Rifle"]))
    assert [m.item.id for m in suit.mounts] == ["ISBAKingDavidLightGaussRifle", "CLBAHeavy Recoilless Rifle"]


def test_older_dropships_have_other_tags():
    sides = equipment(left_side=None, front_left_side=["PPC"], aft_left_side=["PPC"], system_wide=["ISNC3"])
    ship = from_blk(DROPSHIP | sides, motion_type="Spheriod")
    assert [(m.rear, m.bay) for m in ship.mounts if m.location == "left"] == [(False, 3), (True, 4)]
    assert (ship.spheroid, ship.mounts[-1].location, ship.warnings) == (True, "hull", ())


def test_equipment_in_a_location_that_the_unit_lacks_is_named():
    tank = from_blk(TANK | equipment(rotor=["Flamer"]))
    assert carried(tank) == carried(from_blk(TANK))
    assert "<rotor equipment>" in tank.warnings[0]
    assert "Left out: Flamer." in tank.warnings[0]


def test_a_block_given_twice_is_a_warning_if_the_values_differ():
    tank = unit_of(blk(TANK) + blk({"tonnage": 60}), "a.blk").design
    assert tank.tons == 50
    assert "<tonnage> is given again" in tank.warnings[0]


@pytest.mark.parametrize("more", [blk({"tonnage": "50.0"}), "<history>\nLong.\n<\\history>\n"])
def test_harmless_endings(more):
    assert unit_of(blk(TANK) + more, "design.blk").design == from_blk(TANK)


def test_objects_among_the_transporters_are_passed_over():
    assert from_blk(TANK, transporters=["troopspace:2.5", "megamek.common.Hoist@1f"]) == from_blk(TANK)


@pytest.mark.parametrize("unit_type", ["Surface", "Hydrofoil"])
def test_vessels_have_unit_types_of_their_own(unit_type):
    assert from_blk(TANK, UnitType=unit_type, motion_type="Naval") == from_blk(TANK, motion_type="Naval")


def test_a_mech_is_sent_to_its_own_format():
    assert ".mtf" in str(refusal(blk(TANK, UnitType="Mek"), "a.blk"))


def test_a_vehicles_jets_are_counted_where_no_figure_is_given():
    assert from_blk(TANK | equipment(body=["Jump Jet"] * 3)).jump == 3


@pytest.mark.parametrize(
    ("changes", "rating"),
    [
        ({"armor_type": 43}, 2),
        ({"armor_type": 0, "barrating": 7}, 7),
        ({"armor_type": 4, "barrating": 7}, None),
    ],
)
def test_barrier_rating(changes, rating):
    assert from_blk(TANK, **changes).barrier_rating == rating


def test_the_facts_of_battle_value_are_kept():
    fighter = from_blk(FIGHTER | {"mul id:": 77}, bv=1234, cockpit_type=2)
    assert (fighter.mul_id, fighter.stated_value, fighter.cockpit) == (77, 1234, "command_console")
    assert from_blk(FIGHTER | {"mul id:": -1}, bv=0) == from_blk(FIGHTER)
    assert from_blk(SUIT, armor_type=33).stealth_grade == "improved"


def test_a_platoons_armor_and_training_are_kept():
    tags = {
        "armordivisor": "1.5",
        "sneakir": "true",
        "dest": "",
        "augmentation": "dermal_armor",
        "antimek": 5,
    }
    platoon = from_blk(PLATOON, specialization=64 + 1024, **tags)
    assert (platoon.armor_divisor, platoon.armor_features) == (Fraction(3, 2), ("dest", "sneak_ir"))
    assert (platoon.specializations, platoon.augmentations) == (("marines", "tag_troops"), ("dermal_armor",))
    assert platoon.anti_mech_gear
    assert not from_blk(PLATOON, antimek=8).anti_mech_gear


def test_newer_platoons_list_their_kit_as_equipment():
    platoon = from_blk(PLATOON | equipment(troopers=["Flak, Standard", "AntiMekGear"]), armorKit="Parka")
    assert (platoon.armor_kit, platoon.anti_mech_gear) == ("Flak, Standard", True)


def test_quirks_are_kept():
    tank = from_blk(TANK, quirks=["gas_hog", "Obsolete:2780"], weaponQuirks="accurate:RS:0:SRM 2")
    assert tank.quirks == ("gas_hog", "obsolete:2780")
    assert [(mount.item.name, mount.quirks) for mount in tank.mounts if mount.quirks] == [
        ("SRM 2", ("accurate",))
    ]


def test_a_bays_quirk_is_on_its_first_weapon():
    ship = from_blk(DROPSHIP, weaponQuirks="accurate:NOS:5:PPC Bay")
    assert [mount.slots for mount in ship.mounts if mount.quirks] == [(("nose", 4),)]


def test_a_protomech():
    proto = from_blk(PROTOMECH)
    assert (proto.walk, proto.jump, proto.armor["legs"], proto.mounts[0].rounds) == (5, 3, 6, 10)
    assert proto.structure == {"head": 2, "torso": 7, "right_arm": 2, "left_arm": 2, "legs": 4}


@pytest.mark.parametrize(
    ("tons", "points"), list(enumerate([7, 8, 10, 11, 16, 17, 19, 20, 25, 26, 28, 29, 34, 35], 2))
)
def test_a_protomechs_structure(tons, points):
    def total(**changes):
        return sum(from_blk(PROTOMECH, tonnage=tons, **changes).structure.values())

    assert total() == points
    assert total(motion_type="Quad") == points - (2 if tons >= 14 else 0)
    assert total(armor=[3, 10, 2, 2, 6, 3]) == points + (2 if tons >= 10 else 1)
