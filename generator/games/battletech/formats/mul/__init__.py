"""MegaMek's, MekHQ's and MekBay's `.mul` files: lists of units, and records of a battle."""

from collections.abc import Iterator
from dataclasses import replace

from generator.formats import xml
from generator.formats.forces import PostedEntry, roster_of
from generator.formats.rejected import UnreadValues
from generator.games.battletech.formats.mul.crew import read_crew
from generator.games.battletech.formats.mul.entity import (
    explain_no_card,
    is_asset,
    read_design_name,
    read_entity,
    read_forces,
)
from generator.games.battletech.formats.mul.escaping import _escape_names
from generator.games.battletech.formats.mul.listed import ListedEntity
from generator.games.battletech.formats.mul.networks import name_networks
from generator.games.battletech.formats.mul.record import EntityState
from generator.games.battletech.formats.mul.sides import _separate_sides
from generator.games.battletech.formats.mul.squadrons import _form_squadrons
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source


def read(source: Source) -> Roster:
    """Read every entity, into its force, its network and its squadron."""
    root = xml.parse_text(_escape_names(source.text()), source.name)
    entities = list(_list_entities(root))
    limits.check(len(entities), limits.UNITS, "units", Place(source.name))
    from_mekbay = root.get("version").lower().startswith("mekbay")
    networks = name_networks([element for _, element in entities])
    listed, notes = [], []
    problems: list[Problem] = []
    for (section, element), network in zip(entities, networks, strict=True):
        if reason := explain_no_card(element):
            notes.append(reason)
            continue
        try:
            listed.append(
                ListedEntity(element, _read_entry_in_forces(element, network, from_mekbay), section)
            )
        except CardwrightError as error:
            name = read_design_name(element) if element.get("chassis") else ""
            problems += [problem.about(name) for problem in error.problems]
    warnings = [explain_no_card(element) for _, element in entities if is_asset(element)]
    posted = list(_form_squadrons(list(_separate_sides(listed, root, warnings)), notes))
    if not posted:
        raise_any(problems)
        cause = " ".join(("There are no units here.", *notes[:1]))
        raise CardwrightError(cause, "Save the list again with some in it.", Place(source.name))
    return replace(
        roster_of(posted),
        problems=tuple(problems),
        notes=tuple(notes),
        warnings=tuple(warnings),
    )


def _read_entry_in_forces(element: xml.Element, network: str, from_mekbay: bool) -> PostedEntry:
    rejected = UnreadValues()
    entry = read_entity(element, rejected)
    pilot, notes = read_crew(element, rejected)
    entry = replace(entry, pilot=pilot, network=network, damage=EntityState(element, notes, from_mekbay))
    return PostedEntry(rejected.added_to(entry), read_forces(element))


def _list_entities(root: xml.Element) -> Iterator[tuple[str, xml.Element]]:
    """Yield each `<entity>`, after the tag of the part of the file that holds it."""
    if root.tag not in ("unit", "record", "entity"):
        cause = f"This is not a MegaMek unit list: it starts with <{root.tag[:40]}>."
        raise CardwrightError(cause, "Give a .mul file that MegaMek, MekHQ or MekBay saved.", root.place)
    for child in [root] if root.tag == "entity" else root.children:
        for element in [child] if child.tag == "entity" else child.all("entity"):
            yield child.tag, element
