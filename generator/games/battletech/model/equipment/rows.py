"""The equipment tables' lines, found by name. A card needs a dozen of the 3,400, so no other is parsed."""

import csv
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.model.resources import bundled
from generator.model.text import alphanumeric_key

FOLDER = bundled("generator.games.battletech.model") / "data"
TABLE_NAMES = ("weapons", "ammo", "gear")
# Sorted lines of a key and the rows that have it, such as `erppc weapons:12 weapons:80`.
INDEX_FILE = FOLDER / "names.txt"


class _TableRow(NamedTuple):
    """One line of a table."""

    table: str
    cells: tuple[str, ...]

    @property
    def aliases(self) -> list[str]:
        """MegaMek's names for it, in lower case."""
        return f"{self.cells[0].lower()}|{self.cells[-1]}".rstrip("|").split("|")

    @property
    def names(self) -> list[str]:
        """Its aliases and its printed names, those with its tech base too."""
        _, name, short_name, tech, *_ = self.cells
        # Ammunition's short name is its weapon's.
        printed = [name] if self.table == "ammo" else [name, short_name]
        prefixes = ["", "IS", "Clan"] if tech == "All" else ["", tech]
        return [*self.aliases, *(prefix + name for prefix in prefixes for name in printed)]


def _find_rows(name: str) -> list[_TableRow]:
    """List the rows that have this name, spaces and punctuation apart."""
    index, start = _read_index(), f"{alphanumeric_key(name)} "
    position = bisect_left(index, start)
    if position == len(index) or not index[position].startswith(start):
        return []
    places = (place.split(":") for place in index[position].split()[1:])
    return [_read_row(table, int(number)) for table, number in places]


def _list_rows(table: str, containing: str = "") -> Iterator[_TableRow]:
    """Yield the rows of a table, or just those whose line has this text."""
    return (_read_row(table, number) for number, line in enumerate(_read_lines(table)) if containing in line)


def make_index() -> str:
    """Work out the text of `INDEX_FILE`. It is shipped, since that takes a tenth of a card's time."""
    places = defaultdict(list)
    for table in TABLE_NAMES:
        for number, row in enumerate(_list_rows(table)):
            for key in set(map(alphanumeric_key, row.names)):
                places[key].append(f"{table}:{number}")
    return "".join(f"{key} {' '.join(places[key])}\n" for key in sorted(places))


@cache
def _read_index() -> list[str]:
    return INDEX_FILE.read_text("utf-8").splitlines()


@cache
def _read_lines(table: str) -> list[str]:
    return (FOLDER / f"{table}.csv").read_text("utf-8").splitlines()[1:]


@cache
def _read_row(table: str, number: int) -> _TableRow:
    (cells,) = csv.reader([_read_lines(table)[number]])
    return _TableRow(table, tuple(cells))
