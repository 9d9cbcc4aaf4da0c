"""A design as it is fielded: who crews it, what it carries and what it has suffered.

A roster's unit may hold a `Reference` in place of its design. Whoever looks the name up must hand the
design over with `unit.with_design(design)`, for a squadron's members too: only then can damage that a
file records by location number be placed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from generator.model.design import Design
from generator.model.errors import Place, Problem
from generator.model.kinds import MEMBER_KEYS

D = TypeVar("D", covariant=True)
Status = Literal["active", "in_bay", "destroyed"]
# The keys of `Damage.left`.
SUPPLIES = ("fuel", "heat_sinks", "kf_drive", "sail")
# The kind of a squadron, by what a roster calls its members.
SQUADRON_KINDS = {key: kind for kind, key in MEMBER_KEYS.items()}


class Pilot(NamedTuple):
    name: str = ""
    callsign: str = ""
    gunnery: int | None = None
    piloting: int | None = None
    hits: int = 0


class LostWeapon(NamedTuple):
    """One destroyed weapon, told by its name, by its slot (from 1) in a location, or by both."""

    name: str = ""
    location: str = ""
    slot: int | None = None


@dataclass(frozen=True, kw_only=True)
class Damage:
    # Card boxes crossed off, by the card's locations: armor first, then structure.
    boxes: Mapping[str, int] = field(default_factory=dict)
    # Native points left, by the design's locations. A craft's structure is `si`. Battle armor has
    # `trooper_1` and so on, whose structure is 1 or 0; a platoon's troopers are the structure of `squad`.
    armor_left: Mapping[str, int] = field(default_factory=dict)
    structure_left: Mapping[str, int] = field(default_factory=dict)
    # Hits taken, by system: `engine`, `gyro`, `avionics`, `sensors` and so on.
    criticals: Mapping[str, int] = field(default_factory=dict)
    # What is left of each of the `SUPPLIES`.
    left: Mapping[str, int] = field(default_factory=dict)
    weapons: tuple[LostWeapon, ...] = ()
    # Damage that cannot be placed.
    notes: tuple[str, ...] = ()


class Reference(NamedTuple):
    """A design that a roster asks for by name or by path."""

    name: str
    catalogue: str = ""
    # A name to try if no design has the first: MegaMek also looks for the model before the chassis.
    otherwise: str = ""


class Record(Protocol):
    """State in a file's own terms, such as location numbers, which only the design can explain."""

    def applied_to(self, unit: "Unit[Any]") -> "Unit[Any]":
        """Sets damage, stores and status by the unit's design. What cannot be placed becomes a note."""


class GroupMember(NamedTuple):
    weapon: str
    location: str = ""
    rear: bool | None = None


class WeaponGroup(NamedTuple):
    """Weapons that a player chose to fire together."""

    members: tuple[GroupMember, ...]
    place: Place
    ammunition: str = ""


@dataclass(frozen=True, kw_only=True)
class Unit(Generic[D]):
    design: D
    place: Place
    name: str = ""
    # Tells repeats of one design apart.
    number: int | None = None
    # From the top formation down.
    force: tuple[str, ...] = ()
    rules: str | None = None
    status: Status = "active"
    pilot: Pilot = field(default_factory=Pilot)
    damage: Damage = field(default_factory=Damage)
    # Battle Value or points, where the roster gives them.
    points: int | None = None
    groups: tuple[WeaponGroup, ...] = ()
    stores: Mapping[str, int] = field(default_factory=dict)
    # Those of `groups` and `stores` that the roster gives as empty, to do without the design's own.
    cleared: tuple[str, ...] = ()
    # A ruleset's own roster keys, as checked by its schema for them.
    choices: Mapping[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    # Stands in for `damage` until the design is known.
    record: Record | None = None
    # The roster's own `design` value (a name, a path or a whole design), kept for saving the roster again.
    written: str | Mapping[str, Any] | None = field(default=None, compare=False)

    def with_design(self, design: Design) -> "Unit[Any]":
        """This unit once its design has been found, with its recorded state placed on that design."""
        unit: Unit[Any] = self
        unit = replace(unit, design=design, record=None)
        return self.record.applied_to(unit) if self.record else unit


@dataclass(frozen=True, kw_only=True)
class Squadron(Design):
    """Units that share a sheet. Until their names are looked up, members may hold references."""

    members: tuple[Unit[Any], ...]


class Roster(NamedTuple):
    """What any file holds. A design file is a roster of one."""

    units: tuple[Unit[Design | Reference], ...]
    name: str = ""
    # Entries that could not be read. The rest still print.
    problems: tuple[Problem, ...] = ()
    # For the summary: what belongs on no card, such as a pilot who ejected.
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, *designs: Design) -> "Roster":
        return cls(tuple(Unit(design=design, place=design.place) for design in designs))
