"""The keys that several kinds of design share."""

from typing import Any

from generator.games.battletech.formats.yaml.design_export.names import name_type, write_number
from generator.games.battletech.formats.yaml.design_export.places import _fold_pairs
from generator.games.battletech.formats.yaml.locations import Locations
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech


def _describe_armor(design: BattleTech, armored: Locations) -> dict[str, Any]:
    """Give the armor's type and its points."""
    armor_type: str | dict[str, str] | None = None
    if patches := {
        name: name_type(kind) for name, kind in design.armor_types.items() if name in design.armor
    }:
        armor_type = _fold_pairs(patches, armored)
    elif design.armor_type not in ("standard", "patchwork"):
        armor_type = name_type(design.armor_type)
    return {
        "armor_type": armor_type,
        "barrier_rating": design.barrier_rating,
        "armor": _fold_pairs(design.armor, armored),
    }


def _describe_heat_sinks(design: Mech | Craft) -> int | str:
    """Give the value of `heat_sinks`."""
    return f"{design.heat_sinks} double" if design.double_sinks else design.heat_sinks


def _describe_transports(design: BattleTech) -> list[dict[str, Any]]:
    """Give the value of `transports`."""
    # MegaMek lists every class of quarters, even those that a ship lacks.
    aboard = {transport.kind for transport in design.transports if transport.size or transport.doors}
    entries = []
    for transport in design.transports:
        if transport.kind not in aboard:
            continue
        doors = {"doors": transport.doors} if transport.doors else {}
        entries.append({"type": transport.kind, "size": write_number(transport.size), **doors})
    return entries
