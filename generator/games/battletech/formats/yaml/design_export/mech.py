"""The keys of a 'Mech."""

from typing import Any

from generator.games.battletech.formats.yaml.design_export.items import ItemWriter
from generator.games.battletech.formats.yaml.design_export.machines import (
    _describe_armor,
    _describe_heat_sinks,
    _describe_transports,
)
from generator.games.battletech.formats.yaml.design_export.mech_mounts import _list_named_mounts
from generator.games.battletech.formats.yaml.design_export.names import name_type, write_number
from generator.games.battletech.formats.yaml.design_export.places import _fold_pairs
from generator.games.battletech.formats.yaml.mech import ARMORED
from generator.games.battletech.formats.yaml.mech_parts import (
    ENGINE,
    JUMP_JETS,
    LISTED,
    count_usual_engine_slots,
)
from generator.games.battletech.model.designs import Mech


def _describe_mech(mech: Mech) -> dict[str, Any]:
    """Give the keys of a 'Mech."""
    jets = _name_jump_jets(mech)
    return {
        "clan_name": mech.clan_name,
        "omni": mech.omni,
        "config": mech.config,
        "bimodal": mech.bimodal and mech.config == "lam",
        "tons": write_number(mech.tons),
        "donor_tons": _fold_pairs(mech.donor_tons, ARMORED),
        "walk": mech.walk,
        "jump": mech.jump,
        "jump_jets": jets,
        "heat_sinks": _describe_heat_sinks(mech),
        "heat_sink_kit": mech.heat_sink_kit,
        "engine": _name_engine(mech),
        "engine_slots": _count_unusual_engine_slots(mech),
        "structure": _name_structure(mech),
        "gyro": name_type(mech.gyro),
        "cockpit": name_type(mech.cockpit),
        "advanced_fire_control": mech.advanced_fire_control,
        "myomer": name_type(mech.myomer),
        **_describe_armor(mech, ARMORED),
        **ItemWriter(mech.clan).write_sections(_list_named_mounts(mech, with_jets=jets not in JUMP_JETS)),
        "transports": _describe_transports(mech),
    }


def _name_engine(mech: Mech) -> str:
    """Name the engine, with its tech base where that is not the design's and changes its size."""
    name = name_type(mech.engine)
    if mech.clan_engine == mech.clan or mech.engine not in ("xl", "xxl"):
        return name
    return f"Clan {name}" if mech.clan_engine else f"IS {name}"


def _count_unusual_engine_slots(mech: Mech) -> int | None:
    """Count the engine's slots in a side torso, unless its type gives them or they are listed as armored."""
    engine = [mount for mount in mech.mounts if mount.item.id == ENGINE]
    slots = sum(mount.location == "left_torso" for mount in engine)
    usual = count_usual_engine_slots(mech.engine, mech.clan_engine, mech.tons)
    is_unusual = slots and usual and slots != usual
    return slots if is_unusual and not any(mount.armored for mount in engine) else None


def _name_structure(mech: Mech) -> str:
    """Name the structure. A Clan one brings CASE to a 'Mech of the Inner Sphere."""
    name = name_type(mech.structure_type)
    return f"Clan {name}" if mech.clan_structure and not mech.clan else name


def _name_jump_jets(mech: Mech) -> str | None:
    """Give the type of its jets, or None if they are too many, of several types, armored or explosive."""
    jets = mech.with_flag("jump_jet")
    if len(jets) != mech.jump:
        lists_slots = any(slot for mount in mech.mounts for _, slot in mount.slots)
        return LISTED if lists_slots and len(jets) < mech.jump else None
    if any(jet.armored for jet in jets):
        return None
    return next((name for name, item in JUMP_JETS.items() if all(jet.item.id == item for jet in jets)), None)
