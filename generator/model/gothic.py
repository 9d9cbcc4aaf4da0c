"""Battlefleet Gothic designs. Figures stay as their author wrote them; the rules read the numbers out."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.design import Design
from generator.model.kinds import Kind

FACTIONS = {
    "imperial_navy": "Imperial Navy",
    "space_marines": "Space Marines",
    "grey_knights": "Grey Knights",
    "inquisition": "Inquisition",
    "mechanicus": "Adeptus Mechanicus",
    "chaos": "Chaos",
    "pirates": "Pirates",
    "orks": "Orks",
    "eldar": "Eldar",
    "dark_eldar": "Dark Eldar",
    "necrons": "Necrons",
    "tau": "Tau",
    "demiurg": "Demiurg",
    "kroot": "Kroot",
    "nicassar": "Nicassar",
    "tyranids": "Tyranids",
    "other": "",
}
MOUNTS = ("port", "starboard", "dorsal", "keel", "thorax", "prow", "aft", "quadrant", "basilica")
MISSPELT_MOUNTS = {"starbord": "starboard", "starboad": "starboard", "dorsall": "dorsal"}
# As a word, or run on to the class as in "RetaliatorPort".
MOUNT = re.compile(rf"(?:\b|(?-i:(?<=[a-z])(?=[A-Z])))({'|'.join([*MOUNTS, *MISSPELT_MOUNTS])})\b", re.I)


class Requirement(NamedTuple):
    """`test` is `and` or `or` over `parts`, or else a comparison of how often `option` is taken."""

    test: str = "and"
    option: str = ""
    value: int = 0
    parts: tuple["Requirement", ...] = ()


class Change(NamedTuple):
    """What other options do to a figure: `set`, `increment`, `decrement` or `append`."""

    figure: str
    how: str
    value: str
    when: Requirement = Requirement()
    # Applied once for each time that this option is taken.
    per: str = ""


class Hull(NamedTuple):
    """A ship's line of figures."""

    type: str
    hits: str
    speed: str
    turns: str
    shields: str
    armour: str
    turrets: str
    changes: tuple[Change, ...] = ()


HULL_FIGURES = tuple(name for name in Hull._fields if name != "changes")


class Weapon(NamedTuple):
    """One line of a ship's armament."""

    name: str
    range: str = ""
    strength: str = ""
    arc: str = ""
    changes: tuple[Change, ...] = ()


class Rule(NamedTuple):
    """A special rule, with its text if the file has it."""

    name: str
    text: str = ""


class Option(NamedTuple):
    """Something that a ship has or may have, or a group of such things. A ship is the root of a tree."""

    name: str
    points: int = 0
    # What conditions call it.
    ids: tuple[str, ...] = ()
    hull: Hull | None = None
    weapons: tuple[Weapon, ...] = ()
    rules: tuple[Rule, ...] = ()
    members: tuple["Option", ...] = ()
    # How often it must and may be taken; for a group, how many of its members.
    least: int = 0
    most: int | None = None
    is_group: bool = False
    # The member that its group prefers.
    standard: bool = False
    # Open only to some fleet lists, so never taken unasked.
    hidden: bool = False
    commander: bool = False
    leadership: int | None = None
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Ship(Design):
    """A class of ship, with every option that it may take."""

    kind: Kind = Kind.BFG_SHIP
    faction: str
    fleet_list: str = ""
    # What the hull is fielded as, such as a Venerable Battlebarge.
    role: str = ""
    fit: Option


@dataclass(frozen=True, kw_only=True)
class Commander(Design):
    """A fleet commander, or anything else that a fleet pays for and that is not a ship."""

    kind: Kind = Kind.BFG_COMMANDER
    faction: str
    points: int
    leadership: str = ""
    rerolls: str = ""
    upgrades: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
