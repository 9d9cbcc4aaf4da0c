"""The state that belongs to no location: critical hits, fuel and doors."""

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.bays import _read_transport_bays
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.game import MOTIVE_WORDS
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Vehicle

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
