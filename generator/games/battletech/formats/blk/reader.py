"""Reading a `.blk` file: telling its kind of unit, and handing its blocks to the reader of that kind."""

from collections.abc import Callable

from generator.formats import numbers
from generator.games.battletech.formats.blk.blocks import EQUIPMENT, BlkBlocks
from generator.games.battletech.formats.blk.common import read_unit_type
from generator.games.battletech.formats.blk.craft import read_capital, read_fighter, read_lander
from generator.games.battletech.formats.blk.ground import read_protomech, read_vehicle
from generator.games.battletech.formats.blk.troops import read_battle_armor, read_infantry
from generator.games.battletech.kinds import CAPITAL_SHIPS, FIGHTERS, LANDERS, TROOPS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source

READERS: dict[BattleTechKind, Callable[[BlkBlocks, BattleTechKind], Design]] = {
    **dict.fromkeys(FIGHTERS, read_fighter),
    **dict.fromkeys((BattleTechKind.VEHICLE, BattleTechKind.VTOL), read_vehicle),
    **dict.fromkeys(LANDERS, read_lander),
    **dict.fromkeys(CAPITAL_SHIPS, read_capital),
    BattleTechKind.BATTLE_ARMOR: read_battle_armor,
    BattleTechKind.INFANTRY: read_infantry,
    BattleTechKind.PROTOMECH: read_protomech,
}
# MegaMek writes at least an empty equipment block, but for some unarmed vehicles and platoons.
MAY_LACK_EQUIPMENT = (BattleTechKind.VEHICLE, BattleTechKind.VTOL, BattleTechKind.INFANTRY)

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


def read(source: Source) -> Roster:
    """Read the file's one design. Of a kind that has no reader, only the name is read."""
    blocks = BlkBlocks(source)
    if "UnitType" not in blocks:
        raise CardwrightError(
            "There is no <UnitType> block, so this is not a MegaMek design, or it is cut off.",
            "Give a .blk file that MegaMekLab saved.",
            Place(source.name),
        )
    kind = _read_kind(blocks)
    if kind not in READERS:
        chassis, model = blocks.text("Name", "This"), blocks.text("Model", "")
        return Roster.of(Design(kind=kind, chassis=chassis, model=model, place=blocks.place("UnitType")))
    blocks.check_complete()
    if kind not in MAY_LACK_EQUIPMENT and not any(tag.endswith(EQUIPMENT) for tag in blocks.tags()):
        blocks.warn_if_cut("any equipment block")
    return Roster.of(READERS[kind](blocks, kind))


def read_blk_heading(source: Source) -> Design:
    """Read just the kind, name, tonnage, year and number of a `.blk` design, which is much quicker."""
    blocks = BlkBlocks(source)
    kind = _read_kind(blocks)
    return BattleTech(
        kind=kind,
        chassis=blocks.text("Name"),
        model=blocks.text("Model", ""),
        place=Place(blocks.file),
        tons=None if kind in TROOPS else blocks.number("tonnage", "0"),
        year=blocks.whole("year", 0) or None,
        mul_id=numbers.read_id(blocks.text("mul id:", "")),
    )


def _read_kind(blocks: BlkBlocks) -> BattleTechKind:
    """Tell the kind of unit. As in MegaMek, a vehicle's motion makes it a VTOL."""
    if read_unit_type(blocks) in ("mek", "mech"):
        cause = "This is a 'Mech, and 'Mechs are read only from .mtf files."
        raise CardwrightError(cause, "Open it in MegaMekLab and save it as one.", blocks.place("UnitType"))
    kind = blocks.choice("UnitType", UNIT_TYPES)
    if kind is BattleTechKind.VEHICLE and to_keyword(blocks.text("motion_type", "")) == "vtol":
        return BattleTechKind.VTOL
    return kind
