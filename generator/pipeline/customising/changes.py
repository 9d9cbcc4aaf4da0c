"""Changing one value of a design's keys."""

from typing import Any

from generator.games.battletech.formats.yaml.item_export import name_item
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.model.errors import KeyPath
from generator.model.nested import put, value_at
from generator.pipeline.customising.fittings import carrier_of, list_fittings
from generator.pipeline.customising.pattern import Data, Pattern

# Each of these keys is only right for the value that another had.
DEPENDENTS = {
    "engine": ("engine_slots",),
    "secondary": ("secondaries_per_squad",),
    "armor_kit": ("armor_divisor", "armor_features"),
    "platform": ("weapons",),
}


def set_figure(pattern: Pattern, path: KeyPath, value: Any) -> Data:
    """Give the design's keys with one value changed. None takes it out."""
    data = put(pattern.data, path, value)
    if value == value_at(pattern.data, *path):
        return data
    for key in DEPENDENTS.get(str(path[0]), ()):
        data = put(data, (key,), None)
    if path == ("tech",):
        return _keep_items(pattern, data, clan=str(value).endswith("clan"))
    return data


def set_heat_sinks(pattern: Pattern, number: int | None = None, double: bool | None = None) -> Data:
    """Give the design's keys with another number of heat sinks, or another type."""
    design = pattern.design
    assert isinstance(design, Mech | Craft)
    number = design.heat_sinks if number is None else number
    is_double = design.double_sinks if double is None else double
    return pattern.data | {"heat_sinks": f"{number} double" if is_double else str(number)}


def add_record(pattern: Pattern, key: str, record: Data) -> Data:
    """Give the design's keys with one more item in a list, such as `transports`."""
    return pattern.data | {key: [*pattern.data.get(key, ()), record]}


def _keep_items(pattern: Pattern, data: Data, clan: bool) -> Data:
    """A bare name follows the design's technology base, so name each item as the new base must."""
    assert isinstance(pattern.design, BattleTech)
    for fitting in list_fittings(pattern):
        if fitting.item:
            name = name_item(fitting.item, clan, carrier_of(pattern.design))
            data = put(data, (*fitting.path, "name"), name)
    return data
