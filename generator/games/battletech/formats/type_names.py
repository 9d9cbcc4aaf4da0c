"""The keywords for types of armor, engine, structure and the like, which every format of design uses."""

import re
from functools import lru_cache

from generator.model.document import to_keyword

_BRACKETED = re.compile(r"\([^()]*\)")
_NOT_A_TYPE = re.compile(r"\b(\d+|is|clan|armor|engine|gyro|cockpit|myomer|large|fusion|mounted)\b|[.()]")

_SYNONYMS = {
    **dict.fromkeys(("ablation", "ablative", "anti_penetrative"), "anti_penetrative_ablation"),
    "laser_reflective": "reflective",
    "vehicular_stealth": "stealth",
    "prototype_ferro_fibrous": "ferro_fibrous_prototype",
    "prototype_endo_steel": "endo_steel_prototype",
}

# A 'Mech's types. The first of each is the plain one.
STRUCTURES = (
    "standard",
    "endo_steel",
    "endo_steel_prototype",
    "endo_composite",
    "composite",
    "reinforced",
    "industrial",
)
GYROS = ("standard", "xl", "compact", "heavy_duty", "superheavy", "none")
COCKPITS = (
    "standard",
    "small",
    "torso",
    "command_console",
    "small_command",
    "dual",
    "interface",
    "industrial",
    "primitive",
    "primitive_industrial",
    "superheavy",
    "superheavy_tripod",
    "tripod",
    "quadvee",
    "superheavy_command",
    "superheavy_industrial",
    "tripod_industrial",
    "superheavy_tripod_industrial",
)

# These two are by their codes in a `.blk` file.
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

# By its name in a `.blk` file: our name for a transport, and what its size counts.
TRANSPORT_TYPES = {
    "asfbay": ("fighter", "units"),
    "smallcraftbay": ("small_craft", "units"),
    **dict.fromkeys(("mekbay", "battlemekbay"), ("mech", "units")),
    "protomekbay": ("protomech", "points"),
    "lightvehiclebay": ("light_vehicle", "units"),
    "heavyvehiclebay": ("heavy_vehicle", "units"),
    "superheavyvehiclebay": ("superheavy_vehicle", "units"),
    "infantrybay": ("infantry", "platoons"),
    "battlearmorbay": ("battle_armor", "squads"),
    **dict.fromkeys(("cargobay", "cargospace"), ("cargo", "tons")),
    "bay": ("other_bay", "tons"),
    "liquidcargobay": ("liquid_cargo", "tons"),
    "insulatedcargobay": ("insulated_cargo", "tons"),
    "refrigeratedcargobay": ("refrigerated_cargo", "tons"),
    "livestockcargobay": ("livestock", "tons"),
    "troopspace": ("troop_space", "tons"),
    "1stclassquarters": ("first_class_quarters", "tons"),
    "2ndclassquarters": ("second_class_quarters", "tons"),
    "crewquarters": ("crew_quarters", "tons"),
    "steeragequarters": ("steerage_quarters", "tons"),
    "standardseats": ("seats", "seats"),
    "pillionseats": ("pillion_seats", "seats"),
    "ejectionseats": ("ejection_seats", "seats"),
    "dropshuttlebay": ("dropshuttle", "bays"),
    "navalrepairpressurized": ("pressurized_repair", "tons"),
    "navalrepairunpressurized": ("unpressurized_repair", "tons"),
    "reinforcedrepairfacility": ("reinforced_repair", "tons"),
}

# Our name for each head count of a ship, and its tag in a `.blk` file.
PEOPLE = {
    "crew": "crew",
    "officers": "officers",
    "gunners": "gunners",
    "passengers": "passengers",
    "marines": "marines",
    "battle_armor": "battlearmor",
    "other_passengers": "otherpassenger",
}
KF_CORES = {"0": "standard", "1": "compact", "2": "sub_compact", "3": "none", "4": "primitive"}


@lru_cache(maxsize=512)
def type_name(text: str, plain: str = "standard") -> str:
    """Reduce a type to its keyword: `IS Endo-Steel` is `endo_steel`; `300 XL (Clan) Engine(IS)` is `xl`."""
    words = _BRACKETED.sub(" ", text[:100].lower().replace("_", " "))
    keyword = to_keyword(_NOT_A_TYPE.sub("", words)) or plain
    return _SYNONYMS.get(keyword, keyword)
