"""Writing a `.mul` as MegaMek's reader expects it: units in Total Warfare terms in, bytes out."""

import base64
import gzip
import re
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from generator.formats.left_out import LeftOut
from generator.games.battletech.formats.mul.sides import SECTION_STATUSES
from generator.games.battletech.formats.mul.writer.crew import _write_crew
from generator.games.battletech.formats.mul.writer.listed import ListedSquadron, ListedUnit
from generator.games.battletech.formats.mul.writer.locations import write_locations
from generator.games.battletech.formats.mul.writer.networks import _link_networks
from generator.games.battletech.formats.mul.writer.systems import write_systems
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, Vehicle
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.text import humanize

# The release of MegaMek whose files these follow.
VERSION = "0.50.11"
# MegaMek reads only the entities that stand directly in a list, so it fields none that these hold.
SIDELINES: dict[str, str] = {status: tag for tag, status in SECTION_STATUSES.items()}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_mul(units: Sequence[ListedUnit], left_out: LeftOut) -> bytes:
    """Write a list of units. Whatever it has no place for is noted in `left_out`."""
    root, numbers = Element("unit", version=VERSION), _EntityIds()
    flying = {listed.squadron for listed in units if listed.unit.status not in SIDELINES}
    entities: list[tuple[ListedUnit, Element]] = []
    for listed in units:
        if listed.squadron and listed.squadron not in numbers.entities:
            status = "active" if listed.squadron in flying else listed.unit.status
            _make_parent(status, root).append(_build_squadron_entity(listed.squadron, numbers))
        entity = _build_entity(listed, left_out)
        holder = numbers.entities[listed.squadron] if listed.squadron else None
        _add_links(entity, numbers.add(len(entities)), holder, listed.force, numbers)
        _make_parent(listed.unit.status, root).append(entity)
        entities.append((listed, entity))
    _link_passengers(entities, root, numbers)
    _link_networks(entities, left_out)
    indent(root, "\t")
    text = _NOT_IN_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n\n{text}\n'.encode()


class _EntityIds:
    """The ids of entities and of forces, each counted from 1."""

    def __init__(self) -> None:
        self.entities: dict[ListedSquadron | int, str] = {}
        self._forces: dict[tuple[str, ...], int] = {}

    def add(self, key: ListedSquadron | int) -> str:
        return self.entities.setdefault(key, str(len(self.entities) + 1))

    def describe_force(self, path: tuple[str, ...]) -> str:
        """Give the text of a `<Force>`. A bar parts its fields, so a name cannot hold one."""
        levels = []
        for depth, name in enumerate(path, 1):
            number = self._forces.setdefault(path[:depth], len(self._forces) + 1)
            levels.append(f"{name.replace('|', '/')}|{number}||")
        return "".join(levels)


def _make_parent(status: str, root: Element) -> Element:
    """Give the element that takes an entity of this status: the list, or a new part that MegaMek skips."""
    return SubElement(root, SIDELINES[status]) if status in SIDELINES else root


def _build_entity(listed: ListedUnit, left_out: LeftOut) -> Element:
    unit, design = listed.unit, listed.unit.design
    entity = Element("entity", chassis=design.title, model=design.model, type=_name_movement_mode(design))
    if unit.quirks:
        entity.set("quirks", "::".join(unit.quirks))
    _write_crew(entity, listed, left_out)
    hits = Counter(listed.criticals)
    write_locations(entity, listed, hits, left_out)
    write_systems(entity, listed, hits)
    for system in +hits:
        left_out.add(f"hits on the {humanize(system)}", listed.label)
    if listed.design_file:
        suffix, text = listed.design_file
        stored = SubElement(entity, "construction_data", filename=f"{design.name}.{suffix}")
        stored.text = base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()
    return entity


def _build_squadron_entity(squadron: ListedSquadron, numbers: _EntityIds) -> Element:
    entity = Element("entity", chassis=squadron.name, model="", type="Squadron")
    SubElement(entity, "pilot", size="1", name="", gunnery="4", piloting="5")
    _add_links(entity, numbers.add(squadron), None, squadron.force, numbers)
    return entity


def _add_links(
    entity: Element, number: str, holder: str | None, force: tuple[str, ...], numbers: _EntityIds
) -> None:
    if holder:
        SubElement(entity, "Conveyance", id=holder)
    SubElement(entity, "Game", id=number)
    if force:
        SubElement(entity, "Force", force=numbers.describe_force(force))


def _link_passengers(
    entities: Sequence[tuple[ListedUnit, Element]], root: Element, numbers: _EntityIds
) -> None:
    """Point each passenger at its carrier. A squadron goes aboard as a whole."""
    carriers = {
        listed.unit.known_as: numbers.entities[index]
        for index, (listed, _) in enumerate(entities)
        if listed.unit.passengers
    }
    by_number = {game.get("id"): entity for entity in root.iter("entity") for game in entity.iter("Game")}
    for key, number in numbers.entities.items():
        carrier = key.carrier if isinstance(key, ListedSquadron) else entities[key][0].unit.carrier
        if carrier in carriers and by_number[number].find("Conveyance") is None:
            SubElement(by_number[number], "Conveyance", id=carriers[carrier])


def _name_movement_mode(design: BattleTech) -> str:
    if isinstance(design, Mech):
        return {"quad": "Quad", "quadvee": "Quad", "tripod": "Tripod"}.get(design.config, "Biped")
    if isinstance(design, Craft):
        return "Spheroid" if design.spheroid else "Aerodyne"
    if isinstance(design, Vehicle | BattleArmor | Infantry):
        return {"vtol": "VTOL", "wige": "WiGE", "umu": "UMU"}.get(
            design.motive, humanize(design.motive).title()
        )
    return "Biped"
