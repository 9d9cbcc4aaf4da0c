"""The state that belongs to no location: a craft's or a vehicle's critical hits, fuel, doors and bombs."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from generator.games.battletech.formats.mul.bays import number_transport_bays
from generator.games.battletech.formats.mul.systems import MP_A_MOTIVE_HIT, count_motive_hits
from generator.games.battletech.formats.mul.writer.listed import ListedUnit
from generator.games.battletech.game import MOTIVE_NOTE
from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import Vehicle
from generator.games.battletech.model.stores import BOOK_STORES

# Each attribute, with our name for its system. MegaMek heeds their letter case.
AERO_COUNTS = {
    "avionics": "avionics",
    "sensors": "sensors",
    "engine": "engine",
    "fcs": "fcs",
    "cic": "cic",
    "leftThrust": "left_thruster",
    "rightThrust": "right_thruster",
}
AERO_FLAGS = {"lifeSupport": "life_support", "gear": "landing_gear"}
DROPSHIP_FLAGS = {"dockingcollar": "docking_collar", "kfboom": "kf_boom"}
VEHICLE_FLAGS = {name: name for name in ("engine", "driver", "commander")}
# The tag and the attribute of each supply.
SUPPLY_TAGS = {
    "heat_sinks": ("heat", "sinks"),
    "fuel": ("fuel", "left"),
    "kf_drive": ("KF", "integrity"),
    "sail": ("sail", "integrity"),
}


def write_systems(entity: Element, listed: ListedUnit, hits: Counter[str]) -> None:
    """Add a vehicle's or a craft's state, and take the hits that it holds out of `hits`."""
    design = listed.unit.design
    if isinstance(design, Vehicle):
        _write_motive(entity, listed, hits.pop("motive", 0))
        if hits.pop("turret_locked", 0):
            SubElement(entity, "turretlock", direction="0")
        _add_unless_empty(
            entity,
            "tcriticals",
            _take_hit_counts({"sensors": "sensors"}, hits) | _take_hit_flags(VEHICLE_FLAGS, "hit", hits),
        )
    if isinstance(design, Craft):
        _write_craft(entity, listed, design, hits)


def _write_motive(entity: Element, listed: ListedUnit, hits: int) -> None:
    """Add the effect of a vehicle's motive hits. Those that came from a .mul keep their effect there."""
    if not hits:
        return
    slower, penalty = hits * MP_A_MOTIVE_HIT, 0
    for note in filter(None, map(MOTIVE_NOTE.fullmatch, listed.unit.damage.notes)):
        noted, penalty = map(int, note.groups())
        if hits >= count_motive_hits(noted):
            slower = noted if hits == count_motive_hits(noted) else max(slower, noted)
    SubElement(entity, "motive", damage=str(slower), penalty=str(penalty))


def _write_craft(entity: Element, listed: ListedUnit, craft: Craft, hits: Counter[str]) -> None:
    if listed.stores:
        bombs = SubElement(entity, "bombs")
        for key, count in listed.stores.items():
            SubElement(bombs, "bomb", type=BOOK_STORES[key].item_id, load=str(count), Internal="false")
    if "si" in listed.remains.structure:
        SubElement(entity, "structural", integrity=str(listed.remains.structure["si"]))
    for supply, amount in listed.left.items():
        tag, attribute = SUPPLY_TAGS[supply]
        SubElement(entity, tag, {attribute: str(amount)})
    _add_unless_empty(
        entity, "acriticals", _take_hit_counts(AERO_COUNTS, hits) | _take_hit_flags(AERO_FLAGS, "none", hits)
    )
    if craft.kind is BattleTechKind.DROPSHIP:
        _add_unless_empty(entity, "dcriticals", _take_hit_flags(DROPSHIP_FLAGS, "none", hits))
    if isinstance(craft, Ship) and craft.kind in CAPITAL_SHIPS:
        fittings = {
            "damagedGravDecks": ",".join(map(str, range(hits.pop("grav_deck", 0)))),
            "damagedDockingCollars": ",".join(map(str, range(1, hits.pop("docking_collar", 0) + 1))),
        }
        _add_unless_empty(
            entity, "jcriticals", _take_hit_flags({"lfBattery": "lithium_fusion"}, "None", hits) | fittings
        )
    if hits["doors"] or listed.doors:
        _write_doors(entity, craft, Counter(listed.doors), hits)


def _write_doors(entity: Element, craft: Craft, by_kind: Counter[str], hits: Counter[str]) -> None:
    """Add each bay's working doors.

    The first bays of a kind bear its losses, and the first of any kind bear those under `hits`.
    """
    for number, bay in number_transport_bays(craft).items():
        own = min(by_kind[bay.kind], bay.doors) if bay.size else 0
        others = min(hits["doors"], bay.doors - own)
        by_kind[bay.kind] -= own
        hits["doors"] -= others
        element = SubElement(entity, "transportBay", index=str(number))
        SubElement(element, "doors").text = str(bay.doors - own - others)


def _take_hit_counts(systems: dict[str, str], hits: Counter[str]) -> dict[str, str]:
    """Give an attribute with the number of hits for each of these systems, and take them out of `hits`."""
    return {name: str(hits.pop(system)) for name, system in systems.items() if hits[system] > 0}


def _take_hit_flags(systems: dict[str, str], word: str, hits: Counter[str]) -> dict[str, str]:
    """Give an attribute of `word` for each of these systems that is hit, and take one hit out of `hits`."""
    flags = {name: word for name, system in systems.items() if hits[system] > 0}
    hits.subtract(systems[name] for name in flags)
    return flags


def _add_unless_empty(entity: Element, tag: str, attributes: dict[str, str]) -> None:
    if given := {name: value for name, value in attributes.items() if value}:
        SubElement(entity, tag, given)
