"""Reading ProtoMechs, and ground, naval and rotor vehicles, from their blocks."""

from fractions import Fraction

from generator.games.battletech.formats.blk.blocks import BlkBlocks
from generator.games.battletech.formats.blk.common import read_armor, read_common_fields, read_unit_type
from generator.games.battletech.formats.blk.equipment import read_blk_mounts
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import VEHICLE_MOTIVES, ProtoMech, Vehicle
from generator.games.battletech.model.locations import (
    FOUR_SIDES,
    PROTOMECH_ARMOR,
    PROTOMECH_MOUNTING,
    SIX_SIDES,
    TURRETS,
    VEHICLE_MOUNTING,
)
from generator.games.battletech.model.mech_structure import find_protomech_structure
from generator.model.text import humanize

SUPERHEAVY_OVER_TONS = {
    "hover": 50,
    "wheeled": 80,
    "wige": 80,
    "tracked": 100,
    "naval": 300,
    "submarine": 300,
}

PROTOMECH_CONFIGS = {
    "biped": "biped",
    "biped_swim": "biped",
    "quad": "quad",
    "quad_swim": "quad",
    "wige": "glider",
}


def read_vehicle(blocks: BlkBlocks, kind: BattleTechKind) -> Vehicle:
    """Read a ground vehicle, a vessel or a VTOL."""
    motive = blocks.choice("motion_type", {motive: motive for motive in VEHICLE_MOTIVES} | {"maglev": "rail"})
    tons = blocks.number("tonnage")
    armor = read_armor(blocks, *_list_armor_orders(read_unit_type(blocks), motive, tons))
    locations = {humanize(name): name for name in VEHICLE_MOUNTING if name in armor or name == "body"}
    if "rear_turret" in armor:
        locations["turret"] = "rear_turret"
    turrets = [f"{tag} equipment" for tag, location in locations.items() if location.endswith("turret")]
    if turrets and not any(tag in blocks for tag in turrets):
        blocks.warn_if_cut("an equipment block for its turret")
    mounts = read_blk_mounts(blocks, locations)
    jets = sum("jump_jet" in mount.item.flags for mount in mounts)
    return Vehicle(
        kind=kind,
        tons=tons,
        motive=motive,
        cruise=blocks.whole("cruiseMP"),
        jump=blocks.whole("jumpingMP", 0) or jets,
        support="support" in read_unit_type(blocks),
        armor=armor,
        mounts=mounts,
        **read_common_fields(blocks),
    )


def _list_armor_orders(unit_type: str, motive: str, tons: Fraction) -> list[tuple[str, ...]]:
    """List the locations that the armor values may stand for, with each possible number of turrets."""
    if motive == "vtol":
        return [(*FOUR_SIDES, "rotor", *turrets) for turrets in TURRETS[:2]]
    large = unit_type in ("largesupporttank", "superheavytank")
    heavy = unit_type != "supporttank" and tons > SUPERHEAVY_OVER_TONS.get(motive, tons)
    sides = SIX_SIDES if large or heavy else FOUR_SIDES
    return [(*sides, *turrets) for turrets in TURRETS]


def read_protomech(blocks: BlkBlocks, kind: BattleTechKind) -> ProtoMech:
    """Read a ProtoMech."""
    config = blocks.choice("motion_type", PROTOMECH_CONFIGS, "biped")
    tons, quad = blocks.number("tonnage"), config == "quad"
    armor = read_armor(blocks, PROTOMECH_ARMOR, (*PROTOMECH_ARMOR, "main_gun"))
    locations = {humanize(name): name for name in PROTOMECH_MOUNTING if name in armor or name == "body"}
    return ProtoMech(
        kind=kind,
        tons=tons,
        quad=quad,
        glider=config == "glider",
        walk=blocks.whole("cruiseMP"),
        jump=blocks.whole("jumpingMP", 0),
        armor=armor,
        structure=find_protomech_structure(
            tons, blocks.place("tonnage"), quad=quad, main_gun="main_gun" in armor
        ),
        mounts=read_blk_mounts(blocks, locations),
        **read_common_fields(blocks),
    )
