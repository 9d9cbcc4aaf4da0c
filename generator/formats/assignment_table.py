"""Reading a random assignment table, as MegaMek keeps them: a title, and then lines of `name,weight`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.model import limits
from generator.model.errors import Place

# A name has commas only within brackets.
_ROW = re.compile(r"((?:[^,(]|\([^()]*\))+),\s*(\d{1,9})")


class Row(NamedTuple):
    """A design's name, or another table's after an `@`, and how often it comes up."""

    name: str
    weight: float
    place: Place


class Table(NamedTuple):
    """One table, as its file has it."""

    title: str
    file: str
    rows: list[Row]
    # The lines that are no row.
    strays: list[Place]


def parse_table(lines: Sequence[str], file: str) -> Table | None:
    """Read lines as a table, or give None unless they are a title and then mostly rows."""
    stripped = ((number, line.strip()[: limits.NOTE_LENGTH]) for number, line in enumerate(lines, 1))
    filled = [(number, line) for number, line in stripped if line and not line.startswith("#")]
    if not filled or _ROW.fullmatch(filled[0][1]):
        return None
    table = Table(filled[0][1], file, [], [])
    for number, line in filled[1:]:
        if row := _ROW.fullmatch(line):
            table.rows.append(Row(row[1].strip(), int(row[2]), Place(file, number)))
        else:
            table.strays.append(Place(file, number))
    return table if len(table.rows) > len(table.strays) else None
