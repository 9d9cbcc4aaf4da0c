"""Forces and squadrons, from files that list every unit on its own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.model.kinds import Kind
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.unit import Squadron


class ForceKey(NamedTuple):
    """A force as a file mentions it. Where the file has ids, they tell two of one name apart."""

    name: str
    id: str = ""


class EntryInForces(NamedTuple):
    """An entry, and its forces from the top down."""

    entry: RosterEntry
    forces: tuple[ForceKey, ...] = ()


def build_roster(posted: Iterable[EntryInForces]) -> Roster:
    """Build a roster in which each force has all its entries, and stands where it is first mentioned."""
    top = _build_force("", list(posted), 0)
    return Roster(entries=top.entries, forces=top.forces, forces_first=top.forces_first)


def build_squadron_entry(name: str, fighters: Sequence[EntryInForces], kind: Kind) -> EntryInForces:
    """Make a squadron, which takes the place and the force of its first fighter.

    It is aboard a ship if all its fighters are.
    """
    place = fighters[0].entry.place
    design = Squadron(kind=kind, chassis=name, place=place)
    members = tuple(fighter.entry for fighter in fighters)
    carriers = {member.aboard for member in members}
    aboard = carriers.pop() if len(carriers) == 1 else ""
    if aboard:
        members = tuple(replace(member, aboard="") for member in members)
    entry = RosterEntry(design=design, place=place, members=members, aboard=aboard)
    return EntryInForces(entry, fighters[0].forces)


def _build_force(name: str, posted: list[EntryInForces], depth: int) -> Force:
    """Build a force from its own entries and those of the forces within it. `depth` is its level."""
    own: list[RosterEntry] = []
    inner: dict[ForceKey, list[EntryInForces]] = {}
    for item in posted:
        if len(item.forces) > depth:
            inner.setdefault(item.forces[depth], []).append(item)
        else:
            own.append(item.entry)
    forces = tuple(_build_force(key.name, items, depth + 1) for key, items in inner.items())
    forces_first = bool(own) and len(posted[0].forces) > depth
    return Force(name=name, entries=tuple(own), forces=forces, forces_first=forces_first)
