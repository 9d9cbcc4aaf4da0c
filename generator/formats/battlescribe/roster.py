"""A roster, which stands alone: only chosen options appear, with their modifiers already in the figures."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.formats.battlescribe.amending import VALIDATION_WARLORD, amend_ship, make_commander
from generator.formats.battlescribe.contents import (
    Contents,
    is_hull,
    name_of,
    points_of,
    read_contents,
    whole,
)
from generator.formats.battlescribe.effects import WHOLE_SQUADRON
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
from generator.model.text import pluralize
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
                added = _ships_in(selection) or _number(selection)
                limits.check(units + added, limits.UNITS, "units", selection.place)
                posted += [PostedEntry(entry, force.path) for entry in force.units(selection)]
                units += added
            except CardwrightError as error:
                problems += error.problems
    if not posted:
        raise_any(problems)
        raise CardwrightError("There are no ships in this roster.", "Add some and save it again.", root.place)
    warnings = [] if problems else _check_total(root, posted)
    warnings += _check_warlords(root)
    posted = [each for each in posted if not _is_validation(each.entry)] or posted
    first, forces = posted[0]
    posted[0] = PostedEntry(replace(first, warnings=(*first.warnings, *warnings)), forces)
    roster = roster_of(PostedEntry(_embedded(entry), forces) for entry, forces in posted)
    return replace(roster, name=name_of(root), problems=tuple(dict.fromkeys(problems)))


def _check_total(root: Element, posted: list[PostedEntry]) -> list[str]:
    stated, total = points_of(root), sum(_price(entry) for entry, _ in posted)
    if stated in (0, total):
        return []
    return [f"The roster gives its total as {stated} points, but its entries add up to {total}."]


def _check_warlords(root: Element) -> list[str]:
    """An Ork Warlord is charged on his ship, in place of the validation entry that goes with him."""
    numbers: Counter[str] = Counter()
    for element in root.descendants():
        if element.tag == "selection" and element.get("name") in ("Ork Warlord", VALIDATION_WARLORD):
            # A faulty number is reported with its own entry.
            with suppress(CardwrightError):
                numbers[name_of(element)] += _number(element)
    aboard, listed = numbers["Ork Warlord"], numbers[VALIDATION_WARLORD]
    if aboard == listed:
        return []
    counts = f"{pluralize(aboard, 'Ork Warlord')} on ships and {pluralize(listed, VALIDATION_WARLORD)}"
    return [f"The roster has {counts}. Only those on ships are paid for."]


def _is_validation(entry: RosterEntry) -> bool:
    return isinstance(entry.design, Commander) and entry.design.name == VALIDATION_WARLORD


def _embedded(entry: RosterEntry) -> RosterEntry:
    """A saved roster must hold its ships, since no catalogue comes with it."""
    if entry.is_squadron:
        return replace(entry, members=tuple(map(_embedded, entry.members)))
    if isinstance(entry.design, Ship):
        entry = replace(entry, design=amend_ship(entry.design))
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
            return [self._commander(selection) for _ in range(_number(selection))]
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
        bought = [option for option in shared if option.points or not option.leadership]
        members = [_with_shared(member, bought, pays=not index) for index, member in enumerate(members)]
        rejected = RejectedValues()
        own_name = rejected.read_name(("squadron",), selection.get("customName"), selection.place)
        unit = rejected.added_to(_grouped(own_name or name_of(selection), selection, members))
        return replace(unit, choices={"leadership": leadership} if leadership else {})

    def _commander(self, selection: Element) -> RosterEntry:
        copies = _number(selection)
        fit = _option(selection, copies)._replace(members=tuple(_taken(selection, copies, None)), least=0)
        commander = make_commander(fit, self.catalogue, selection.place, is_counted=True)
        commander = replace(commander, fleet_list=name_of(self.element))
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
            yield _repeated(option, _number(child) // copies)
            for inner in _taken(child, copies, None):
                yield inner._replace(commander=inner.commander or option.commander)


def _option(selection: Element, copies: int) -> Option:
    """Costs and numbers are totals over all the copies of a ship."""
    return _contents(selection).option(name_of(selection), points_of(selection) // copies)._replace(least=1)


def _repeated(option: Option, times: int) -> Option:
    """Turn an option at the price of several into one that is taken several times."""
    if times < 2:
        return option
    if option.points % times or times > limits.TROOPERS:
        return option._replace(name=f"{option.name} × {times}")
    return option._replace(points=option.points // times, least=times, most=times)


def _with_shared(member: RosterEntry, bought: list[Option], pays: bool) -> RosterEntry:
    """Give a ship what its squadron bought as a whole. One ship pays, and each has it once."""
    ship = member.design
    if not isinstance(ship, Ship):
        return member
    shares = [
        option._replace(
            name=option.name + WHOLE_SQUADRON, points=option.points * option.least * pays, least=1
        )
        for option in bought
        if pays or option.name != "Squadron"
    ]
    return replace(member, design=replace(ship, fit=ship.fit._replace(members=(*ship.fit.members, *shares))))


def _grouped(name: str, selection: Element, members: Entries) -> RosterEntry:
    design = Squadron(kind=Kind.ESCORT_SQUADRON, chassis=name, place=selection.place)
    return RosterEntry(design=design, place=selection.place, members=tuple(members))


def _price(entry: RosterEntry) -> int:
    design = entry.design
    if isinstance(design, Ship | Commander):
        own = design.fit.points if isinstance(design, Ship) else design.points
        return own + sum(option.points * option.least for option in design.fit.members)
    return sum(map(_price, entry.members))
