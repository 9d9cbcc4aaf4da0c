"""The game's tables, as cards and the reference sheet both use them."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from generator.model.resources import data_file

TABLES: dict[str, Any] = data_file(__package__, "tables.yaml")
REFITS: dict[str, dict[str, Any]] = TABLES["refits"]
TORPEDOES: dict[str, dict[str, Any]] = TABLES["torpedoes"]


class Traits(NamedTuple):
    """Each is empty or false for an ordinary ship."""

    critical_table: str = ""
    # What becomes of it at 0 hits, in place of a roll.
    catastrophe: str = ""
    # Why it cannot have torpedo bombers.
    no_bombers: str = ""
    # A defence that may have special torpedoes all the same.
    refits_torpedoes: bool = False


class Faction(NamedTuple):
    """What differs from fleet to fleet."""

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


class Order(NamedTuple):
    """A special order."""

    # Its label among a card's tick boxes.
    box: str
    name: str
    move: str
    turns: str
    guns: str
    ordnance: str
    gain: str
    # Whether `move` has the ship's own dice, which its fleet's note does not replace.
    has_own_dice: bool = False


def traits_of(name: str, ship_type: str) -> Traits:
    """Gather the traits of every line of the table that fits a ship. An earlier line wins."""
    found: dict[str, Any] = {}
    for line in reversed(TABLES["ship_traits"]):
        if re.search(line["name"], name, re.IGNORECASE) and line.get("type", ship_type) == ship_type:
            found |= line["traits"]
    return Traits(**found)


def list_orders(barred: Collection[str] = ()) -> tuple[Order, ...]:
    """List the special orders, but for those that are `barred`."""
    return tuple(Order(**order) for order in TABLES["orders"] if order["box"] not in barred)


def fleet_note(order: Order, faction: str) -> str:
    """Give a fleet's own note on an order, less what it says of dice that the ship does not roll."""
    note = faction_rules(faction).notes.get(order.name, "").rstrip(".")
    return note.partition(", but")[0] if order.has_own_dice else note


def faction_rules(name: str) -> Faction:
    """Look up a faction's rules, filled in from the standard ones."""
    return Faction(**TABLES["factions"]["standard"] | TABLES["factions"].get(name, {}))
