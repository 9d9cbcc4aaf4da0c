"""A roster, which stands alone: only chosen options appear, and their effects are already in the figures."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.formats.battlescribe.contents import (
    Contents,
    is_hull,
    name_of,
    points_of,
    read_contents,
    whole,
)
from generator.formats.battlescribe.export import embed_gothic
from generator.formats.battlescribe.factions import faction_of, faction_warnings
from generator.formats.battlescribe.files import is_gothic, other_game, read_tree
from generator.formats.forces import ForceKey, PostedEntry, roster_of
from generator.formats.rejected import RejectedValues
from generator.formats.xml import Element
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.gothic import Commander, Option, Ship
from generator.model.kinds import Kind
from generator.model.roster import Roster, RosterEntry, new_id
from generator.model.source import Source
from generator.model.unit import Squadron

SQUADRON = re.compile(r"squa(dr|rd)on", re.I)
Entries = list[RosterEntry]


def read_roster(source: Source) -> Roster:
    """Read every force of a Battlefleet Gothic roster."""
    root = read_tree(source, "roster")
    if not is_gothic(root.get("gameSystemId"), root.get("gameSystemName")):
        raise other_game(root, root.get("gameSystemName"))
    posted: list[PostedEntry] = []
    problems: list[Problem] = []
    units = 0
    for force in _forces(root, ()):
        for selection in _selections(force.element):
            try:
                # A selection without a ship is a commander.
                added = _ships_in(selection) or 1
                limits.check(units + added, limits.UNITS, "units", selection.place)
                posted += [PostedEntry(entry, force.path) for entry in force.units(selection)]
                units += added
            except CardwrightError as error:
                problems += error.problems
    if not posted:
        raise_any(problems)
        raise CardwrightError("There are no ships in this roster.", "Add some and save it again.", root.place)
    stated, total = points_of(root), sum(_price(entry) for entry, _ in posted)
    if stated and stated != total and not problems:
        warning = f"The roster gives its total as {stated} points, but its entries add up to {total}."
        first, forces = posted[0]
        posted[0] = PostedEntry(replace(first, warnings=(*first.warnings, warning)), forces)
    roster = roster_of(PostedEntry(_embedded(entry), forces) for entry, forces in posted)
    return replace(roster, name=name_of(root), problems=tuple(dict.fromkeys(problems)))


def _embedded(entry: RosterEntry) -> RosterEntry:
    """A saved roster must hold its ships, since no catalogue comes with it."""
    if entry.is_squadron:
        return replace(entry, members=tuple(map(_embedded, entry.members)))
    return replace(entry, design=embed_gothic(entry))


class _Force(NamedTuple):
    """A `<force>`, which reads its own selections."""

    element: Element
    path: tuple[ForceKey, ...]

    @property
    def catalogue(self) -> str:
        """The name of the catalogue that its ships come from."""
        return name_of(self.element, "catalogueName")

    def units(self, selection: Element) -> Entries:
        """Read a selection as a commander, ships or a squadron."""
        if not _ships_in(selection):
            return [self._commander(selection)]
        inner = [child for child in _selections(selection) if _ships_in(child)]
        if _has_hull(selection):
            return self._ship(selection, None) + self._towed(selection)
        if SQUADRON.search(selection.get("name")):
            return [self._squadron(selection, inner)]
        if len(inner) == 1 and _has_hull(inner[0]) and (points_of(selection) or _is_part(inner[0])):
            return self._ship(selection, inner[0])
        extras = [child for child in _selections(selection) if not _ships_in(child)]
        return [unit for child in (*extras, *inner) for unit in self.units(child)]

    def _ship(self, selection: Element, hull: Element | None) -> Entries:
        """`hull` is the option that holds the profile, where the ship's own entry does not."""
        copies, name = _number(selection), name_of(selection)
        parts = list(_taken(selection, copies, hull))
        fit = _option(selection, copies)._replace(members=tuple(parts), least=0)
        role = ""
        if hull is not None:
            part = _option(hull, copies)
            if part.points and not _is_part(hull):
                role, name = name, part.name
            fit = fit._replace(
                points=fit.points + part.points,
                hull=part.hull,
                weapons=(*fit.weapons, *part.weapons),
                rules=(*fit.rules, *part.rules),
            )
        ship = Ship(
            chassis=name,
            place=selection.place,
            catalogue=self.catalogue,
            faction=faction_of(self.catalogue, role or name),
            fleet_list=name_of(self.element),
            role=role,
            fit=fit,
        )
        return [self._unit(ship, selection) for _ in range(copies)]

    def _towed(self, selection: Element) -> Entries:
        members = [unit for child in _selections(selection) if _ships_in(child) for unit in self.units(child)]
        leader = " ".join(selection.get("customName").split()) or name_of(selection)
        name = f"Escorts of {leader}"[: limits.NAME_LENGTH]
        return [_grouped(name, selection, members)] if members else []

    def _squadron(self, selection: Element, ships: list[Element]) -> RosterEntry:
        members = [unit for child in ships for unit in self.units(child)]
        shared = [*_taken(selection, 1, None)]
        if points := points_of(selection):
            shared.append(Option("Squadron", points, least=1))
        leadership = next((option.leadership for option in shared if option.leadership), None)
        # What the squadron bought as a whole goes with its first ship, so that it is paid for once.
        bought = [option for option in shared if option.points or not option.leadership]
        if bought and isinstance(first := members[0].design, Ship):
            named = tuple(option._replace(name=f"{option.name} (whole squadron)") for option in bought)
            first = replace(first, fit=first.fit._replace(members=(*first.fit.members, *named)))
            members[0] = replace(members[0], design=first)
        rejected = RejectedValues()
        own_name = rejected.read_name(("squadron",), selection.get("customName"), selection.place)
        unit = rejected.added_to(_grouped(own_name or name_of(selection), selection, members))
        return replace(unit, choices={"leadership": leadership} if leadership else {})

    def _commander(self, selection: Element) -> RosterEntry:
        below = [element for element in selection.descendants() if element.tag == "selection"]
        contents = [_contents(part) for part in (selection, *below)]
        commands = [content.command for content in contents if content.command]
        leadership, rerolls = commands[-1] if commands else ("", "")
        commander = Commander(
            chassis=name_of(selection),
            place=selection.place,
            catalogue=self.catalogue,
            faction=faction_of(self.catalogue),
            points=sum(map(points_of, (selection, *below))),
            leadership=leadership,
            rerolls=rerolls,
            upgrades=tuple(_counted(name_of(part), _number(part)) for part in below),
            rules=tuple(dict.fromkeys(rule for content in contents for rule in content.rules)),
        )
        return self._unit(commander, selection)

    def _unit(self, design: Ship | Commander, selection: Element) -> RosterEntry:
        place, rejected = selection.place, RejectedValues()
        entry = RosterEntry(
            design=design,
            place=place,
            name=rejected.read_name(("name",), selection.get("customName"), place),
            damage=Damage(notes=rejected.read_notes("notes", [selection.first("customNotes").text], place)),
            warnings=faction_warnings(self.catalogue),
        )
        return rejected.added_to(entry)


def _forces(holder: Element, above: tuple[ForceKey, ...]) -> Iterator[_Force]:
    for force in holder.all("forces", "force"):
        name = name_of(force, "customName") or name_of(force)
        path = (*above, ForceKey(name, str(new_id()))) if name else above
        yield _Force(force, path)
        yield from _forces(force, path)


def _selections(holder: Element) -> list[Element]:
    return holder.all("selections", "selection")


def _number(selection: Element) -> int:
    return max(whole(selection, "number", 1), 1)


def _has_hull(selection: Element) -> bool:
    return any(map(is_hull, selection.all("profiles", "profile")))


def _is_part(selection: Element) -> bool:
    """Whether an option that holds a profile is only a part of its parent, and not a class of ship."""
    return not points_of(selection) or "module" in selection.get("name").lower()


def _ships_in(selection: Element) -> int:
    return (_number(selection) if _has_hull(selection) else 0) + sum(map(_ships_in, _selections(selection)))


def _contents(selection: Element) -> Contents:
    return read_contents([*selection.all("profiles", "profile"), *selection.all("rules", "rule")])


def _taken(selection: Element, copies: int, hull: Element | None) -> Iterator[Option]:
    """Every option of a ship, stopping at any other ship."""
    for child in _selections(selection):
        if child is hull:
            yield from _taken(child, copies, None)
        elif not _ships_in(child):
            option = _option(child, copies)
            yield option._replace(name=_counted(option.name, _number(child) // copies))
            for inner in _taken(child, copies, None):
                yield inner._replace(commander=inner.commander or option.commander)


def _option(selection: Element, copies: int) -> Option:
    """Costs and numbers are totals over all the copies of a ship."""
    return _contents(selection).option(name_of(selection), points_of(selection) // copies)._replace(least=1)


def _counted(name: str, number: int) -> str:
    return f"{name} × {number}" if number > 1 else name


def _grouped(name: str, selection: Element, members: Entries) -> RosterEntry:
    design = Squadron(kind=Kind.ESCORT_SQUADRON, chassis=name, place=selection.place)
    return RosterEntry(design=design, place=selection.place, members=tuple(members))


def _price(entry: RosterEntry) -> int:
    design = entry.design
    if isinstance(design, Ship):
        return design.fit.points + sum(option.points for option in design.fit.members)
    if isinstance(design, Commander):
        return design.points
    return sum(map(_price, entry.members))
