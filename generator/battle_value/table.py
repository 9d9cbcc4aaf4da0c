"""Each item's Battle Value figures. An item that has none has no row."""

import csv
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from generator.model.resources import bundled
from generator.rules.arithmetic import Exact

TABLE = bundled("generator") / "battle_value" / "data" / "items.csv"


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
def figures_of(item_id: str) -> ItemFigures:
    """Give the figures of the item with this id in the equipment table."""
    row = _load_rows().get(item_id)
    if row is None:
        return ItemFigures()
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
    """Keep whole numbers as integers, which add thirty times as fast as fractions."""
    return Fraction(cell) if "." in cell else int(cell or 0)


@cache
def _load_rows() -> dict[str, list[str]]:
    with TABLE.open(encoding="utf-8") as lines:
        next(lines)
        return {row[0]: row[1:] for row in csv.reader(lines)}
