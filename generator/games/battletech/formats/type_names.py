"""The keyword for a type of armor, engine, structure, gyro, cockpit or myomer."""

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


@lru_cache(maxsize=512)
def type_name(text: str, plain: str = "standard") -> str:
    """Reduce a type to its keyword: `IS Endo-Steel` is `endo_steel`; `300 XL (Clan) Engine(IS)` is `xl`."""
    words = _BRACKETED.sub(" ", text[:100].lower().replace("_", " "))
    keyword = to_keyword(_NOT_A_TYPE.sub("", words)) or plain
    return _SYNONYMS.get(keyword, keyword)
