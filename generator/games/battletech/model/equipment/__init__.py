"""BattleTech equipment. `resolve` reads any name in a user's file; `find` takes our own tables' exact ids."""

from generator.games.battletech.model.equipment.names import find_nearest_name, munitions, resolve
from generator.games.battletech.model.equipment.table import (
    TABLES,
    Ammo,
    Gear,
    Item,
    Weapon,
    all_items,
    find,
    list_ammunition,
    make_unknown_item,
    unknown_warning,
)

__all__ = [
    "TABLES",
    "Ammo",
    "Gear",
    "Item",
    "Weapon",
    "all_items",
    "find",
    "find_nearest_name",
    "list_ammunition",
    "make_unknown_item",
    "munitions",
    "resolve",
    "unknown_warning",
]
