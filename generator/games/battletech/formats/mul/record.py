"""An entity's state, placed on its design. The file's figures are what is left, in native points."""

from dataclasses import replace
from typing import NamedTuple

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder, is_set
from generator.games.battletech.formats.mul.locations import INTEGRITY, find_location
from generator.games.battletech.formats.mul.slots import SlotReader
from generator.games.battletech.formats.mul.stores import read_stores
from generator.games.battletech.formats.mul.systems import read_systems
from generator.games.battletech.formats.mul.troops import read_squads, read_suit_fittings
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.mech_damage import lost_locations
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.damage import NO_DAMAGE, Damage
from generator.model.design import Design
from generator.model.roster import RosterEntry
from generator.model.text import humanize


class EntityState(NamedTuple):
    """An entity's damage, munitions and bombs, which wait for its design. It is an `ImportedState`."""

    entity: Element
    notes: tuple[str, ...]
    from_mekbay: bool = False

    def applied_to(self, entry: RosterEntry, design: Design) -> RosterEntry:
        """Give the entry with its damage and stores in our own terms."""
        if not isinstance(design, BattleTech):
            warning = "This is not a BattleTech design, so the state in the roster is not marked."
            return replace(entry, damage=NO_DAMAGE, warnings=(*entry.warnings, warning))
        builder = DamageBuilder(self.notes)
        _read_locations(self.entity, design, builder, self.from_mekbay)
        read_systems(self.entity, design, builder)
        if isinstance(design, Infantry):
            read_squads(self.entity, design, builder)
        if isinstance(design, BattleArmor):
            read_suit_fittings(self.entity, design, builder)
        stores = read_stores(self.entity, design, builder)
        return replace(
            entry,
            damage=builder.build(),
            stores=stores or entry.stores,
            munitions=builder.munitions or entry.munitions,
            warnings=(*entry.warnings, *builder.warnings()),
        )

    def as_damage(self) -> Damage:
        """Give the `damage` that keeps it as text."""
        from generator.games.battletech.formats.mul.waiting import to_waiting

        return to_waiting(self)


def _read_locations(entity: Element, design: BattleTech, builder: DamageBuilder, from_mekbay: bool) -> None:
    slots, present = SlotReader(design, builder, from_mekbay=from_mekbay), []
    for element in entity.all("location"):
        location = find_location(element, design, from_mekbay=from_mekbay)
        if location is None:
            name = " ".join(element.text.split()) if from_mekbay else ""
            builder.unplaced.append((name or element.get("index"))[:40])
            continue
        if is_set(element, "isdestroyed") or element.all("blownoff"):
            _destroy_location(location, design, builder)
        else:
            for armor in element.all("armor"):
                _read_points(armor, location, design, builder)
        present.append((element, location))
    # All that was in a lost location goes with it, whatever its slots say.
    lost = lost_locations(design, builder.structure) if isinstance(design, Mech) else set()
    for element, location in present:
        if location not in lost:
            slots.read(element.all("slot"), location)
        if element.all("breached"):
            builder.other.append(f"breached {humanize(location)}")
        if is_set(element.first("stabilizer"), "ishit"):
            builder.criticals[f"{location}_stabilizer"] = 1
    slots.finish(lost)


def _find_full_armor(location: str, design: BattleTech) -> int | None:
    return design.armor.get("trooper" if location.startswith("trooper_") else location)


def _has_structure(location: str, design: BattleTech) -> bool:
    if isinstance(design, Infantry):
        return location == "squad"
    if isinstance(design, Craft):
        return location == INTEGRITY
    return _find_full_armor(location, design) is not None


def _destroy_location(location: str, design: BattleTech, builder: DamageBuilder) -> None:
    sides = (location, f"{location}_rear") if isinstance(design, Mech) else (location,)
    builder.armor |= {side: 0 for side in sides if _find_full_armor(side, design)}
    if _has_structure(location, design):
        builder.structure[location] = 0


def _read_points(armor: Element, location: str, design: BattleTech, builder: DamageBuilder) -> None:
    """Record the armor or the structure that an `<armor>` element says is left in a location."""
    points, side = builder.read_figure(armor, "points"), armor.get("type").lower()
    if points is None:
        return
    if side == "internal" or location == INTEGRITY:
        if _has_structure(location, design):
            builder.structure[location] = points
        return
    location = f"{location}_rear" if side == "rear" else location
    full = _find_full_armor(location, design)
    if full is None and points:
        builder.notes.append(
            f"{points} armor left in the {humanize(location)}, which has none in this design"
        )
    elif full is not None and points < full:
        builder.armor[location] = points
