"""The keys of a 'Mech, whose critical slots become a short list of what is worth naming."""

from collections import defaultdict
from typing import Any

from generator.formats.blk.codes import ARMOR_TYPES
from generator.formats.type_names import type_name
from generator.formats.yaml.design_export.items import ItemWriter
from generator.formats.yaml.design_export.machines import (
    describe_armor,
    describe_heat_sinks,
    describe_transports,
)
from generator.formats.yaml.design_export.names import name_type, write_number
from generator.formats.yaml.mech import ARMORED, STRUCTURES
from generator.model.battletech import Mech, Mount

# Items with these flags follow from other keys.
IMPLIED_FLAGS = frozenset({"system", "heat_sink", "double_heat_sink", "tsm", "industrial_tsm", "scm"})


def describe_mech(mech: Mech) -> dict[str, Any]:
    """Give the keys of a 'Mech."""
    mounts = _list_spread_items_once([mount for mount in mech.mounts if not _is_implied(mount)])
    return {
        "clan_name": mech.clan_name,
        "omni": mech.omni,
        "config": mech.config,
        "tons": write_number(mech.tons),
        "walk": mech.walk,
        "jump": mech.jump,
        "heat_sinks": describe_heat_sinks(mech),
        "engine": _name_engine(mech),
        "structure": _name_structure(mech),
        "gyro": name_type(mech.gyro),
        "cockpit": name_type(mech.cockpit),
        "myomer": name_type(mech.myomer),
        **describe_armor(mech, ARMORED),
        **ItemWriter(mech.clan).write_sections(mounts),
        "transports": describe_transports(mech),
    }


def _name_engine(mech: Mech) -> str:
    """Name the engine, with its tech base where that is not the design's and changes its size."""
    name = name_type(mech.engine)
    if mech.clan_engine == mech.clan or mech.engine not in ("xl", "xxl"):
        return name
    return f"Clan {name}" if mech.clan_engine else f"IS {name}"


def _name_structure(mech: Mech) -> str:
    """Name the structure. A Clan one brings CASE to a 'Mech of the Inner Sphere."""
    name = name_type(mech.structure_type)
    return f"Clan {name}" if mech.clan_structure and not mech.clan else name


def _is_implied(mount: Mount) -> bool:
    item = mount.item
    is_filler = "spreadable" in item.flags and type_name(item.name) in (*ARMOR_TYPES.values(), *STRUCTURES)
    return is_filler or not IMPLIED_FLAGS.isdisjoint(item.flags) or item.id == "Jump Jet"


def _list_spread_items_once(mounts: list[Mount]) -> list[Mount]:
    """Keep one mount of a system that is spread over the whole 'Mech: in the center torso, if it is there."""
    spread = defaultdict(list)
    for mount in mounts:
        if "spreadable" in mount.item.flags:
            spread[mount.item].append(mount)
    repeats: list[Mount] = []
    for parts in spread.values():
        if len(parts) > 2:
            repeats += sorted(parts, key=lambda part: part.location != "center_torso")[1:]
    return [mount for mount in mounts if mount not in repeats]
