"""The keys of vehicles and ProtoMechs."""

from dataclasses import replace
from typing import Any

from generator.games.battletech.formats.yaml import protomech as protomech_file
from generator.games.battletech.formats.yaml import vehicle as vehicle_file
from generator.games.battletech.formats.yaml.design_export.items import ItemWriter
from generator.games.battletech.formats.yaml.design_export.machines import (
    _describe_armor,
    _describe_transports,
)
from generator.games.battletech.formats.yaml.design_export.names import name_type, write_number
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import ProtoMech, Vehicle


def _describe_vehicle(vehicle: Vehicle) -> dict[str, Any]:
    """Give the keys of a vehicle or a VTOL."""
    return {
        "omni": vehicle.omni,
        "support": vehicle.support,
        "motive": None if vehicle.kind == BattleTechKind.VTOL else vehicle.motive,
        "tons": write_number(vehicle.tons),
        "cruise": vehicle.cruise,
        "jump": vehicle.jump,
        "engine": name_type(vehicle.engine),
        **_describe_armor(vehicle, vehicle_file.ARMORED),
        **ItemWriter(vehicle.clan).write_sections(vehicle.mounts),
        "transports": _describe_transports(vehicle),
    }


def _describe_protomech(proto: ProtoMech) -> dict[str, Any]:
    """Give the keys of a ProtoMech."""
    config = "quad" if proto.quad else "biped"
    # MegaMek gives a quad's missing arms armor values of 0.
    armor = {location: points for location, points in proto.armor.items() if location in proto.structure}
    mounts = [mount for mount in proto.mounts if "jump_jet" not in mount.item.flags]
    return {
        "config": "glider" if proto.glider else config,
        "tons": write_number(proto.tons),
        "walk": proto.walk,
        "jump": proto.jump,
        **_describe_armor(replace(proto, armor=armor), protomech_file.ARMORED),
        **ItemWriter(proto.clan).write_sections(mounts),
    }
