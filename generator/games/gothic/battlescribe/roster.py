"""A roster, which stands alone: only chosen options appear, with their modifiers already in the figures."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from generator.formats.embedded import embed_described
from generator.formats.forces import EntryInForces, build_roster
from generator.formats.xml import Element
from generator.games.gothic.battlescribe.amending import VALIDATION_WARLORD, amend_ship
from generator.games.gothic.battlescribe.contents import (
    name_of,
    points_of,
)
from generator.games.gothic.battlescribe.files import is_gothic, other_game, read_tree
from generator.games.gothic.battlescribe.force import walk_forces
from generator.games.gothic.battlescribe.selections import (
    count_copies,
    count_ships,
    selections_in,
)
from generator.games.gothic.model.designs import Commander, Ship
from generator.model import limits
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.roster import Roster, RosterEntry
from generator.model.source import Source
from generator.model.text import pluralize


def read_roster(source: Source) -> Roster:
    """Read every force of a Battlefleet Gothic roster."""
    root = read_tree(source, "roster")
    if not is_gothic(root.get("gameSystemId"), root.get("gameSystemName")):
        raise other_game(root, root.get("gameSystemName"))
    posted: list[EntryInForces] = []
    problems: list[Problem] = []
    units = 0
    for force in walk_forces(root, ()):
        for selection in selections_in(force.element):
            try:
                # A selection without a ship is a commander.
                added = count_ships(selection) or count_copies(selection)
                limits.check(units + added, limits.UNITS, "units", selection.place)
                posted += [EntryInForces(entry, force.path) for entry in force.units(selection)]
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
    roster = build_roster(EntryInForces(_embedded(entry), forces) for entry, forces in posted)
    return replace(roster, name=name_of(root), problems=tuple(dict.fromkeys(problems)))


def _check_total(root: Element, posted: list[EntryInForces]) -> list[str]:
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
                numbers[name_of(element)] += count_copies(element)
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
    return replace(entry, design=embed_described(entry))


def _price(entry: RosterEntry) -> int:
    design = entry.design
    if isinstance(design, Ship | Commander):
        own = design.fit.points if isinstance(design, Ship) else design.points
        return own + sum(option.points * option.least for option in design.fit.members)
    return sum(map(_price, entry.members))
