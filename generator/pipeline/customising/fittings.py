"""A BattleTech design's weapons and equipment: where each is listed, and adding and removing them."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.formats.yaml.design_export.items import goes_with_weapons
from generator.games.battletech.formats.yaml.design_export.names import name_item
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo, Item, find, resolve
from generator.model.errors import KeyPath
from generator.model.nested import put, value_at, without_value
from generator.pipeline.customising.editable import (
    SECTIONS,
    WITH_BAYS,
    DesignData,
    EditableDesign,
    convert_to_text,
    find_locations,
)

FIELD_GUNS = "field_guns"


class FittedItem(NamedTuple):
    """One line of weapons or equipment."""

    path: KeyPath
    keys: DesignData
    # None if no table has it.
    item: Item | None
    location: str
    # On a large craft, the path of its bay.
    bay: KeyPath = ()


class MountPoint(NamedTuple):
    """Where an item is to go. On a large craft it opens a bay, unless `bay` is the path of one."""

    location: str
    rear: bool = False
    bay: KeyPath = ()


def name_carrier(design: BattleTech) -> str:
    """Give the `carrier` by which the design's items are named."""
    return "battle_armor" if design.kind is BattleTechKind.BATTLE_ARMOR else ""


def list_fittings(editable: EditableDesign) -> list[FittedItem]:
    """List the lines by location, with the weapons first."""
    design = editable.design
    if not isinstance(design, BattleTech):
        return []
    if design.kind is BattleTechKind.INFANTRY:
        lists: list[KeyPath] = [(FIELD_GUNS,), ("equipment",)]
    else:
        lists = [(section, location) for location in find_locations(design).names for section in SECTIONS]
    return [fitting for path in lists for fitting in _list_at(editable.data, path, design)]


def add_item(editable: EditableDesign, item: Item, site: MountPoint) -> DesignData:
    """Give the design's keys with one more of an item. It joins the line of its like, if there is one."""
    design = editable.design
    assert isinstance(design, BattleTech)
    name = name_item(item, design.clan, name_carrier(design))
    line: DesignData = convert_to_text({"name": name, "rear": site.rear or None})
    path = _list_for(item, site, design)
    listed = value_at(editable.data, *path) or []
    if design.kind in WITH_BAYS and not site.bay:
        line = convert_to_text({"bay": [{"name": name}], "rear": site.rear or None})
    for index, other in enumerate(listed):
        if "name" in line and _without_amounts(other, item) == line:
            return put(editable.data, (*path, index, "count"), str(int(other.get("count", 1)) + 1))
    return put(editable.data, path, [*listed, line])


def remove_item(editable: EditableDesign, fitting: FittedItem) -> DesignData:
    """Give the design's keys without a line, and without its bay if it was the last there."""
    is_last = fitting.bay and len(value_at(editable.data, *fitting.bay, "bay")) == 1
    data: DesignData = without_value(editable.data, fitting.bay if is_last else fitting.path)
    return data


def _list_at(data: DesignData, path: KeyPath, design: BattleTech) -> Iterator[FittedItem]:
    location = str(path[-1])
    for index, entry in enumerate(value_at(data, *path) or ()):
        here = (*path, index)
        if "bay" not in entry:
            yield FittedItem(here, entry, _find_item(entry, design), location)
        for place, keys in enumerate(entry.get("bay", ())):
            yield FittedItem((*here, "bay", place), keys, _find_item(keys, design), location, here)


def _find_item(keys: DesignData, design: BattleTech) -> Item | None:
    # What was taken for a facing may be part of the name, as in "Dumper (Rear)".
    whole = find(f"{keys['name']} (Rear)") if "rear" in keys else None
    return whole or resolve(keys["name"], clan=design.clan, carrier=name_carrier(design), by_hand=True)


def _list_for(item: Item, site: MountPoint, design: BattleTech) -> KeyPath:
    if site.bay:
        return (*site.bay, "bay")
    if design.kind is BattleTechKind.INFANTRY:
        return (site.location,)
    return "weapons" if goes_with_weapons(Mount(item, site.location)) else "equipment", site.location


def _without_amounts(line: DesignData, item: Item) -> DesignData:
    """A line of part-filled bins is not like one of full bins."""
    amounts = ("count",) if isinstance(item, Ammo) else ("count", "ammo", "shots")
    return {key: value for key, value in line.items() if key not in amounts}
