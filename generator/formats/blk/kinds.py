"""The kind of unit that a `.blk` file holds."""

from generator.formats.blk.blocks import Blocks
from generator.model.document import to_keyword

UNIT_TYPES = {
    **dict.fromkeys(("aero", "aerospacefighter"), "fighter"),
    **dict.fromkeys(("convfighter", "fixedwingsupport"), "conventional_fighter"),
    **dict.fromkeys(("tank", "superheavytank", "naval", "supporttank", "largesupporttank"), "vehicle"),
    **dict.fromkeys(("vtol", "supportvtol"), "vehicle"),
    "smallcraft": "small_craft",
    "spacestation": "station",
    "battlearmor": "battle_armor",
    "dropship": "dropship",
    "jumpship": "jumpship",
    "warship": "warship",
    "infantry": "infantry",
}
WITHOUT_RULES = {
    "protomek": "a ProtoMech",
    "protomech": "a ProtoMech",
    "gunemplacement": "a gun emplacement",
    "handheldweapon": "a handheld weapon",
}


def unit_type(blocks: Blocks) -> str:
    return to_keyword(blocks.text("UnitType"))


def kind_of(blocks: Blocks) -> str:
    """Empty for a unit that has no card. As in MegaMek, a vehicle's motion makes it a VTOL."""
    if unit_type(blocks) in WITHOUT_RULES:
        return ""
    kind = blocks.choice("UnitType", UNIT_TYPES)
    return "vtol" if kind == "vehicle" and to_keyword(blocks.text("motion_type", "")) == "vtol" else kind
