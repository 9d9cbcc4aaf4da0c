"""Reading fighters, and everything larger that flies, from their blocks."""

from typing import Any

from generator.games.battletech.formats.blk.blocks import BlkBlocks
from generator.games.battletech.formats.blk.common import (
    count_docking_collars,
    read_armor,
    read_code,
    read_common_fields,
    read_unit_type,
)
from generator.games.battletech.formats.blk.equipment import read_blk_mounts
from generator.games.battletech.formats.type_names import KF_CORES, PEOPLE
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import (
    FIGHTER_COCKPITS,
    Craft,
    Ship,
    compute_fighter_integrity,
)
from generator.games.battletech.model.locations import CAPITAL_ARMOR, FIGHTER_ARMOR, LANDER_ARMOR
from generator.model import limits

# The start of each equipment tag, and our name for its location.
FIGHTER_TAGS = {
    "nose": "nose",
    "left wing": "left_wing",
    "right wing": "right_wing",
    "aft": "aft",
    "fuselage": "fuselage",
    "body": "fuselage",
}
LANDER_TAGS = {
    "nose": "nose",
    **dict.fromkeys(("left side", "left wing", "front left side", "aft left side"), "left"),
    **dict.fromkeys(("right side", "right wing", "front right side", "aft right side"), "right"),
    "aft": "aft",
    **dict.fromkeys(("hull", "system wide"), "hull"),
}
CAPITAL_TAGS = {
    "nose": "nose",
    **dict.fromkeys(("left front side", "front left side"), "fore_left"),
    **dict.fromkeys(("right front side", "front right side"), "fore_right"),
    "aft": "aft",
    "aft left side": "aft_left",
    "aft right side": "aft_right",
    **dict.fromkeys(("hull", "system wide"), "hull"),
}
BROADSIDE_TAGS = {
    **dict.fromkeys(("left broadsides", "left broadside"), "left_broadside"),
    **dict.fromkeys(("right broadsides", "right broadside"), "right_broadside"),
}
# Older files have the second spelling.
IS_SPHEROID = {"aerodyne": False, "spheroid": True, "spheriod": True}
SINK_TYPES = {0: "single", 1: "double"}

COCKPIT_CODES = dict(enumerate(FIGHTER_COCKPITS))


def read_fighter(blocks: BlkBlocks, kind: BattleTechKind) -> Craft:
    """Read an aerospace or conventional fighter."""
    flight = _read_flight_fields(blocks, kind)
    support = read_unit_type(blocks) == "fixedwingsupport"
    return Craft(
        kind=kind,
        support=support,
        cockpit=read_code(blocks, "cockpit_type", COCKPIT_CODES),
        structural_integrity=compute_fighter_integrity(
            flight["tons"], flight["safe_thrust"], support=support
        ),
        armor=read_armor(blocks, FIGHTER_ARMOR),
        mounts=read_blk_mounts(blocks, FIGHTER_TAGS),
        **flight,
        **read_common_fields(blocks),
    )


def read_lander(blocks: BlkBlocks, kind: BattleTechKind) -> Ship:
    """Read a DropShip or a Small Craft."""
    dropship = kind == BattleTechKind.DROPSHIP
    mounts = read_blk_mounts(blocks, LANDER_TAGS, bays=dropship)
    return Ship(
        kind=kind,
        spheroid=blocks.choice("motion_type", IS_SPHEROID),
        military=bool(blocks.whole("designtype", 1)),
        kf_boom=dropship and blocks.whole("collartype", 0) != 2,
        armor=read_armor(blocks, LANDER_ARMOR),
        mounts=mounts,
        **_read_ship_fields(blocks, kind),
    )


def read_capital(blocks: BlkBlocks, kind: BattleTechKind) -> Ship:
    """Read a JumpShip, a WarShip or a space station."""
    warship, station = kind == BattleTechKind.WARSHIP, kind == BattleTechKind.STATION
    tags = CAPITAL_TAGS | BROADSIDE_TAGS if warship else CAPITAL_TAGS
    mounts = read_blk_mounts(blocks, tags, bays=True)
    counted_decks = sum(blocks.whole(f"grav_deck{size}", 0) for size in ("", "_large", "_huge"))
    # Some files count their decks without giving diameters.
    unmeasured_decks = [None] * min(counted_decks, limits.FITTINGS + 1)
    return Ship(
        kind=kind,
        military=bool(blocks.whole("designtype", int(warship))),
        kf_boom=False,
        kf_core="none" if station else blocks.choice("kf_core", KF_CORES, "0"),
        jump_range=blocks.whole("jump_range", 30),
        sail=bool(blocks.whole("sail", int(not station))),
        lithium_fusion="lithium-fusion" in blocks,
        hpg="hpg" in blocks or any("mobile_hpg" in mount.item.flags for mount in mounts),
        grav_decks=(*blocks.whole_numbers("grav_decks"), *unmeasured_decks),
        armor=read_armor(blocks, CAPITAL_ARMOR),
        mounts=mounts,
        **_read_ship_fields(blocks, kind),
    )


def _read_flight_fields(blocks: BlkBlocks, kind: BattleTechKind) -> dict[str, Any]:
    return {
        "tons": blocks.number("tonnage"),
        "safe_thrust": blocks.whole(
            "SafeThrust", 0 if kind in (BattleTechKind.JUMPSHIP, BattleTechKind.STATION) else None
        ),
        "heat_sinks": blocks.whole("heatsinks"),
        "double_sinks": read_code(blocks, "sink_type", SINK_TYPES) == "double",
        "fuel": int(blocks.number("fuel", "0")),
    }


def _read_ship_fields(blocks: BlkBlocks, kind: BattleTechKind) -> dict[str, Any]:
    if "crew" not in blocks:
        blocks.warn_if_cut("<crew>")
    return {
        "structural_integrity": blocks.whole("structural_integrity"),
        "people": {name: blocks.whole(tag, 0) for name, tag in PEOPLE.items()},
        "life_boats": blocks.whole("life_boat", 0),
        "escape_pods": blocks.whole("escape_pod", 0),
        "docking_collars": count_docking_collars(blocks),
        **_read_flight_fields(blocks, kind),
        **read_common_fields(blocks),
        # Files often say otherwise, and MegaMek ignores them.
        "engine": "fusion",
    }
