"""Each item's Battle Value figures. An item that has none has no row."""

from bisect import bisect_left
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from generator.model.resources import bundled
from generator.rules.arithmetic import Exact

TABLE = bundled(__package__) / "data" / "items.tsv"


class ItemFigures(NamedTuple):
    """One row of the table."""

    # A number, or the name of one of the `formulas`. For ammunition, one bin's.
    bv: Exact | str = 0
    # weapon, ammo or equipment (offense); defensive or defensive_ammo; store; or nothing.
    role: str = ""
    # Already adjusted for Ultra, Rotary, Streak and one-shot weapons.
    heat: Exact = 0
    # Points that a 'Mech loses for each exposed slot.
    explosive: int = 0
    # What a capacitor adds to this PPC.
    capacitor_bv: Exact = 0
    kg_per_shot: Exact = 0
    # Of an infantry armor kit.
    damage_divisor: Exact = 0
    flags: frozenset[str] = frozenset()


@lru_cache(maxsize=4096)
def find_item_figures(item_id: str) -> ItemFigures:
    """Give the figures of the item with this id in the equipment table."""
    lines, start = _load_lines(), f"{item_id}\t"
    place = bisect_left(lines, start)
    if place == len(lines) or not lines[place].startswith(start):
        return ItemFigures()
    row = lines[place].removeprefix(start).split("\t")
    bv, role, heat, explosive, capacitor_bv, kg_per_shot, damage_divisor, flags = row
    return ItemFigures(
        bv=bv if bv[:1].isalpha() else _parse_number(bv),
        role=role,
        heat=_parse_number(heat),
        explosive=int(explosive or 0),
        capacitor_bv=_parse_number(capacitor_bv),
        kg_per_shot=_parse_number(kg_per_shot),
        damage_divisor=_parse_number(damage_divisor),
        flags=frozenset(flags.split()),
    )


def _parse_number(cell: str) -> Exact:
    """Keep whole numbers as integers, which add much faster than fractions."""
    return Fraction(cell) if "." in cell else int(cell or 0)


@cache
def _load_lines() -> list[str]:
    """Read the table's lines, which are sorted. None is parsed yet: a card needs a dozen of the 3,000."""
    return TABLE.read_text(encoding="utf-8").splitlines()[1:]
