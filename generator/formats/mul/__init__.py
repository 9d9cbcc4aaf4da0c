"""MegaMek's and MekHQ's `.mul` files: lists of units, and records of a battle."""

from collections.abc import Iterator
from dataclasses import replace

from generator.formats import xml
from generator.formats.forces import by_force
from generator.formats.mul.entity import ForceNames, is_stranded, read_entity, stranded_note
from generator.formats.mul.squadrons import ListedEntity, form_squadrons
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.source import Source
from generator.model.unit import Roster

# The parts of a battle's record, and the force that holds each. The player's own units need none.
SECTIONS = {
    "survivors": (),
    "allies": ("Allies",),
    "salvage": ("Salvage",),
    "retreated": ("Retreated",),
    "devastated": (),
}


def read(source: Source) -> Roster:
    entities = list(_entities(xml.parse(source)))
    limits.check(len(entities), limits.UNITS, "units", Place(source.name))
    forces = ForceNames()
    listed, notes = [], []
    problems: list[Problem] = []
    for section, element in entities:
        if is_stranded(element):
            notes.append(stranded_note(element))
            continue
        try:
            unit = replace(read_entity(element), force=(*SECTIONS.get(section, ()), *forces.path(element)))
            if section == "devastated":
                unit = replace(unit, status="destroyed")
            listed.append(ListedEntity(element, unit))
        except CardwrightError as error:
            name = element.get("chassis") and f"{element.get('chassis')} {element.get('model')}"
            problems += [problem.about(name) for problem in error.problems]
    units = by_force(form_squadrons(listed, notes))
    if not units:
        raise_any(problems)
        raise CardwrightError(
            "There are no units here.", "Save the list again with some in it.", Place(source.name)
        )
    return Roster(units, problems=tuple(problems), notes=tuple(notes))


def _entities(root: xml.Element) -> Iterator[tuple[str, xml.Element]]:
    if root.tag not in ("unit", "record", "entity"):
        cause = f"This is not a MegaMek unit list: it starts with <{root.tag[:40]}>."
        raise CardwrightError(cause, "Give a .mul file that MegaMek, MekHQ or MekBay saved.", root.place)
    for child in [root] if root.tag == "entity" else root.children:
        for element in [child] if child.tag == "entity" else child.all("entity"):
            yield child.tag, element
