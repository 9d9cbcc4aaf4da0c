"""The keys of vehicles."""

from typing import Any

from generator.formats.yaml import vehicle as vehicle_file
from generator.formats.yaml.design_export.items import ItemWriter
from generator.formats.yaml.design_export.machines import describe_armor, describe_transports
from generator.formats.yaml.design_export.names import name_type, write_number
from generator.model.battletech import Vehicle
from generator.model.kinds import Kind


def describe_vehicle(vehicle: Vehicle) -> dict[str, Any]:
    """Give the keys of a vehicle or a VTOL."""
    return {
        "omni": vehicle.omni,
        "support": vehicle.support,
        "motive": None if vehicle.kind == Kind.VTOL else vehicle.motive,
        "tons": write_number(vehicle.tons),
        "cruise": vehicle.cruise,
        "jump": vehicle.jump,
        "engine": name_type(vehicle.engine),
        **describe_armor(vehicle, vehicle_file.ARMORED),
        **ItemWriter(vehicle.clan).write_sections(vehicle.mounts),
        "transports": describe_transports(vehicle),
    }
