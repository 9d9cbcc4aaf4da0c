import pytest

from generator.model import limits
from tests.support.megamek_files import carried, from_mtf, mtf, refusal
from tests.support.units import unit_of

BARE = {"Left Arm": [], "Right Arm": [], "Left Torso": [], "Center Torso": [], "Head": [], "Right Leg": []}
AC_20 = "Autocannon/20"


def test_figures():
    mech = from_mtf()
    assert (mech.name, mech.tons, mech.walk, mech.jump, mech.heat_sinks) == ("Bailiff T-1", 70, 4, 2, 12)
    assert (mech.engine, mech.structure_type, mech.double_sinks, mech.clan) == (
        "xl",
        "endo_steel",
        True,
        False,
    )
    assert (mech.armor["left_torso_rear"], mech.armor["right_leg"]) == (6, 25)
    assert [mech.structure[name] for name in ("center_torso", "left_torso", "left_arm")] == [22, 15, 11]


def test_slots_make_the_weapons_and_the_list_is_ignored():
    text = mtf().replace(
        "\nLeft Arm:", "\nWeapons:9\nPPC, Head\n2 ISGaussRifle, Left Arm, Ammo:16\n\nLeft Arm:"
    )
    mech = unit_of(text, "design.mtf").design
    names = ["Medium Laser", "ER PPC", "ER PPC", "LRM 10", "Medium Laser", "Small Laser", "SRM 2"]
    assert [weapon.name for _, weapon in mech.weapons()] == names
    assert [mount.location for mount in mech.mounts if mount.rear] == ["center_torso"]


def test_a_split_weapon_counts_once_in_each_arm():
    slots = {
        "Left Arm": [AC_20] * 8,
        "Right Arm": [AC_20] * 8,
        "Left Torso": [AC_20] * 2,
        "Right Torso": [AC_20] * 2,
    }
    mech = from_mtf(slots=BARE | slots)
    assert (carried(mech), mech.warnings) == ([("AC/20", "left_arm"), ("AC/20", "right_arm")], ())


def test_superheavy_slots_hold_twice_as_much():
    mech = from_mtf({"mass": 130}, BARE | {"Left Arm": [*[AC_20] * 5, "IS Ammo AC/20|IS Ammo AC/20"]})
    assert [name for name, _ in carried(mech)] == ["AC/20", "AC/20 Ammo", "AC/20 Ammo"]


def test_stacked_markers():
    mech = from_mtf(
        slots=BARE | {"Head": ["Liquid Storage (OMNIPOD):SIZE:1.0 (ARMORED)", "Small Laser (T) (R)"]}
    )
    storage, laser = mech.mounts
    assert (storage.size, laser.turret, laser.rear) == (1, True, True)


def test_a_quad_may_call_its_legs_arms():
    mech = from_mtf({"Config": "Quad OmniMek"})
    assert (mech.omni, mech.armor["front_right_leg"], mech.structure["front_right_leg"]) == (True, 21, 15)
    assert carried(mech)[0] == ("Medium Laser", "front_left_leg")


def test_a_biped_has_no_center_leg():
    assert from_mtf(slots={"Center Leg": []}) == from_mtf()


def test_patchwork():
    mech = from_mtf({"armor": "Patchwork", "LA armor": "Reactive(Inner Sphere):26"})
    assert (mech.armor["left_arm"], mech.armor_types) == (26, {"left_arm": "reactive"})


def test_clan_names_engines_and_sinks():
    mech = from_mtf({"clanname": "Reeve", "engine": "280 XL (Clan) Engine(IS)", "heat sinks": "14 Laser"})
    assert (mech.title, mech.clan_engine, mech.double_sinks) == ("Bailiff (Reeve)", True, True)


def test_the_oldest_files_name_the_mech_on_bare_lines():
    text = "Version:1.0\nBailiff\nT-1\n\n" + mtf({"chassis": None, "model": None})
    assert unit_of(text, "old.mtf").design.name == "Bailiff T-1"


@pytest.mark.parametrize(
    ("slots", "words"),
    [
        ({"Head": ["Death Ray", "Death Ray"]}, '"Death Ray" (head, line '),
        ({"Head": ["PPC"]}, "fills 1 of 3 slots"),
        ({"Right Torso": [*["-Empty-"] * 12, "Flamer"]}, "past its location's last slot"),
    ],
)
def test_warnings(slots, words):
    (warning,) = from_mtf(slots=slots).warnings
    assert words in warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("Dear diary: no.", "not a MegaMek 'Mech"),
        (mtf({"mass": 72}), "No 'Mech weighs 72 tons"),
        (mtf({"Config": "Bipod"}), 'Did you mean "biped"?'),
        (mtf({"Config": "Tripod", "CL armor": 20}), "center leg are missing"),
        (mtf({"RTC armor": None}), '"rtc armor:" is missing'),
        (mtf({"walk mp": "fast"}), "line 10"),
        (mtf()[:-3], "cut off"),
        (mtf() + "nocrit:CASE:LT\n" * (limits.ITEMS + 1), "Too many items"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, words):
    assert words in str(refusal(text, "design.mtf"))
