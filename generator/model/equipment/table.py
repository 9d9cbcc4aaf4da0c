"""The BattleTech equipment table and its indexes."""

import csv
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from generator.model import limits
from generator.model.resources import bundled
from generator.model.text import alphanumeric_key, humanize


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
TABLES: dict[str, type[Item]] = {"weapons": Weapon, "ammo": Ammo, "gear": Gear}
# The ASCII characters that `alphanumeric_key` drops, but for the bar between names.
_IGNORED_BYTES = bytes(code for code in range(128) if not chr(code).isalnum() and chr(code) != "|")
# A table's name and one line of it.
_TableRow = tuple[str, tuple[str, ...]]
_PARSERS: dict[Any, Callable[[str], Any]] = {
    str: str,
    int: lambda cell: int(cell or 0),
    Fraction: lambda cell: Fraction(cell or 0),
    frozenset[str]: lambda cell: frozenset(cell.split()),
    tuple[int, ...]: lambda cell: tuple(map(int, cell.split())),
    tuple[Fraction, ...]: lambda cell: tuple(map(Fraction, cell.split())),
}


def find(name: str) -> Item | None:
    """Find the item that MegaMek knows by exactly this name, in any case. Input goes through `resolve`."""
    row = _index_by_alias().get(name.lower())
    return _parse_item(row) if row else None


def find_loosely(name: str) -> list[Item]:
    """List every item that has this name, spaces and punctuation apart."""
    return [_parse_item(row) for row in _index_by_key().get(alphanumeric_key(name), ())]


def ammunition_for(weapon: Weapon) -> list[Ammo]:
    """List the ammunition that a weapon can fire."""
    column = Ammo._fields.index("ammo_type")
    rows = [
        (table, cells)
        for table, cells in _load_rows()
        if table == "ammo" and cells[column] == weapon.ammo_type
    ]
    return [ammo for ammo in map(_parse_item, rows) if isinstance(ammo, Ammo) and ammo.fits(weapon)]


def unknown(name: str) -> Gear:
    """Make a stand-in for an item that no table has, since house rules may give it figures."""
    return Gear(name, name, name, "All", frozenset({"unknown"}), 0)


def unknown_warning(name: str, location: str = "", line: int | None = None) -> str:
    """Word the warning about an unknown item. Without a location, give just the words that it starts with."""
    opening = f'Unknown equipment "{name[: limits.NAME_LENGTH]}"'
    where = humanize(location) + (f", line {line}" if line else "")
    return f"{opening} ({where}) has no figures on this card." if where else opening


def all_items() -> list[Item]:
    """List every weapon, bin and piece of gear."""
    return [_parse_item(row) for row in _load_rows()]


@cache
def _load_rows() -> list[_TableRow]:
    """Read the tables. Rows stay text until they are asked for: a card needs a dozen of the 3,400."""
    rows: list[_TableRow] = []
    for table in TABLES:
        with (bundled("generator.model") / "data" / f"{table}.csv").open(encoding="utf-8") as lines:
            next(lines)
            rows += [(table, tuple(cells)) for cells in csv.reader(lines)]
    return rows


@cache
def _parse_item(row: _TableRow) -> Item:
    kind, cells = TABLES[row[0]], row[1]
    parsers = [_PARSERS[annotation] for annotation in kind.__annotations__.values()]
    return kind._make(parse(cell) for parse, cell in zip(parsers, cells, strict=False))


def _list_aliases(row: _TableRow) -> list[str]:
    cells = row[1]
    return f"{cells[0].lower()}|{cells[-1]}".rstrip("|").split("|")


@cache
def _index_by_alias() -> dict[str, _TableRow]:
    return {alias: row for row in _load_rows() for alias in _list_aliases(row)}


@cache
def _index_by_key() -> dict[str, list[_TableRow]]:
    """Index the rows by the `alphanumeric_key` of each name, printed names too."""
    index: dict[str, list[_TableRow]] = defaultdict(list)
    for row in _load_rows():
        table, (_, name, short_name, tech, *_) = row
        # Ammunition's short name is its weapon's.
        printed = [name] if table == "ammo" else [name, short_name]
        prefixes = ["IS", "Clan"] if tech == "All" else [tech]
        with_tech = [prefix + name for prefix in prefixes for name in printed]
        names = "|".join([*_list_aliases(row), *printed, *with_tech])
        # All of a row's names at once: one by one, 20,000 of them take an eighth of a card's time.
        keys = names.casefold().encode().translate(None, _IGNORED_BYTES).decode()
        for key in set(keys.split("|")):
            index[key].append(row)
    return index
