"""Mappings by location, with one word for each pair that is alike."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeVar

from generator.games.battletech.formats.yaml.locations import Locations
from generator.games.battletech.model.designs import Mount

T = TypeVar("T")


def _fold_pairs(values: Mapping[str, T], locations: Locations) -> dict[str, T]:
    """Put `arms` in place of `left_arm` and `right_arm`, and so on, wherever the two have one value."""
    words: dict[str, str] = {}
    for word, pair in locations.aliases.items():
        is_pair = len(pair) == 2 and all(name in values and name not in words for name in pair)
        if is_pair and values[pair[0]] == values[pair[1]]:
            words |= dict.fromkeys(pair, word)
    return {words.get(location, location): value for location, value in values.items()}


def _group_by_location(mounts: Iterable[Mount]) -> dict[str, list[Mount]]:
    """Gather the mounts of each location, in the design's order. A suit's go by their position on it."""
    groups = defaultdict(list)
    for mount in mounts:
        groups[mount.position or mount.location].append(mount)
    return groups
