"""A Gothic catalogue's fleet lists, and the limits that they set."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.gothic.model.changes import Requirement
from generator.model.text import alphanumeric_key

COMMANDER_CATEGORY = "Fleet Commander"


class Adjustment(NamedTuple):
    """A change to a limit or a category, which depends on what else the fleet has."""

    how: str
    value: str
    when: Requirement
    # It is made once for each `value` that one of these counts.
    repeats: tuple[Requirement, ...] = ()


class Limit(NamedTuple):
    """The least or the most that a fleet may have of something. Below 0 is no limit."""

    is_minimum: bool
    value: int
    in_points: bool = False
    is_percentage: bool = False
    adjustments: tuple[Adjustment, ...] = ()


class FleetListItem(NamedTuple):
    """A category of ship, or one entry of a catalogue, with its limits."""

    id: str
    name: str
    limits: tuple[Limit, ...] = ()
    # Each puts an entry into the category that is its value.
    moves: tuple[Adjustment, ...] = ()
    # The fleet lists that do not offer an entry.
    not_in: tuple[str, ...] = ()


class FleetList(NamedTuple):
    """One of the ways to choose a fleet from a catalogue."""

    id: str
    name: str
    categories: tuple[FleetListItem, ...]


class FleetRules(NamedTuple):
    """All that one catalogue says about choosing a fleet."""

    lists: tuple[FleetList, ...] = ()
    entries: tuple[FleetListItem, ...] = ()
    # The name of each category, by its id.
    categories: Mapping[str, str] = {}

    def find(self, name: str) -> list[FleetList]:
        """Find the fleet list of a name, or else all those whose names contain it."""
        key = alphanumeric_key(name)
        exact = [each for each in self.lists if key == alphanumeric_key(each.name)]
        return exact or [each for each in self.lists if key and key in alphanumeric_key(each.name)]


NO_FLEET_RULES = FleetRules()
