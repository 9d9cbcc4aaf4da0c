"""Writing a `.mul` as MegaMek's reader expects it: units in Total Warfare terms in, bytes out."""

import base64
import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from uuid import NAMESPACE_OID, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from generator.games.battletech.formats.mul.crew import AEROSPACE_SKILLS
from generator.games.battletech.formats.mul.listed_entity import OWN_NAME, OWN_STATUS, SECTION_STATUSES
from generator.games.battletech.formats.mul.platoon_kit import describe_kit
from generator.games.battletech.formats.mul.state_writer import (
    ListedSquadron,
    ListedUnit,
    write_locations,
    write_systems,
)
from generator.games.battletech.kinds import FIGHTERS
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.crew_skills import fill_in_skills
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.implants import IMPLANTS
from generator.games.battletech.model.mech_structure import SUPERHEAVY_OVER_TONS
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model import limits
from generator.model.text import humanize
from generator.model.unit import Pilot

# The release of MegaMek whose files these follow.
VERSION = "0.50.11"
# MegaMek reads only the entities that stand directly in a list, so it fields none that these hold.
SIDELINES: dict[str, str] = {status: tag for tag, status in SECTION_STATUSES.items()}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

MOTIVE_NAMES = {"vtol": "VTOL", "wige": "WiGE", "umu": "UMU"}
SEATS = {"tripod": 2, "superheavy_tripod": 3, "quadvee": 2, "dual": 2}

Member = tuple[ListedUnit, Element]
# By the flag of its equipment: the tags of a network in which each member lists all the others.
PEER_TAGS = {"c3i": ("c3iset", "c3i_link"), **dict.fromkeys(("naval_c3", "nova"), ("NC3set", "NC3_link"))}
SLAVES_TO_A_MASTER = 3


def write_mul(units: Sequence[ListedUnit]) -> bytes:
    """Write a list of units."""
    root, numbers = Element("unit", version=VERSION), _EntityIds()
    flying = {listed.squadron for listed in units if listed.unit.status not in SIDELINES}
    entities: list[Member] = []
    for listed in units:
        if listed.squadron and listed.squadron not in numbers.entities:
            status = "active" if listed.squadron in flying else listed.unit.status
            _make_parent(status, root).append(_build_squadron_entity(listed.squadron, numbers))
        entity = _build_entity(listed)
        holder = numbers.entities[listed.squadron] if listed.squadron else None
        _add_links(entity, numbers.add(len(entities)), holder, listed.unit.force, numbers)
        _make_parent(listed.unit.status, root).append(entity)
        entities.append((listed, entity))
    _link_passengers(entities, root, numbers)
    _link_networks(entities)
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


def _build_entity(listed: ListedUnit) -> Element:
    unit, design = listed.unit, listed.unit.design
    entity = Element("entity", chassis=design.title, model=design.model, type=_name_movement_mode(design))
    if listed.added_quirks:
        entity.set("quirks", "::".join(listed.added_quirks))
    if unit.name:
        entity.set(OWN_NAME, unit.name)
    if unit.status == "in_bay" or (unit.carrier and unit.status == "active"):
        entity.set(OWN_STATUS, unit.status)
    if isinstance(design, Infantry):
        entity.attrib |= describe_kit(design)
    _write_crew(entity, listed)
    hits = Counter(listed.criticals)
    write_locations(entity, listed, hits)
    write_systems(entity, listed, hits)
    if listed.design_file:
        suffix, text = listed.design_file
        stored = SubElement(entity, "construction_data", filename=f"{design.name}.{suffix}")
        stored.text = base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()
    return entity


def _build_squadron_entity(squadron: ListedSquadron, numbers: _EntityIds) -> Element:
    entity = Element("entity", chassis=squadron.name, model="", type="Squadron")
    SubElement(entity, "pilot", {"size": "1", "name": "", **_describe_skills(Pilot())})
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


def _link_passengers(entities: Sequence[Member], root: Element, numbers: _EntityIds) -> None:
    """Point each passenger at its carrier. A squadron goes aboard as a whole."""
    carriers = {
        listed.unit.known_as.casefold(): numbers.entities[index]
        for index, (listed, _) in enumerate(entities)
        if not listed.squadron
    }
    by_number = {game.get("id"): entity for entity in root.iter("entity") for game in entity.iter("Game")}
    for key, number in numbers.entities.items():
        carrier = key.carrier if isinstance(key, ListedSquadron) else entities[key][0].unit.carrier
        if carrier.casefold() in carriers and by_number[number].find("Conveyance") is None:
            SubElement(by_number[number], "Conveyance", id=carriers[carrier.casefold()])


def _name_movement_mode(design: BattleTech) -> str:
    if isinstance(design, Mech):
        return {"quad": "Quad", "quadvee": "Quad", "tripod": "Tripod"}.get(design.config, "Biped")
    if isinstance(design, Craft):
        return "Spheroid" if design.spheroid else "Aerodyne"
    if isinstance(design, Vehicle | BattleArmor | Infantry):
        return MOTIVE_NAMES.get(design.motive, humanize(design.motive).title())
    return "Biped"


def _write_crew(entity: Element, listed: ListedUnit) -> None:
    """Add the crew. Without one, MegaMek gives the unit its usual crew."""
    pilot, design = listed.unit.pilot, listed.unit.design
    if pilot._replace(xp=None, kills=None) == Pilot():
        return
    # MegaMek drops a pilot who lacks a skill.
    skills = _describe_skills(pilot)
    person = {"name": pilot.name, "nick": pilot.callsign, **skills}
    for key, attribute, _ in AEROSPACE_SKILLS:
        if (skill := getattr(pilot, key)) is not None:
            person[attribute] = str(skill)
    if pilot.hits:
        person["hits"] = "Dead" if pilot.hits >= limits.PILOT_HITS else str(pilot.hits)
    crew_type = _name_crew_type(design)
    if not crew_type:
        # Given a blank size, MegaMek counts the crew itself.
        is_alone = isinstance(design, Mech | ProtoMech) or design.kind in FIGHTERS
        SubElement(entity, "pilot", {"size": "1" if is_alone else "", **person, **_describe_options(pilot)})
        return
    crew = SubElement(entity, "crew", {"crewType": crew_type, **_describe_options(pilot)})
    for seat in range(SEATS[crew_type]):
        member = person if seat == 0 else {"name": "", **skills}
        SubElement(crew, "crewMember", {"slot": str(seat), **member})


def _describe_skills(pilot: Pilot) -> dict[str, str]:
    gunnery, piloting = fill_in_skills(pilot)
    return {"gunnery": str(gunnery), "piloting": str(piloting)}


def _describe_options(pilot: Pilot) -> dict[str, str]:
    options = {
        "advantages": "::".join(key for key in pilot.abilities if key not in IMPLANTS),
        "implants": "::".join(key for key in pilot.abilities if key in IMPLANTS),
        "edge": f"edge {pilot.edge}" if pilot.edge else "",
    }
    return {name: value for name, value in options.items() if value}


def _name_crew_type(design: BattleTech) -> str:
    """Name the cockpit, if another than the pilot does its shooting."""
    if not isinstance(design, Mech):
        return ""
    if design.config == "tripod" and design.tons > SUPERHEAVY_OVER_TONS:
        return "superheavy_tripod"
    return next((name for name in (design.config, design.cockpit) if name in SEATS), "")


def _link_networks(entities: Sequence[Member]) -> None:
    """Link the members of each network."""
    networks: dict[str, list[Member]] = defaultdict(list)
    for number, (listed, entity) in enumerate(entities):
        if listed.unit.network:
            entity.set("c3UUID", str(uuid5(NAMESPACE_OID, f"{number} {listed.unit.force} {listed.label}")))
            networks[" ".join(listed.unit.network.casefold().split())].append((listed, entity))
    for members in networks.values():
        first = members[0][0].unit
        tags = next((tags for flag, tags in PEER_TAGS.items() if first.design.with_flag(flag)), None)
        masters = [entity for listed, entity in members if listed.unit.design.with_flag("c3_master")]
        if tags:
            _link_peers([entity for _, entity in members], *tags)
        elif masters:
            _link_to_masters([entity for _, entity in members], masters)


def _link_peers(members: Sequence[Element], set_tag: str, link_tag: str) -> None:
    for entity in members:
        links = SubElement(entity, set_tag)
        for other in members:
            if other is not entity:
                SubElement(links, link_tag, link=other.attrib["c3UUID"])


def _link_to_masters(members: Sequence[Element], masters: Sequence[Element]) -> None:
    """Link each C3 slave to a master, in order, since a roster does not say whose it is.

    Of several masters, the first leads the others.
    """
    lance_masters = masters[1:] or masters
    slaves = [entity for entity in members if entity not in masters]
    for number, slave in enumerate(slaves):
        lance = number // SLAVES_TO_A_MASTER
        master = lance_masters[lance] if lance < len(lance_masters) else masters[0]
        slave.set("c3MasterIs", master.attrib["c3UUID"])
    if len(masters) > 1:
        for master in masters:
            master.set("c3MasterIs", masters[0].attrib["c3UUID"])
