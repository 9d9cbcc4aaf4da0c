"""An entity's `<slot>` elements, matched to its design's equipment."""

from bisect import bisect_left
from collections import Counter, defaultdict

from generator.formats.mul.damage_builder import DamageBuilder, is_set
from generator.formats.xml import Element
from generator.model import equipment, limits
from generator.model.ammunition import ammunition_stocks, round_name
from generator.model.battletech import BattleTech, Mech, Mount
from generator.model.document import to_keyword
from generator.model.equipment import Ammo, Item
from generator.model.mech_damage import HEAT_SINKS, engine_hits_in, heat_sinks_in
from generator.model.text import humanize, join_counts

# A 'Mech has one of each, wherever its slots are. Actuators are told by their limb.
CENTRAL = ("engine", "gyro", "sensors", "life_support", "cockpit", "avionics", "landing_gear")
SYSTEM = "system"
# MegaMek's number for a slot, and the index of the mount that fills it.
Numbered = list[tuple[int, int]]


class Slots:
    """Matches each slot that the file lists to a mount, once."""

    def __init__(self, design: BattleTech, builder: DamageBuilder) -> None:
        self.design, self.builder = design, builder
        self.unmatched: dict[str, dict[str, Numbered]] = defaultdict(dict)
        for location, slots in _numbered(design).items():
            for slot in slots:
                self.unmatched[location].setdefault(_kind_of(design.mounts[slot[1]].item), []).append(slot)
        self.sinks: set[int] = set()
        self.unknown: list[str] = []
        # Rounds fired, by `Mount.bay` and the round's name.
        self.spent: Counter[tuple[int | None, str]] = Counter()
        self.room = limits.ITEMS

    def read(self, slots: list[Element], location: str) -> None:
        """Record what is destroyed or spent in one location."""
        if len(slots) > self.room:
            self.builder.notes.append(f"Only the first {limits.ITEMS:,} slots in the roster are marked")
        for slot in slots[: self.room]:
            self.room -= 1
            self._read(slot, location)

    def finish(self, lost: set[str]) -> None:
        """Add up what the slots gave. A 'Mech's totals include what was in its `lost` locations."""
        design, builder = self.design, self.builder
        if isinstance(design, Mech):
            builder.criticals["engine"] += engine_hits_in(design, lost)
            if sinks := self.sinks | heat_sinks_in(design, lost):
                builder.left["heat_sinks"] = max(design.heat_sinks - len(sinks), 0)
        if self.unknown:
            builder.other.append(f"{join_counts(Counter(self.unknown).items())} destroyed")
        stocks = ammunition_stocks(design) if +self.spent else {}
        for key, spent in (+self.spent).items():
            builder.ammunition[stocks[key].keys] = max(stocks[key].rounds - spent, 0)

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
        distances = {at: abs(slots[at][0] - number) for at in (after, after - 1) if 0 <= at < len(slots)}
        nearest = min(distances, key=distances.__getitem__, default=None)
        if nearest is None or (item is None and distances[nearest]):
            return None
        _, index = slots.pop(nearest)
        return index

    def _lose(self, index: int, location: str) -> None:
        mount = self.design.mounts[index]
        system = to_keyword(mount.item.name)
        if mount.item.flags & HEAT_SINKS and isinstance(self.design, Mech):
            self.sinks.add(index)
        elif "system" in mount.item.flags:
            self.builder.criticals[system if system in CENTRAL else f"{location}_{system}"] += 1
        else:
            self.builder.weapons[index] = mount

    def _count_shots(self, slot: Element, item: Item | None, mount: Mount | None) -> None:
        left = self.builder.figure(slot, "shots")
        if not (isinstance(item, Ammo) and mount and isinstance(mount.item, Ammo)) or left is None:
            return
        if mount.item == item or mount.shots is not None:
            self.spent[mount.bay, round_name(mount.item)] += mount.rounds - left
        elif left < item.shots:
            # The bin holds another munition than the design gives it.
            self.builder.notes.append(f"Shots left: {round_name(item)} {left} of {item.shots}")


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
            used = {slot for slot, _ in slots}
            ranks = {slot: rank for rank, slot in enumerate(sorted({0} | used))}
            slots[:] = [(ranks[slot], index) for slot, index in slots]
        bays: set[int | None] = {None}
        for position, (slot, index) in enumerate(slots):
            slots[position] = (slot + len(bays) - 1, index)
            bays.add(design.mounts[index].bay)
    return filled
