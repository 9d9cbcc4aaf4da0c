"""C3 networks, as links between the ids of their members."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import NAMESPACE_OID, uuid5
from xml.etree.ElementTree import Element, SubElement

from generator.formats.left_out import LeftOut
from generator.games.battletech.formats.mul.writer.listed import ListedUnit

Member = tuple[ListedUnit, Element]
# By the flag of its equipment: the tags of a network in which each member lists all the others.
PEER_TAGS = {"c3i": ("c3iset", "c3i_link"), "naval_c3": ("NC3set", "NC3_link")}
SLAVES_TO_A_MASTER = 3


def _link_networks(entities: Sequence[Member], left_out: LeftOut) -> None:
    """Link the members of each network."""
    networks: dict[str, list[Member]] = defaultdict(list)
    for number, (listed, entity) in enumerate(entities):
        if listed.unit.network:
            entity.set("c3UUID", str(uuid5(NAMESPACE_OID, f"{number} {listed.force} {listed.label}")))
            networks[listed.unit.network.casefold()].append((listed, entity))
    for members in networks.values():
        first = members[0][0].unit
        tags = next((tags for flag, tags in PEER_TAGS.items() if first.design.with_flag(flag)), None)
        masters = [entity for listed, entity in members if listed.unit.design.with_flag("c3_master")]
        if tags:
            _link_peers([entity for _, entity in members], *tags)
        elif masters:
            _link_to_masters([entity for _, entity in members], masters)
        else:
            left_out.add("a network without a C3 master, C3i or naval C3", first.network)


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
    for master in masters if len(masters) > 1 else ():
        master.set("c3MasterIs", masters[0].attrib["c3UUID"])
