"""From a whole `.blk` file to its design."""

from collections.abc import Callable

from generator.games.battletech.formats.blk.blocks import EQUIPMENT, Blocks
from generator.games.battletech.formats.blk.craft import read_capital, read_fighter, read_lander
from generator.games.battletech.formats.blk.kinds import _read_kind
from generator.games.battletech.formats.blk.platoons import read_infantry
from generator.games.battletech.formats.blk.protomechs import read_protomech
from generator.games.battletech.formats.blk.suits import read_battle_armor
from generator.games.battletech.formats.blk.vehicles import read_vehicle
from generator.games.battletech.kinds import CAPITAL_SHIPS, FIGHTERS, LANDERS, BattleTechKind
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source

READERS: dict[BattleTechKind, Callable[[Blocks, BattleTechKind], Design]] = {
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


def read(source: Source) -> Roster:
    """Read the file's one design. Of a kind that has no reader, only the name is read."""
    blocks = Blocks(source)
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
