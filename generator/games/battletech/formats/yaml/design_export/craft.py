"""The keys of fighters and ships."""

from collections import defaultdict
from typing import Any

from generator.games.battletech.formats.yaml import craft as fighter_file
from generator.games.battletech.formats.yaml import ships as ship_file
from generator.games.battletech.formats.yaml.design_export.items import ItemWriter, goes_with_weapons
from generator.games.battletech.formats.yaml.design_export.machines import (
    _describe_armor,
    _describe_heat_sinks,
    _describe_transports,
)
from generator.games.battletech.formats.yaml.design_export.names import name_type, write_number
from generator.games.battletech.formats.yaml.design_export.places import _fold_pairs
from generator.games.battletech.formats.yaml.locations import Locations
from generator.games.battletech.kinds import LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon


def _describe_fighter(fighter: Craft) -> dict[str, Any]:
    """Give the keys of an aerospace or conventional fighter."""
    return {
        "support": fighter.support,
        **_describe_flight(fighter),
        "engine": name_type(fighter.engine),
        "cockpit": name_type(fighter.cockpit),
        **_describe_hull(fighter, fighter_file.MOUNTING),
    }


def _describe_ship(ship: Ship) -> dict[str, Any]:
    """Give the keys of a Small Craft or anything larger."""
    is_lander = ship.kind in LANDERS
    return {
        **_describe_flight(ship),
        "structural_integrity": ship.structural_integrity,
        **(_describe_lander(ship) if is_lander else _describe_capital_ship(ship)),
        "people": {role: count for role, count in ship.people.items() if count},
        "life_boats": ship.life_boats,
        "escape_pods": ship.escape_pods,
        **_describe_hull(ship, ship_file.LANDER if is_lander else ship_file.CAPITAL),
    }


def _describe_flight(craft: Craft) -> dict[str, Any]:
    return {
        "omni": craft.omni,
        "tons": write_number(craft.tons),
        "thrust": craft.safe_thrust,
        "heat_sinks": _describe_heat_sinks(craft),
        "fuel": craft.fuel,
    }


def _describe_lander(ship: Ship) -> dict[str, Any]:
    return {
        "shape": "spheroid" if ship.spheroid else "aerodyne",
        "military": ship.military,
        "kf_boom": ship.kf_boom if ship.kind == BattleTechKind.DROPSHIP else None,
    }


def _describe_capital_ship(ship: Ship) -> dict[str, Any]:
    usual = ship_file.USUAL_FITTINGS[ship.kind]
    return {
        **{key: getattr(ship, key) for key, value in usual.items() if getattr(ship, key) != value},
        "jump_range": ship.jump_range,
        "lithium_fusion": ship.lithium_fusion,
        "hpg": ship.hpg and not ship.with_flag("mobile_hpg"),
        "docking_collars": ship.docking_collars,
        "grav_decks": [diameter or 0 for diameter in ship.grav_decks],
    }


def _describe_hull(craft: Craft, locations: Locations) -> dict[str, Any]:
    """Give the armor, the weapons, the equipment and the transports."""
    writer = ItemWriter(craft.clan)
    bays: dict[int, list[Mount]] = defaultdict(list)
    loose = []
    for mount in craft.mounts:
        if mount.bay is not None and (goes_with_weapons(mount) or isinstance(mount.item, Ammo)):
            bays[mount.bay].append(mount)
        else:
            loose.append(mount)
    sections = writer.write_sections(loose, keep_places=True)
    for bay in bays.values():
        sections["weapons"].setdefault(bay[0].location, []).append(_describe_bay(bay, writer))
    return {
        **_describe_armor(craft, locations),
        **{name: _fold_pairs(entries, locations) for name, entries in sections.items()},
        "transports": _describe_transports(craft),
    }


def _describe_bay(bay: list[Mount], writer: ItemWriter) -> str | dict[str, Any]:
    """Give one entry for a weapon bay, which is a plain one if it holds a single sort of weapon."""
    entries = writer.write_list(bay)
    if len(entries) == 1:
        return entries[0]
    weapons = [mount.item for mount in bay if isinstance(mount.item, Weapon)]
    rounds = [mount.item for mount in bay if isinstance(mount.item, Ammo)]
    keys = {
        "bay": writer.write_list([mount._replace(rear=False) for mount in bay]),
        "rear": bay[0].rear,
        "spare_ammo": not all(any(map(ammo.fits, weapons)) for ammo in rounds),
    }
    return {key: value for key, value in keys.items() if value}
