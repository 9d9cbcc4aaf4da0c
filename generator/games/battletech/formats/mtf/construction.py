"""What a 'Mech is built of: its armor, structure, engine and other types."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Any

from generator.formats import numbers
from generator.games.battletech.formats.blk.codes import ARMOR_TYPES, ENGINE_TYPES
from generator.games.battletech.formats.mtf.lines import MtfLines
from generator.games.battletech.formats.mtf.locations import _find_location_key
from generator.games.battletech.formats.type_names import COCKPITS, GYROS, STRUCTURES, type_name
from generator.games.battletech.model.mech_structure import (
    LIMBS,
    TORSOS,
    find_donor_structure,
    internal_structure,
)
from generator.model.errors import CardwrightError, suggest
from generator.model.text import humanize

# Each is looked for anywhere in the line, in this order.
CONFIGS = ("quadvee", "quad", "tripod", "biped", "lam")
MYOMERS = ("standard", "triple_strength", "industrial_triple_strength", "super_cooled")
# The slots say the same again, and they count.
MYOMER_ITEMS = re.compile(r".*masc|.*tsm|prototype.*")
SINK_TYPES = ("single", "double", "laser", "compact")
_INNER_SPHERE = re.compile(r"\bis\b|inner ?sphere")


def _read_config(lines: MtfLines) -> str:
    """Read the 'Mech's form, as a key of `LIMBS`."""
    text = lines.text("config").lower()
    for config in CONFIGS:
        if config in text:
            return config
    word = text.split()[0][:40]
    raise CardwrightError(f'Unknown config "{word}".', suggest(word, LIMBS), lines.place("config"))


def _is_clan(lines: MtfLines) -> bool:
    """Tell whether the chassis is a Clan one."""
    tech = lines.text("techbase").lower()
    if "clan" not in tech and not _INNER_SPHERE.search(tech):
        lines.warn("techbase", "names no tech base that is known, and is taken as Inner Sphere")
    return "clan" in tech


def _read_structure(lines: MtfLines, tons: Fraction, config: str) -> dict[str, Any]:
    """Read the fields of the internal structure. A FrankenMek gives a weight for each location."""
    structure = internal_structure(tons, config, lines.place("mass"))
    donor_tons = {}
    for location in structure:
        key = _find_location_key(lines, location, "structure")
        if key not in lines.values:
            continue
        donor_tons[location] = lines.whole(key)
        structure |= find_donor_structure({location: donor_tons[location]}, config, lines.place(key))
        if type_name(lines.text(key).rpartition(":")[0]) in ("reinforced", "composite"):
            lines.warn(key, "has a material whose effect on one location is not on this card")
    hybrid = type_name(lines.text("structure", "")) == "hybrid"
    return {
        "structure": structure,
        "donor_tons": donor_tons,
        "structure_type": "standard" if hybrid else _read_type(lines, "structure", STRUCTURES),
        "clan_structure": "clan" in lines.text("structure", "").lower(),
    }


def _read_armor(lines: MtfLines, locations: Collection[str]) -> dict[str, Any]:
    """Read the fields of the armor. Patchwork gives a type for each location."""
    armored = [*locations, *(f"{torso}_rear" for torso in TORSOS)]
    keys = {location: _find_location_key(lines, location, "armor") for location in armored}
    known = list(ARMOR_TYPES.values())
    return {
        "armor": {location: lines.whole(key) for location, key in keys.items()},
        "armor_type": _read_type(lines, "armor", known),
        "armor_types": {
            location: _read_type(lines, key, known)
            for location, key in keys.items()
            if ":" in lines.text(key)
        },
    }


def _read_systems(lines: MtfLines, clan: bool) -> dict[str, Any]:
    """Read the fields of the engine, gyro, cockpit, myomer and heat sinks."""
    engine = lines.text("engine").lower()
    count, *sink_words = lines.text("heat sinks").lower().split()
    sinks = " ".join(sink_words)
    if type_name(sinks, "") and not any(known in sinks for known in (*SINK_TYPES, "standard")):
        lines.warn_of_type("heat sinks", "single")
    in_slots = MYOMER_ITEMS.fullmatch(type_name(lines.text("myomer", "")))
    return {
        "engine": _read_type(lines, "engine", [*ENGINE_TYPES.values(), "primitive"]),
        # MegaMek ends even a Clan engine's line with (IS).
        "clan_engine": "clan" in engine or (clan and not _INNER_SPHERE.search(engine)),
        "gyro": _read_type(lines, "gyro", GYROS),
        "cockpit": _read_type(lines, "cockpit", COCKPITS),
        "advanced_fire_control": "(afc)" in lines.text("cockpit", "").lower(),
        "myomer": "standard" if in_slots else _read_type(lines, "myomer", MYOMERS),
        "heat_sinks": numbers.read_whole(count, "heat sinks", lines.place("heat sinks")),
        "double_sinks": "double" in sinks or "laser" in sinks,
        "heat_sink_kit": bool(lines.text("heat sink kit", "")),
    }


def _read_type(lines: MtfLines, key: str, known: Sequence[str]) -> str:
    """Read a type as its keyword. One that is not known is the first of `known`, with a warning."""
    keyword = type_name(lines.text(key, "").partition(":")[0], known[0])
    if keyword in known:
        return keyword
    lines.warn_of_type(key, humanize(known[0]))
    return known[0]
