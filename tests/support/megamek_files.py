"""Invented designs, written as MegaMek writes them."""

import pytest

from generator.model.errors import CardwrightError
from tests.support.units import read, unit_of


def blk(blocks, **changes):
    """A value of None leaves its block out."""
    text = ""
    for tag, value in (blocks | changes).items():
        if value is not None:
            lines = value if isinstance(value, list) else [value]
            text += "".join(f"{line}\n" for line in (f"<{tag}>", *lines, f"</{tag}>", ""))
    return text


def from_blk(blocks, **changes):
    return unit_of(blk(blocks, **changes), "design.blk").design


def equipment(**locations):
    return {f"{name.replace('_', ' ').title()} Equipment": lines for name, lines in locations.items()}


def refusal(text, name="design.yaml"):
    with pytest.raises(CardwrightError) as refused:
        read(text, name)
    return refused.value


def carried(design):
    return [(mount.item.name, mount.location) for mount in design.mounts if "system" not in mount.item.flags]


def bays(design):
    found = {}
    for mount, weapon in design.weapons():
        found.setdefault(mount.bay, []).append(weapon.short_name)
    return list(found.values())


def _head(unit_type, name):
    return {"UnitType": unit_type, "Name": name, "Model": "T-1", "year": 3040, "type": "IS Level 2"}


FIGHTER = {
    **_head("Aero", "Tern"),
    **{
        "SafeThrust": 6,
        "heatsinks": 12,
        "sink_type": 1,
        "fuel": 400,
        "engine_type": 2,
        "armor": [50, 41, 40, 30],
    },
    **equipment(
        nose=["Autocannon/10", "IS Ammo AC/10", "IS Ammo AC/10"],
        left_wing=["Medium Laser", "(R) Small Laser"],
        right_wing=["Medium Laser", "(R) Small Laser"],
        aft=["ISERLargeLaser"],
    ),
    "tonnage": "75.0",
}
TANK = {
    **_head("Tank", "Dray"),
    **{"motion_type": "Tracked", "transporters": "troopspace:2.5", "cruiseMP": 4, "engine_type": 1},
    **{"armor_type": 4, "armor": [40, 31, 30, 20, 35]},
    **equipment(turret=["Autocannon/5"], right=["SRM 2"], left=["Machine Gun"], body=["IS Ammo AC/5"]),
    "tonnage": 50,
}
CREW = {"crew": 12, "officers": 2, "gunners": 3, "life_boat": 1, "escape_pod": 4}
DROPSHIP = {
    **_head("Dropship", "Tor"),
    **{"motion_type": "Spheroid", "transporters": ["mekbay:4.0:2:1::-1:0", "cargobay:70.5:1:2"]},
    **{"SafeThrust": 3, "heatsinks": 80, "sink_type": 0, "fuel": 5000, "armor": [160, 151, 150, 100]},
    **equipment(
        nose=["(B) LRM 20", "LRM 20", "IS Ammo LRM-20:24", "(B) PPC", "(B) PPC"],
        left_side=["(B) Large Laser", "Medium Laser", "(R) (B) Autocannon/5", "(R) IS Ammo AC/5:40"],
        right_side=[],
        aft=[],
        hull=[],
    ),
    **{"structural_integrity": 11, "source": "Ours", "tonnage": 3000, **CREW},
}
WARSHIP = {
    **_head("Warship", "Lictor"),
    **{"transporters": ["asfbay:12:2", "dockingcollar", "dockingcollar"], "SafeThrust": 3, "heatsinks": 900},
    **{"sink_type": 1, "fuel": 6000, "armor": [70, 61, 62, 40, 53, 54]},
    **equipment(
        nose=["(B) AR10", "Ammo AR10 Killer Whale:5", "Ammo AR10 Barracuda:10"],
        left_front_side=["(B) NL45", "NL45"],
        hull=[],
        left_broadsides=["(B) NAC20", "Ammo NAC/20:30"],
    ),
    **{"structural_integrity": 50, "source": "Ours", "tonnage": "480,000", "kf_core": 1, "lithium-fusion": 1},
    **{"sail": 1, "grav_decks": [70, 90], **CREW},
}
SUIT = {
    **_head("BattleArmor", "Tick"),
    **{"type": "Clan Level 2", "motion_type": "Jump", "cruiseMP": 1, "armor_type": 35},
    **equipment(point=["CLBAERSmallLaser:RA", "CLBASRM2:Body", "BA-SRM2 Ammo:Body:Shots2#"]),
    **{"chassis": "biped", "jumpingMP": 3, "armor": 9, "Trooper Count": 5, "weightclass": 2},
}
PLATOON = {
    **_head("Infantry", "Fencibles"),
    "motion_type": "Motorized",
    **equipment(field_guns=["Autocannon/5", "IS Ammo AC/5"]),
    **{
        "squad_size": 7,
        "squadn": 4,
        "secondn": 2,
        "Primary": "Laser Rifle",
        "Secondary": "SRM Launcher (Light)",
    },
}
BLK_FILES = {
    **{"fighter": FIGHTER, "tank": TANK, "dropship": DROPSHIP},
    **{"warship": WARSHIP, "suit": SUIT, "platoon": PLATOON},
}

MECH_KEYS = {
    **{"chassis": "Bailiff", "model": "T-1", "Config": "Biped", "techbase": "Inner Sphere", "era": 3040},
    **{"mass": 70, "engine": "280 XL Engine(IS)", "structure": "IS Endo Steel", "heat sinks": "12 Double"},
    **{"walk mp": 4, "jump mp": 2, "armor": "Standard(Inner Sphere)"},
    **{"LA armor": 20, "RA armor": 21, "LT armor": 22, "RT armor": 23, "CT armor": 30, "HD armor": 9},
    **{"LL armor": 24, "RL armor": 25, "RTL armor": 6, "RTR armor": 7, "RTC armor": 8},
}
MECH_SLOTS = {
    "Left Arm": ["Shoulder", "Medium Laser"],
    "Right Arm": ["Shoulder", *["ISERPPC"] * 6],
    "Left Torso": [*["LRM 10"] * 2, "IS Ammo LRM-10", "IS Ammo LRM-10"],
    "Right Torso": [],
    "Center Torso": ["Fusion Engine", "Medium Laser (R)"],
    "Head": ["Small Laser"],
    "Left Leg": [],
    "Right Leg": [*["-Empty-"] * 5, "SRM 2"],
}


def mtf(keys=None, slots=None):
    text = "".join(
        f"{key}:{value}\n" for key, value in (MECH_KEYS | (keys or {})).items() if value is not None
    )
    for location, lines in (MECH_SLOTS | (slots or {})).items():
        if lines is not None:
            room = 12 if location.endswith(("Arm", "Torso")) else 6
            text += "\n".join(["", f"{location}:", *lines, *["-Empty-"] * (room - len(lines)), ""])
    return text


def from_mtf(keys=None, slots=None):
    return unit_of(mtf(keys, slots), "design.mtf").design


ENGINE = ["Fusion Engine"] * 3
CORE = {
    "Center Torso": [*ENGINE, *["Gyro"] * 4, *ENGINE],
    "Right Torso": ENGINE,
    "Head": ["Sensors", "Cockpit"],
}
