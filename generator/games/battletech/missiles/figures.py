"""Loads figures.yaml, the table of stores and their rules, and applies house rules to it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from generator.games.battletech.common.constants import find_divisors
from generator.games.battletech.game import MISSILES, OVERRIDE
from generator.games.battletech.model import equipment
from generator.games.battletech.model.stores import BOOK_STORES, BookStore
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import Exact

# Places in a missile's bands.
LONG, EXTREME = 2, 3


class RangeBand(NamedTuple):
    """A band of range in hexes, and its modifier to hit."""

    first: int
    last: int
    modifier: int


class Missile(NamedTuple):
    """A missile's ranges, modifiers and damage, and what can stop it."""

    bands: tuple[RangeBand, ...]
    # By sort of target; a missile that treats all alike has the one entry "".
    targets: Mapping[str, int]
    damage: int
    capital: int
    to_hit: int = 0
    # Replaces the pilot's Gunnery.
    fixed_number: int | None = None
    opposed: bool = True
    # The roll on which a chaff pod decoys it.
    chaff: int | None = None
    hits_to_destroy: int = 1
    # The sorts of target that it cannot strike on the ground.
    never_strikes: Sequence[str] = ()


class Store(NamedTuple):
    """Something that a craft carries outside: a missile, a pod or a bomb."""

    key: str
    name: str
    cost: int
    slots: int
    # In bombs.
    load: int
    missile: Missile | None


class Figures(NamedTuple):
    """All of figures.yaml, with the readings that house rules choose."""

    stores: Mapping[str, Store]
    tons_per_slot: Mapping[str, int]
    tons_per_bomb: int
    load_per_slot: int
    load_per_thrust: int
    heat: int
    range_modifiers: list[int]
    point_defense: int
    opposed: Mapping[str, int]
    published: Mapping[str, int]
    other_extreme_range: int
    # The ground cards' divisors of damage and heat.
    override: Mapping[str, Exact]
    heat_seeker: Mapping[str, int]
    torpedo: Mapping[str, int]
    # Whether missiles cost thrust on a craft that has no bombs.
    missiles_alone_slow: bool = True
    # Whether the opposed roll compares margins over Piloting, and not bare dice.
    by_margins: bool = False

    @property
    def missiles(self) -> dict[str, Missile]:
        """The stores that attack, by their keys."""
        return {key: store.missile for key, store in self.stores.items() if store.missile}


@lru_cache(maxsize=8)
def load_figures(house: HouseRules) -> Figures:
    """Load the figures, and apply house rules."""
    data = data_file(__package__, "figures.yaml")
    # The source neither prices bombs nor gives them missile slots.
    data["stores"] |= {key: _make_book_entry(store) for key, store in BOOK_STORES.items()}
    if section := house.sections.get(MISSILES.name):
        section.amend(data)
    stores = {key: _read_store(key, entry, data) for key, entry in data["stores"].items()}
    return Figures(**data | {"stores": stores}, override=find_divisors(OVERRIDE, house))


def _make_book_entry(store: BookStore) -> dict[str, Any]:
    """Describe a store of the main game as figures.yaml would."""
    item = equipment.find(store.item_id)
    assert isinstance(item, equipment.Ammo), store
    return {"name": store.name, "slots": 0, "cost": 0, "load": item.bomb_slots}


def _read_store(key: str, entry: dict[str, Any], data: dict[str, Any]) -> Store:
    slots = entry.get("slots", 1)
    missile = _read_missile(entry["missile"], data["range_modifiers"]) if "missile" in entry else None
    load = entry.get("load", slots * data["load_per_slot"])
    return Store(key, entry["name"], entry["cost"], slots, load, missile)


def _read_missile(entry: dict[str, Any], usual_modifiers: list[int]) -> Missile:
    pairs = zip(entry.pop("bands"), entry.pop("range_modifiers", usual_modifiers), strict=True)
    bands = tuple(RangeBand(first, last, modifier) for (first, last), modifier in pairs)
    return Missile(bands, entry.pop("targets", {"": 0}), **entry)
