import pytest

from generator.model.damage import Damage, LostWeapon
from generator.rules.condition import Notation
from tests.support.cards import cards_of, text_of
from tests.support.megamek_files import BLK_FILES, CORE, FIGHTER, TANK, from_blk, from_mtf
from tests.support.mul_files import armor, entries_of, hit, location, on_design, unit_with_state
from tests.support.paths import SHARED
from tests.support.units import asked, catalogue_unit, profile_of

DESIGNS = {"mech": from_mtf(), **{name: from_blk(blocks) for name, blocks in BLK_FILES.items()}}
# MegaMek's location numbers, from 0.
NUMBERED = {
    "mech": "head center_torso right_torso left_torso right_arm left_arm right_leg left_leg",
    "tank": "- front right left rear turret",
    "fighter": "nose left_wing right_wing aft",
    "dropship": "nose left right aft",
    "warship": "nose fore_left fore_right aft aft_left aft_right",
    "suit": "- trooper_1 trooper_2 trooper_3 trooper_4 trooper_5",
}


def lost_weapons(unit):
    return [(row.full_name, row.location) for row in profile_of(unit).weapons if row.destroyed]


@pytest.mark.parametrize("kind", NUMBERED)
def test_damage_in_every_location_is_marked_in_each(kind):
    expected = {name: index for index, name in enumerate(NUMBERED[kind].split()) if name != "-"}
    unit = unit_with_state(DESIGNS[kind], *(location(index, armor(index)) for index in expected.values()))
    assert unit.damage == Damage(armor_left=expected)
    unit = unit_with_state(DESIGNS[kind], *(location(index, armor(1)) for index in expected.values()))
    marks = profile_of(unit).condition.marks.values()
    left = [mark.left for mark in marks if mark.native and mark.notation is Notation.COUNT]
    assert len(left) >= 4
    assert left == [1] * len(left)


def test_a_quads_legs_and_rear_armor_and_structure():
    quad = from_mtf({"Config": "Quad"})
    torso = location(2, armor("Destroyed"), armor(2, "Rear"), armor(9, "Internal"))
    damage = unit_with_state(quad, torso, location(4, armor(1)), location(7, armor(3))).damage
    assert damage.armor_left == {
        "right_torso": 0,
        "right_torso_rear": 2,
        "front_right_leg": 1,
        "rear_left_leg": 3,
    }
    assert damage.structure_left == {"right_torso": 9}


def test_a_platoons_losses_reach_its_card():
    unit = unit_with_state(DESIGNS["platoon"], location(0, armor(18, "Internal")))
    assert sum(mark.crossed for mark in profile_of(unit).condition.marks.values()) == 28 - 18


@pytest.mark.parametrize("arm", [location(4, destroyed=True), location(4, "<blownOff/>")])
def test_a_lost_limb_takes_its_weapons(arm):
    unit = unit_with_state(DESIGNS["mech"], arm)
    assert unit.damage == Damage(armor_left={"right_arm": 0}, structure_left={"right_arm": 0})
    assert lost_weapons(unit) == [("ER PPC", "RA")] * 2
    assert not profile_of(unit).condition.is_destroyed


def test_several_slots_of_one_weapon_destroy_it_once():
    unit = unit_with_state(DESIGNS["mech"], location(4, *(hit(slot, "ISERPPC") for slot in (5, 6, 7))))
    assert unit.damage.weapons == (LostWeapon("ER PPC", "right_arm", 5),)
    assert len(lost_weapons(unit)) == 1


def test_megamek_closes_the_gaps_between_slots():
    mech = from_mtf(slots={"Left Leg": ["Hip", "-Empty-", "-Empty-", "Small Laser", "Small Laser"]})
    damage = unit_with_state(mech, location(7, hit(3, "Small Laser"))).damage
    assert damage.weapons == (LostWeapon("Small Laser", "left_leg", 5),)


def test_each_bay_of_a_large_craft_takes_a_slot():
    # LRM 20, its bay, LRM 20, ammunition, PPC, its bay, PPC, its bay.
    damage = unit_with_state(DESIGNS["dropship"], location(0, hit(7, "PPC"), hit(8, "PPC Bay"))).damage
    assert damage == Damage(weapons=(LostWeapon("PPC", "nose", 5),))


def test_a_mechs_systems_are_told_by_their_slots():
    mech = from_mtf(slots=CORE | {"Left Leg": ["ISDoubleHeatSink"] * 3 + ["Jump Jet"]})
    leg = location(7, hit(1, "ISDoubleHeatSink"), hit(2, "ISDoubleHeatSink"), hit(4, "Jump Jet"))
    unit = unit_with_state(
        mech, location(1, hit(2), hit(4), hit(9)), location(0, hit(1)), location(5, hit(1)), leg
    )
    assert unit.damage.criticals == {"engine": 2, "gyro": 1, "sensors": 1, "left_arm_shoulder": 1}
    assert unit.damage.left == {"heat_sinks": 11}
    assert unit.damage.weapons == (LostWeapon("Jump Jet", "left_leg", 4),)
    assert unit.status == "active"


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        ("mech", location(0, destroyed=True)),
        ("mech", location(1, armor("Destroyed", "Internal"))),
        ("mech", location(2, destroyed=True)),
        ("mech", location(0, hit(2))),
        ("tank", location(3, destroyed=True)),
        ("fighter", '<structural integrity="0"/>'),
        ("fighter", '<acriticals engine="3"/>'),
        ("platoon", location(0, armor("Destroyed", "Internal"))),
        ("suit", "".join(location(trooper, destroyed=True) for trooper in range(1, 6))),
    ],
)
def test_fatal_damage_destroys_the_unit(kind, state):
    unit = unit_with_state(from_mtf(slots=CORE) if kind == "mech" else DESIGNS[kind], state)
    assert (unit.status, profile_of(unit).condition.state) == ("active", "destroyed")


def test_what_is_written_even_when_whole_is_no_damage():
    whole = '<structural integrity="7"/><heat sinks="12"/><fuel left="400"/><bombs/>'
    slots = '<slot index="2" type="IS Ammo AC/10" shots="10"/><slot index="1" type="Autocannon/10"/>'
    assert unit_with_state(from_blk(FIGHTER), whole, location(0, slots)).damage == Damage()
    assert unit_with_state(from_blk(TANK), '<motive damage="0" penalty="0"/>').damage == Damage()


def test_a_ships_systems():
    damage = unit_with_state(
        DESIGNS["warship"],
        '<structural integrity="40"/><heat sinks="800"/><fuel left="10"/>',
        '<KF integrity="3"/><sail integrity="0"/>',
        '<acriticals cic="2" leftThrust="1" rightThrust="3" lifeSupport="none" gear="none"/>',
        '<dcriticals dockingcollar="none" kfboom="none"/>',
        '<transportBay index="1"><damage>2.0</damage><doors>1</doors></transportBay>',
        location(7, hit(1, "NAC20")),
    ).damage
    assert damage.structure_left == {"si": 40}
    assert damage.left == {"heat_sinks": 800, "fuel": 10, "kf_drive": 3, "sail": 0}
    assert damage.criticals == {
        **{"cic": 2, "left_thruster": 1, "right_thruster": 3, "life_support": 1, "landing_gear": 1},
        **{"docking_collar": 1, "kf_boom": 1},
    }
    assert list(damage.marks["doors"].values()) == ["1"]
    assert [weapon.location for weapon in damage.weapons] == ["left_broadside"]
    assert damage.other == ("transport bay 1 has lost 2 of its capacity",)


def test_a_vehicles_systems():
    damage = unit_with_state(
        DESIGNS["tank"],
        '<motive damage="1" penalty="2"/><turretlock direction="0"/>',
        '<tcriticals sensors="2" engine="hit" driver="hit" commander="console"/>',
        location(1, '<stabilizer isHit="true"/>'),
        location(0, '<slot index="1" type="IS Ammo AC/5" shots="12"/>'),
    ).damage
    assert damage.criticals == {
        **{"motive": 1, "turret_locked": 1, "sensors": 2, "engine": 1, "driver": 1, "front_stabilizer": 1}
    }
    assert damage.marks == {"ammunition": {"ac/5": "12"}}
    assert damage.notes == ("Motive damage in MegaMek: 1 MP lost, +2 to driving",)


def test_external_loads_are_stores_and_any_other_is_a_note():
    loads = [("HEBomb", 2), ("HEBomb", 1), ("FAE Bomb (s)", 1), ("TAGPod", 1), ("Novel", 2), ("LGBomb", 0)]
    bombs = "".join(f'<bomb type="{name}" load="{load}" Internal="false"/>' for name, load in loads)
    unit = unit_with_state(
        DESIGNS["fighter"], f'<bombs>{bombs}<bomb type="HEBomb" load="9" Internal="true"/></bombs>'
    )
    assert unit.stores == {"bomb": 3, "small_fuel_air_bomb": 1, "tag_pod": 1}
    (note,) = unit.damage.notes
    assert note == "Carried, and not counted in thrust or Battle Value: 2 × Novel, 9 × Bomb (internal)"


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (location(42, armor(1)), "location 42"),
        (location(0, armor("lots")), '"lots"'),
        (location(0, armor(4, "Rear")), "head rear"),
        (location(0, hit(1, "Gauss Rifle")), "Gauss Rifle (head) destroyed"),
        (location(0, hit(5)), "slot 5 (head) destroyed"),
        (location(6, "<breached/>"), "breached right leg"),
        ('<bombs><bomb type="HEBomb" load="2"/></bombs>', "not counted"),
    ],
)
def test_what_cannot_be_placed_is_printed_in_words(state, words):
    profile = profile_of(unit_with_state(DESIGNS["mech"], state))
    assert words.lower() in text_of(cards_of(profile)).lower()
    assert profile.errors == ()


@pytest.mark.catalogue
def test_a_real_fresh_list_has_no_damage():
    entries = entries_of(asked((SHARED / "data/rosters/lance.mul").read_bytes(), "lance.mul"))
    for entry, suffix in zip(entries, ("mtf", "blk", "mtf", "mtf"), strict=True):
        damage = on_design(entry, catalogue_unit(f"{entry.design.name}.{suffix}").design).damage
        assert damage == Damage(notes=tuple(note for note in damage.notes if "quirks" in note))
