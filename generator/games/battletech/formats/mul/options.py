"""MegaMek's lists of quirks, abilities and Edge, whose items are joined by `::`."""

from collections.abc import Iterable

from generator.formats.rejected import UnreadValues
from generator.model import limits
from generator.model.errors import KeyPath, Place
from generator.model.unit import spell_trait

# The lists that hold a pilot's abilities.
ABILITY_LISTS = ("advantages", "implants", "eiImplants")
EDGE_POINTS = range(limits.FIGURE + 1)


def split_options(text: str) -> list[str]:
    """Give the items of one list."""
    return [item.strip() for item in text.split("::") if item.strip()]


def read_traits(keys: KeyPath, lists: Iterable[str], place: Place, rejected: UnreadValues) -> tuple[str, ...]:
    """Read lists of quirks or abilities, which our YAML has under `keys`."""
    items = list(dict.fromkeys(split_options("::".join(lists))))
    with rejected.catching(keys, ", ".join(items)):
        limits.check(len(items), limits.NOTES, str(keys[-1]), place)
        sound = [rejected.read_name((*keys, index), item, place) for index, item in enumerate(items)]
        return tuple(map(spell_trait, filter(None, sound)))
    return ()


def find_edge_points(text: str) -> str:
    """Give the points in a list of Edge. Its other items only say when to spend them."""
    for item in split_options(text):
        key, _, points = item.partition(" ")
        if key.lower() == "edge":
            return points.strip()
    return ""


def read_edge(points: str, place: Place, rejected: UnreadValues) -> int | None:
    """Read points of Edge. MegaMek gives 0 to everyone who has none."""
    return rejected.read_number(("pilot", "edge"), points, "Edge", EDGE_POINTS, place) or None
