"""MegaMek's numbers for a design's slots, and which mount or system each number stands for."""

from bisect import bisect_left
from collections import defaultdict

from generator.games.battletech.model.designs import BattleTech, Mech, Mount
from generator.games.battletech.model.equipment import Ammo, Item, Weapon
from generator.games.battletech.model.mech_damage import count_engine_slots
from generator.games.battletech.model.munitions import ADDED, is_same_munition
from generator.model.document import to_keyword

SYSTEM = "system"
# A 'Mech has one of each, wherever its slots are. Actuators are told by their limb.
CENTRAL_SYSTEMS = ("engine", "gyro", "sensors", "life_support", "cockpit", "avionics", "landing_gear")
# MegaMek's number for a slot, and the index of the mount that fills it.
NumberedSlots = list[tuple[int, int]]
# How many of an item's slots on either side of a number are considered.
NEIGHBOURS = 12

HEADS = {
    "standard": ("life_support", "sensors", "cockpit", "", "sensors", "life_support"),
    "small": ("life_support", "sensors", "cockpit", "sensors"),
}
ARM = ("shoulder", "upper_arm_actuator", "lower_arm_actuator", "hand_actuator")
LEG = ("hip", "upper_leg_actuator", "lower_leg_actuator", "foot_actuator")
GYRO_SLOTS = {"compact": 2, "xl": 6}
USUAL_GYRO_SLOTS = 4
ENGINE_BLOCK = ("engine",) * 3


class SlotFinder:
    """Matches each slot that the file lists to a mount, once."""

    def __init__(self, design: BattleTech) -> None:
        self.design = design
        self.unmatched: dict[tuple[str, str], NumberedSlots] = defaultdict(list)
        # The location, the number and the mount of the slot that was matched last.
        self.last: tuple[str, int, int] | None = None
        self.numbered = number_slots(design)
        for location, slots in self.numbered.items():
            for slot in slots:
                self.unmatched[location, _make_match_key(design.mounts[slot[1]].item)].append(slot)

    def take_item(self, location: str, number: int, item: Item, rear: bool = False) -> int | None:
        """Give the mount in the nearest slot with that item: numbers shift between versions of a design."""
        slots = self.unmatched[location, _make_match_key(item)]
        after = bisect_left(slots, (number, 0))

        def misfit(at: int) -> tuple[bool, bool, bool, int, bool]:
            """Rank a slot by how badly it fits. The first figure matters most."""
            own_number, index = slots[at]
            mount, distance = self.design.mounts[index], abs(own_number - number)
            own = mount.item
            differs = isinstance(item, Ammo) and isinstance(own, Ammo) and not is_same_munition(item, own)
            # A bin in that very slot was loaded anew. In a bay, numbers are too unsure to tell that.
            is_other_bin = differs and bool(distance or mount.bay is not None)
            # Without slots of its own, a design's numbers cannot tell a rear weapon from its twin.
            faces_wrong = not mount.slots and mount.rear != rear
            goes_on = not mount.slots and self.last == (location, number - 1, index)
            return faces_wrong, not goes_on, is_other_bin, distance, at < after

        near = range(max(after - NEIGHBOURS, 0), min(after + NEIGHBOURS, len(slots)))
        if not near:
            return None
        _, index = slots.pop(min(near, key=misfit))
        self.last = location, number, index
        return index

    def find_bay_of_added_bin(self, location: str, number: int, bay_slot: int, ammo: Ammo) -> int | None:
        """Give the `Mount.bay` that a slot past the design's last adds a bin to, if it is such a slot.

        Of the bays that can fire it, that is the nearest to `bay_slot`.
        """
        slots, mounts = self.numbered[location], self.design.mounts
        if number <= count_slots(slots, self.design):
            return None
        here = (mounts[index] for _, index in slots)
        firing = {mount.bay for mount in here if isinstance(mount.item, Weapon) and ammo.fits(mount.item)}
        bays = {bay: own for bay, own in number_bay_slots(slots, self.design).items() if bay in firing}
        return min(bays, key=lambda bay: abs(bays[bay] - bay_slot), default=None)

    def take_system(self, location: str, number: int) -> int | None:
        """Give the system in exactly that slot."""
        slots = self.unmatched[location, SYSTEM]
        at = bisect_left(slots, (number, 0))
        return slots.pop(at)[1] if at < len(slots) and slots[at][0] == number else None


def number_slots(design: BattleTech) -> dict[str, NumberedSlots]:
    """Give each location's slots as MegaMek numbers them.

    It closes the gaps between a 'Mech's slots, but for the head's, and gives each bay a slot. In a design
    that gives no slots, each item takes its usual number, after those of the systems.
    """
    filled: dict[str, NumberedSlots] = defaultdict(list)
    has_slots = any(mount.slots for mount in design.mounts)
    for index, mount in enumerate(design.mounts):
        if mount.spelling == ADDED:
            continue
        for location, slot in mount.slots or ((mount.location, 0),) * _count_usual_slots(mount, design):
            slots = filled[to_keyword(location)]
            if not has_slots:
                systems = list_usual_systems(design, location) if isinstance(design, Mech) else ()
                slot = len(systems) + len(slots) + 1
            slots.append((slot, index))
    for location, slots in filled.items():
        slots.sort()
        if has_slots and isinstance(design, Mech) and location != "head":
            slots[:] = _close_gaps(slots)
        slots[:] = _make_room_for_bays(slots, design)
    return filled


def number_bay_slots(slots: NumberedSlots, design: BattleTech) -> dict[int, int]:
    """Give the number of each weapon bay's own slot among those of one location, by `Mount.bay`."""
    bays: dict[int, int] = {}
    for number, index in slots:
        if (bay := design.mounts[index].bay) is not None:
            bays.setdefault(bay, number + 1)
    return bays


def count_slots(slots: NumberedSlots, design: BattleTech) -> int:
    """Count the slots of one location of a large craft, with those of its bays."""
    return len(slots) + len(number_bay_slots(slots, design))


def _close_gaps(slots: NumberedSlots) -> NumberedSlots:
    """Renumber a location's slots from 1 without the empty ones. An item that takes no slot stays at 0."""
    used = sorted({0, *(slot for slot, _ in slots)})
    ranks = {slot: rank for rank, slot in enumerate(used)}
    return [(ranks[slot], index) for slot, index in slots]


def _make_room_for_bays(slots: NumberedSlots, design: BattleTech) -> NumberedSlots:
    """Renumber a location's slots so that each weapon bay has one, after that of its first weapon."""
    renumbered = []
    bays_before: set[int] = set()
    for slot, index in slots:
        renumbered.append((slot + len(bays_before), index))
        if (bay := design.mounts[index].bay) is not None:
            bays_before.add(bay)
    return renumbered


def find_usual_system(mech: Mech, location: str, slot: int) -> str:
    """Give the keyword of the system in a slot, counted from 1, or nothing if the rules put none there."""
    systems = list_usual_systems(mech, location)
    return systems[slot - 1] if 0 < slot <= len(systems) else ""


def list_usual_systems(mech: Mech, location: str) -> tuple[str, ...]:
    """Give the keyword of the system in each of a location's first slots."""
    if location == "head":
        return HEADS.get(mech.cockpit, ())
    if location == "center_torso":
        gyro = ("gyro",) * GYRO_SLOTS.get(mech.gyro, USUAL_GYRO_SLOTS)
        return (*ENGINE_BLOCK, *gyro, *(() if mech.engine == "compact" else ENGINE_BLOCK))
    if location.endswith("torso"):
        return ("engine",) * count_engine_slots(mech, [location])
    return ARM if location.endswith("arm") else LEG


def make_system_key(location: str, system: str) -> str:
    """Give the key under a roster's `criticals` of the system in a slot."""
    return system if system in CENTRAL_SYSTEMS else f"{location}_{system}"


def _make_match_key(item: Item) -> str:
    """Give the key by which an item matches a slot. A bin matches whatever munition it holds."""
    if isinstance(item, Ammo):
        return f"{item.ammo_type} {item.rack_size} ammunition"
    return SYSTEM if "system" in item.flags else item.name


def _count_usual_slots(mount: Mount, design: BattleTech) -> int:
    """Count the slots of an item whose design gives none. Only a 'Mech's weapon fills several."""
    if not (isinstance(design, Mech) and isinstance(mount.item, Weapon)):
        return 1
    return max(mount.item.slots, 1)
