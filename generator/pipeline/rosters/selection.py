"""Picking units by name: their own, their pilot's, their design's, or that of a force or a side."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.model.design import Design
from generator.model.errors import Problem, raise_any
from generator.model.text import name_key
from generator.model.unit import Unit

MOST_LISTED = 12


class Selection(NamedTuple):
    """The names that `--only` gives. Without any, it picks every unit."""

    names: Sequence[str] = ()
    # Sides and forces that a name alone would not tell apart: each is a side's name, and then a force's path.
    paths: Sequence[tuple[str, ...]] = ()
    # Single entries, by their ids.
    entry_ids: Collection[int] = ()

    @property
    def labels(self) -> list[str]:
        """What is picked, in words."""
        return [*self.names, *(" › ".join(path) for path in self.paths)]

    def picks(self, unit: Unit[Design], side: str) -> bool:
        """Tell whether a name is of this unit as a whole, or of a force or a side that holds it."""
        if unit.entry_id in self.entry_ids:
            return True
        if any((side, *unit.force)[: len(path)] == path for path in self.paths):
            return True
        return self.has_any((side, *unit.force, *own_names(unit)))

    def picks_card(self, unit: Unit[Design], side: str) -> bool:
        """Tell whether a unit is printed. A squadron is, if any of its members is named."""
        return self.picks(unit, side) or (bool(unit.members) and self.has_any(_names_of_members(unit)))

    def has_any(self, names: Iterable[str]) -> bool:
        """Tell whether any of these names is picked, in whatever letter case and spacing."""
        if not (self.names or self.paths or self.entry_ids):
            return True
        picked = set(map(name_key, self.names))
        return any(name_key(name) in picked for name in names if name)

    def check(self, known: Iterable[str]) -> None:
        """Refuse each name that is not among the `known`, and suggest the nearest that is."""
        by_key = {name_key(name): name for name in known if name}
        raise_any(_unknown_name(name, by_key) for name in self.names if name_key(name) not in by_key)


EVERYTHING = Selection()


def own_names(unit: Unit[Design]) -> Iterator[str]:
    """Give each name by which a player knows a unit, with the number that its card has, and without."""
    design = unit.design
    names = list(filter(None, (unit.name, *design.names)))
    yield from names
    if unit.number:
        yield from (f"{name} #{unit.number}" for name in names)
        yield f"{unit.name} {design.name} #{unit.number}".strip()
    yield from filter(None, (design.chassis, unit.pilot.name, unit.pilot.callsign))
    if unit.name:
        yield f"{unit.name} {design.name}"


def names_in(side: str, units: Iterable[Unit[Design]]) -> Iterator[str]:
    """Give every name that picks something on one side, with those of its forces first."""
    units = list(units)
    yield side
    yield from (name for unit in units for name in unit.force)
    for unit in units:
        yield from own_names(unit)
        yield from _names_of_members(unit)


def name_member(squadron: Unit[Design], number: int) -> str:
    """Name a squadron's member by its number on the sheet, as in `Tern #2`. Reserves have no such name."""
    name = f"{squadron.known_as} #{squadron.number}" if squadron.number else squadron.known_as
    return "" if squadron.is_reserve else f"{name} #{number}"


def _names_of_members(squadron: Unit[Design]) -> Iterator[str]:
    for number, member in enumerate(squadron.members, 1):
        yield from (*own_names(member), name_member(squadron, number))


def _unknown_name(name: str, known: dict[str, str]) -> Problem:
    from difflib import get_close_matches

    key = name_key(name)
    nearest = get_close_matches(key, list(known), n=1) or [each for each in known if key and key in each]
    examples = ", ".join(list(known.values())[:MOST_LISTED])
    remedy = f'Did you mean "{known[nearest[0]]}"?' if nearest else f"Use a name such as: {examples}."
    return Problem(f'No force, unit or pilot is called "{name[:80]}".', remedy)
