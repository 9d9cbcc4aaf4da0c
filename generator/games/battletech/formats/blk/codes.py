"""The codes by which `.blk` files name armor, engines, cockpits and locations."""

from generator.games.battletech.formats.abbreviations import LOCATION_ABBREVIATIONS
from generator.games.battletech.model.aerospace import FIGHTER_COCKPITS
from generator.games.battletech.model.troops import STEALTH_GRADES

ENGINE_TYPES = {
    0: "fusion",
    1: "ice",
    2: "xl",
    3: "xxl",
    4: "light",
    5: "compact",
    6: "fuel_cell",
    7: "fission",
    8: "none",
    9: "maglev",
    10: "steam",
    11: "battery",
    12: "solar",
    13: "external",
}
ARMOR_TYPES = {
    0: "standard",
    1: "ferro_fibrous",
    2: "reactive",
    3: "reflective",
    4: "hardened",
    5: "light_ferro_fibrous",
    6: "heavy_ferro_fibrous",
    7: "patchwork",
    8: "stealth",
    9: "ferro_fibrous_prototype",
    10: "commercial",
    11: "ferro_carbide",
    12: "lamellor_ferro_carbide",
    13: "improved_ferro_aluminum",
    14: "industrial",
    15: "heavy_industrial",
    16: "ferro_lamellor",
    17: "primitive",
    18: "edp",
    19: "ferro_aluminum",
    20: "heavy_ferro_aluminum",
    21: "light_ferro_aluminum",
    22: "stealth",
    23: "anti_penetrative_ablation",
    24: "heat_dissipating",
    25: "impact_resistant",
    26: "ballistic_reinforced",
    27: "ferro_aluminum_prototype",
    # Battle armor.
    28: "standard",
    29: "standard",
    30: "standard",
    31: "stealth",
    32: "stealth",
    33: "stealth",
    34: "stealth",
    35: "fire_resistant",
    36: "mimetic",
    37: "reflective",
    38: "reactive",
    # Aerospace, ProtoMech and barrier ratings.
    39: "primitive",
    40: "primitive",
    **dict.fromkeys(range(41, 52), "standard"),
}
BARRIER_RATINGS = {code: code - 41 for code in range(43, 52)}
STEALTH_CODES = dict(enumerate(STEALTH_GRADES, 31))
COCKPIT_CODES = dict(enumerate(FIGHTER_COCKPITS))
# As weapon quirks abbreviate them.
LOCATION_CODES = {
    **LOCATION_ABBREVIATIONS,
    "point": "squad",
    "hd": "head",
    "t": "torso",
    "ra": "right_arm",
    "la": "left_arm",
    "l": "legs",
    "mg": "main_gun",
}
