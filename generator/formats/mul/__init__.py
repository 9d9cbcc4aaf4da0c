"""MegaMek's and MekHQ's `.mul` files: lists of units, and records of a battle."""

from collections.abc import Iterator
from dataclasses import replace

from generator.formats import xml
from generator.formats.forces import ForceKey, PostedEntry, roster_of
from generator.formats.mul.entity import design_name, is_stranded, read_entity, read_forces, stranded_note
from generator.formats.mul.squadrons import ListedEntity, form_squadrons
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source

# The parts of a battle's record, and the force that holds each. The player's own units need none.
SECTIONS = {"allies": "Allies", "salvage": "Salvage", "retreated": "Retreated"}


def read(source: Source) -> Roster:
    """Read every entity, into its force and its squadron."""
    entities = list(_entities(xml.parse(source)))
    limits.check(len(entities), limits.UNITS, "units", Place(source.name))
    listed, notes = [], []
    problems: list[Problem] = []
    for section, element in entities:
        if is_stranded(element):
            notes.append(stranded_note(element))
            continue
        try:
            listed.append(ListedEntity(element, _read_posted(element, section)))
        except CardwrightError as error:
            name = design_name(element) if element.get("chassis") else ""
            problems += [problem.about(name) for problem in error.problems]
    posted = list(form_squadrons(listed, notes))
    if not posted:
        raise_any(problems)
        raise CardwrightError(
            "There are no units here.", "Save the list again with some in it.", Place(source.name)
        )
    return replace(roster_of(posted), problems=tuple(problems), notes=tuple(notes))


def _read_posted(element: xml.Element, section: str) -> PostedEntry:
    entry, forces = read_entity(element), read_forces(element)
    if section == "devastated":
        entry = replace(entry, status="destroyed")
    if section in SECTIONS:
        forces = (ForceKey(SECTIONS[section], section), *forces)
    return PostedEntry(entry, forces)


def _entities(root: xml.Element) -> Iterator[tuple[str, xml.Element]]:
    if root.tag not in ("unit", "record", "entity"):
        cause = f"This is not a MegaMek unit list: it starts with <{root.tag[:40]}>."
        raise CardwrightError(cause, "Give a .mul file that MegaMek, MekHQ or MekBay saved.", root.place)
    for child in [root] if root.tag == "entity" else root.children:
        for element in [child] if child.tag == "entity" else child.all("entity"):
            yield child.tag, element
