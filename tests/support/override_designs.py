"""Small designs, with only the figures that a test is about."""

import json

from generator.model.source import Source
from generator.pipeline.conversion.house_rules import read_house_rules
from tests.support.units import entry_profile, profile_of, unit_of

MECH_ARMOR = {
    "head": 9,
    "center_torso": 33,
    "side_torsos": 24,
    "center_torso_rear": 10,
    "side_torsos_rear": 6,
    "arms": 22,
    "legs": 26,
}
BASES = {
    "mech": {"tons": 70, "walk": 4, "heat_sinks": 10, "armor": MECH_ARMOR},
    "vehicle": {
        "tons": 60,
        "motive": "tracked",
        "cruise": 4,
        "armor": {"front": 42, "sides": 33, "rear": 26, "turret": 42},
    },
    "protomech": {
        "tech": "clan",
        "tons": 9,
        "walk": 5,
        "armor": {"head": 5, "torso": 17, "arms": 4, "legs": 10},
    },
    "vtol": {"tons": 20, "cruise": 9, "armor": {"front": 10, "sides": 8, "rear": 6, "rotor": 2}},
    "fighter": {
        "tons": 30,
        "thrust": 10,
        "heat_sinks": 10,
        "fuel": 400,
        "armor": {"nose": 40, "wings": 26, "aft": 28},
    },
    "battle_armor": {"troopers": 5, "weight_class": "medium", "walk": 1, "jump": 3, "armor": 10},
    "infantry": {"motive": "foot", "squads": 4, "squad_size": 7, "primary": "Auto-Rifle"},
}
BASES["conventional_fighter"] = BASES["fighter"]
BASES["small_craft"] = BASES["fighter"] | {
    "shape": "spheroid",
    "tons": 200,
    "thrust": 4,
    "structural_integrity": 6,
    "armor": {"nose": 40, "sides": 26, "aft": 28},
}
BASES["dropship"] = BASES["small_craft"] | {"tons": 2000}


def unit(kind, **figures):
    return unit_of(json.dumps({"kind": kind, "name": "Proof", **BASES[kind], **figures}))


def card(kind, house=None, **figures):
    if house is None:
        return profile_of(unit(kind, **figures))
    return profile_of(unit(kind, **figures), house=house_rules(house))


def house_rules(section):
    text = json.dumps({"kind": "house_rules", "name": "Tuesday", "override": section})
    return read_house_rules(Source("house.yaml", text.encode()))


def rows(profile):
    return [(row.name, row.damage, row.location) for row in profile.weapons]


HEAD, ARM, LEG = 5, 11, 14
GUNS = {"right_arm": ["PPC"], "right_torso": ["LRM-10"], "left_torso": ["AC/5"]}


def hurt(kind, damage, entry=None, **figures):
    design = {"kind": kind, "name": "Proof", **BASES[kind], **figures}
    profile = entry_profile(design, "override", damage=damage, **entry or {})
    assert profile.errors == ()
    return profile


def struck(profile):
    return {row.full_name for row in profile.weapons if row.destroyed}
