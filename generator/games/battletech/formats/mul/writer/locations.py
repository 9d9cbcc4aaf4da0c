"""An entity's `<location>` elements: the points that are left, and the slots that are hit or spent."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from generator.formats.left_out import LeftOut
from generator.games.battletech.formats.mul.locations import list_numbered_locations
from generator.games.battletech.formats.mul.writer.listed import ListedUnit
from generator.games.battletech.formats.mul.writer.slots import _list_slots
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.model.mech_damage import lost_locations
from generator.model.text import humanize

DESTROYED = "Destroyed"


def write_locations(entity: Element, listed: ListedUnit, hits: Counter[str], left_out: LeftOut) -> None:
    """Add each location that is not as it was built, and take the hits that it holds out of `hits`."""
    design, structure = listed.unit.design, listed.remains.structure
    lost = {location for location, points in structure.items() if not points}
    if isinstance(design, Mech):
        lost = lost_locations(design, structure)
    slots = _list_slots(listed, lost, hits, left_out)
    for index, location in enumerate(list_numbered_locations(design)):
        element = Element("location", index=str(index))
        element.text = f" {humanize(location).title()}\n\t\t\t"
        if location in lost:
            element.set("isDestroyed", "true")
        _write_points(element, location, listed, is_lost=location in lost)
        for slot in slots.get(location, ()):
            SubElement(element, "slot", slot)
        if isinstance(design, Vehicle) and hits.pop(f"{location}_stabilizer", 0):
            SubElement(element, "stabilizer", isHit="true")
        if len(element):
            entity.append(element)


def _write_points(element: Element, location: str, listed: ListedUnit, *, is_lost: bool) -> None:
    design, remains = listed.unit.design, listed.remains
    has_rear = isinstance(design, Mech) and f"{location}_rear" in design.armor
    sides = [({}, remains.armor.get(location)), ({"type": "Internal"}, remains.structure.get(location))]
    if has_rear:
        sides.append(({"type": "Rear"}, remains.armor.get(f"{location}_rear")))
    for side, points in sides:
        if is_lost or points is not None:
            SubElement(element, "armor", {"points": DESTROYED if is_lost else str(points), **side})
