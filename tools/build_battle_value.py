"""Rebuild generator/battle_value/data/items.csv from a table of MegaMek's Battle Value figures.

uv run tools/build_battle_value.py ../shared/data/equipment/battle-value.csv
"""

import csv
import sys
from pathlib import Path

from generator.battle_value.table import TABLE, ItemFigures

RENAMED = {"role": "counts_as", "heat": "bv_heat", "flags": "bv_flags"}


def cell(row: dict[str, str], column: str) -> str:
    value = row[RENAMED.get(column, column)]
    return "" if value in ("0", "-0") else value.replace("|", " ")


def main(source: Path) -> None:
    with source.open(encoding="utf-8") as lines:
        rows = sorted(csv.DictReader(lines), key=lambda row: row["internal_name"].lower())
    with TABLE.open("w", encoding="utf-8") as out:
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(["id", *ItemFigures._fields])
        for row in rows:
            cells = [cell(row, column) for column in ItemFigures._fields]
            if any(cells):
                writer.writerow([row["internal_name"], *cells])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
