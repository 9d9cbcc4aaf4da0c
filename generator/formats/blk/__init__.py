"""MegaMek's `.blk` files: every unit but 'Mechs."""

from collections.abc import Callable

from generator.formats.blk.blocks import EQUIPMENT, Blocks
from generator.formats.blk.craft import read_capital, read_fighter, read_lander
from generator.formats.blk.kinds import WITHOUT_RULES, kind_of, unit_type
from generator.formats.blk.troops import read_battle_armor, read_infantry
from generator.formats.blk.vehicles import read_vehicle
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.unit import Roster

READERS: dict[str, Callable[[Blocks, str], Design]] = {
    **dict.fromkeys(("fighter", "conventional_fighter"), read_fighter),
    **dict.fromkeys(("vehicle", "vtol"), read_vehicle),
    **dict.fromkeys(("small_craft", "dropship"), read_lander),
    **dict.fromkeys(("jumpship", "warship", "station"), read_capital),
    "battle_armor": read_battle_armor,
    "infantry": read_infantry,
}


def read(source: Source) -> Roster:
    blocks = Blocks(source)
    if "UnitType" not in blocks:
        raise CardwrightError(
            "There is no <UnitType> block, so this is not a MegaMek design, or it is cut off.",
            "Give a .blk file that MegaMekLab saved.",
            Place(source.name),
        )
    if what := WITHOUT_RULES.get(unit_type(blocks)):
        name = f"{blocks.text('Name', 'This')} {blocks.text('Model', '')}".strip()
        cause = f"{name} is {what}, for which Override has no rules."
        raise CardwrightError(cause, "Leave it out, or use its MegaMekLab sheet.", blocks.place("UnitType"))
    blocks.check_complete()
    kind = kind_of(blocks)
    # MegaMek writes at least an empty equipment block, but for some unarmed vehicles and platoons.
    if kind not in ("vehicle", "vtol", "infantry") and not any(t.endswith(EQUIPMENT) for t in blocks.tags()):
        blocks.warn_if_cut("any equipment block")
    return Roster.of(READERS[kind](blocks, kind))
