"""A design that is written as YAML reads back with the same card and the same Battle Value."""

import random

import pytest
import yaml

from generator.battle_value import design_value
from generator.formats.yaml.design_export import write_design
from generator.model.battletech import BattleTech
from generator.model.kinds import Kind
from tests.formats.megamek_files import (
    BLK_FILES,
    DROPSHIP,
    FIGHTER,
    MECH_SLOTS,
    PLATOON,
    SUIT,
    TANK,
    WARSHIP,
    blk,
    equipment,
    mtf,
)
from tests.support import MEGAMEK, profile_of, unit_at, unit_of

PROTOMECH = {
    **{"UnitType": "ProtoMek", "Name": "Imp", "type": "Clan Level 2", "motion_type": "Biped"},
    **{"cruiseMP": 5, "jumpingMP": 2, "armor": [3, 9, 2, 2, 5, 1], "tonnage": 6},
    **equipment(
        body=["Clan Ammo SRM-2 (10)", *["ProtomechJumpJet"] * 2],
        torso=["CLSRM2"],
        main_gun=["CLERSmallLaser"],
    ),
}
ARMS_GONE = {"Right Arm Equipment": None, "Main Gun Equipment": None}
FOLDERS = (
    *("meks", "vehicles", "fighters", "convfighter", "battlearmor", "infantry", "protomeks"),
    *("smallcraft", "dropships", "jumpships", "warship", "spacestation"),
)
USUAL_SLOTS = {
    "Left Leg": ["Jump Jet"] * 2,
    "Left Torso": [*["Fusion Engine"] * 3, *MECH_SLOTS["Left Torso"]],
}


def mech(keys=None, slots=None):
    return mtf(keys, USUAL_SLOTS | (slots or {}))


MECHS = {
    "plain": mech(),
    "quirks": mech({"quirk": "command_mech", "weaponquirk": "accurate:LA:1:Medium Laser"}),
    "improved jets": mech(slots={"Left Leg": ["Improved Jump Jet"] * 4}),
    "explosive jets": mech(slots={"Left Leg": ["ISPrototypeImprovedJumpJet"] * 2}),
    "more jets than jump": mech(slots={"Left Leg": ["Jump Jet"] * 3}),
    "no jets": mech(slots={"Left Leg": []}),
    "umus": mech(slots={"Left Leg": ["UMU"] * 2}),
    "split gun": mech(
        slots={
            "Left Arm": ["ISGaussRifle"] * 4,
            "Left Torso": [*["ISGaussRifle", "Fusion Engine"] * 3, "ISCASEII"],
        }
    ),
    "armored parts": mech(
        slots={
            "Left Torso": ["Fusion Engine (ARMORED)"] * 3,
            "Center Torso": [*["Fusion Engine (ARMORED)"] * 6, *["Gyro (ARMORED)"] * 4],
            "Right Torso": ["Hatchet (ARMORED)"] * 5,
            "Head": ["Cockpit (ARMORED)", "Small Laser (ARMORED)"],
        }
    ),
    "small engine": mech(slots=dict.fromkeys(("Left Torso", "Right Torso"), ["Fusion Engine"] * 2)),
    "odd sink": mech({"heat sinks": "10 Single"}, {"Right Torso": ["ISDoubleHeatSinkPrototype"] * 3}),
    "one aid for two": mech(slots={"Right Torso": ["SRM 2", "LRM 5", "SRM 2", "ISArtemisIV", "ISArtemisIV"]}),
    "insulator": mech(slots={"Right Torso": ["Small Laser", "ISLaserInsulator", "Medium Laser"]}),
    "fuel": mech(slots={"Right Torso": ["Extended Fuel Tank"] * 3}),
    "industrial": mech({"cockpit": "Industrial Cockpit (AFC)", "heat sink kit": "RISC"}),
    "lam": mech({"Config": "LAM", "lam": "Bimodal"}),
    "frankenmek": mech({"LA structure": 40}),
    "patchwork": mech({"armor": "Patchwork", "LA armor": "Hardened(Inner Sphere):20"}),
    "mixed": mech(
        {"techbase": "Mixed (Clan Chassis)"}, {"Right Torso": ["CLERMediumLaser", "ISERMediumLaser"]}
    ),
}
OTHERS = {
    **{name: blk(blocks) for name, blocks in BLK_FILES.items()},
    "protomech": blk(PROTOMECH),
    "quad protomech": blk(PROTOMECH | ARMS_GONE, motion_type="Quad", armor=[3, 9, 0, 0, 8]),
    "vtol": blk(TANK, UnitType="VTOL", motion_type="VTOL", tonnage=20, armor=[9, 8, 8, 7, 2, 5]),
    "dump truck": blk(TANK | equipment(rear=["Dumper (Rear)"]), UnitType="SupportTank", armor_type=46),
    "conventional": blk(FIGHTER, UnitType="ConvFighter", heatsinks=0, tonnage=40),
    "gear first": blk(FIGHTER | equipment(nose=["ISGuardianECMSuite", "PPC"]), cockpit_type=1),
    "small craft": blk(DROPSHIP, UnitType="SmallCraft", tonnage=200),
    "spare rounds": blk(DROPSHIP | equipment(nose=["(B) LRM 20", "IS Ammo LRM-15:16"])),
    "jumpship": blk(WARSHIP | {"Left Broadsides Equipment": None}, UnitType="Jumpship", grav_deck=1),
    "station": blk(WARSHIP | {"Left Broadsides Equipment": None}, UnitType="SpaceStation", SafeThrust=0),
    "stealth suit": blk(SUIT | equipment(trooper_2=["CLBAFlamer"]), armor_type=33),
    "grounded suit": blk(
        SUIT | equipment(point=["CLBASRM2:Body", "BABattleClaw:LA"]), type="IS", jumpingMP=0
    ),
    "hulk": blk(WARSHIP, SafeThrust=0, structural_integrity=1),
    "bare platoon": blk(PLATOON, armordivisor="2.0", sneakcamo="true", specialization=192, antimek=4),
    "cyborgs": blk(PLATOON, motion_type="Beast:Horse", augmentation="dermal_armor"),
    "own beast": blk(PLATOON, motion_type="Beast:Custom:Roc,LARGE,1.0,5,VTOL,0,0,2.0,0,1,0"),
}
FILES = {f"{name}.mtf": text for name, text in MECHS.items()} | {
    f"{name}.blk": text for name, text in OTHERS.items()
}


def figures_of(unit):
    """The value, and the figures of each card that the unit can have."""
    rulesets = (None, "override-space") if unit.design.kind == Kind.FIGHTER else (None,)
    cards = [profile_of(unit, name) for name in rulesets]
    return design_value(unit.design).bv, [card.figures() | {"source": ""} for card in cards]


def written(name):
    return write_design(unit_of(FILES[name], name).design)


def value_of(text):
    return design_value(unit_of(text).design).bv


@pytest.mark.parametrize("name", FILES)
def test_a_copy_has_the_same_card_and_value(name):
    original = unit_of(FILES[name], name)
    assert original.design.warnings == ()
    assert figures_of(unit_of(written(name))) == figures_of(original)


@pytest.mark.parametrize("name", FILES)
def test_a_copy_of_a_copy_is_the_same_text(name):
    assert write_design(unit_of(written(name)).design) == written(name)


def test_a_copy_is_written_as_a_player_would():
    assert yaml.safe_load(written("tank.blk")) == {
        **{"kind": "vehicle", "name": "Dray", "model": "T-1", "year": 3040, "motive": "tracked"},
        **{"tons": 50, "cruise": 4, "engine": "ICE", "armor_type": "hardened"},
        "armor": {"front": 40, "right": 31, "left": 30, "rear": 20, "turret": 35},
        "weapons": {"left": ["Machine Gun"], "right": ["SRM 2"], "turret": ["AC/5"]},
        "equipment": {"body": ["AC/5 Ammo"]},
        "transports": [{"type": "troop_space", "size": 2.5}],
    }


def test_like_items_and_like_sides_are_written_once():
    fighter = yaml.safe_load(write_design(unit_of(blk(FIGHTER, armor=[50, 40, 40, 30]), "f.blk").design))
    assert fighter["armor"] == {"nose": 50, "wings": 40, "aft": 30}
    assert fighter["weapons"]["wings"] == ["Medium Laser", "Small Laser (R)"]
    assert fighter["weapons"]["nose"] == [{"name": "AC/10", "ammo": 2}]
    jumper = yaml.safe_load(written("improved jets.mtf"))
    assert jumper["weapons"]["right_arm"] == ["2x ER PPC"]
    assert (jumper["jump_jets"], "equipment" in jumper) == ("improved", False)


def test_quirks_are_copied():
    design = unit_of(written("quirks.mtf")).design
    assert design.quirks == ("command_mech",)
    assert [(m.location, m.quirks) for m in design.mounts if m.quirks] == [("left_arm", ("accurate",))]


def test_unknown_equipment_keeps_its_name_and_its_warning():
    tank = unit_of(blk(TANK | equipment(front=["Gizmo: Mk #2"])), "tank.blk").design
    assert 'Unknown equipment "Gizmo: Mk #2"' in unit_of(write_design(tank)).design.warnings[0]


@pytest.mark.parametrize(
    ("name", "before", "after", "same_refit"),
    [
        ("tank.blk", "front: 40", "front: 60", blk(TANK, armor=[60, 31, 30, 20, 35])),
        ("tank.blk", "[AC/5]", "[AC/5, PPC]", blk(TANK | equipment(turret=["Autocannon/5", "PPC"]))),
        (
            "improved jets.mtf",
            "jump: 2",
            "jump: 3",
            mech({"jump mp": 3}, {"Left Leg": ["Improved Jump Jet"] * 6}),
        ),
        (
            "stealth suit.blk",
            "armor_type: stealth\n",
            "",
            blk(SUIT | equipment(trooper_2=["CLBAFlamer"]), armor_type=28),
        ),
    ],
    ids=["armor", "weapon", "jets", "armor type"],
)
def test_a_refit_has_the_value_of_the_same_refit_in_megamek(name, before, after, same_refit):
    refit = value_of(written(name).replace(before, after))
    assert refit == design_value(unit_of(same_refit, name).design).bv != value_of(written(name))


@pytest.mark.catalogue
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_spread_of_the_catalogue_is_copied_with_the_same_card_and_value(folder):
    paths = sorted(path for path in (MEGAMEK / folder).rglob("*") if path.suffix in (".mtf", ".blk"))
    for path in random.Random(folder).sample(paths, 10 + len(paths) // 20):
        unit = unit_at(path)
        if isinstance(unit.design, BattleTech) and not unit.design.stated_value:
            assert figures_of(unit_of(write_design(unit.design))) == figures_of(unit), path.name
