"""Designs that a MekBay link asks for: `mekbay:BMAtlas_AS7D` by its key, or `mul:140` by its number."""

import re

from generator.games.battletech.game import MEKBAY_PREFIX, MUL_PREFIX
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.pipeline.library.support import Identifier

# A MekBay key starts with the unit's Alpha Strike type.
KINDS_BY_TYPE = {
    **dict.fromkeys(("bm", "im"), (BattleTechKind.MECH,)),
    **dict.fromkeys(("ds", "da"), (BattleTechKind.DROPSHIP,)),
    "pm": (BattleTechKind.PROTOMECH,),
    "cv": (BattleTechKind.VEHICLE, BattleTechKind.VTOL),
    "sv": (BattleTechKind.VEHICLE, BattleTechKind.VTOL, BattleTechKind.CONVENTIONAL_FIGHTER),
    "ba": (BattleTechKind.BATTLE_ARMOR,),
    "ci": (BattleTechKind.INFANTRY,),
    "af": (BattleTechKind.FIGHTER,),
    "cf": (BattleTechKind.CONVENTIONAL_FIGHTER,),
    "sc": (BattleTechKind.SMALL_CRAFT,),
    "js": (BattleTechKind.JUMPSHIP,),
    "ws": (BattleTechKind.WARSHIP,),
    "ss": (BattleTechKind.STATION,),
}
TYPE_LENGTH = 2
# Starts the key of a 'Mech whose chassis holds its Clan name, as MekBay has it without that name.
MEKBAY_BY_CHASSIS = "mekbay-chassis:"
MAY_BE_NEWER = "It may be newer than your MegaMek."
_NOT_IN_MEKBAY_KEY = re.compile(r"[^A-Za-z0-9_]")


def read_identifier(name: str) -> Identifier | None:
    """Read a reference that gives MekBay's key or a Master Unit List number in place of a name."""
    value = name.partition(":")[2].strip()
    if name.lower().startswith(MUL_PREFIX):
        described = f"the Master Unit List number {value}"
        return Identifier(described, (MUL_PREFIX + value.lstrip("0"),), MAY_BE_NEWER, is_inherited=True)
    if not name.lower().startswith(MEKBAY_PREFIX):
        return None
    key, kinds = make_mekbay_key(value[TYPE_LENGTH:]), KINDS_BY_TYPE.get(value[:TYPE_LENGTH].lower(), ())
    return Identifier(
        f'the MekBay key "{value}"', (MEKBAY_PREFIX + key, MEKBAY_BY_CHASSIS + key), MAY_BE_NEWER, kinds
    )


def list_identifiers(design: Design) -> list[str]:
    """List MekBay's keys for a design, without the type in front, and its Master Unit List number."""
    names = zip((MEKBAY_PREFIX, MEKBAY_BY_CHASSIS), list_chassis_names(design), strict=False)
    identifiers = [prefix + make_mekbay_key(f"{chassis}_{design.model}") for prefix, chassis in names]
    if isinstance(design, BattleTech) and design.mul_id:
        identifiers.append(f"{MUL_PREFIX}{design.mul_id}")
    return identifiers


def list_chassis_names(design: Design) -> list[str]:
    """List the chassis, then its two parts if it holds the Clan name, as in older files."""
    chassis, _, clan_name = design.chassis.removesuffix(")").partition(" (")
    if design.kind == BattleTechKind.MECH and clan_name:
        return [design.chassis, chassis, clan_name]
    return [design.chassis]


def make_mekbay_key(text: str) -> str:
    """Reduce `chassis_model` as MekBay does for its links, and to lower case."""
    parts = _NOT_IN_MEKBAY_KEY.sub("", text).lower().split("_")
    return "_".join(filter(None, parts))
