"""The slots to list: lost equipment, hits on a 'Mech's systems, and bins that are spent or loaded anew."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.formats.left_out import LeftOut
from generator.games.battletech.formats.mul.locations import list_numbered_locations
from generator.games.battletech.formats.mul.slot_finder import SYSTEM, number_slots
from generator.games.battletech.formats.mul.slots import CENTRAL_SYSTEMS
from generator.games.battletech.formats.mul.usual_systems import list_usual_systems
from generator.games.battletech.formats.mul.writer.listed import ListedUnit
from generator.games.battletech.model.ammunition import ammunition_stocks, round_name
from generator.games.battletech.model.designs import Mech, ProtoMech
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.mech_damage import HEAT_SINKS, engine_hits_in, heat_sinks_in
from generator.model.document import to_keyword

Attributes = dict[str, str]
HIT = {"isHit": "true", "isDestroyed": "true"}
# The rest of an item that is hit in another of its slots.
DISABLED = {"isDestroyed": "true"}
# A card's box for the legs names no actuator. These cost the least, and are taken first.
LEG_ACTUATORS = ("foot_actuator", "lower_leg_actuator", "upper_leg_actuator", "hip")
LEGS = "legs"


class _SystemSlot(NamedTuple):
    location: str
    number: int
    system: str

    @property
    def key(self) -> str:
        return self.system if self.system in CENTRAL_SYSTEMS else f"{self.location}_{self.system}"


def _list_slots(
    listed: ListedUnit, lost: Collection[str], hits: Counter[str], left_out: LeftOut
) -> dict[str, list[Attributes]]:
    """Give the slots of each location that is not `lost`, and take the hits that they hold out of `hits`."""
    design = listed.unit.design
    slots: dict[str, list[tuple[int, Attributes]]] = defaultdict(list)
    wrecked = set(listed.remains.lost_mounts)
    if isinstance(design, Mech):
        wrecked |= _choose_lost_sinks(listed, design, lost, left_out)
        for slot in _list_hit_systems(design, lost, hits):
            slots[slot.location].append((slot.number, {"type": "System", **HIT}))
    shots, struck = _count_shots_left(listed, wrecked | design.mounts_in(lost)), set()
    for location, numbered in number_slots(design).items():
        for number, index in numbered if location not in lost else ():
            item = design.mounts[index].item
            state = {"shots": str(shots[index])} if index in shots else {}
            if index in wrecked:
                state = {"shots": "0"} if isinstance(item, Ammo) else {}
                state |= DISABLED if index in struck else HIT
                struck.add(index)
            if state and SYSTEM not in item.flags:
                facing = {"isRear": "true"} if design.mounts[index].rear else {}
                slots[location].append((number, {"type": item.id, **facing, **state}))
    if isinstance(design, ProtoMech) and slots:
        # MegaMek gives a ProtoMech slots only for its systems.
        left_out.add("a ProtoMech's lost equipment and munitions", listed.label)
        return {}
    return {
        location: [{"index": str(number), **slot} for number, slot in sorted(own, key=lambda slot: slot[0])]
        for location, own in slots.items()
    }


def _list_hit_systems(mech: Mech, lost: Collection[str], hits: Counter[str]) -> Iterator[_SystemSlot]:
    """Yield a slot for each hit on a system, and take it out of `hits`. A lost location's count already."""
    hits["engine"] -= engine_hits_in(mech, lost)
    whole = []
    for slot in _list_system_slots(mech):
        if slot.location in lost:
            hits[slot.key] -= slot.system != "engine"
        else:
            whole.append(slot)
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
    if not mech.with_flag(SYSTEM):
        usual = ((location, list_usual_systems(mech, location)) for location in list_numbered_locations(mech))
        return [
            _SystemSlot(at, number, name)
            for at, names in usual
            for number, name in enumerate(names, 1)
            if name
        ]
    numbered = number_slots(mech)
    return [
        _SystemSlot(location, number, to_keyword(mech.mounts[index].item.name))
        for location in list_numbered_locations(mech)
        for number, index in numbered[location]
        if SYSTEM in mech.mounts[index].item.flags
    ]


def _choose_lost_sinks(listed: ListedUnit, mech: Mech, lost: Collection[str], left_out: LeftOut) -> set[int]:
    """Choose more heat sinks to mark as lost. A roster only counts those left, where a .mul names each."""
    if listed.remains.heat_sinks is None:
        return set()
    sinks = [index for index, mount in enumerate(mech.mounts) if mount.item.flags & HEAT_SINKS]
    gone = heat_sinks_in(mech, lost) | listed.remains.lost_mounts.intersection(sinks)
    wanted = max(mech.heat_sinks - listed.remains.heat_sinks - len(gone), 0)
    further = [index for index in sinks if index not in gone][:wanted]
    if len(further) < wanted:
        left_out.add("the loss of heat sinks that have no slot", listed.label)
    return set(further)


def _count_shots_left(listed: ListedUnit, gone: Collection[int]) -> dict[int, int]:
    """Give the rounds in each bin that must be listed. Empty bins are drawn on first, then the last."""
    design, left = listed.unit.design, listed.remains.rounds_left
    stocks = ammunition_stocks(design)
    spent = {key: stock.rounds - left.get(stock.key, stock.rounds) for key, stock in stocks.items()}
    shots = {}
    last_first = reversed(list(enumerate(design.mounts)))
    for index, mount in sorted(last_first, key=lambda each: each[0] not in listed.remains.spent_bins):
        if isinstance(mount.item, Ammo) and index not in gone:
            stock = mount.bay, round_name(mount.item)
            drawn = min(spent[stock], mount.rounds)
            spent[stock] -= drawn
            if drawn or listed.unit.munitions:
                shots[index] = mount.rounds - drawn
    return shots
