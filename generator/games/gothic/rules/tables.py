"""Loads tables.yaml, and looks up special orders and the rules of factions and of named ships."""

import re
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from generator.games.gothic.model.designs import NamedRule
from generator.model.resources import data_file

TABLES: dict[str, Any] = data_file(__package__, "tables.yaml")
REFITS: dict[str, dict[str, Any]] = TABLES["refits"]
TORPEDOES: dict[str, dict[str, Any]] = TABLES["torpedoes"]
USUAL_MOVE = "half to full"
TURNS = {"0": "Cannot turn", "1": "", "2": "May turn twice, with a straight run before each"}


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
    # What it changes in each special order, by the order's box.
    orders: dict[str, dict[str, Any]]


class SpecialOrder(NamedTuple):
    """A special order."""

    # Its label among a card's tick boxes.
    box: str
    name: str
    move: str
    turns: str
    guns: str
    ordnance: str
    # What it brings: sentences, less their full stops.
    gains: tuple[str, ...]

    @property
    def gain(self) -> str:
        """What it brings, in one piece. Only stored templates read it."""
        return ". ".join(self.gains)

    @property
    def sentences(self) -> list[str]:
        """All that it changes in a turn, as instructions."""
        move = "" if self.move == USUAL_MOVE else f"Move {self.move}"
        turns = TURNS.get(self.turns, f"May turn {self.turns}")
        parts = [move, turns, *self.gains]
        if self.ordnance == "half":
            parts.append("Halve all weapons")
        elif self.guns == "half":
            parts.append("Halve battery and lance strength")
        return [f"{part}." for part in parts if part]

    @property
    def effect(self) -> str:
        """Those instructions, as a back, a token and the reference sheet print them."""
        return " ".join(self.sentences)


def look_up_traits(name: str, ship_type: str) -> ShipTraits:
    """Gather the traits of every line of the table that fits a ship. An earlier line wins."""
    found: dict[str, Any] = {}
    for line in reversed(TABLES["ship_traits"]):
        if re.search(line["name"], name, re.IGNORECASE) and line.get("type", ship_type) == ship_type:
            found |= line["traits"]
    return ShipTraits(**found)


def list_orders(barred: Collection[str] = (), faction: str = "standard") -> tuple[SpecialOrder, ...]:
    """List the special orders as a faction has them, but for those that are `barred`."""
    own = look_up_faction(faction).orders
    rows = [row | own.get(row["box"], {}) for row in TABLES["orders"] if row["box"] not in barred]
    return tuple(SpecialOrder(**row | {"gains": tuple(row["gains"])}) for row in rows)


def list_order_differences(orders: Iterable[SpecialOrder]) -> list[NamedRule]:
    """Word how each of some orders differs from the usual order of its name, if it does."""
    usual = {order.name: order.sentences for order in list_orders()}
    own = {
        order.name: [each for each in order.sentences if each not in usual[order.name]] for order in orders
    }
    return [NamedRule(f"{name}:", " ".join(sentences)) for name, sentences in own.items() if sentences]


def look_up_faction(name: str) -> FactionRules:
    """Look up a faction's rules, filled in from the standard ones."""
    return FactionRules(**TABLES["factions"]["standard"] | TABLES["factions"].get(name, {}))
