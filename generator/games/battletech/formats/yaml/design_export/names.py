"""The names and words that a player would write."""

from fractions import Fraction
from functools import lru_cache

from generator.formats.yaml.loadout import expand_item_name
from generator.games.battletech.model.equipment import Ammo, Item, resolve
from generator.model.text import humanize

INITIALS = ("xl", "xxl", "ice", "edp")


@lru_cache(maxsize=4096)
def name_item(item: Item, clan: bool, carrier: str = "") -> str:
    """Give the most familiar name that reads back as this item. MegaMek's own is the last resort."""
    printed = [item.short_name, item.name]
    if isinstance(item, Ammo):
        printed[0] = f"{item.short_name.removesuffix(' Ammo')} Ammo"
    with_tech = [f"{tech} {name}" for name in printed for tech in ("IS", "Clan")]
    for name in (*printed, *with_tech):
        is_only_a_name = expand_item_name(name) == {"name": name}
        if is_only_a_name and resolve(name, clan=clan, carrier=carrier, by_hand=True) == item:
            return name
    return item.id


def name_type(keyword: str) -> str:
    """Write a type as a record sheet does: `XL`, `endo steel`."""
    return keyword.upper() if keyword in INITIALS else humanize(keyword)


def write_number(value: Fraction) -> int | float | str:
    """Give a figure in the form that YAML writes with all its decimals and no exponent."""
    if value.denominator == 1:
        return int(value)
    whole, part = divmod(value, 1)
    text = f"{whole}.{int(part * 10**20):020}".rstrip("0")
    return float(text) if repr(float(text)) == text else text
