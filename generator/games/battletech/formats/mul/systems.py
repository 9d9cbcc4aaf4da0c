"""Reading the state that belongs to no location: critical hits, fuel, doors, bombs and troops' kit."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.formats.mul.entity import is_set
from generator.games.battletech.game import MOTIVE_WORDS
from generator.games.battletech.kinds import FIGHTERS
from generator.games.battletech.model import equipment
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Transport, Vehicle
from generator.games.battletech.model.stores import BOOK_STORES
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model import limits
from generator.model.text import pluralize

# Each element's attributes, with our name for the system.
CRITICALS = {
    "acriticals": {
        "avionics": "avionics",
        "sensors": "sensors",
        "engine": "engine",
        "fcs": "fcs",
        "cic": "cic",
        "leftthrust": "left_thruster",
        "rightthrust": "right_thruster",
        "lifesupport": "life_support",
        "gear": "landing_gear",
    },
    "dcriticals": {"dockingcollar": "docking_collar", "kfboom": "kf_boom"},
    "jcriticals": {"lfbattery": "lithium_fusion"},
    "tcriticals": {name: name for name in ("sensors", "engine", "driver", "commander")},
}
# Under `jcriticals`: the parts of a drive, and the lists of damaged fittings.
DRIVE_PARTS = {
    "kfheliumtank": "helium tank",
    "kfdrivecoil": "drive coil",
    "kffieldinitiator": "field initiator",
    "kfchargingsystem": "charging system",
    "kfdrivecontroller": "drive controller",
}
SHIP_FITTINGS = {"damagedgravdecks": "grav_deck", "damageddockingcollars": "docking_collar"}
# Of a system, "none" says that none of it is left.
ONE_HIT = ("hit", "none")
MP_A_MOTIVE_HIT = 2

# The elements that fit a suit's mounts, and the attribute that names the item.
SUIT_FITTINGS = {"modularequipmentmount": "bameatypename", "antipersonnelmount": "baapmtypename"}


def read_systems(entity: Element, design: BattleTech, builder: DamageBuilder) -> None:
    """Record an entity's critical hits, and a craft's fuel, integrity and doors."""
    for tag, systems in CRITICALS.items():
        element = entity.first(tag)
        for attribute, system in systems.items():
            value = element.get(attribute).lower()
            if value in ONE_HIT:
                builder.criticals[system] += 1
            elif value != "console":
                builder.criticals[system] += builder.read_figure(element, attribute) or 0
    if entity.all("turretlock") or entity.all("turret2lock"):
        builder.criticals["turret_locked"] = 1
    _read_motive(entity.first("motive"), builder)
    if isinstance(design, Vehicle) and entity.first("movement").get("speed").lower() == "immobile":
        _immobilize(design, builder)
    if isinstance(design, Craft):
        _read_jump_criticals(entity.first("jcriticals"), builder)
        _read_craft_supplies(entity, design, builder)
        _read_transport_bays(entity.all("transportbay"), design, builder)


def _read_motive(motive: Element, builder: DamageBuilder) -> None:
    """Record a vehicle's motive hits. The file keeps only their effect, from which they are worked back."""
    slower, penalty = builder.read_figure(motive, "damage") or 0, builder.read_figure(motive, "penalty") or 0
    if slower or penalty:
        builder.criticals["motive"] = count_motive_hits(slower)
        builder.notes.append(MOTIVE_WORDS.format(slower, penalty))


def _immobilize(vehicle: Vehicle, builder: DamageBuilder) -> None:
    """Record enough motive hits to stop a vehicle. MekHQ says that it is immobile, but not why."""
    if vehicle.cruise and not builder.criticals["engine"]:
        builder.criticals["motive"] = max(builder.criticals["motive"], count_motive_hits(vehicle.cruise))


def count_motive_hits(lost_mp: int) -> int:
    """Count the motive hits that would cost so many MP."""
    return max(-(-lost_mp // MP_A_MOTIVE_HIT), 1)


def _read_jump_criticals(criticals: Element, builder: DamageBuilder) -> None:
    for attribute, part in DRIVE_PARTS.items():
        if criticals.get(attribute).lower() in ONE_HIT:
            builder.other.append(f"K-F {part} hit")
    for attribute, fitting in SHIP_FITTINGS.items():
        builder.criticals[fitting] += len(set(criticals.get(attribute).replace(",", " ").split()))


def _read_craft_supplies(entity: Element, craft: Craft, builder: DamageBuilder) -> None:
    """Record the integrity, fuel and heat sinks that are left. The file gives them even when whole."""
    for found, name, tag, attribute, full in (
        (builder.structure, "si", "structural", "integrity", craft.structural_integrity),
        (builder.left, "fuel", "fuel", "left", craft.fuel),
        (builder.left, "heat_sinks", "heat", "sinks", craft.heat_sinks),
        (builder.left, "kf_drive", "kf", "integrity", None),
        (builder.left, "sail", "sail", "integrity", None),
    ):
        left = builder.read_figure(entity.first(tag), attribute)
        if left is not None and (full is None or left < full):
            found[name] = left


def number_transport_bays(craft: Craft) -> dict[int, Transport]:
    """Give the bays that have doors, by MegaMek's numbers. Without any, they count from 1."""
    if len(craft.transport_numbers) != len(craft.transports):
        return dict(enumerate((bay for bay in craft.transports if bay.doors), 1))
    numbered = zip(craft.transport_numbers, craft.transports, strict=True)
    return {number: bay for number, bay in numbered if bay.doors}


def _read_transport_bays(elements: list[Element], craft: Craft, builder: DamageBuilder) -> None:
    """Record the lost doors by their kind of bay, or only their number if the bays are not the design's."""
    working = {}
    for element in elements:
        number = builder.read_figure(element, "index") or 0
        if (count := builder.read_figure(element.first("doors"))) is not None:
            working[number] = count
        if damage := builder.read_figure(element.first("damage")):
            builder.other.append(f"transport bay {number} has lost {damage:,} of its capacity")
    bays = number_transport_bays(craft)
    lost: Counter[str] = Counter()
    for number, bay in bays.items():
        lost[bay.kind if bay.size else ""] += max(bay.doors - working.get(number, bay.doors), 0)
    if not _are_same_bays(working, bays):
        is_whole_list = len(working) >= len(bays)
        total = sum(bay.doors for bay in bays.values()) - sum(working.values())
        builder.criticals["doors"] = max(total, 0) if is_whole_list else lost.total()
        return
    # A bay with no room has no boxes on a sheet.
    builder.criticals["doors"] = lost.pop("", 0)
    builder.doors.update(+lost)


def _are_same_bays(working: Mapping[int, int], bays: Mapping[int, Transport]) -> bool:
    """Tell whether no bay in the file has more doors than the design's bay of that number."""
    return all(doors <= (bays[number].doors if number in bays else 0) for number, doors in working.items())


def read_stores(entity: Element, design: BattleTech, builder: DamageBuilder) -> dict[str, int]:
    """Give a fighter's external stores. Any other load, for which we have no rule, becomes a note."""
    stores: Counter[str] = Counter()
    others: Counter[str] = Counter()
    for element in entity.all("bombs", "bomb"):
        written, load = element.get("type")[: limits.NAME_LENGTH], builder.read_figure(element, "load") or 0
        key, internal = _index_store_names().get(written.lower()), is_set(element, "internal")
        if key and not internal and design.kind in FIGHTERS:
            stores[key] += load
        else:
            name = BOOK_STORES[key].name if key else written or "unnamed store"
            others[f"{name} (internal)" if internal else name] += load
    if listed := ", ".join(f"{count:,} × {name}" for name, count in (+others).items()):
        builder.notes.append(f"Carried, and not counted in thrust or Battle Value: {listed}")
    return dict(+stores)


@cache
def _index_store_names() -> dict[str, str]:
    """Give each store's key by its internal name, and by the short name that a file saved in a game has."""
    keys = {}
    for key, store in BOOK_STORES.items():
        item = equipment.find(store.item_id)
        assert item, store
        keys[item.id.lower()] = keys[item.short_name.lower()] = key
    return keys


def read_squads(entity: Element, platoon: Infantry, builder: DamageBuilder) -> None:
    """Record a number of squads that is not the design's. Those that are lacking count as lost."""
    squads = builder.read_figure(entity, "squadnum")
    if not squads or squads == platoon.squads:
        return
    builder.notes.append(f"The roster gives it {pluralize(squads, 'squad')}, and its design {platoon.squads}")
    if squads < platoon.squads:
        builder.structure.setdefault("squad", squads * platoon.squad_size)


def read_suit_fittings(entity: Element, suit: BattleArmor, builder: DamageBuilder) -> None:
    """Note each manipulator or anti-personnel weapon that the player chose in place of the design's."""
    own = {mount.item for mount in suit.mounts}
    for tag, attribute in SUIT_FITTINGS.items():
        for name in filter(None, (element.get(attribute) for element in entity.all(tag))):
            item = equipment.find(name)
            if item not in own:
                builder.notes.append(f"Fitted, and not counted in the figures: {item.name if item else name}")
