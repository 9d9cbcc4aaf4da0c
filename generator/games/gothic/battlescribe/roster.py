"""Reads a roster's forces into commanders, ships and squadrons.

A roster needs no catalogue: it has only the chosen options, with their modifiers already in the figures.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.formats.embedded import embed_described
from generator.formats.forces import EntryInForces, ForceKey, build_roster
from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.gothic.battlescribe.amending import VALIDATION_WARLORD, amend_ship, build_commander
from generator.games.gothic.battlescribe.contents import (
    EntryContents,
    is_hull,
    is_marked_hidden,
    read_contents,
    read_name,
    read_points,
    read_whole_number,
)
from generator.games.gothic.battlescribe.factions import find_faction, warn_of_unknown_faction
from generator.games.gothic.battlescribe.files import is_gothic, make_wrong_game_error, read_tree
from generator.games.gothic.kinds import GothicKind
from generator.games.gothic.model.designs import Commander, GothicShip, Option
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.roster import Roster, RosterEntry, new_id
from generator.model.source import Source
from generator.model.text import pluralize
from generator.model.unit import Squadron

SQUADRON = re.compile(r"squa(dr|rd)on", re.I)


def read_roster(source: Source) -> Roster:
    """Read every force of a Battlefleet Gothic roster."""
    root = read_tree(source, "roster")
    if not is_gothic(root.get("gameSystemId"), root.get("gameSystemName")):
        raise make_wrong_game_error(root, root.get("gameSystemName"))
    posted: list[EntryInForces] = []
    problems: list[Problem] = []
    units = 0
    for force in _walk_forces(root, ()):
        for selection in list_selections(force.element):
            try:
                # A selection without a ship is a commander.
                added = _count_ships(selection) or _count_copies(selection)
                limits.check(units + added, limits.UNITS, "units", selection.place)
                posted += [EntryInForces(entry, force.path) for entry in force.read_units(selection)]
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
    posted[0] = EntryInForces(replace(first, warnings=(*first.warnings, *warnings)), forces)
    roster = build_roster(EntryInForces(_embed_designs(entry), forces) for entry, forces in posted)
    return replace(roster, name=read_name(root), problems=tuple(dict.fromkeys(problems)))


def _check_total(root: Element, posted: list[EntryInForces]) -> list[str]:
    """Warn if the roster's stated total is not the sum of its entries."""
    stated, total = read_points(root), sum(_sum_points(entry) for entry, _ in posted)
    if stated in (0, total):
        return []
    return [f"The roster gives its total as {stated} points, but its entries add up to {total}."]


def _sum_points(entry: RosterEntry) -> int:
    """Add up an entry's points as the file gives them."""
    design = entry.design
    if isinstance(design, GothicShip | Commander):
        return design.fit.points + sum(option.points * option.least for option in design.fit.members)
    return sum(map(_sum_points, entry.members))


def _check_warlords(root: Element) -> list[str]:
    """Warn if the Ork Warlords on ships do not match their validation entries.

    A Warlord is charged on his ship, in place of that entry.
    """
    numbers: Counter[str] = Counter()
    for element in root.descendants():
        if element.tag == "selection" and element.get("name") in ("Ork Warlord", VALIDATION_WARLORD):
            # A faulty number is reported with its own entry.
            with suppress(CardwrightError):
                numbers[read_name(element)] += _count_copies(element)
    aboard, listed = numbers["Ork Warlord"], numbers[VALIDATION_WARLORD]
    if aboard == listed:
        return []
    counts = f"{pluralize(aboard, 'Ork Warlord')} on ships and {pluralize(listed, VALIDATION_WARLORD)}"
    return [f"The roster has {counts}. Only those on ships are paid for."]


def _is_validation(entry: RosterEntry) -> bool:
    return isinstance(entry.design, Commander) and entry.design.name == VALIDATION_WARLORD


def _embed_designs(entry: RosterEntry) -> RosterEntry:
    """Amend an entry's designs and embed them.

    A saved roster must hold its ships, since no catalogue comes with it.
    """
    if entry.is_squadron:
        return replace(entry, members=tuple(map(_embed_designs, entry.members)))
    if isinstance(entry.design, GothicShip):
        entry = replace(entry, design=amend_ship(entry.design))
    return replace(entry, design=embed_described(entry))


class _ForceReader(NamedTuple):
    """Reads the selections of one `<force>`."""

    element: Element
    path: tuple[ForceKey, ...]

    @property
    def catalogue(self) -> str:
        """The name of the catalogue that its ships come from."""
        return read_name(self.element, "catalogueName")

    def read_units(self, selection: Element) -> list[RosterEntry]:
        """Read a selection as a commander, ships or a squadron."""
        if not _count_ships(selection):
            return [self._read_commander(selection) for _ in range(_count_copies(selection))]
        inner = [child for child in list_selections(selection) if _count_ships(child)]
        if _has_hull(selection):
            return self._read_ships(selection, None) + self._read_towed_ships(selection)
        if SQUADRON.search(selection.get("name")):
            return [self._read_squadron(selection, inner)]
        if len(inner) == 1 and _has_hull(inner[0]) and (read_points(selection) or _is_part(inner[0])):
            return self._read_ships(selection, inner[0])
        extras = [child for child in list_selections(selection) if not _count_ships(child)]
        return [unit for child in (*extras, *inner) for unit in self.read_units(child)]

    def _read_ships(self, selection: Element, hull: Element | None) -> list[RosterEntry]:
        """Read a selection as each copy of one ship.

        `hull` is the option that holds the profile, where the ship's own entry does not.
        """
        copies, name = _count_copies(selection), read_name(selection)
        parts = list(_read_taken_options(selection, copies, hull))
        fit = _read_option(selection, copies)._replace(members=tuple(parts), least=0)
        role = ""
        if hull is not None:
            part = _read_option(hull, copies)
            if part.points and not _is_part(hull):
                role, name = name, part.name
            fit = fit._replace(
                points=fit.points + part.points,
                hull=part.hull,
                weapons=(*fit.weapons, *part.weapons),
                rules=(*fit.rules, *part.rules),
            )
        ship = GothicShip(
            chassis=name,
            place=selection.place,
            catalogue=self.catalogue,
            faction=find_faction(self.catalogue, role or name),
            fleet_list=read_name(self.element),
            role=role,
            fit=fit,
        )
        return [self._build_entry(ship, selection) for _ in range(copies)]

    def _read_towed_ships(self, selection: Element) -> list[RosterEntry]:
        """Read the ships within a ship's selection, as a squadron of its escorts."""
        members = [
            unit
            for child in list_selections(selection)
            if _count_ships(child)
            for unit in self.read_units(child)
        ]
        leader = " ".join(selection.get("customName").split()) or read_name(selection)
        name = f"Escorts of {leader}"[: limits.NAME_LENGTH]
        return [_build_squadron_entry(name, selection, members)] if members else []

    def _read_squadron(self, selection: Element, ships: list[Element]) -> RosterEntry:
        """Read a squadron, and share what it bought as a whole among its ships."""
        members = [unit for child in ships for unit in self.read_units(child)]
        shared = [*_read_taken_options(selection, 1, None)]
        leadership = next((option.leadership for option in shared if option.leadership), None)
        bought = [option for option in shared if option.points or not option.leadership]
        points = read_points(selection)
        own_price = [Option("Squadron", points, least=1)] if points else []
        paying = [_add_shared_options(member, bought + own_price, pays=True) for member in members[:1]]
        members = paying + [_add_shared_options(member, bought, pays=False) for member in members[1:]]
        rejected = UnreadValues()
        own_name = rejected.read_name(("squadron",), selection.get("customName"), selection.place)
        unit = rejected.added_to(_build_squadron_entry(own_name or read_name(selection), selection, members))
        return replace(unit, choices={"leadership": leadership} if leadership else {})

    def _read_commander(self, selection: Element) -> RosterEntry:
        copies = _count_copies(selection)
        fit = _read_option(selection, copies)._replace(
            members=tuple(_read_taken_options(selection, copies, None)), least=0
        )
        commander = build_commander(fit, self.catalogue, selection.place, is_counted=True)
        commander = replace(commander, fleet_list=read_name(self.element))
        return self._build_entry(commander, selection)

    def _build_entry(self, design: GothicShip | Commander, selection: Element) -> RosterEntry:
        """Build the roster's entry for a design, with the name and the notes that the player gave it."""
        place, rejected = selection.place, UnreadValues()
        entry = RosterEntry(
            design=design,
            place=place,
            name=rejected.read_name(("name",), selection.get("customName"), place),
            damage=Damage(notes=rejected.read_notes("notes", [selection.first("customNotes").text], place)),
            warnings=warn_of_unknown_faction(self.catalogue),
        )
        return rejected.added_to(entry)


def _build_squadron_entry(name: str, selection: Element, members: list[RosterEntry]) -> RosterEntry:
    design = Squadron(kind=GothicKind.ESCORT_SQUADRON, chassis=name, place=selection.place)
    return RosterEntry(design=design, place=selection.place, members=tuple(members))


def _add_shared_options(member: RosterEntry, bought: list[Option], pays: bool) -> RosterEntry:
    """Add to a ship what its squadron bought as a whole. One ship pays, and each has it once."""
    ship = member.design
    if not isinstance(ship, GothicShip):
        return member
    shares = [
        option._replace(
            name=f"{option.name} (whole squadron)",
            points=option.points * option.least if pays else 0,
            least=1,
            share_of=option.name,
        )
        for option in bought
    ]
    return replace(member, design=replace(ship, fit=ship.fit._replace(members=(*ship.fit.members, *shares))))


def list_selections(holder: Element) -> list[Element]:
    """List the selections directly below a force or a selection."""
    return holder.all("selections", "selection")


def _count_copies(selection: Element) -> int:
    """Count how often a selection is taken, which is at least once."""
    return max(read_whole_number(selection, "number", 1), 1)


def _has_hull(selection: Element) -> bool:
    """Tell whether a selection has a ship's profile of its own."""
    return any(map(is_hull, selection.all("profiles", "profile")))


def _is_part(selection: Element) -> bool:
    """Tell whether an option that holds a profile is only a part of its parent, and not a class of ship."""
    return not read_points(selection) or "module" in selection.get("name").lower()


def _count_ships(selection: Element) -> int:
    """Count the ships in a selection, at any depth."""
    own = _count_copies(selection) if _has_hull(selection) else 0
    return own + sum(map(_count_ships, list_selections(selection)))


def _read_taken_options(selection: Element, copies: int, hull: Element | None) -> Iterator[Option]:
    """Yield every option of a ship, stopping at any other ship."""
    for child in list_selections(selection):
        if child is hull:
            yield from _read_taken_options(child, copies, None)
        elif not _count_ships(child):
            option = _read_option(child, copies)
            yield _split_repeats(option, _count_copies(child) // copies)
            for inner in _read_taken_options(child, copies, None):
                yield inner._replace(commander=inner.commander or option.commander)


def _split_repeats(option: Option, times: int) -> Option:
    """Turn an option at the price of several into one that is taken several times."""
    if times < 2:
        return option
    if option.points % times or times > limits.TROOPERS:
        return option._replace(name=f"{option.name} × {times}")
    return option._replace(points=option.points // times, least=times, most=times)


def _read_option(selection: Element, copies: int) -> Option:
    """Read one ship's share of an option, whose cost is a total over all the ship's copies."""
    return (
        _read_contents(selection)
        .build_option(read_name(selection), read_points(selection) // copies)
        ._replace(least=1)
    )


def _read_contents(selection: Element) -> EntryContents:
    """Read a selection's profiles and rules, but for those that the roster has left hidden."""
    infos = [*selection.all("profiles", "profile"), *selection.all("rules", "rule")]
    return read_contents(info for info in infos if not is_marked_hidden(info))


def _walk_forces(holder: Element, above: tuple[ForceKey, ...]) -> Iterator[_ForceReader]:
    """Yield each force at any depth, before those within it."""
    for force in holder.all("forces", "force"):
        name = read_name(force, "customName") or read_name(force)
        path = (*above, ForceKey(name, str(new_id()))) if name else above
        yield _ForceReader(force, path)
        yield from _walk_forces(force, path)
