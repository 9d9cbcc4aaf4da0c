"""Loads tables.yaml, and looks up special orders and the rules of factions and of named ships."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from generator.model.resources import data_file

TABLES: dict[str, Any] = data_file(__package__, "tables.yaml")
REFITS: dict[str, dict[str, Any]] = TABLES["refits"]
TORPEDOES: dict[str, dict[str, Any]] = TABLES["torpedoes"]


class ShipTraits(NamedTuple):
    """What sets a few named ships apart, which their catalogues do not say. Each is empty for other ships."""

    critical_table: str = ""
    # What becomes of it at 0 hits, in place of a roll.
    catastrophe: str = ""
    # Why it cannot have torpedo bombers.
    no_bombers: str = ""
    # A defence that may have special torpedoes all the same.
    refits_torpedoes: bool = False


class FactionRules(NamedTuple):
    """The rules that differ from faction to faction."""

    criticals: str
    critical_on: str
    repair_on: str
    leadership: list[int]
    barred_orders: list[str]
    craft: dict[str, int]
    largest_squadron: int
    torpedo_multiple: int
    bomber_rate: int
    notes: dict[str, str]
    # Its note on All Ahead Full for a ship that has dice of its own.
    own_dice_note: str


class SpecialOrder(NamedTuple):
    """A special order."""

    # Its label among a card's tick boxes.
    box: str
    name: str
    move: str
    turns: str
    guns: str
    ordnance: str
    # What it brings, clause by clause. The first of Brace For Impact is its save.
    gains: tuple[str, ...]
    # Whether `move` has the ship's own dice, which its fleet's note does not replace.
    has_own_dice: bool = False

    @property
    def gain(self) -> str:
        """What it brings, as one phrase."""
        return "; ".join(self.gains)


def look_up_traits(name: str, ship_type: str) -> ShipTraits:
    """Gather the traits of every line of the table that fits a ship. An earlier line wins."""
    found: dict[str, Any] = {}
    for line in reversed(TABLES["ship_traits"]):
        if re.search(line["name"], name, re.IGNORECASE) and line.get("type", ship_type) == ship_type:
            found |= line["traits"]
    return ShipTraits(**found)


def list_orders(barred: Collection[str] = ()) -> tuple[SpecialOrder, ...]:
    """List the special orders, but for those that are `barred`."""
    rows = [row for row in TABLES["orders"] if row["box"] not in barred]
    return tuple(SpecialOrder(**row | {"gains": tuple(row["gains"])}) for row in rows)


def look_up_order_note(order: SpecialOrder, faction: str) -> str:
    """Look up a faction's own note on an order, without its full stop."""
    rules = look_up_faction(faction)
    return rules.own_dice_note if order.has_own_dice else rules.notes.get(order.name, "").rstrip(".")


def apply_faction_save(order: SpecialOrder, faction: str) -> SpecialOrder:
    """Copy Brace For Impact with a faction's own save, if it has one. Other orders stay as they are."""
    save = look_up_faction(faction).notes.get("Braced")
    if order.box != "Brace" or save is None:
        return order
    return order._replace(gains=(save.rstrip("."), *order.gains[1:]))


def look_up_faction(name: str) -> FactionRules:
    """Look up a faction's rules, filled in from the standard ones."""
    return FactionRules(**TABLES["factions"]["standard"] | TABLES["factions"].get(name, {}))
