"""A roster's entry with its design: what the rules convert."""

import re
from collections.abc import Mapping
from dataclasses import field
from pathlib import PurePath
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from generator.model.damage import NO_DAMAGE, Damage
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import KeyPath, Place, Problem
from generator.model.pictures import PictureFile, PictureSearch
from generator.model.records import record

# The keys that take a value, however their words are parted.
_WITH_VALUE = re.compile(
    r"((?:weapon.|env.)?specialist|range.master|human.tro|sandblaster|obsolete|\w+_\w+)[ :] *(.+)",
    re.IGNORECASE,
)


def spell_trait(text: str) -> str:
    """Spell a typed quirk or ability as MegaMek does: `Hot Dog` is `hot_dog`. A value stays as it is."""
    text = " ".join(text.split())
    if found := _WITH_VALUE.fullmatch(text):
        return f"{to_keyword(found[1])} {found[2]}"
    return to_keyword(text.replace(":", " ")) or text


D = TypeVar("D", bound=Design, covariant=True)
Wanted = TypeVar("Wanted", bound=Design)

Status = Literal["active", "in_bay", "reserve", "destroyed"]
# By a weapon's name: one munition for all its bins, or one for each in the design's order.
Munitions = Mapping[str, tuple[str, ...]]


class Pilot(NamedTuple):
    """Whoever the card names. A skill of None is a blank box."""

    name: str = ""
    callsign: str = ""
    gunnery: int | None = None
    piloting: int | None = None
    hits: int = 0
    # Each is a key as MegaMek spells it, then any value after a space: `weapon_specialist Medium Laser`.
    abilities: tuple[str, ...] = ()
    edge: int | None = None
    xp: int | None = None
    kills: int | None = None
    # For the pilot of a unit that both walks and flies. None is the same as the skill above.
    aero_gunnery: int | None = None
    aero_piloting: int | None = None

    @property
    def has_aerospace_skills(self) -> bool:
        """Whether either skill is given a second time, for flight."""
        return self.aero_gunnery is not None or self.aero_piloting is not None


NO_PILOT = Pilot()
# Where a roster's entry gives its pilot's wounds.
WOUNDS_PATH = ("pilot", "hits")


class SparePilot(NamedTuple):
    """A pilot without a unit, and the path of the force that lists them."""

    pilot: Pilot
    force: tuple[str, ...] = ()


class GroupMember(NamedTuple):
    """One weapon that a group asks for."""

    weapon: str
    location: str = ""
    rear: bool | None = None


class WeaponGroup(NamedTuple):
    """Weapons that a player chose to fire together."""

    members: tuple[GroupMember, ...]
    place: Place
    ammunition: str = ""


@record
class Squadron(Design):
    """The design of units that share a sheet, which is only a name and a kind."""

    chassis: str = "Squadron"


@record
class Unit(Generic[D]):
    """A design as it is fielded: who crews it, what it carries and what it has suffered."""

    design: D
    place: Place
    # The `id` of the `RosterEntry` that asked for it, and the line of each key in that entry's file.
    entry_id: int = field(default=0, compare=False)
    lines: Mapping[KeyPath, int] = field(default_factory=dict, compare=False, repr=False)
    name: str = ""
    # Tells repeats of one design apart.
    number: int | None = None
    # From the top formation down. Two forces of one roster never have the same path.
    force: tuple[str, ...] = ()
    # The Gothic fleet list that those forces name.
    fleet_list: str = ""
    rules: str | None = None
    status: Status = "active"
    pilot: Pilot = NO_PILOT
    damage: Damage = NO_DAMAGE
    # Battle Value or points, where the roster gives them.
    points: int | None = None
    # The name of its C3 network.
    network: str = ""
    # Its entry's, or else its design's. They are written like a pilot's abilities.
    quirks: tuple[str, ...] = ()
    # The design's bins are loaded with these already.
    munitions: Munitions = field(default_factory=dict)
    groups: tuple[WeaponGroup, ...] = ()
    stores: Mapping[str, int] = field(default_factory=dict)
    # A ruleset's own roster keys, as checked by its schema for them.
    choices: Mapping[str, Any] = field(default_factory=dict)
    # A squadron's.
    members: tuple["Unit[Design]", ...] = ()
    # The name of the ship that it is aboard; and, once a side is boarded, the units that are aboard it.
    carrier: str = ""
    passengers: tuple["Unit[Design]", ...] = ()
    pictures: PictureSearch = field(default=tuple, compare=False, repr=False)
    insignia: PictureFile | None = field(default=None, compare=False, repr=False)
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    # The values of its entry that could not be read, and were left out.
    rejections: tuple[Problem, ...] = ()

    @property
    def known_as(self) -> str:
        """Its own name, or else its design's."""
        return self.name or self.design.name

    @property
    def is_reserve(self) -> bool:
        """Whether it sits this game out: on the summary, but in no total, and with no card."""
        return self.status == "reserve"

    def of(self, design_class: type[Wanted]) -> "Unit[Wanted]":
        """Give this same unit, typed by the class of design that its kind has."""
        assert isinstance(self.design, design_class), self.design.kind
        return cast("Unit[Wanted]", self)

    def place_of(self, *keys: str | int) -> Place:
        """Tell where a key of its entry is written."""
        return self.place.at(keys, self.lines)


class ResolvedRoster(NamedTuple):
    """The units of a roster whose designs were found, in its order."""

    units: tuple[Unit[Design], ...]
    name: str = ""
    notes: tuple[str, ...] = ()
    # In Battle Value or points: the whole roster's, and each named force's by its path in `Unit.force`.
    budget: int | None = None
    force_budgets: Mapping[tuple[str, ...], int] = {}
    spare_pilots: tuple[SparePilot, ...] = ()
    # The file or the design's name that it came from, and its `Roster.is_loose`.
    file: str = ""
    is_loose: bool = False
    # That of its side's band, as `#rrggbb`, if it names one.
    color: str = ""
    faction: str = ""
    year: int | None = None

    @property
    def side_name(self) -> str:
        """Its own name, or else that of its file."""
        return self.name or PurePath(self.file).stem

    @property
    def is_force(self) -> bool:
        """Whether its cards are numbered and checked together. One unit without a name is just a card."""
        return not self.is_loose and (bool(self.name or self.color) or len(self.units) > 1)
