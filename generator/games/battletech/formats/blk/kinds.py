"""The kind of unit that a `.blk` file holds."""

from generator.games.battletech.formats.blk.blocks import Blocks
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError
from generator.model.kinds import Kind

UNIT_TYPES = {
    **dict.fromkeys(("aero", "aerospacefighter"), Kind.FIGHTER),
    **dict.fromkeys(("convfighter", "fixedwingsupport"), Kind.CONVENTIONAL_FIGHTER),
    **dict.fromkeys(("tank", "superheavytank", "naval", "supporttank", "largesupporttank"), Kind.VEHICLE),
    **dict.fromkeys(("vtol", "supportvtol", "surface", "hydrofoil"), Kind.VEHICLE),
    **dict.fromkeys(("protomek", "protomech"), Kind.PROTOMECH),
    "smallcraft": Kind.SMALL_CRAFT,
    "spacestation": Kind.STATION,
    "battlearmor": Kind.BATTLE_ARMOR,
    "dropship": Kind.DROPSHIP,
    "jumpship": Kind.JUMPSHIP,
    "warship": Kind.WARSHIP,
    "infantry": Kind.INFANTRY,
    "gunemplacement": Kind.GUN_EMPLACEMENT,
    "buildingentity": Kind.BUILDING,
    "handheldweapon": Kind.HANDHELD_WEAPON,
}


def read_unit_type(blocks: Blocks) -> str:
    """Give the file's `<UnitType>` as a keyword."""
    return to_keyword(blocks.text("UnitType"))


def read_kind(blocks: Blocks) -> Kind:
    """Tell the kind of unit. As in MegaMek, a vehicle's motion makes it a VTOL."""
    if read_unit_type(blocks) in ("mek", "mech"):
        cause = "This is a 'Mech, and 'Mechs are read only from .mtf files."
        raise CardwrightError(cause, "Open it in MegaMekLab and save it as one.", blocks.place("UnitType"))
    kind = blocks.choice("UnitType", UNIT_TYPES)
    if kind is Kind.VEHICLE and to_keyword(blocks.text("motion_type", "")) == "vtol":
        return Kind.VTOL
    return kind
