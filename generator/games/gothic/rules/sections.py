"""Critical hits that strike one part of a large unit: a star fort's quadrant, or one line of a hulk's."""

from collections.abc import Iterator

from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.tables import TABLES
from generator.games.gothic.rules.vessel import Vessel
from generator.model.document import to_keyword

# The one result of a star fort's table that is for the whole fort.
BASILICA = "basilica"
WEAKENED, WEAKENED_BOXES = "weakened", 3


def quadrant_keys(ship: Vessel, result: str) -> tuple[str, ...]:
    """Give the key of each quadrant's box for a critical result. Other units have none."""
    quadrants = range(1, ship.quadrants + 1) if ship.quadrants > 1 and result != BASILICA else ()
    return tuple(f"quadrant_{number}_criticals.{result}" for number in quadrants)


def weakened_lines(ship: Vessel) -> Iterator[tuple[int, str, int]]:
    """Give each line of a hulk that is hit by its arc: its index, its key, and the strength a hit takes."""
    losses = TABLES["criticals"].get(ship.critical_table, {}).get("by_arc", {})
    by_sort = dict(losses.values())
    keys: list[str] = []
    for index, line in enumerate(ship.armament):
        if line.sort in by_sort:
            keys.append(key := f"{WEAKENED}.{to_keyword(line.name)}")
            yield index, key if keys.count(key) == 1 else f"{key}_{keys.count(key)}", by_sort[line.sort]


def weakened(line: WeaponLine, loss: int) -> WeaponLine:
    """Take some strength off a line."""
    if not loss or line.value is None:
        return line
    left = max(line.value - loss, 0)
    strength = str(left) if (line.strength or "").isdecimal() else f"{line.strength} −{loss}"
    return line._replace(strength=strength, value=left, lost=line.lost or not left)
