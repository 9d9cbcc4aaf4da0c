"""The state that belongs to no location: critical hits, fuel, doors and bombs."""

from collections import Counter
from functools import cache

from generator.formats.mul.damage_builder import DamageBuilder, is_set
from generator.formats.xml import Element
from generator.model import equipment, limits
from generator.model.aerospace import Craft
from generator.model.battletech import BattleTech, Vehicle
from generator.model.damage import MOTIVE_WORDS
from generator.model.equipment import Ammo
from generator.model.kinds import FIGHTERS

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
FITTINGS = {"damagedgravdecks": "grav_deck", "damageddockingcollars": "docking_collar"}
# Of a system, "none" says that none of it is left.
ONE_HIT = ("hit", "none")
MP_A_MOTIVE_HIT = 2
PLAIN_BOMB = "HEBomb"


def read_systems(entity: Element, design: BattleTech, builder: DamageBuilder) -> None:
    """Record an entity's critical hits, and a craft's fuel, integrity and doors."""
    for tag, systems in CRITICALS.items():
        element = entity.first(tag)
        for attribute, system in systems.items():
            value = element.get(attribute).lower()
            if value in ONE_HIT:
                builder.criticals[system] += 1
            elif value != "console":
                builder.criticals[system] += builder.figure(element, attribute) or 0
    if entity.all("turretlock") or entity.all("turret2lock"):
        builder.criticals["turret_locked"] = 1
    _read_motive(entity.first("motive"), builder)
    if isinstance(design, Vehicle) and entity.first("movement").get("speed").lower() == "immobile":
        _stop(design, builder)
    if isinstance(design, Craft):
        _read_jump_criticals(entity.first("jcriticals"), builder)
        _read_craft(entity, design, builder)
        _read_bays(entity.all("transportbay"), design, builder)


def _read_motive(motive: Element, builder: DamageBuilder) -> None:
    """The file keeps the effect of motive hits, from which their number is worked back."""
    slower, penalty = builder.figure(motive, "damage") or 0, builder.figure(motive, "penalty") or 0
    if slower or penalty:
        builder.criticals["motive"] = motive_hits(slower)
        builder.notes.append(MOTIVE_WORDS.format(slower, penalty))


def _stop(vehicle: Vehicle, builder: DamageBuilder) -> None:
    """MekHQ says that a vehicle is immobile, whatever stopped it."""
    if vehicle.cruise and not builder.criticals["engine"]:
        builder.criticals["motive"] = max(builder.criticals["motive"], motive_hits(vehicle.cruise))


def motive_hits(lost_mp: int) -> int:
    """Count the motive hits that would cost so many MP."""
    return max(-(-lost_mp // MP_A_MOTIVE_HIT), 1)


def _read_jump_criticals(criticals: Element, builder: DamageBuilder) -> None:
    for attribute, part in DRIVE_PARTS.items():
        if criticals.get(attribute).lower() in ONE_HIT:
            builder.other.append(f"K-F {part} hit")
    for attribute, fitting in FITTINGS.items():
        builder.criticals[fitting] += len(set(criticals.get(attribute).replace(",", " ").split()))


def _read_craft(entity: Element, craft: Craft, builder: DamageBuilder) -> None:
    """These are written even when they are whole."""
    for found, name, tag, attribute, full in (
        (builder.structure, "si", "structural", "integrity", craft.structural_integrity),
        (builder.left, "fuel", "fuel", "left", craft.fuel),
        (builder.left, "heat_sinks", "heat", "sinks", craft.heat_sinks),
        (builder.left, "kf_drive", "kf", "integrity", None),
        (builder.left, "sail", "sail", "integrity", None),
    ):
        left = builder.figure(entity.first(tag), attribute)
        if left is not None and (full is None or left < full):
            found[name] = left


def _read_bays(bays: list[Element], craft: Craft, builder: DamageBuilder) -> None:
    doors = [transport.doors for transport in craft.transports if transport.doors]
    working = {}
    for bay in bays:
        number = builder.figure(bay, "index") or 0
        if (count := builder.figure(bay.first("doors"))) is not None:
            working[number] = count
        if damage := builder.figure(bay.first("damage")):
            builder.other.append(f"transport bay {number} has lost {damage:,} of its capacity")
    # MegaMek lists every bay, and numbers them in its own way; a shorter list is read by position.
    if len(working) >= len(doors):
        lost = sum(doors) - sum(working.values())
    else:
        lost = sum(max(full - working.get(number, full), 0) for number, full in enumerate(doors, 1))
    builder.criticals["doors"] = max(lost, 0)


def read_bombs(entity: Element, design: BattleTech, builder: DamageBuilder) -> dict[str, int]:
    """Give a fighter's one-slot bombs as its `bomb` stores. Their types, and other loads, become notes."""
    counted: Counter[str] = Counter()
    others: Counter[str] = Counter()
    for element in entity.all("bombs", "bomb"):
        written, load = element.get("type")[: limits.NAME_LENGTH], builder.figure(element, "load") or 0
        item, internal = _bombs().get(written.lower()), is_set(element, "internal")
        name = item.name.removesuffix(" Ammo") if item else written or "unnamed store"
        if item and _is_plain(item) and not internal and design.kind in FIGHTERS:
            counted[name] += load
        else:
            others[f"{name} (internal)" if internal else name] += load
    if set(+counted) - {_bombs()[PLAIN_BOMB.lower()].name}:
        builder.notes.append(f"Bombs: {_listed(counted)}")
    if +others:
        builder.notes.append(f"Carried, and not counted in the figures: {_listed(others)}")
    return {"bomb": counted.total()} if counted.total() else {}


def _is_plain(item: Ammo) -> bool:
    return item.ammo_type == "bomb" and item.bomb_slots == 1 and item.id != "TAGBomb"


def _listed(loads: Counter[str]) -> str:
    return ", ".join(f"{count:,} × {name}" for name, count in (+loads).items())


@cache
def _bombs() -> dict[str, Ammo]:
    """By internal name, and by the short name that a file saved during a game has."""
    bombs = [item for item in equipment.all_items() if isinstance(item, Ammo) and item.bomb_slots]
    return {name.lower(): item for item in bombs for name in (item.id, item.short_name)}
