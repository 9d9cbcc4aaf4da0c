"""Naming a row of the weapon table by its weapons, since its number changes when they are regrouped."""

from collections import Counter
from collections.abc import Iterable, Mapping

from generator.games.battletech.model.designs import BattleTech
from generator.model.text import alphanumeric_key

SEPARATOR = " + "


def name_weapons(design: BattleTech, indexes: Iterable[int]) -> dict[int, str]:
    """Name the weapons at these indexes of the mounts, as in "Medium Laser (left arm) no. 2"."""
    names: dict[int, str] = {}
    seen: Counter[str] = Counter()
    for index in sorted(indexes):
        mount = design.mounts[index]
        name = f"{mount.item.name} ({mount.location.replace('_', ' ')})"
        seen[name] += 1
        names[index] = name if seen[name] == 1 else f"{name} no. {seen[name]}"
    return names


def name_row(mounts: Iterable[int], names: Mapping[int, str]) -> str:
    """Name a row by the weapons at these indexes."""
    return SEPARATOR.join([names[index] for index in sorted(mounts)])


def find_weapons(row_name: str, names: Mapping[int, str]) -> set[int]:
    """Give the indexes of the weapons that a row's name lists, or none unless the design has them all."""
    indexes = {alphanumeric_key(name): index for index, name in names.items()}
    keys = [alphanumeric_key(name) for name in row_name.split(SEPARATOR)]
    return {indexes[key] for key in keys} if all(key in indexes for key in keys) else set()
