"""Battlefleet Gothic designs. Figures stay as their author wrote them; the rules read the numbers out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import field
from typing import NamedTuple

from generator.games.gothic.kinds import GothicKind
from generator.games.gothic.model.changes import Change, Effect
from generator.games.gothic.model.fleet_lists import NO_FLEET_RULES, FleetRules
from generator.model.design import Design
from generator.model.kinds import Kind
from generator.model.records import record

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


class GothicHull(NamedTuple):
    """A ship's own figures, apart from its armament."""

    type: str
    hits: str
    speed: str
    turns: str
    shields: str
    armour: str
    turrets: str
    changes: tuple[Change, ...] = ()


HULL_FIGURES = tuple(name for name in GothicHull._fields if name != "changes")


class GothicWeapon(NamedTuple):
    """One line of a ship's armament."""

    name: str
    range: str = ""
    strength: str = ""
    arc: str = ""
    changes: tuple[Change, ...] = ()


class NamedRule(NamedTuple):
    """A rule or a note as it is printed: its name, and its text if it has any."""

    name: str
    text: str = ""


class SpecialRule(NamedTuple):
    """A design's special rule. Its changes may hide it, except with some option or in some fleet list."""

    name: str
    text: str = ""
    changes: tuple[Change, ...] = ()


class Option(NamedTuple):
    """Something that a ship has or may have, or a group of such things. A ship is the root of a tree."""

    name: str
    points: int = 0
    # What conditions call it.
    ids: tuple[str, ...] = ()
    hull: GothicHull | None = None
    weapons: tuple[GothicWeapon, ...] = ()
    rules: tuple[SpecialRule, ...] = ()
    members: tuple["Option", ...] = ()
    # How often it must and may be taken; for a group, how many of its members.
    least: int = 0
    most: int | None = None
    # How often all the ships of a force, and of a roster, may take it between them.
    most_in_force: int | None = None
    most_in_roster: int | None = None
    is_group: bool = False
    # The member that its group prefers.
    standard: bool = False
    # Open only to some fleet lists, so never taken unasked.
    hidden: bool = False
    commander: bool = False
    leadership: int | None = None
    changes: tuple[Change, ...] = ()
    effects: tuple[Effect, ...] = ()
    # The Leadership and re-rolls in a commander's profile, as written. The reader makes effects of them.
    command: tuple[str, str] | None = None
    # Whether it may do something that we do not know.
    unknown: bool = False
    # What was corrected in it, in words.
    errata: tuple[str, ...] = ()
    # The fleet lists that do not offer it.
    not_in: tuple[str, ...] = ()
    # For a ship's share of what its squadron bought as a whole: the name under which it was bought.
    share_of: str = ""

    @property
    def detailed_name(self) -> str:
        """Its name with its strengths, which tells apart namesakes in one group."""
        return " ".join([self.name, *(weapon.strength for weapon in self.weapons)])

    def walk(self) -> Iterator["Option"]:
        """Yield this option, and every option and group below it."""
        yield self
        for member in self.members:
            yield from member.walk()

    def index_limited(self) -> dict[str, "Option"]:
        """Give by name the options, from this one down, that a force or a roster may take only so often."""
        return {each.name: each for each in self.walk() if each.most_in_force or each.most_in_roster}

    def mapped(self, change: Callable[["Option"], "Option"]) -> "Option":
        """Copy this option, with `change` made to it and to all below it."""
        if not self.members:
            return change(self)
        return change(self._replace(members=tuple(member.mapped(change) for member in self.members)))


@record
class GothicShip(Design):
    """A class of ship, with every option that it may take."""

    kind: Kind = GothicKind.SHIP
    faction: str
    fleet_list: str = ""
    # What the hull is fielded as, such as a Venerable Battlebarge.
    role: str = ""
    # Its price, hull, weapons and rules, with its options below it.
    fit: Option
    fleet_rules: FleetRules = field(default=NO_FLEET_RULES, compare=False, repr=False)


@record
class Commander(Design):
    """A fleet commander, or anything else that a fleet pays for and that is not a ship."""

    kind: Kind = GothicKind.COMMANDER
    faction: str
    leadership: str = ""
    rerolls: str = ""
    upgrades: tuple[str, ...] = ()
    fleet_list: str = ""
    # His price, rules and options, and his effects beyond `leadership` and `rerolls`.
    fit: Option
    fleet_rules: FleetRules = field(default=NO_FLEET_RULES, compare=False, repr=False)
