"""What a MegaMek design is called, weighs and dates from, in a quarter of the time that reading it takes."""

from generator.formats import numbers
from generator.games.battletech.formats.blk.blocks import Blocks
from generator.games.battletech.formats.blk.kinds import _read_kind
from generator.games.battletech.formats.mtf.lines import MtfLines
from generator.games.battletech.kinds import TROOPS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.errors import Place
from generator.model.source import Source


def read_blk_heading(source: Source) -> Design:
    """Read just the kind, name, tonnage, year and number of a `.blk` design."""
    blocks = Blocks(source)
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


def read_mtf_heading(source: Source) -> Design:
    """Read just the names, tonnage, year and number of an `.mtf` design."""
    lines = MtfLines(source)
    return BattleTech(
        kind=BattleTechKind.MECH,
        chassis=lines.text("chassis"),
        model=lines.text("model", ""),
        clan_name=lines.text("clanname", ""),
        place=Place(lines.file),
        tons=numbers.read_decimal(lines.text("mass", "0"), "mass", lines.place("mass")),
        year=lines.whole("era", "0") or None,
        mul_id=numbers.read_id(lines.text("mul id", "")),
    )
