"""Searching the equipment tables for what a design can take."""

from functools import cache

from generator.games.battletech.editor.fittings import is_foreign, name_carrier
from generator.games.battletech.formats.type_names import type_name
from generator.games.battletech.formats.yaml.design_export import FILLERS, IMPLIED_FLAGS
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import (
    Ammo,
    Gear,
    Item,
    Weapon,
    list_all_items,
    munitions,
    resolve,
)
from generator.model.text import alphanumeric_key

# The design has keys of its own for these, or they are not mounted at all.
NOT_OFFERED = IMPLIED_FLAGS | {
    "heat_sink",
    "double_heat_sink",
    "jump_jet",
    "armor_kit",
    "infantry_attack",
    "bomb",
}
CAPITAL = frozenset({"capital", "sub_capital", "screen"})


def search_items(design: BattleTech, text: str) -> list[Item]:
    """List the items with every word of `text`, the likeliest first. Ammunition must fit its weapons."""
    words = [key for key in map(alphanumeric_key, text.split()) if key]
    if not words:
        return []
    meant = resolve(text, clan=design.clan, carrier=name_carrier(design), by_hand=True)
    weapons = dict.fromkeys(weapon for _, weapon in design.weapons())
    bins = dict.fromkeys(ammo for weapon in weapons for ammo in munitions(weapon, design.clan).values())
    offered = [*(item for item in _list_hardware() if _can_carry(design, item)), *bins]

    def matches(item: Item) -> bool:
        return item == meant or all(word in _make_search_key(item) for word in words)

    def rank(item: Item) -> tuple[bool, bool, bool, bool, int]:
        is_for_others = ("battle_armor" in item.flags) != (design.kind is BattleTechKind.BATTLE_ARMOR)
        return item != meant, is_foreign(item, design), is_for_others, isinstance(item, Ammo), len(item.name)

    return sorted(filter(matches, offered), key=rank)


def list_small_arms() -> list[Item]:
    """List the weapons that a platoon's troopers can carry."""
    return [item for item in _list_hardware() if isinstance(item, Weapon) and "infantry" in item.flags]


def list_armor_kits() -> list[Item]:
    """List the armor that a platoon's troopers can wear."""
    return [item for item in list_all_items() if "armor_kit" in item.flags]


@cache
def _list_hardware() -> list[Item]:
    """List all that the search can offer any design, but for its weapons' ammunition."""
    offered = (
        item for item in list_all_items() if NOT_OFFERED.isdisjoint(item.flags) and not _is_filler(item)
    )
    return [item for item in offered if not isinstance(item, Ammo) or item.ammo_type == "coolant_pod"]


def _is_filler(item: Item) -> bool:
    """Tell whether an item only stands for the slots that a type of armor or structure takes."""
    return isinstance(item, Gear) and "spreadable" in item.flags and type_name(item.name) in FILLERS


def _can_carry(design: BattleTech, item: Item) -> bool:
    """Tell whether an item is of a design's scale: capital, battle armor, or that of all other units."""
    if not CAPITAL.isdisjoint(item.flags):
        return isinstance(design, Ship)
    if not {"battle_armor", "infantry"}.isdisjoint(item.flags):
        return design.kind is BattleTechKind.BATTLE_ARMOR
    return design.kind is not BattleTechKind.BATTLE_ARMOR or not isinstance(item, Weapon)


@cache
def _make_search_key(item: Item) -> str:
    return " ".join(map(alphanumeric_key, (item.name, item.short_name, item.tech)))
