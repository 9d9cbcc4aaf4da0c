from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.battletech.model.designs import Transport
from generator.model import limits
from tests.support.megamek_files import (
    BLK_FILES,
    DROPSHIP,
    FIGHTER,
    PLATOON,
    SUIT,
    TANK,
    WARSHIP,
    bays,
    blk,
    carried,
    equipment,
    from_blk,
    refusal,
)
from tests.support.units import unit_of

SIDES = ["front", "right", "left", "rear"]
SIX_SIDES = ["front", "front_right", "front_left", "rear_right", "rear_left", "rear"]
BARE_TANK = TANK | equipment(turret=None, right=None, left=None)


def test_fighter():
    tern = from_blk(FIGHTER)
    assert (tern.kind, tern.name, tern.tons, tern.engine, tern.dissipation) == (
        "fighter",
        "Tern T-1",
        75,
        "xl",
        24,
    )
    assert tern.armor == {"nose": 50, "right_wing": 41, "left_wing": 40, "aft": 30}
    assert [mount.location for mount in tern.mounts if mount.rear] == ["left_wing", "right_wing"]


@pytest.mark.parametrize(
    ("unit_type", "kind", "integrity"),
    [
        ("AeroSpaceFighter", "fighter", 7),
        ("ConvFighter", "conventional_fighter", 7),
        ("FixedWingSupport", "conventional_fighter", 6),
    ],
)
def test_kind_and_integrity_come_from_the_unit_type(unit_type, kind, integrity):
    craft = from_blk(FIGHTER, UnitType=unit_type)
    assert (craft.kind, craft.structural_integrity) == (kind, integrity)


@pytest.mark.parametrize(
    ("changes", "locations"),
    [
        ({}, SIDES),
        ({}, [*SIDES, "rear_turret", "front_turret"]),
        ({"tonnage": 105}, SIX_SIDES),
        ({"tonnage": 55, "motion_type": "Hover"}, [*SIX_SIDES, "turret"]),
        ({"UnitType": "LargeSupportTank"}, [*SIX_SIDES, "rear_turret", "front_turret"]),
        ({"UnitType": "VTOL", "motion_type": "VTOL"}, [*SIDES, "rotor", "turret"]),
    ],
)
def test_the_number_of_armor_values_gives_a_vehicles_locations(changes, locations):
    values = list(range(len(locations)))
    assert from_blk(BARE_TANK, armor=values, **changes).armor == dict(zip(locations, values, strict=True))


def test_a_vehicles_mounts_are_in_the_order_of_its_locations():
    assert [location for _, location in carried(from_blk(TANK))] == ["body", "left", "right", "turret"]


def test_empty_blocks_of_other_kinds_are_ignored():
    assert from_blk(TANK, **equipment(rotor=[], front_left=[])) == from_blk(TANK)


def test_capital_ship():
    ship = from_blk(WARSHIP)
    assert ship.armor == {
        "nose": 70,
        "fore_left": 61,
        "fore_right": 62,
        "aft": 40,
        "aft_left": 53,
        "aft_right": 54,
    }
    assert (ship.tons, ship.docking_collars, ship.grav_decks, ship.kf_core) == (
        480_000,
        2,
        (70, 90),
        "compact",
    )
    assert bays(ship) == [["AR10"], ["NL45", "NL45"], ["NAC/20"]]


def test_dropship():
    ship = from_blk(DROPSHIP, engine_type=1)
    assert bays(ship) == [["LRM 20", "LRM 20"], ["PPC"], ["PPC"], ["Large Laser", "Medium Laser"], ["AC/5"]]
    assert [(m.bay, m.shots, m.rear) for m in ship.mounts if m.shots] == [(0, 24, False), (4, 40, True)]
    assert ship.transports == (
        Transport("mech", 4, "units", 2),
        Transport("cargo", Fraction("70.5"), "tons", 1),
    )
    assert ship.engine == "fusion"


@pytest.mark.parametrize(
    ("lines", "sizes"),
    [
        (["Medium Laser", "Large Laser"], [2]),
        (["Medium Laser", "(R) Medium Laser"], [1, 1]),
        (["Medium Laser", "PPC"], [1, 1]),
        (["Sub-Capital Laser /1", "NL35"], [1, 1]),
        (["NAC20"] * 4, [3, 1]),
        (["LRM 5", "ISArtemisIV", "LRM 5"], [2]),
    ],
)
def test_unmarked_bays(lines, sizes):
    ship = from_blk(DROPSHIP, **equipment(nose=lines, left_side=[]))
    assert list(map(len, bays(ship))) == sizes


def test_small_craft_have_no_bays():
    assert {mount.bay for mount in from_blk(DROPSHIP, UnitType="SmallCraft").mounts} == {None}


@pytest.mark.parametrize(
    ("line", "name", "marks"),
    [
        ("Cargo:SIZE:1", "Cargo", {"size": 1, "shots": None}),
        ("Cargo:size:0.0", "Cargo", {"size": 0}),
        ("medium laser:OMNI", "Medium Laser", {}),
        ("Machine Gun (Support)(PT)", "Machine Gun (Support)", {}),
        ("Machine Gun (ST):OMNI", "Machine Gun", {}),
        ("Heavy Rifle", "Rifle (Cannon, Heavy)", {}),
    ],
)
def test_markers(line, name, marks):
    (mount,) = from_blk(BARE_TANK, **equipment(body=line)).mounts
    assert mount.item.name == name
    assert {key: getattr(mount, key) for key in marks} == marks


def test_battle_armor():
    suit = from_blk(SUIT, **equipment(trooper_2=["CLBAFlamer:LA:SSWM"]))
    assert (suit.troopers, suit.armor, suit.armor_type, suit.clan) == (
        5,
        {"trooper": 9},
        "fire_resistant",
        True,
    )
    assert [(m.position, m.shots, m.trooper) for m in suit.mounts[2:]] == [
        ("body", 2, None),
        ("left_arm", None, 2),
    ]
    assert suit.mounts[3].squad_support


def test_infantry():
    platoon = from_blk(PLATOON, motion_type="Beast:Horse")
    assert (platoon.motive, platoon.beast, platoon.secondary.name) == (
        "beast",
        "Horse",
        "SRM Launcher (Light)",
    )
    assert carried(platoon)[0] == ("AC/5", "field_guns")


def test_patchwork_may_lack_a_location():
    patches = {"Left Wing_armor_type": 2, "Aft_armor_type": -1}
    assert from_blk(FIGHTER, armor_type=7, **patches).armor_types == {
        "left_wing": "reactive",
        "aft": "standard",
    }


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: "\ufeff# A comment\n" + text,
        lambda text: text.replace("\n", " \r\n"),
        lambda text: text.replace("Equipment", "EQUIPMENT").replace("SafeThrust", "safethrust"),
        lambda text: "<overview>\n<p>\nFast & loud\n" + text,
        lambda text: text + "<history>\n<p>\nOld.\n<br>\n</history>\n",
        lambda text: text + "<tonnage>\n75\n</tonnage>\n",
        lambda text: text.encode("utf-16"),
    ],
)
def test_harmless_differences(rewrite):
    assert unit_of(rewrite(blk(FIGHTER)), "design.blk").design == from_blk(FIGHTER)


def test_numbers_and_names():
    tank = unit_of(blk(TANK, tonnage=".5", Name="Kürassier", Model=[]).encode("cp1252"), "other.blk").design
    assert (tank.tons, tank.name) == (Fraction(1, 2), "Kürassier")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (blk(TANK, **equipment(turret="Death Ray")), '"Death Ray" (turret, line '),
        (blk(TANK, transporters="sauna:2"), '"sauna:2"'),
        (blk(TANK, armor_type=99), "<armor_type> 99"),
        (blk(TANK).replace("</armor_type>", ""), "is never closed"),
        (blk(TANK) + blk(equipment(turret="PPC")), "Only the first counts"),
    ],
)
def test_what_is_left_off_the_card_is_a_warning(text, words):
    (warning,) = unit_of(text, "design.blk").design.warnings
    assert words in warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\xff", "not a MegaMek design"),
        ("<html>\n<body>\nNot found\n</body>\n</html>", "not a MegaMek design"),
        (blk(TANK, UnitType="Tnak"), 'Did you mean "tank"?'),
        (blk(TANK, armor=[1, 2, 3]), "has 3 values"),
        (blk(TANK, tonnage="50,5"), "not a number"),
        (blk(TANK, cruiseMP=-4), "not a number"),
        (blk(TANK, cruiseMP=4.5), "not a whole number"),
        (blk(TANK).replace("</Right Equipment>", ""), "never closed"),
        (blk(TANK).replace("<Right Equipment>", ""), "never opened"),
        (blk(SUIT, **{"Trooper Count": 0}), "is 0"),
        (blk(SUIT, **{"Trooper Count": limits.TROOPERS + 1}), "Too many troopers"),
        (blk(TANK, armor=[limits.ARMOR_POINTS + 1] * 5), "Too many armor points"),
        (blk(TANK, Name="x" * 500), "Too many characters"),
        (blk(TANK, transporters=["sauna"] * (limits.ITEMS + 1)), "Too many lines"),
        (blk(TANK, **equipment(body=["PPC"] * limits.ITEMS)), "Too many items"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text, words):
    error = refusal(text, "design.blk")
    assert words in str(error)
    assert str(error).startswith("design.blk")


def test_a_bad_figure_is_placed_on_its_line():
    text = blk(TANK, cruiseMP="fast")
    assert refusal(text, "a.blk").problems[0].place.line == text.splitlines().index("fast") + 1


@pytest.mark.parametrize("blocks", BLK_FILES.values(), ids=BLK_FILES)
@given(chance=st.randoms(use_true_random=True))
def test_blocks_may_come_in_any_order(blocks, chance):
    pairs = [*blocks.items(), ("mul id:", 1)]
    chance.shuffle(pairs)
    assert from_blk(dict(pairs)) == from_blk(blocks | {"mul id:": 1})


@pytest.mark.parametrize(
    "blocks",
    [
        DROPSHIP | {"life_boat": None, "escape_pod": None},
        SUIT | {"mul id:": 1, "armor_type": None},
        {tag: value for tag, value in TANK.items() if "Equipment" not in tag and tag != "armor"}
        | {"armor": [1, 2, 3, 4]},
    ],
)
def test_a_whole_file_may_leave_out_what_is_optional(blocks):
    assert from_blk(blocks).warnings == ()


@pytest.mark.parametrize(
    ("blocks", "lacking"),
    [
        (DROPSHIP | {"crew": None}, "<crew>"),
        (FIGHTER | equipment(nose=None, left_wing=None, right_wing=None, aft=None), "any equipment block"),
        ({tag: v for tag, v in TANK.items() if "Turret" not in tag}, "an equipment block for its turret"),
        (PLATOON | {"Secondary": None}, "the <Secondary> weapon that <secondn> counts"),
    ],
)
def test_a_file_that_lacks_what_megamek_always_writes_prints_with_a_warning(blocks, lacking):
    (warning,) = from_blk(blocks).warnings
    assert f"lacks {lacking}. If it is cut off" in warning


@pytest.mark.parametrize(
    ("unit_type", "called"),
    [
        ("BuildingEntity", "building"),
        ("GunEmplacement", "gun emplacement"),
        ("HandheldWeapon", "handheld weapon"),
    ],
)
def test_a_kind_without_rules_is_refused_by_name(cardwright, tmp_path, unit_type, called):
    (tmp_path / "design.blk").write_text(blk(TANK, UnitType=unit_type))
    result = cardwright("stats", "design.blk")
    assert result.code == 1
    assert f"Dray T-1 is a {called}, for which Override has no rules" in result.err
