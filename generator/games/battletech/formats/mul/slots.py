"""Reading an entity's `<slot>` elements: what is destroyed, and what each bin holds and has left."""

from collections import Counter

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.bin_reader import BinReader
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.formats.mul.entity import is_set, split_options
from generator.games.battletech.formats.mul.slot_numbers import (
    SYSTEM,
    SlotFinder,
    find_usual_system,
    make_system_key,
)
from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.equipment import Ammo, Item
from generator.games.battletech.model.mech_damage import HEAT_SINKS, count_engine_slots, find_heat_sinks
from generator.games.battletech.model.munitions import (
    STANDARD,
    name_munition,
)
from generator.model import limits
from generator.model.damage import LostWeapon
from generator.model.document import to_keyword
from generator.model.text import humanize, join_counts
from generator.rules.arithmetic import round_half_up

DAMAGED = ("ishit", "isdestroyed", "ismissing")


class SlotReader:
    """Reads an entity's slots, a location at a time."""

    def __init__(self, design: BattleTech, builder: DamageBuilder, *, from_mekbay: bool) -> None:
        self.design, self.builder, self.from_mekbay = design, builder, from_mekbay
        self.finder, self.bins = SlotFinder(design), BinReader(design, builder)
        self.lists_systems = bool(design.with_flag(SYSTEM))
        # By their indexes among the design's mounts: the slots hit, and the autocannons that took one hit.
        self.hits: Counter[int] = Counter()
        self.spared: set[int] = set()
        self.unknown: list[str] = []
        self.room = limits.ITEMS

    def read(self, slots: list[Element], location: str) -> None:
        """Record what is destroyed, loaded or spent in one location."""
        if len(slots) > self.room:
            self.builder.notes.append(f"Only the first {limits.ITEMS:,} slots in the roster are marked")
        for slot in slots[: self.room]:
            self.room -= 1
            if slot.get("type").lower() != "empty":
                self._read_slot(slot, location)

    def finish(self, lost: set[str]) -> None:
        """Add up what the slots gave. A 'Mech's totals include what was in its `lost` locations."""
        design, builder, sinks = self.bins.finish(), self.builder, set()
        for index in sorted(self.spared | set(self.hits)):
            mount = design.mounts[index]
            if index in self.spared and self.hits[index] <= 1:
                builder.other.append(
                    f"{mount.item.name} ({humanize(mount.location)}) hit once, and still fires"
                )
            elif mount.item.flags & HEAT_SINKS and isinstance(design, Mech):
                sinks.add(index)
            else:
                builder.weapons[index] = _identify_lost_item(index, design)
        for index, left in self.bins.left.items():
            if not left and design.mounts[index].bay is None:
                builder.empty_bins[index] = _identify_lost_item(index, design)
        if isinstance(design, Mech):
            builder.criticals["engine"] += count_engine_slots(design, lost)
            if sinks := sinks | find_heat_sinks(design, lost):
                builder.left["heat_sinks"] = max(design.heat_sinks - len(sinks), 0)
        if self.unknown:
            builder.other.append(f"{join_counts(Counter(self.unknown).items())} destroyed")

    def _read_slot(self, slot: Element, location: str) -> None:
        name, number = slot.get("type")[: limits.NAME_LENGTH], self.builder.read_figure(slot, "index") or 0
        is_system = name.lower() == SYSTEM
        item = None if is_system else equipment.resolve(name, clan=self.design.clan)
        is_system |= item is not None and SYSTEM in item.flags
        if isinstance(item, Ammo) and self._read_added_bin(slot, location, number, item):
            return
        rear = is_set(slot, "isrear")
        index = self.finder.take_item(location, number, item, rear) if item and not is_system else None
        label = _label_slot(name, item, number, location)
        self._read_remarks(slot, label, index)
        if isinstance(item, Ammo) and (index is not None or not is_set(slot, *DAMAGED)):
            shots = None if is_set(slot, *DAMAGED) else self.builder.read_figure(slot, "shots")
            self.bins.record(index, item, shots)
        elif slot.get("shots") and item is None:
            self.builder.notes.append(f"Unknown ammunition: {label}, {slot.get('shots')[:10]} left")
        if index is not None:
            self._read_item(slot, index)
        elif is_set(slot, *DAMAGED):
            # MekBay gives a system the label that its record sheet has.
            found = (is_system or self.from_mekbay) and self._lose_system(location, number)
            # A bay has a slot of its own, and its weapons are listed beside it.
            if not found and not (name.endswith(" Bay") and self.hits):
                self.unknown.append(label)

    def _read_added_bin(self, slot: Element, location: str, number: int, ammo: Ammo) -> bool:
        """Record a bin that the player added to a weapon bay, and tell whether this slot is one."""
        bay_slot = self.builder.read_figure(slot, "weaponsbayindex")
        bay = self.finder.find_bay_of_added_bin(location, number, bay_slot, ammo) if bay_slot else None
        if bay is None:
            return False
        rounds = 0 if is_set(slot, *DAMAGED) else self.builder.read_figure(slot, "shots") or 0
        tons = self.builder.read_amount(slot, "capacity") or 0
        self.bins.add(bay, ammo, rounds, size=max(round_half_up(tons * ammo.shots_per_ton), rounds))
        return True

    def _read_item(self, slot: Element, index: int) -> None:
        if is_set(slot, *DAMAGED):
            self.hits[index] += 1
        # The first hit marks a slot only on a gun that has several.
        is_second_hit = is_set(slot, "isdestroyed") and len(self.design.mounts[index].slots) == 1
        if is_set(slot, "autocannonhit") and not is_second_hit and not is_set(slot, "ismissing"):
            self.spared.add(index)

    def _lose_system(self, location: str, number: int) -> bool:
        """Record a hit on the system in a slot, and tell whether there is one."""
        system = ""
        if (index := self.finder.take_system(location, number)) is not None:
            system = to_keyword(self.design.mounts[index].item.name)
        elif isinstance(self.design, Mech) and not self.lists_systems:
            system = find_usual_system(self.design, location, number)
        if system:
            self.builder.criticals[make_system_key(location, system)] += 1
        return bool(system)

    def _read_remarks(self, slot: Element, label: str, index: int | None) -> None:
        """Put in words what neither destroys an item nor spends a round."""
        builder = self.builder
        if is_set(slot, "armorhit") and not is_set(slot, *DAMAGED):
            builder.other.append(f"{label} has lost its component armor")
        if points := builder.read_figure(slot, "damagetaken"):
            builder.other.append(f"{label} has taken {points:,} damage")
        if "true" in slot.get("troopermiss").lower():
            builder.other.append(f"{label} is missing from some suits")
        if loaded := _name_special_munition(equipment.find(slot.get("munition"))):
            builder.notes.append(f"{label} is loaded with {loaded}")
        own = () if index is None else self.design.mounts[index].quirks
        if quirks := [quirk for quirk in split_options(slot.get("quirks")) if quirk not in own]:
            builder.notes.append(f"Weapon quirks of {label}: {humanize(', '.join(quirks))}")


def _label_slot(name: str, item: Item | None, number: int, location: str) -> str:
    """Name a slot for a note: by its item, or by its number if the file does not say what it holds."""
    if name.lower() in ("", SYSTEM):
        name = f"slot {number}"
    elif item:
        name = item.name
    return f"{name} ({humanize(location)})"


def _identify_lost_item(index: int, design: BattleTech) -> LostWeapon:
    """Identify a mount as a roster does. If the design gives no slots, a later twin goes by its position."""
    mount = design.mounts[index]
    slot = next((slot for location, slot in mount.slots if location == mount.location), None)
    before = [other.item for other in design.mounts[:index] if other.location == mount.location]
    if not mount.slots and mount.item in before:
        slot = len(before) + 1
    return LostWeapon(mount.item.name, mount.location, slot or None, design.facing_among_twins(mount))


def _name_special_munition(item: Item | None) -> str:
    return name_munition(item) if isinstance(item, Ammo) and STANDARD not in item.munition else ""
