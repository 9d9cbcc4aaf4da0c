"""The BattleTech equipment table."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from operator import call
from typing import Any, NamedTuple

from generator.games.battletech.model.equipment.rows import TABLE_NAMES, _find_rows, _list_rows, _TableRow
from generator.model import limits
from generator.model.text import humanize


class Weapon(NamedTuple):
    """A weapon's figures, on the ground and in space."""

    id: str
    name: str
    short_name: str
    tech: str
    flags: frozenset[str]
    slots: int
    heat: int
    # One of fixed, per_missile, by_range, artillery, infantry, special.
    damage_kind: str
    damage: Fraction
    damage_by_range: tuple[int, ...]
    rack_size: int
    to_hit: int
    min_range: int
    # The last ground hex of the short, medium and long brackets.
    ranges: tuple[int, ...]
    ammo_type: str
    # Aerospace attack values at short, medium, long and extreme range, in the weapon's own scale.
    av: tuple[Fraction, ...]
    aero_max_range: str
    aero_heat: int
    av_artemis_iv: int
    av_artemis_v: int
    scale: str
    bay_class: str
    # The last space hex of each detailed band.
    detailed_ranges: tuple[int, ...]
    missile_armor: int
    infantry_damage: Fraction
    infantry_range: int
    # The figures that the source marks as doubtful.
    unconfirmed: frozenset[str]

    def __hash__(self) -> int:
        """Hash the id alone. A weapon is the key of many caches, and its fractions are slow to hash."""
        return hash(self.id)


class Ammo(NamedTuple):
    """One full bin of ammunition, or a bomb."""

    id: str
    name: str
    short_name: str
    tech: str
    flags: frozenset[str]
    ammo_type: str
    rack_size: int
    munition: frozenset[str]
    shots: int
    missile_av: Fraction
    missile_heat: int
    missile_armor: int
    missile_crit_roll: int
    bomb_slots: int
    to_hit: int

    def fits(self, weapon: Weapon) -> bool:
        """Tell whether the weapon can fire this."""
        return (self.ammo_type, self.rack_size) == (weapon.ammo_type, weapon.rack_size)


class Gear(NamedTuple):
    """Any other equipment. The flag `system` marks a 'Mech's engine, gyro, actuators and empty slots."""

    id: str
    name: str
    short_name: str
    tech: str
    flags: frozenset[str]
    # 0 where the number depends on the unit.
    slots: int


Item = Weapon | Ammo | Gear
TABLES: dict[str, type[Item]] = dict(zip(TABLE_NAMES, (Weapon, Ammo, Gear), strict=True))
_PARSERS: dict[Any, Callable[[str], Any]] = {
    str: str,
    int: lambda cell: int(cell or 0),
    Fraction: lambda cell: Fraction(cell or 0),
    frozenset[str]: lambda cell: frozenset(cell.split()),
    tuple[int, ...]: lambda cell: tuple(map(int, cell.split())),
    tuple[Fraction, ...]: lambda cell: tuple(map(Fraction, cell.split())),
}


@lru_cache(maxsize=8192)
def find(name: str) -> Item | None:
    """Find the item that MegaMek knows by exactly this name, in any case. Input goes through `resolve`."""
    alias = name.lower()
    return next((_parse_item(row) for row in _find_rows(alias) if alias in row.aliases), None)


def _find_loosely(name: str) -> list[Item]:
    """List every item that has this name, spaces and punctuation apart."""
    return [_parse_item(row) for row in _find_rows(name)]


def list_ammunition(weapon: Weapon) -> list[Ammo]:
    """List the ammunition that a weapon can fire."""
    # Only the lines with its type and rack size, which are neighbouring columns, are worth parsing.
    rows = _list_rows("ammo", containing=f",{weapon.ammo_type},{weapon.rack_size or ''}")
    return [ammo for ammo in map(_parse_item, rows) if isinstance(ammo, Ammo) and ammo.fits(weapon)]


def make_unknown_item(name: str) -> Gear:
    """Make a stand-in for an item that no table has, since house rules may give it figures."""
    return Gear(name, name, name, "All", frozenset({"unknown"}), 0)


def unknown_warning(name: str, location: str = "", line: int | None = None) -> str:
    """Word the warning about an unknown item. Without a location, give just the words that it starts with."""
    opening = f'Unknown equipment "{name[: limits.NAME_LENGTH]}"'
    where = humanize(location) + (f", line {line}" if line else "")
    return f"{opening} ({where}) has no figures on this card." if where else opening


def all_items() -> list[Item]:
    """List every weapon, bin and piece of gear."""
    return [_parse_item(row) for table in TABLES for row in _list_rows(table)]


@cache
def _parse_item(row: _TableRow) -> Item:
    return TABLES[row.table]._make(map(call, _list_parsers(row.table), row.cells))


@cache
def _list_parsers(table: str) -> list[Callable[[str], Any]]:
    """List the parser of each column. Cells repeat from row to row, so each remembers its answers."""
    return [cache(_PARSERS[annotation]) for annotation in TABLES[table].__annotations__.values()]
