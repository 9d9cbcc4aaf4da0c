"""Reading an `.mtf` file's 'Mech: its names, and its structure, armor, engine and other systems."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from generator.formats import numbers
from generator.games.battletech.formats.design_files import read_quirks, read_role, read_rules_level
from generator.games.battletech.formats.location_codes import MECH_LOCATION_CODES
from generator.games.battletech.formats.mtf.lines import MtfLines
from generator.games.battletech.formats.mtf.slots import read_mtf_mounts
from generator.games.battletech.formats.type_names import (
    ARMOR_TYPES,
    COCKPITS,
    ENGINE_TYPES,
    GYROS,
    STRUCTURES,
    type_name,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Mech, Mount
from generator.games.battletech.model.mech_structure import (
    BIPED,
    LIMBS,
    QUAD,
    TORSOS,
    find_donor_structure,
    find_mech_structure,
)
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.roster import Roster
from generator.model.source import Source
from generator.model.text import humanize

# Each is looked for anywhere in the line, in this order.
CONFIGS = ("quadvee", "quad", "tripod", "biped", "lam")
MYOMERS = ("standard", "triple_strength", "industrial_triple_strength", "super_cooled")
# The slots say the same again, and they count.
MYOMER_ITEMS = re.compile(r".*masc|.*tsm|prototype.*")
SINK_TYPES = ("single", "double", "laser", "compact")
_INNER_SPHERE = re.compile(r"\bis\b|inner ?sphere")

# Some quads' files call the legs arms and legs.
AS_BIPED = dict(zip(QUAD, BIPED, strict=True))


def read(source: Source) -> Roster:
    """Read the file's one 'Mech."""
    lines = MtfLines(source)
    if "chassis" not in lines.values:
        raise CardwrightError(
            'There is no "chassis:" line, so this is not a MegaMek \'Mech, or it is cut off.',
            "Give an .mtf file that MegaMekLab saved.",
            Place(source.name),
        )
    config, clan = _read_config(lines), _is_clan(lines)
    tons = numbers.read_decimal(lines.text("mass"), "mass", lines.place("mass"))
    structure = _read_structure(lines, tons, config)
    locations = list(structure["structure"])
    mounts = read_mtf_mounts(lines, locations, clan, tons)
    mech = Mech(
        kind=BattleTechKind.MECH,
        chassis=lines.text("chassis"),
        model=lines.text("model", ""),
        clan_name=lines.text("clanname", ""),
        place=Place(source.name),
        tons=tons,
        year=lines.whole("era", "0") or None,
        mul_id=numbers.read_id(lines.text("mul id", "")),
        role=read_role(lines.remark("role")),
        rules_level=read_rules_level(lines.remark("rules level")),
        clan=clan,
        mixed_tech="mixed" in lines.text("techbase").lower(),
        omni="omni" in lines.text("config").lower(),
        config=config,
        bimodal="bimodal" in lines.text("lam", "").lower(),
        walk=lines.whole("walk mp"),
        jump=_read_jump(lines, mounts),
        quirks=read_quirks(lines.repeated["quirk"]),
        fluff_image=lines.remark("fluffimage"),
        icon=lines.remark("icon"),
        mounts=mounts,
        **structure,
        **_read_armor(lines, locations),
        **_read_systems(lines, clan),
        unknown_types=tuple(lines.unknown_types),
        warnings=tuple(lines.warnings),
    )
    return Roster.of(_warn_of_odd_sinks(mech, lines))


def read_mtf_heading(source: Source) -> Design:
    """Read just the names, tonnage, year and number of an `.mtf` design, which is much quicker."""
    lines = MtfLines(source)
    return BattleTech(
        kind=BattleTechKind.MECH,
        chassis=lines.text("chassis"),
        model=lines.text("model", ""),
        clan_name=lines.text("clanname", ""),
        place=Place(lines.file),
        tons=numbers.read_decimal(lines.text("mass", "0"), "mass", lines.place("mass")),
        year=lines.whole("era", "0") or None,
        mul_id=numbers.read_id(lines.text("mul id", "")),
    )


def _read_jump(lines: MtfLines, mounts: tuple[Mount, ...]) -> int:
    """Read jump MP. The line counts only jets in newer files, which give a booster's MP as its size."""
    jets = sum("jump_jet" in mount.item.flags for mount in mounts)
    boosters = [int(mount.size or 0) for mount in mounts if "jump_booster" in mount.item.flags]
    jump = max([lines.whole("jump mp", "0") or jets, *boosters])
    if boosters and not jump:
        lines.warnings.append(
            'The file does not say how far its jump boosters jump. Give that as "jump mp:".'
        )
    return jump


def _warn_of_odd_sinks(mech: Mech, lines: MtfLines) -> Mech:
    if not mech.sinks_contradiction:
        return mech
    lines.warn("heat sinks", f"disagrees with the slots, so {mech.sinks_contradiction}")
    return replace(mech, warnings=tuple(lines.warnings))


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
    structure = find_mech_structure(tons, config, lines.place("mass"))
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


def _find_location_key(lines: MtfLines, location: str, what: str) -> str:
    """Give the key under which the file has a location's `armor` or `structure`."""
    key = f"{MECH_LOCATION_CODES[location]} {what}"
    if key in lines.values or location not in QUAD:
        return key
    return f"{MECH_LOCATION_CODES[AS_BIPED[location]]} {what}"
