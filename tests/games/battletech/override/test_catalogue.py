"""Real designs: the answer key, and the faults that other generators have."""

import json
from collections import Counter

import pytest

from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.battletech.override.weapons.guns import is_fired
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, pips_on, text_of
from tests.support.paths import MEGAMEK, SHARED
from tests.support.units import catalogue_unit, profile_of, unit_at

pytestmark = pytest.mark.catalogue
FOLDERS = (
    "meks",
    "protomeks",
    "vehicles",
    "fighters",
    "convfighter",
    "battlearmor",
    "infantry",
    "dropships",
    "smallcraft",
)
ROW_FIELDS = ("damage", "damage_by_troopers", "heat", "location", "ranges")


@pytest.fixture(scope="module")
def profiles():
    paths = (path for folder in FOLDERS for path in sorted((MEGAMEK / folder).rglob("*.*")) if path.is_file())
    return {path.relative_to(MEGAMEK).as_posix(): profile_of(unit_at(path), "override") for path in paths}


def named(file_name):
    return profile_of(catalogue_unit(file_name), "override")


def weapons_of(profile):
    return Counter(name for row in profile.weapons for name in row.weapons)


def comparable(line, fields):
    rows = [[row.get(field) for field in ROW_FIELDS] for row in line["weapons"]]
    return {field: line.get(field) for field in fields} | {"weapons": rows}


def test_every_design_agrees_with_the_key(profiles):
    for entry in map(json.loads, (SHARED / "data/keys/override.jsonl").read_text("utf-8").splitlines()):
        fields = entry.keys() - {"file", "name"}
        assert comparable(profiles[entry["file"]].figures(), fields) == comparable(entry, fields), entry[
            "file"
        ]


def test_every_weapon_is_on_its_card_exactly_once(profiles):
    for file, profile in profiles.items():
        design = profile.unit.design
        fired = [m for m, _ in design.weapons() if (is_fired(m) or m.bay is not None) and m.trooper is None]
        rows = profile.weapons[1:] if isinstance(design, Infantry) else profile.weapons
        melee = sum(len(row.weapons) for row in rows if row.ranges[0] is not None and row.ranges[1] is None)
        listed = sum(len(row.weapons) for row in rows)
        if isinstance(design, BattleArmor) and any(mount.trooper for mount, _ in design.weapons()):
            assert listed >= len(fired), file
        elif any({"club", "hand_weapon"} & mount.item.flags for mount in design.mounts):
            assert listed - melee <= len(fired) <= listed, file
        else:
            assert listed == len(fired), file
        assert profile.warnings == design.warnings, file


def test_a_spread_of_designs_prints_every_pip(profiles):
    for file, profile in list(profiles.items())[::12]:
        if profile.zones:
            assert pips_on(cards_of(profile)) == sum(profile.armor.values()), file


@pytest.mark.parametrize(
    ("file", "weapon", "count"),
    [
        ("Naga D.mtf", "Clan Arrow IV Artillery", 2),
        ("King Crab KGC-005.mtf", "LB 20-X Autocannon", 2),
        ("Crossbow G.mtf", "Clan Streak LRM-5", 6),
    ],
)
def test_split_and_repeated_weapons_are_counted_once_each(file, weapon, count):
    assert weapons_of(named(file))[weapon] == count


def test_rear_weapons_are_not_counted_twice():
    assert weapons_of(named("Atlas AS7-S.mtf")).total() == 9


@pytest.mark.parametrize("file", ["Scytha A.blk", "Behemoth (Stone Rhino) 2.mtf", "Poseidon PSD-V2.mtf"])
def test_every_group_is_printed_and_legal(file):
    profile = named(file)
    text = text_of(cards_of(profile))
    for row in profile.weapons:
        assert row.damage in text
        assert len(row.weapons) == 1 or int(row.damage.split("+")[0].split("|")[0]) <= 5


def test_kinds_that_the_official_generator_does_not_know(profiles):
    designs = [profile.unit.design for profile in profiles.values()]
    assert {getattr(design, "config", "") for design in designs} >= {"lam", "quadvee", "tripod"}
    assert Counter(profile.kind for profile in profiles.values())["infantry"] == 1275
    assert named("Morgenstern MR-1SE.blk").kind == "fighter"
    assert "center_leg" in named("Poseidon PSD-V2.mtf").armor


def test_second_turrets_and_chin_turrets_are_locations():
    assert {"front_turret", "rear_turret"} <= named("Gulltoppr OmniMonitor (A).blk").armor.keys()
    assert {"rotor", "turret"} <= named("Skadi Swift Attack VTOL.blk").armor.keys()


def test_a_heavy_vtol_has_the_structure_of_its_true_tonnage(profiles):
    heavy = [p for p in profiles.values() if p.kind == "vtol" and 40 < p.unit.design.tons <= 70]
    assert {pips for profile in heavy for pips in profile.structure.values()} == {2}


def test_patchwork_armor_and_composite_structure():
    zeus = named("Zeus X ZEU-X.mtf")
    assert (zeus.armor["left_arm"], zeus.structure["torso"]) == (9, 4)
    assert "Reactive Armor: left arm" in view_of(zeus).special_armor


def test_laser_heat_sinks_are_doubles():
    mech = named("Malice MAL-Y-SH-RISC.mtf")
    assert (mech.unit.design.heat_sinks, mech.sinks) == (27, 11)


def test_a_bipeds_turret_weapons_keep_their_location(profiles):
    turreted = [
        p for p in profiles.values() if p.art == "biped" and any(m.turret for m, _ in p.unit.design.weapons())
    ]
    assert turreted
    assert all(any("TU" in row.location for row in profile.weapons) for profile in turreted)


def test_weapons_in_per_trooper_blocks_have_rows(profiles):
    checked = 0
    for file, profile in profiles.items():
        fired = [mount for mount, _ in profile.unit.design.weapons() if is_fired(mount)]
        if any(mount.trooper for mount in fired):
            assert weapons_of(profile).total() > sum(not mount.trooper for mount in fired), file
            checked += 1
    assert checked


def test_a_grounded_dropship_has_a_row_for_each_bay():
    union = named("Union (2708).blk")
    assert union.armor == {"nose": 45, "left": 45, "right": 45, "aft": 26}
    assert union.structure == {"si": 4}
    assert Counter(row.arc for row in union.weapons) == {
        "Nose": 4,
        "Fore left": 4,
        "Fore right": 4,
        "Aft left": 1,
        "Aft right": 1,
        "Aft": 1,
    }
    assert union.carried[:2] == ("'Mechs 12 (4 doors)", "Fighters 2 (2 doors)")
    assert "House conversion" in text_of(cards_of(union))


def test_capital_bays_are_labelled():
    castrum = named("Castrum Pocket WarShip.blk")
    assert any(row.damage.endswith(" capital") for row in castrum.weapons)
