"""C3, C3i and naval C3 networks, which a file gives only as links between its entities' ids."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from generator.formats.xml import Element

# The path to each sort of link, and what its networks are called. A plain C3 unit names its master instead.
LINKS = {("c3iset", "c3i_link"): "C3i", ("nc3set", "nc3_link"): "Naval C3"}


def name_networks(entities: Sequence[Element]) -> list[str]:
    """Give the name of each entity's network, such as `C3i 1`. It is empty for one that is linked to none."""
    neighbours = _find_neighbours(entities)
    names = [""] * len(entities)
    numbers: Counter[str] = Counter()
    for first, entity in enumerate(entities):
        if names[first] or not neighbours[first]:
            continue
        sort = next((name for path, name in LINKS.items() if entity.all(path[0])), "C3")
        numbers[sort] += 1
        waiting = [first]
        while waiting:
            index = waiting.pop()
            if not names[index]:
                names[index] = f"{sort} {numbers[sort]}"
                waiting += neighbours[index]
    return names


def _find_neighbours(entities: Sequence[Element]) -> dict[int, set[int]]:
    """Give the indexes of the entities that each one is linked to, in either direction."""
    by_id = {entity.get("c3uuid"): index for index, entity in enumerate(entities) if entity.get("c3uuid")}
    neighbours: dict[int, set[int]] = defaultdict(set)
    for index, entity in enumerate(entities):
        links = [link.get("link") for path in LINKS for link in entity.all(*path)]
        for link in (entity.get("c3masteris"), *links):
            if (other := by_id.get(link, index)) != index:
                neighbours[index].add(other)
                neighbours[other].add(index)
    return neighbours
