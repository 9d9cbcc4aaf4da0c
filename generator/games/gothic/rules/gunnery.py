"""The gunnery table: the dice for a firepower, and for each number of a squadron's survivors."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.notation import parse_number
from generator.games.gothic.rules.tables import TABLES
from generator.rules.arithmetic import round_half_up
from generator.rules.calculation_log import CalculationLog

MOST_ROWS = 12
FIRING_ORDER = ("left", "right", "front", "rear")
# The name of these steps in a unit's working.
BATTERY_DICE = "Battery dice"
USES_TABLE = re.compile("heavy gunz|bombardment", re.I)
GUNNERY_COLUMNS: dict[str, dict[str, Any]] = TABLES["gunnery"]["columns"]


class BatteryDice(NamedTuple):
    """The dice that one sum of firepower rolls in each column."""

    # How many ships fire, where they are all alike.
    ships: int | None
    firepower: int
    dice: tuple[int, ...]


class ArcTotal(NamedTuple):
    """The firepower that one ship brings to bear in each of some arcs, up to a range, and its dice."""

    # Empty for batteries; otherwise "heavy gunz" or "bombardment".
    sort: str
    arcs: tuple[str, ...]
    # In centimetres, or 0 if it cannot be read.
    reach: int
    firepower: int
    dice: tuple[int, ...]


class GunneryTable(NamedTuple):
    """The part of the gunnery table that a card needs."""

    columns: tuple[str, ...]
    key: str
    volleys: tuple[BatteryDice, ...]
    by_ships: bool


def count_gunnery_dice(firepower: int) -> tuple[int, ...]:
    """Count the dice that a firepower rolls in each column.

    Past the table's last row, that row is added to the one for the rest.
    """
    largest = TABLES["gunnery"]["largest"]
    rows, rest = divmod(firepower, largest)
    shares = [column["percent"] for column in GUNNERY_COLUMNS.values()]
    return tuple(
        rows * round_half_up(largest * share, 100) + round_half_up(rest * share, 100) for share in shares
    )


def uses_gunnery_table(line: WeaponLine) -> bool:
    """Tell whether a line finds its dice on the gunnery table."""
    return line.sort == "battery" or bool(USES_TABLE.search(line.name))


def count_line_dice(line: WeaponLine) -> tuple[int, ...]:
    """Count one line's dice in each column, if it uses the gunnery table and its firepower is not rolled."""
    return count_gunnery_dice(line.value or 0) if uses_gunnery_table(line) and line.has_fixed_strength else ()


def list_arc_totals(armament: Iterable[WeaponLine]) -> list[ArcTotal]:
    """Add up a ship's working batteries for each arc and range, since it reads the gunnery table once.

    Each other sort of gunnery weapon is added up apart. Arcs with the same total share it.
    """
    by_sort: dict[str, list[WeaponLine]] = {}
    for line in armament:
        special = USES_TABLE.search(line.name)
        if uses_gunnery_table(line) and line.value and not line.lost:
            by_sort.setdefault(special[0].lower() if special else "", []).append(line)
    arcs: dict[tuple[str, int, int | None], list[str]] = {}
    for sort in sorted(by_sort):
        for arc in FIRING_ORDER:
            bearing = [line for line in by_sort[sort] if arc in line.arcs or not line.arcs]
            for reach in sorted(set(map(_read_reach, bearing))):
                firing = [line for line in bearing if _read_reach(line) >= reach]
                is_fixed = all(line.has_fixed_strength for line in firing)
                firepower = sum(line.value or 0 for line in firing) if is_fixed else None
                arcs.setdefault((sort, reach, firepower), []).append(arc)
    return [
        ArcTotal(sort, tuple(alike), reach, firepower, count_gunnery_dice(firepower))
        for (sort, reach, firepower), alike in arcs.items()
        if firepower
    ]


def _read_reach(line: WeaponLine) -> int:
    return parse_number(line.bare_range) or 0


def build_gunnery_table(
    armaments: Sequence[Iterable[WeaponLine]], working: CalculationLog
) -> GunneryTable | None:
    """Build the dice for each sum of firepower that some escorts can make.

    Ships add their firepower before they use the table. There is no table if any is rolled, or if it would be
    too long.
    """
    each = [_sum_forward_firepower(armament) for armament in armaments]
    sums = {0}
    for firepower in filter(None, each):
        sums |= {total + firepower for total in sums}
        if len(sums) > MOST_ROWS + 1:
            return None
    if None in each or len(sums) == 1:
        return None
    alike = len(set(each)) == 1 and len(each) > 1
    volleys = [
        BatteryDice(ships if alike else None, total, count_gunnery_dice(total))
        for ships, total in enumerate(sorted(sums - {0}), 1)
    ]
    shares = "/".join(str(column["percent"]) for column in GUNNERY_COLUMNS.values())
    for _, total, dice in volleys:
        working.note(BATTERY_DICE, "/".join(map(str, dice)), f"{total} × {shares}%", "Gunnery table")
    key = "; ".join(f"{letter} {column['targets']}" for letter, column in GUNNERY_COLUMNS.items())
    return GunneryTable(tuple(GUNNERY_COLUMNS), f"{key}.", tuple(volleys), alike)


def _sum_forward_firepower(armament: Iterable[WeaponLine]) -> int | None:
    """Add up the working batteries that fire ahead. Return None if any firepower is rolled."""
    batteries = [
        line for line in armament if line.sort == "battery" and not line.lost and "front" in line.arcs
    ]
    fixed = all(line.has_fixed_strength for line in batteries)
    return sum(line.value or 0 for line in batteries) if fixed else None
