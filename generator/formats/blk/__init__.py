"""MegaMek's `.blk` files: every unit but 'Mechs."""

from collections.abc import Callable

from generator.formats.blk.blocks import Blocks
from generator.formats.blk.common import check_equipped
from generator.formats.blk.craft import read_capital, read_fighter, read_lander
from generator.formats.blk.troops import read_battle_armor, read_infantry
from generator.formats.blk.vehicles import read_vehicle
from generator.model.battletech import Infantry, Vehicle
from generator.model.design import Design
from generator.model.document import keyword
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.unit import Roster

READERS: dict[str, Callable[[Blocks, str], Design]] = {
    **dict.fromkeys(("aero", "aerospacefighter", "convfighter", "fixedwingsupport"), read_fighter),
    **dict.fromkeys(("tank", "superheavytank", "naval", "supporttank", "largesupporttank"), read_vehicle),
    **dict.fromkeys(("vtol", "supportvtol"), read_vehicle),
    **dict.fromkeys(("smallcraft", "dropship"), read_lander),
    **dict.fromkeys(("jumpship", "warship", "spacestation"), read_capital),
    "battlearmor": read_battle_armor,
    "infantry": read_infantry,
}

WITHOUT_RULES = {
    "protomek": "a ProtoMech",
    "protomech": "a ProtoMech",
    "gunemplacement": "a gun emplacement",
    "handheldweapon": "a handheld weapon",
}


def read(source: Source) -> Roster:
    blocks = Blocks(source)
    if "UnitType" not in blocks:
        raise CardwrightError(
            "There is no <UnitType> block, so this is not a MegaMek design, or it is cut off.",
            "Give a .blk file that MegaMekLab saved.",
            Place(source.name),
        )
    unit_type = keyword(blocks.text("UnitType"))
    if unit_type in WITHOUT_RULES:
        name = f"{blocks.text('Name', 'This')} {blocks.text('Model', '')}".strip()
        cause = f"{name} is {WITHOUT_RULES[unit_type]}, for which Override has no rules."
        raise CardwrightError(cause, "Leave it out, or use its MegaMekLab sheet.", blocks.place("UnitType"))
    blocks.check_complete()
    design = blocks.choice("UnitType", READERS)(blocks, unit_type)
    # Some unarmed vehicles and platoons have no equipment block, but something else follows their armor.
    if not isinstance(design, Vehicle | Infantry) or blocks.ends_with("armor"):
        check_equipped(blocks)
    return Roster.of(design)
