"""A roster as it was asked for: forces of entries, whose designs have yet to be found.

Every reader gives one, editing changes one, and saving writes one. Values that could not be read stay in
it, so that saving loses nothing.
"""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from typing import Any, NamedTuple, Protocol, TypeVar

from generator.model.damage import NO_DAMAGE, Damage
from generator.model.design import Design
from generator.model.errors import KeyPath, Place, Problem
from generator.model.records import record
from generator.model.unit import NO_PILOT, Munitions, Pilot, SparePilot, Squadron, Status, Unit, WeaponGroup

new_id = itertools.count(1).__next__


class Reference(NamedTuple):
    """A design that a roster asks for by name or by path."""

    name: str
    catalogue: str = ""
    # A name to try if no design has the first: MegaMek also looks for the model before the chassis.
    otherwise: str = ""


class Embedded(NamedTuple):
    """A design that is written inside a roster."""

    # The value of the entry's `design` key.
    data: Mapping[str, Any]
    # What that reads as: the design, with any stores and groups of its own.
    entry: "RosterEntry"


class ImportedState(Protocol):
    """Damage and stores in a file's own terms, such as location numbers, which only the design explains."""

    def applied_to(self, entry: "RosterEntry", design: Design) -> "RosterEntry":
        """Give the entry with this state in our own terms."""

    def as_damage(self) -> Damage:
        """Give the `damage` that keeps this state in a saved roster, without its design."""


@record
class RosterEntry:
    """One unit or squadron of a roster, or `count` of them."""

    # None if the entry does not say, or cannot be read; `problems` then tells why.
    design: Design | Reference | Embedded | None
    place: Place
    id: int = field(default_factory=new_id, compare=False)
    # The line of each key in its file.
    lines: Mapping[KeyPath, int] = field(default_factory=dict, compare=False, repr=False)
    # For a customised design: the value that `design` had before, as written.
    original: Any = None
    # On a squadron, for all its members.
    catalogue: str = ""
    count: int = 1
    name: str = ""
    rules: str | None = None
    status: Status = "active"
    pilot: Pilot = NO_PILOT
    damage: Damage | ImportedState = NO_DAMAGE
    points: int | None = None
    # Whether they were typed as a Battle Value, which may be the design's own before any skills.
    points_may_be_base: bool = field(default=False, compare=False)
    # The name of its C3 network.
    network: str = ""
    # If there are any, they replace the design's own.
    quirks: tuple[str, ...] = ()
    munitions: Munitions = field(default_factory=dict)
    # None leaves the design's own.
    groups: tuple[WeaponGroup, ...] | None = None
    stores: Mapping[str, int] | None = None
    # Every other key, as written. The rulesets check these once the entry is resolved.
    choices: Mapping[str, Any] = field(default_factory=dict)
    members: tuple["RosterEntry", ...] = ()
    # The name of the ship that carries it.
    aboard: str = ""
    # A path, from the folder of the roster's file.
    picture: str = ""
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    # The values that could not be read, by their keys within the entry, and what is wrong with them.
    rejected: Mapping[KeyPath, Any] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()

    @property
    def is_squadron(self) -> bool:
        """Whether it lists its members itself."""
        return isinstance(self.design, Squadron)

    @property
    def children(self) -> tuple["RosterEntry", ...]:
        """What it holds, as a force holds its entries."""
        return self.members

    def over(self, inner: "RosterEntry") -> "RosterEntry":
        """Combine it with the entry that its `design` leads to, whose keys stand unless it gives its own."""
        return replace(
            self,
            design=inner.design,
            members=inner.members,
            catalogue=inner.catalogue or self.catalogue,
            name=self.name or inner.name,
            rules=self.rules or inner.rules,
            status=inner.status if self.status == "active" else self.status,
            pilot=inner.pilot if self.pilot == NO_PILOT else self.pilot,
            damage=inner.damage if self.damage == NO_DAMAGE else self.damage,
            points=inner.points if self.points is None else self.points,
            network=self.network or inner.network,
            quirks=self.quirks or inner.quirks,
            munitions=self.munitions or inner.munitions,
            groups=inner.groups if self.groups is None else self.groups,
            stores=inner.stores if self.stores is None else self.stores,
            aboard=self.aboard or inner.aboard,
            picture=self.picture or inner.picture,
            notes=(*inner.notes, *self.notes),
            choices={**inner.choices, **self.choices},
            warnings=(*inner.warnings, *self.warnings),
            rejected={**inner.rejected, **self.rejected},
            problems=(*inner.problems, *self.problems),
        )


@record
class Force:
    """A formation. One without a name only groups what it holds."""

    name: str = ""
    place: Place = field(default_factory=Place)
    id: int = field(default_factory=new_id, compare=False)
    entries: tuple[RosterEntry, ...] = ()
    forces: tuple["Force", ...] = ()
    spare_pilots: tuple[Pilot, ...] = ()
    # In Battle Value or points.
    budget: int | None = None
    # For all that is below it, unless that gives its own. The insignia is a path, like an entry's picture.
    catalogue: str = ""
    fleet_list: str = ""
    insignia: str = ""
    # Whether the forces within it come before its own entries.
    forces_first: bool = False
    rejected: Mapping[KeyPath, Any] = field(default_factory=dict)

    @property
    def children(self) -> "tuple[RosterEntry | Force, ...]":
        """Its entries and its forces, in the order in which they print."""
        return (*self.forces, *self.entries) if self.forces_first else (*self.entries, *self.forces)


class ForceContext(NamedTuple):
    """Where an entry stands: the names of its forces, and what the innermost that says so hands down."""

    path: tuple[str, ...] = ()
    catalogue: str = ""
    fleet_list: str = ""
    insignia: str = ""

    def within(self, force: Force) -> "ForceContext":
        """Give what stands below a further force."""
        return self._replace(
            catalogue=force.catalogue or self.catalogue,
            fleet_list=force.fleet_list or self.fleet_list,
            insignia=force.insignia or self.insignia,
        )


NO_FORCE_CONTEXT = ForceContext()


@record
class Roster(Force):
    """What any file holds: its outermost force. A design file is a roster of one."""

    # For the summary: what belongs on no card, such as a pilot who ejected.
    notes: tuple[str, ...] = ()
    # That of its side's band, as it was typed.
    color: str = ""
    # Whose side it is, and when. Designs that do not fit them are warned of.
    faction: str = ""
    year: int | None = None
    # For standard error only: what the reader assumed or left out.
    warnings: tuple[str, ...] = ()
    # Those that are no entry's: a faulty force, or a row that could not be read.
    problems: tuple[Problem, ...] = ()
    # Whether its file is no list of a side: a design, a catalogue, or one unit or unnamed squadron.
    is_loose: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, *designs: Design) -> "Roster":
        """Make a roster of bare designs."""
        entries = tuple(RosterEntry(design=design, place=design.place) for design in designs)
        return cls(entries=entries, is_loose=True)

    def listed(self) -> Iterator[tuple[RosterEntry, tuple[str, ...]]]:
        """Give each entry with the names of its forces. A second `Lance` beside the first is `Lance (2)`."""
        return ((entry, posting.path) for entry, posting in self.entries_in_context())

    def entries_in_context(self) -> Iterator[tuple[RosterEntry, ForceContext]]:
        """Give each entry with all that it takes from the forces above it."""
        for item, posting in _walk(self, ForceContext().within(self), {}):
            if isinstance(item, RosterEntry):
                yield item, posting

    def force_budgets(self) -> dict[tuple[str, ...], int]:
        """Give the budget of each named force that has one, by the path that `listed` gives its entries."""
        budgets = {}
        for force, path in self.all_forces():
            if path and force.name and force.budget is not None:
                budgets[path] = force.budget
        return budgets

    def all_entries(self) -> Iterator[RosterEntry]:
        """Give every entry, with the members of each squadron after it."""
        return (each for entry, _ in self.listed() for each in (entry, *entry.members))

    def all_forces(self) -> Iterator[tuple[Force, tuple[str, ...]]]:
        """Give the roster itself and each force within it, with the path that `listed` gives its entries."""
        yield self, ()
        for item, posting in _walk(self, ForceContext(), {}):
            if isinstance(item, Force):
                yield item, posting.path

    def catalogues_by_id(self) -> dict[int, str]:
        """Give each entry's catalogue: its own, or else the one that its squadron or its forces hand down."""
        return {
            each.id: each.catalogue or entry.catalogue or context.catalogue
            for entry, context in self.entries_in_context()
            for each in (entry, *entry.members)
        }

    def all_spare_pilots(self) -> tuple[SparePilot, ...]:
        """Give the spare pilots of the roster and of every force within it."""
        forces = self.all_forces()
        return tuple(SparePilot(pilot, path) for force, path in forces for pilot in force.spare_pilots)


def _walk(
    force: Force, posting: ForceContext, uses: dict[tuple[str, ...], int]
) -> Iterator[tuple[RosterEntry | Force, ForceContext]]:
    for child in force.children:
        if isinstance(child, RosterEntry):
            yield child, posting
        else:
            path = _unused_path(posting.path, child.name, uses) if child.name else posting.path
            inner = posting.within(child)._replace(path=path)
            yield child, inner
            yield from _walk(child, inner, uses)


def _unused_path(above: tuple[str, ...], name: str, uses: dict[tuple[str, ...], int]) -> tuple[str, ...]:
    path = first = (*above, name)
    while path in uses:
        uses[first] += 1
        path = (*above, f"{name} ({uses[first]})")
    uses[path] = 1
    return path


Repairable = TypeVar("Repairable", RosterEntry, Unit[Design])


def repaired(unit: Repairable) -> Repairable:
    """Give an entry or a unit without damage or wounds, and back in play if it was destroyed."""
    if isinstance(unit, Unit):
        unit = replace(unit, passengers=tuple(repaired(passenger) for passenger in unit.passengers))
    return replace(
        unit,
        damage=NO_DAMAGE,
        pilot=unit.pilot._replace(hits=0),
        status="active" if unit.status == "destroyed" else unit.status,
        members=tuple(repaired(member) for member in unit.members),
    )
