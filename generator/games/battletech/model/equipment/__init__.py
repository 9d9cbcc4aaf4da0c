"""BattleTech equipment. `resolve` reads any name in a user's file; `find` takes our own tables' exact ids."""

from generator.games.battletech.model.equipment.names import munitions, nearest_name, resolve
from generator.games.battletech.model.equipment.table import (
    TABLES,
    Ammo,
    Gear,
    Item,
    Weapon,
    all_items,
    ammunition_for,
    find,
    unknown,
    unknown_warning,
)

__all__ = [
    "TABLES",
    "Ammo",
    "Gear",
    "Item",
    "Weapon",
    "all_items",
    "ammunition_for",
    "find",
    "munitions",
    "nearest_name",
    "resolve",
    "unknown",
    "unknown_warning",
]
