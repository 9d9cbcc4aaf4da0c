"""An entity's `<slot>` elements, matched to its design's equipment."""

from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import chain

from generator.formats.mul.damage_builder import DamageBuilder, is_set
from generator.formats.xml import Element
from generator.model import equipment, limits
from generator.model.battletech import BattleTech, Mech, Mount
from generator.model.document import to_keyword
from generator.model.equipment import Ammo, Item, Weapon
from generator.model.text import humanize

# A 'Mech has one of each, wherever its slots are. Actuators are told by their limb.
CENTRAL = ("engine", "gyro", "sensors", "life_support", "cockpit", "avionics", "landing_gear")
SYSTEM = "system"
HEAT_SINKS = {"heat_sink", "double_heat_sink", "is_double_heat_sink_prototype"}
# MegaMek's number for a slot, and the index of the mount that fills it.
Numbered = list[tuple[int, int]]


class Slots:
    def __init__(self, design: BattleTech, builder: DamageBuilder) -> None:
        self.design, self.builder = design, builder
        self.unmatched: dict[str, dict[str, Numbered]] = defaultdict(dict)
        for location, slots in _numbered(design).items():
            for slot in slots:
                self.unmatched[location].setdefault(_kind_of(design.mounts[slot[1]].item), []).append(slot)
        # The names of destroyed equipment other than weapons, by the index of the mount.
        self.gear: dict[int, str] = {}
        self.sinks: set[int] = set()
        self.unknown: list[str] = []
        self.shots_left: Counter[str] = Counter()
        self.shots: Counter[str] = Counter()
        self.room = limits.ITEMS

    def lose_all(self, location: str) -> None:
        """A destroyed location's slots are not listed: its weapons, sinks and engine go with it."""
        for _, index in chain.from_iterable(self.unmatched.pop(location, {}).values()):
            item = self.design.mounts[index].item
            if isinstance(item, Weapon) or item.flags & HEAT_SINKS or to_keyword(item.name) in CENTRAL:
                self._lose(index, location)

    def read(self, slots: list[Element], location: str) -> None:
        if len(slots) > self.room:
            self.builder.notes.append(f"Only the first {limits.ITEMS:,} slots in the roster are marked")
        for slot in slots[: self.room]:
            self.room -= 1
            self._read(slot, location)

    def finish(self) -> None:
        if self.sinks and isinstance(self.design, Mech):
            self.builder.left["heat_sinks"] = max(self.design.heat_sinks - len(self.sinks), 0)
        lost = Counter([*self.gear.values(), *self.unknown])
        if lost:
            names = (name if count == 1 else f"{count} × {name}" for name, count in lost.items())
            self.builder.notes.append(f"Destroyed: {', '.join(names)}")
        spent = [
            f"{name} {left} of {full}"
            for name, full in self.shots.items()
            if (left := self.shots_left[name]) < full
        ]
        if spent:
            self.builder.notes.append(f"Shots left: {', '.join(spent)}")

    def _read(self, slot: Element, location: str) -> None:
        name, number = slot.get("type")[: limits.NAME_LENGTH], self.builder.figure(slot, "index") or 0
        damaged = is_set(slot, "ishit", "isdestroyed", "ismissing")
        if name.lower() == "empty" or not (damaged or slot.get("shots")):
            return
        system = name.lower() == SYSTEM
        item = None if system else equipment.resolve(name, clan=self.design.clan)
        index = self._match(location, number, item) if item or system else None
        if not damaged:
            self._count_shots(slot, item, None if index is None else self.design.mounts[index])
        elif index is not None:
            self._lose(index, location)
        # A bay has a slot of its own, and its weapons are listed beside it.
        elif not (name.endswith(" Bay") and self.builder.weapons):
            written = name if name and not system else f"slot {number}"
            self.unknown.append(f"{item.name if item else written} ({humanize(location)})")

    def _match(self, location: str, number: int, item: Item | None) -> int | None:
        """Slot numbers shift between versions of a design, so the nearest slot with that item is taken.

        Without an item it is a system, which the file tells only by its number.
        """
        slots = self.unmatched[location].get(_kind_of(item) if item else SYSTEM, [])
        after = bisect_left(slots, (number, 0))
        near = [i for i in (after, after - 1) if 0 <= i < len(slots) and (item or slots[i][0] == number)]
        return slots.pop(min(near, key=lambda i: abs(slots[i][0] - number)))[1] if near else None

    def _lose(self, index: int, location: str) -> None:
        mount = self.design.mounts[index]
        system = to_keyword(mount.item.name)
        if isinstance(mount.item, Weapon):
            self.builder.weapons[index] = mount
        elif mount.item.flags & HEAT_SINKS and isinstance(self.design, Mech):
            self.sinks.add(index)
        elif "system" in mount.item.flags:
            self.builder.criticals[system if system in CENTRAL else f"{location}_{system}"] += 1
        else:
            self.gear[index] = f"{mount.item.name} ({humanize(location)})"

    def _count_shots(self, slot: Element, item: Item | None, mount: Mount | None) -> None:
        left = self.builder.figure(slot, "shots")
        if isinstance(item, Ammo) and mount and left is not None:
            full = mount.rounds if mount.item == item or mount.shots is not None else item.shots
            name = item.name.removesuffix(" Ammo")
            self.shots[name] += full
            self.shots_left[name] += left


def _kind_of(item: Item) -> str:
    """A bin may hold another munition than the design gives it."""
    if isinstance(item, Ammo):
        return f"{item.ammo_type} {item.rack_size} ammunition"
    return SYSTEM if "system" in item.flags else item.name


def _numbered(design: BattleTech) -> dict[str, Numbered]:
    """MegaMek closes the gaps between a 'Mech's slots, but for the head's, and gives each bay a slot."""
    filled: dict[str, Numbered] = defaultdict(list)
    for index, mount in enumerate(design.mounts):
        for location, slot in mount.slots or ((mount.location, 0),):
            filled[to_keyword(location)].append((slot, index))
    for location, slots in filled.items():
        slots.sort()
        if isinstance(design, Mech) and location != "head":
            ranks = {slot: rank for rank, slot in enumerate(sorted({0, *(slot for slot, _ in slots)}))}
            slots[:] = [(ranks[slot], index) for slot, index in slots]
        bays: set[int | None] = {None}
        for position, (slot, index) in enumerate(slots):
            slots[position] = (slot + len(bays) - 1, index)
            bays.add(design.mounts[index].bay)
    return filled
