"""From a roster's `<force>` to entries: its commanders, ships and squadrons."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.formats.forces import ForceKey
from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.gothic.battlescribe.amending import make_commander
from generator.games.gothic.battlescribe.contents import (
    name_of,
    points_of,
)
from generator.games.gothic.battlescribe.effects import WHOLE_SQUADRON
from generator.games.gothic.battlescribe.factions import faction_of, faction_warnings
from generator.games.gothic.battlescribe.selections import (
    count_copies,
    count_ships,
    has_hull,
    is_part,
    read_option,
    selections_in,
    taken_options,
)
from generator.games.gothic.kinds import GothicKind
from generator.games.gothic.model.designs import Commander, Option, Ship
from generator.model import limits
from generator.model.damage import Damage
from generator.model.roster import RosterEntry, new_id
from generator.model.unit import Squadron

SQUADRON = re.compile(r"squa(dr|rd)on", re.I)
Entries = list[RosterEntry]


class ForceReader(NamedTuple):
    """A `<force>`, which reads its own selections."""

    element: Element
    path: tuple[ForceKey, ...]

    @property
    def catalogue(self) -> str:
        """The name of the catalogue that its ships come from."""
        return name_of(self.element, "catalogueName")

    def units(self, selection: Element) -> Entries:
        """Read a selection as a commander, ships or a squadron."""
        if not count_ships(selection):
            return [self._commander(selection) for _ in range(count_copies(selection))]
        inner = [child for child in selections_in(selection) if count_ships(child)]
        if has_hull(selection):
            return self._ship(selection, None) + self._towed(selection)
        if SQUADRON.search(selection.get("name")):
            return [self._squadron(selection, inner)]
        if len(inner) == 1 and has_hull(inner[0]) and (points_of(selection) or is_part(inner[0])):
            return self._ship(selection, inner[0])
        extras = [child for child in selections_in(selection) if not count_ships(child)]
        return [unit for child in (*extras, *inner) for unit in self.units(child)]

    def _ship(self, selection: Element, hull: Element | None) -> Entries:
        """`hull` is the option that holds the profile, where the ship's own entry does not."""
        copies, name = count_copies(selection), name_of(selection)
        parts = list(taken_options(selection, copies, hull))
        fit = read_option(selection, copies)._replace(members=tuple(parts), least=0)
        role = ""
        if hull is not None:
            part = read_option(hull, copies)
            if part.points and not is_part(hull):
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
        members = [
            unit for child in selections_in(selection) if count_ships(child) for unit in self.units(child)
        ]
        leader = " ".join(selection.get("customName").split()) or name_of(selection)
        name = f"Escorts of {leader}"[: limits.NAME_LENGTH]
        return [_grouped(name, selection, members)] if members else []

    def _squadron(self, selection: Element, ships: list[Element]) -> RosterEntry:
        members = [unit for child in ships for unit in self.units(child)]
        shared = [*taken_options(selection, 1, None)]
        if points := points_of(selection):
            shared.append(Option("Squadron", points, least=1))
        leadership = next((option.leadership for option in shared if option.leadership), None)
        bought = [option for option in shared if option.points or not option.leadership]
        members = [_with_shared(member, bought, pays=not index) for index, member in enumerate(members)]
        rejected = UnreadValues()
        own_name = rejected.read_name(("squadron",), selection.get("customName"), selection.place)
        unit = rejected.added_to(_grouped(own_name or name_of(selection), selection, members))
        return replace(unit, choices={"leadership": leadership} if leadership else {})

    def _commander(self, selection: Element) -> RosterEntry:
        copies = count_copies(selection)
        fit = read_option(selection, copies)._replace(
            members=tuple(taken_options(selection, copies, None)), least=0
        )
        commander = make_commander(fit, self.catalogue, selection.place, is_counted=True)
        commander = replace(commander, fleet_list=name_of(self.element))
        return self._unit(commander, selection)

    def _unit(self, design: Ship | Commander, selection: Element) -> RosterEntry:
        place, rejected = selection.place, UnreadValues()
        entry = RosterEntry(
            design=design,
            place=place,
            name=rejected.read_name(("name",), selection.get("customName"), place),
            damage=Damage(notes=rejected.read_notes("notes", [selection.first("customNotes").text], place)),
            warnings=faction_warnings(self.catalogue),
        )
        return rejected.added_to(entry)


def walk_forces(holder: Element, above: tuple[ForceKey, ...]) -> Iterator[ForceReader]:
    """Give each force at any depth, before those within it."""
    for force in holder.all("forces", "force"):
        name = name_of(force, "customName") or name_of(force)
        path = (*above, ForceKey(name, str(new_id()))) if name else above
        yield ForceReader(force, path)
        yield from walk_forces(force, path)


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
    design = Squadron(kind=GothicKind.ESCORT_SQUADRON, chassis=name, place=selection.place)
    return RosterEntry(design=design, place=selection.place, members=tuple(members))
