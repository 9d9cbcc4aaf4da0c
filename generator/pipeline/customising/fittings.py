"""A BattleTech design's weapons and equipment: where each is listed, and adding and removing them."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.formats.yaml.item_export import goes_with_weapons, name_item
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo, Item, find, resolve
from generator.model.errors import KeyPath
from generator.model.nested import put, value_at, without_value
from generator.pipeline.customising.pattern import SECTIONS, WITH_BAYS, Data, Pattern, as_text, mounting_of

FIELD_GUNS = "field_guns"


class Fitting(NamedTuple):
    """One line of weapons or equipment."""

    path: KeyPath
    keys: Data
    # None if no table has it.
    item: Item | None
    location: str
    # On a large craft, the path of its bay.
    bay: KeyPath = ()


class Site(NamedTuple):
    """Where an item is to go. On a large craft it opens a bay, unless `bay` is the path of one."""

    location: str
    rear: bool = False
    bay: KeyPath = ()


def carrier_of(design: BattleTech) -> str:
    """Give the `carrier` by which the design's items are named."""
    return "battle_armor" if design.kind is BattleTechKind.BATTLE_ARMOR else ""


def list_fittings(pattern: Pattern) -> list[Fitting]:
    """List the lines by location, with the weapons first."""
    design = pattern.design
    if not isinstance(design, BattleTech):
        return []
    if design.kind is BattleTechKind.INFANTRY:
        lists: list[KeyPath] = [(FIELD_GUNS,), ("equipment",)]
    else:
        lists = [(section, location) for location in mounting_of(design).names for section in SECTIONS]
    return [fitting for path in lists for fitting in _list_at(pattern.data, path, design)]


def add_item(pattern: Pattern, item: Item, site: Site) -> Data:
    """Give the design's keys with one more of an item. It joins the line of its like, if there is one."""
    design = pattern.design
    assert isinstance(design, BattleTech)
    name = name_item(item, design.clan, carrier_of(design))
    line: Data = as_text({"name": name, "rear": site.rear or None})
    path = _list_for(item, site, design)
    listed = value_at(pattern.data, *path) or []
    if design.kind in WITH_BAYS and not site.bay:
        line = as_text({"bay": [{"name": name}], "rear": site.rear or None})
    for index, other in enumerate(listed):
        if "name" in line and _without_amounts(other, item) == line:
            return put(pattern.data, (*path, index, "count"), str(int(other.get("count", 1)) + 1))
    return put(pattern.data, path, [*listed, line])


def remove_item(pattern: Pattern, fitting: Fitting) -> Data:
    """Give the design's keys without a line, and without its bay if it was the last there."""
    is_last = fitting.bay and len(value_at(pattern.data, *fitting.bay, "bay")) == 1
    data: Data = without_value(pattern.data, fitting.bay if is_last else fitting.path)
    return data


def _list_at(data: Data, path: KeyPath, design: BattleTech) -> Iterator[Fitting]:
    location = str(path[-1])
    for index, entry in enumerate(value_at(data, *path) or ()):
        here = (*path, index)
        if "bay" not in entry:
            yield Fitting(here, entry, _find_item(entry, design), location)
        for place, keys in enumerate(entry.get("bay", ())):
            yield Fitting((*here, "bay", place), keys, _find_item(keys, design), location, here)


def _find_item(keys: Data, design: BattleTech) -> Item | None:
    # What was taken for a facing may be part of the name, as in "Dumper (Rear)".
    whole = find(f"{keys['name']} (Rear)") if "rear" in keys else None
    return whole or resolve(keys["name"], clan=design.clan, carrier=carrier_of(design), by_hand=True)


def _list_for(item: Item, site: Site, design: BattleTech) -> KeyPath:
    if site.bay:
        return (*site.bay, "bay")
    if design.kind is BattleTechKind.INFANTRY:
        return (site.location,)
    return "weapons" if goes_with_weapons(Mount(item, site.location)) else "equipment", site.location


def _without_amounts(line: Data, item: Item) -> Data:
    """A line of part-filled bins is not like one of full bins."""
    amounts = ("count",) if isinstance(item, Ammo) else ("count", "ammo", "shots")
    return {key: value for key, value in line.items() if key not in amounts}
