"""Changing one value of a design's keys."""

from typing import Any

from generator.games.battletech.formats.yaml.design_export.names import name_item
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.model.errors import KeyPath
from generator.model.nested import put, value_at
from generator.pipeline.customising.editable import DesignData, EditableDesign
from generator.pipeline.customising.fittings import list_fittings, name_carrier

# Each of these keys is only right for the value that another had.
DEPENDENTS = {
    "engine": ("engine_slots",),
    "secondary": ("secondaries_per_squad",),
    "armor_kit": ("armor_divisor", "armor_features"),
    "platform": ("weapons",),
}


def set_figure(editable: EditableDesign, path: KeyPath, value: Any) -> DesignData:
    """Give the design's keys with one value changed. None takes it out."""
    data = put(editable.data, path, value)
    if value == value_at(editable.data, *path):
        return data
    for key in DEPENDENTS.get(str(path[0]), ()):
        data = put(data, (key,), None)
    if path == ("tech",):
        return _keep_items(editable, data, clan=str(value).endswith("clan"))
    return data


def set_heat_sinks(
    editable: EditableDesign, number: int | None = None, double: bool | None = None
) -> DesignData:
    """Give the design's keys with another number of heat sinks, or another type."""
    design = editable.design
    assert isinstance(design, Mech | Craft)
    number = design.heat_sinks if number is None else number
    is_double = design.double_sinks if double is None else double
    return editable.data | {"heat_sinks": f"{number} double" if is_double else str(number)}


def add_record(editable: EditableDesign, key: str, record: DesignData) -> DesignData:
    """Give the design's keys with one more item in a list, such as `transports`."""
    return editable.data | {key: [*editable.data.get(key, ()), record]}


def _keep_items(editable: EditableDesign, data: DesignData, clan: bool) -> DesignData:
    """A bare name follows the design's technology base, so name each item as the new base must."""
    assert isinstance(editable.design, BattleTech)
    for fitting in list_fittings(editable):
        if fitting.item:
            name = name_item(fitting.item, clan, name_carrier(editable.design))
            data = put(data, (*fitting.path, "name"), name)
    return data
