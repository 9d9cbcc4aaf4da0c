"""Rebuild the Battle Value table from a table of MegaMek's Battle Value figures.

uv run tools/build_battle_value.py ../shared/data/equipment/battle-value.csv
"""

import csv
import sys
from pathlib import Path

from generator.games.battletech.battle_value.inventory import TABLE, ItemFigures

RENAMED = {"role": "counts_as", "heat": "bv_heat", "flags": "bv_flags"}


def format_cell(row: dict[str, str], column: str) -> str:
    """Give one of our columns from a row of the source. A 0 is left blank."""
    value = row[RENAMED.get(column, column)]
    return "" if value in ("0", "-0") else value.replace("|", " ")


def main(source: Path) -> None:
    """Write a line for each item that has any figure."""
    with source.open(encoding="utf-8") as text:
        rows = list(csv.DictReader(text))
    lines = []
    for row in rows:
        cells = [format_cell(row, column) for column in ItemFigures._fields]
        if any(cells):
            lines.append("\t".join([row["internal_name"], *cells]))
    heading = "\t".join(["id", *ItemFigures._fields])
    # The table is searched by bisection.
    TABLE.write_text("\n".join([heading, *sorted(lines), ""]), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
