"""What sets a few named ships apart, which their catalogues do not say."""

import re
from typing import Any, NamedTuple

from generator.games.gothic.rules.tables import TABLES


class Traits(NamedTuple):
    """Each is empty or false for an ordinary ship."""

    critical_table: str = ""
    # What becomes of it at 0 hits, in place of a roll.
    catastrophe: str = ""
    # Why it cannot have torpedo bombers.
    no_bombers: str = ""
    # A defence that may have special torpedoes all the same.
    refits_torpedoes: bool = False


def traits_of(name: str, ship_type: str) -> Traits:
    """Gather the traits of every line of the table that fits a ship. An earlier line wins."""
    found: dict[str, Any] = {}
    for line in reversed(TABLES["ship_traits"]):
        if re.search(line["name"], name, re.IGNORECASE) and line.get("type", ship_type) == ship_type:
            found |= line["traits"]
    return Traits(**found)
