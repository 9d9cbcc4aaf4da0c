"""Real designs that are each odd in one way."""

from collections import Counter

import pytest

from generator.games.battletech.model.equipment import Ammo
from tests.support.megamek_files import bays
from tests.support.paths import MEGAMEK
from tests.support.units import unit_at

pytestmark = pytest.mark.catalogue
WITHOUT_RULES = ("ge", "handheld", "protomeks")


def weapons(design, name):
    return [mount for mount, weapon in design.weapons() if weapon.name == name]


def ammo_by_bay(design):
    found = {}
    for mount in design.mounts:
        if isinstance(mount.item, Ammo):
            found.setdefault(mount.bay, []).append(mount.item.id)
    return found.values()


def bays_with_a_mix(design):
    return [bay for bay in bays(design) if len(set(bay)) > 1]


TRAPS = {
    "Aquilla JumpShip Transport.blk": lambda d: (
        (d.kind, d.structural_integrity, d.safe_thrust, d.kf_core, d.sail)
        == ("warship", 10, 1, "primitive", False)
    ),
    "Mechbuster (Mary).blk": lambda d: d.kind == "conventional_fighter",
    "Zugvogel Omni Support Aircraft A.blk": lambda d: d.kind == "conventional_fighter" and d.support,
    "Morgenstern MR-1SE.blk": lambda d: d.kind == "fighter" and d.transports == (),
    "Elemental III BA [Flamer] (Sqd4).blk": lambda d: d.troopers == 4 and d.armor["trooper"] and d.mounts,
    "Partisan Air Defense Tank (RAC).blk": lambda d: d.tons == 80 and weapons(d, "Rotary AC/5"),
    "Chippewa IIC 2.blk": lambda d: d.tons == 90,
    "Gurteltier MBT (C3M).blk": lambda d: d.kind == "vehicle",
    "Thunder Hawk TDK-7ZEM.mtf": lambda d: d.name == "Thunder Hawk TDK-7ZEM",
    "Warhammer C 3.mtf": lambda d: d.name == "Warhammer C 3",
    "Guardian Fighter.blk": lambda d: d.model == "",
    "Prometheus.mtf": lambda d: d.name == "Prometheus",
    "Leopard PA.blk": lambda d: d.name != "Leopard PA" and d.with_flag("ppc_capacitor")[0].bay is not None,
    "McKenna Battleship (2652).blk": lambda d: (
        list(d.armor)[3] == "aft"
        and d.armor["aft_left"] == d.armor["aft_right"]
        and 3 in map(len, ammo_by_bay(d))
    ),
    "Scout JumpShip (2712).blk": lambda d: (
        not bays(d)
        and (d.armor["fore_left"], d.armor["aft_left"]) != (d.armor["fore_right"], d.armor["aft_right"])
    ),
    "Escape Pod.blk": lambda d: 1 in d.armor.values(),
    "Boomerang Spotter Plane.blk": lambda d: 0 in d.armor.values(),
    "Ranger Armored Fighting Vehicle VV22.blk": lambda d: (
        list(d.armor)[4:] == ["rear_turret", "front_turret"]
    ),
    "Devastator II Superheavy Tank .blk": lambda d: list(d.armor)[4:] == ["rear_left", "rear"],
    "Skadi Swift Attack VTOL.blk": lambda d: list(d.armor)[4:] == ["rotor", "turret"],
    "Gulltoppr OmniMonitor (A).blk": lambda d: list(d.armor)[5:] == ["rear", "rear_turret", "front_turret"],
    "Heavy Hover APC (Scout Tank).blk": lambda d: not {"rotor", "front_left"} & set(d.armor),
    "Sangihe Shrike-Thrush Nanook.blk": lambda d: d.armor_type == "patchwork" and "nose" not in d.armor_types,
    "Union (2708).blk": lambda d: bays_with_a_mix(d) and any(mount.rear for mount, _ in d.weapons()),
    "Aquarius Escort M1.blk": lambda d: {mount.bay for mount in d.mounts if mount.rear} == {None},
    "Vanir Assault Dropship.blk": lambda d: any(mount.rear and mount.shots for mount in d.mounts),
    "Condor (2801).blk": lambda d: {mount.shots for mount in d.mounts if mount.size == 1} == {None},
    "Vampire II.blk": lambda d: any(mount.size == 0 for mount in d.mounts),
    "Olympus Recharge Station (2663).blk": lambda d: bays_with_a_mix(d) and 2 in map(len, ammo_by_bay(d)),
    "Leviathan III Battleship.blk": lambda d: any(max(Counter(bay).values()) > 1 for bay in ammo_by_bay(d)),
    "M-9 SDS Battle Station 'Pavise'.blk": lambda d: len(bays(d)) == 96,
    "Ibex RV (Militarized LDGR).blk": lambda d: any(mount.spelling.endswith(")") for mount, _ in d.weapons()),
    "Raptor.blk": lambda d: d.kind == "vehicle" and not d.warnings,
    "King Crab KGC-010.mtf": lambda d: len(weapons(d, "LB 10-X AC")) == 2,
    "King Crab KGC-0000.mtf": lambda d: (
        [m.location for m in weapons(d, "AC/20")] == ["left_arm", "right_arm"]
    ),
    "Atlas AS7-D.mtf": lambda d: [m.rear for m in weapons(d, "Medium Laser")] == [False, False, True, True],
    "Awesome AWS-9Q.mtf": lambda d: len(list(d.weapons())) == 5 and d.with_flag("ecm"),
    "Stalker STK-8S.mtf": lambda d: len(weapons(d, "Heavy Gauss Rifle")) == 1,
    "Omega SHP-5R.mtf": lambda d: max(Counter(slot for m in d.mounts for slot in m.slots).values()) == 2,
    "Turkina U.mtf": lambda d: any(mount.size == 1 for mount in d.mounts),
    "Harvester Ant KIC-3M-B AgroMech (LRM).mtf": lambda d: d.config == "quad" and d.armor["front_left_leg"],
    "Dragon Fire DGR-7K.mtf": lambda d: "center_leg" not in {*d.structure, *(m.location for m in d.mounts)},
    "Zeus X ZEU-X.mtf": lambda d: d.armor_type == "patchwork" and len(set(d.armor_types.values())) > 1,
}


@pytest.fixture(scope="module")
def paths():
    return sorted(path for path in MEGAMEK.rglob("*") if path.suffix in (".blk", ".mtf"))


@pytest.mark.parametrize("name", TRAPS)
def test_trap(paths, name):
    assert TRAPS[name](unit_at(next(path for path in paths if path.name == name)).design)


def test_only_designs_that_contradict_themselves_have_a_warning(paths):
    ours = [path for path in paths if path.relative_to(MEGAMEK).parts[0] not in WITHOUT_RULES]
    assert len(ours) == 9100
    assert sorted([path.name for path in ours if unit_at(path).design.warnings]) == [
        "Hephaestus Scout Tank D.blk",
        "Karnov UR Transport (Heavy Stealth).blk",
        "Kraken-XR.mtf",
        "R10 Mechanized ICV (Prime).blk",
    ]
