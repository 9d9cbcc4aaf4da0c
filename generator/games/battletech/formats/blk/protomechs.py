"""ProtoMechs."""

from generator.games.battletech.formats.blk.blocks import Blocks
from generator.games.battletech.formats.blk.common import read_armor, read_common_fields
from generator.games.battletech.formats.blk.equipment import read_blk_mounts
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import ProtoMech
from generator.games.battletech.model.locations import PROTOMECH_ARMOR, PROTOMECH_MOUNTING
from generator.games.battletech.model.mech_structure import protomech_structure
from generator.model.text import humanize

PROTOMECH_CONFIGS = {
    "biped": "biped",
    "biped_swim": "biped",
    "quad": "quad",
    "quad_swim": "quad",
    "wige": "glider",
}


def read_protomech(blocks: Blocks, kind: BattleTechKind) -> ProtoMech:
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
        structure=protomech_structure(tons, blocks.place("tonnage"), quad=quad, main_gun="main_gun" in armor),
        mounts=read_blk_mounts(blocks, locations),
        **read_common_fields(blocks),
    )
