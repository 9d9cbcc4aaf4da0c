"""Writing an entity's state into a `.mul`: its locations, its slots and its other systems."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.games.battletech.formats.mul.bin_writer import (
    MOST_SHOTS,
    Attributes,
    count_shots_left,
    describe_bins,
)
from generator.games.battletech.formats.mul.locations import list_numbered_locations
from generator.games.battletech.formats.mul.slot_numbers import (
    SYSTEM,
    list_usual_systems,
    make_system_key,
    number_slots,
)
from generator.games.battletech.formats.mul.systems import (
    MP_A_MOTIVE_HIT,
    count_motive_hits,
    number_transport_bays,
)
from generator.games.battletech.game import MOTIVE_NOTE
from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.mech_damage import (
    HEAT_SINKS,
    count_engine_slots,
    find_heat_sinks,
)
from generator.games.battletech.model.remains import Remains
from generator.games.battletech.model.stores import BOOK_STORES
from generator.model.document import to_keyword
from generator.model.text import humanize
from generator.model.unit import Unit, spell_trait

DESTROYED = "Destroyed"

HIT = {"isHit": "true", "isDestroyed": "true"}
# The rest of an item that is hit in another of its slots.
DISABLED = {"isDestroyed": "true"}
# A card's box for the legs names no actuator. These cost the least, and are taken first.
LEG_ACTUATORS = ("foot_actuator", "lower_leg_actuator", "upper_leg_actuator", "hip")
LEGS = "legs"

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


class ListedSquadron(NamedTuple):
    """A squadron of fighters."""

    name: str
    force: tuple[str, ...]
    carrier: str = ""


class ListedUnit(NamedTuple):
    """A unit with all its damage in Total Warfare terms. Its pilot has the wounds that its card shows."""

    unit: Unit[BattleTech]
    label: str
    remains: Remains
    # Hits by system, and what is left of each supply, as in a `Damage`.
    criticals: Mapping[str, int]
    left: Mapping[str, int]
    # Lost doors, by their kind of bay. Those under `criticals` are of any kind.
    doors: Mapping[str, int]
    # What is still aboard of each of the `BOOK_STORES`.
    stores: Mapping[str, int]
    squadron: ListedSquadron | None = None
    # The ending and the text of a design that MegaMek's catalogue may lack.
    design_file: tuple[str, str] | None = None

    @property
    def added_quirks(self) -> list[str]:
        """The quirks that its design lacks. A .mul can add to a design's own, but takes none away."""
        own = set(map(spell_trait, self.unit.design.quirks))
        return [quirk for quirk in self.unit.quirks if quirk not in own]


def write_locations(entity: Element, listed: ListedUnit, hits: Counter[str]) -> None:
    """Add each location that is not as it was built, and take the hits that it holds out of `hits`."""
    design = listed.unit.design
    lost = listed.remains.find_lost_locations(design)
    slots = _list_slots(listed, lost, hits)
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


class _SystemSlot(NamedTuple):
    location: str
    number: int
    system: str

    @property
    def key(self) -> str:
        return make_system_key(self.location, self.system)


def _list_slots(listed: ListedUnit, lost: Collection[str], hits: Counter[str]) -> dict[str, list[Attributes]]:
    """Give the slots of each location that is not `lost`, and take the hits that they hold out of `hits`."""
    design = listed.unit.design
    slots: dict[str, list[tuple[int, Attributes]]] = defaultdict(list)
    wrecked = set(listed.remains.lost_mounts)
    if isinstance(design, ProtoMech):
        return _list_slotless_bins(listed, wrecked | design.mounts_in(lost))
    if isinstance(design, Mech):
        wrecked |= _choose_lost_sinks(listed, design, lost)
        for slot in _list_hit_systems(design, lost, hits):
            slots[slot.location].append((slot.number, {"type": "System", **HIT}))
    shots = count_shots_left(listed.unit, listed.remains, wrecked | design.mounts_in(lost))
    struck: set[int] = set()
    for location, numbered in number_slots(design).items():
        bins, further_bins = describe_bins(design, location, numbered, shots)
        slots[location] += further_bins
        if location in lost:
            continue
        for number, index in numbered:
            item, state = design.mounts[index].item, bins.get(index, {})
            if index in wrecked:
                state = {"shots": "0"} if isinstance(item, Ammo) else {}
                state |= DISABLED if index in struck else HIT
                struck.add(index)
            if state and SYSTEM not in item.flags:
                facing = {"isRear": "true"} if design.mounts[index].rear else {}
                slots[location].append((number, {"type": item.id, **facing, **state}))
    return {
        location: [{"index": str(number), **slot} for number, slot in sorted(own, key=lambda slot: slot[0])]
        for location, own in slots.items()
    }


def _list_slotless_bins(listed: ListedUnit, gone: Collection[int]) -> dict[str, list[Attributes]]:
    """Give a ProtoMech's bins, which are all of its equipment that MegaMek's lists have a place for.

    They have no numbers and go by their order, so if one has changed, all are listed.
    """
    mounts, shots = listed.unit.design.mounts, count_shots_left(listed.unit, listed.remains, gone)
    bins = {index: mount for index, mount in enumerate(mounts) if isinstance(mount.item, Ammo)}
    if not shots and bins.keys().isdisjoint(gone):
        return {}
    slots = defaultdict(list)
    for index, mount in bins.items():
        rounds = min(shots.get(index, mount.rounds), MOST_SHOTS)
        state = {"shots": "0", **HIT} if index in gone else {"shots": str(rounds)}
        slots[mount.location].append({"index": "N/A", "type": mount.item.id, **state})
    return slots


def _list_hit_systems(mech: Mech, lost: Collection[str], hits: Counter[str]) -> Iterator[_SystemSlot]:
    """Yield a slot for each hit on a system, and take it out of `hits`. A lost location's count already."""
    hits["engine"] -= count_engine_slots(mech, lost)
    whole = []
    for slot in _list_system_slots(mech):
        if slot.location not in lost:
            whole.append(slot)
        elif slot.system != "engine":
            hits[slot.key] -= 1
    for slot in list(whole):
        if hits[slot.key] > 0:
            hits[slot.key] -= 1
            whole.remove(slot)
            yield slot
    for actuator in LEG_ACTUATORS:
        for slot in whole:
            if slot.system == actuator and hits[LEGS] > 0:
                hits[LEGS] -= 1
                yield slot


def _list_system_slots(mech: Mech) -> list[_SystemSlot]:
    """List a 'Mech's system slots from the head down, so that an engine is hit in the center torso first."""
    numbered = number_slots(mech)
    slots = []
    for location in list_numbered_locations(mech):
        if mech.with_flag(SYSTEM):
            items = [(number, mech.mounts[index].item) for number, index in numbered[location]]
            systems = [(number, to_keyword(item.name)) for number, item in items if SYSTEM in item.flags]
        else:
            usual = enumerate(list_usual_systems(mech, location), 1)
            systems = [(number, system) for number, system in usual if system]
        slots += [_SystemSlot(location, number, system) for number, system in systems]
    return slots


def _choose_lost_sinks(listed: ListedUnit, mech: Mech, lost: Collection[str]) -> set[int]:
    """Choose more heat sinks to mark as lost. A roster only counts those left, where a .mul names each."""
    if listed.remains.heat_sinks is None:
        return set()
    sinks = [index for index, mount in enumerate(mech.mounts) if mount.item.flags & HEAT_SINKS]
    gone = find_heat_sinks(mech, lost) | listed.remains.lost_mounts.intersection(sinks)
    wanted = max(mech.heat_sinks - listed.remains.heat_sinks - len(gone), 0)
    return set([index for index in sinks if index not in gone][:wanted])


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
