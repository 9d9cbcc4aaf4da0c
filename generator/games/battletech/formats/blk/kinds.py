"""The kind of unit that a `.blk` file holds."""

from generator.games.battletech.formats.blk.blocks import Blocks
from generator.games.battletech.kinds import BattleTechKind
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError

UNIT_TYPES = {
    **dict.fromkeys(("aero", "aerospacefighter"), BattleTechKind.FIGHTER),
    **dict.fromkeys(("convfighter", "fixedwingsupport"), BattleTechKind.CONVENTIONAL_FIGHTER),
    **dict.fromkeys(
        ("tank", "superheavytank", "naval", "supporttank", "largesupporttank"), BattleTechKind.VEHICLE
    ),
    **dict.fromkeys(("vtol", "supportvtol", "surface", "hydrofoil"), BattleTechKind.VEHICLE),
    **dict.fromkeys(("protomek", "protomech"), BattleTechKind.PROTOMECH),
    "smallcraft": BattleTechKind.SMALL_CRAFT,
    "spacestation": BattleTechKind.STATION,
    "battlearmor": BattleTechKind.BATTLE_ARMOR,
    "dropship": BattleTechKind.DROPSHIP,
    "jumpship": BattleTechKind.JUMPSHIP,
    "warship": BattleTechKind.WARSHIP,
    "infantry": BattleTechKind.INFANTRY,
    "gunemplacement": BattleTechKind.GUN_EMPLACEMENT,
    "buildingentity": BattleTechKind.BUILDING,
    "handheldweapon": BattleTechKind.HANDHELD_WEAPON,
}


def read_unit_type(blocks: Blocks) -> str:
    """Give the file's `<UnitType>` as a keyword."""
    return to_keyword(blocks.text("UnitType"))


def _read_kind(blocks: Blocks) -> BattleTechKind:
    """Tell the kind of unit. As in MegaMek, a vehicle's motion makes it a VTOL."""
    if read_unit_type(blocks) in ("mek", "mech"):
        cause = "This is a 'Mech, and 'Mechs are read only from .mtf files."
        raise CardwrightError(cause, "Open it in MegaMekLab and save it as one.", blocks.place("UnitType"))
    kind = blocks.choice("UnitType", UNIT_TYPES)
    if kind is BattleTechKind.VEHICLE and to_keyword(blocks.text("motion_type", "")) == "vtol":
        return BattleTechKind.VTOL
    return kind
