"""Rebuild generator/games/battletech/model/data/ from a folder of MegaMek's equipment figures.

uv run tools/build_equipment.py ../shared/data/equipment
"""

import csv
import sys
from pathlib import Path

import yaml

from generator.games.battletech.model.equipment import FOLDER, INDEX_FILE, TABLES, make_index

SOURCES = {"weapons": "weapons.csv", "ammo": "ammo.csv", "gear": "misc.csv"}
ADDITIONS = yaml.safe_load(Path(__file__).with_name("equipment_additions.yaml").read_text("utf-8"))
BRACKETS = ("short", "medium", "long", "extreme")
JOINED = {
    "damage_by_range": [f"damage_{bracket}" for bracket in BRACKETS[:3]],
    "ranges": [f"{bracket}_range" for bracket in BRACKETS[:3]],
    "av": [f"av_{bracket}" for bracket in BRACKETS],
    "detailed_ranges": [f"detailed_{bracket}" for bracket in BRACKETS],
}
RENAMED = {"id": "internal_name", "tech": "tech_base"}
SETS = ("flags", "munition", "unconfirmed")


def format_cell(row: dict[str, str], column: str) -> str:
    """Give one of our columns from a row of the source."""
    if column in JOINED:
        return " ".join(row[part] for part in JOINED[column] if row[part])
    if column == "slots":
        return row["crit_slots"] if row["crit_slots"].isdigit() else ""
    if column == "flags" and row.get("category") == "system":
        return "system"
    value = row[RENAMED.get(column, column)]
    return value.replace("|", " ") if column in SETS else value


def join_aliases(row: dict[str, str]) -> str:
    """Give an item's other names, in lower case with bars between them."""
    names = [*row["aliases"].split("|"), *ADDITIONS["aliases"].get(row["internal_name"], ())]
    return "|".join(sorted({name.lower() for name in names} - {row["internal_name"].lower()}))


def list_added_gear() -> list[dict[str, str]]:
    """List the gear that the source lacks, as rows like its own."""
    return [
        {
            "internal_name": key,
            "aliases": key,
            "name": gear["name"],
            "short_name": gear["name"],
            "tech_base": gear["tech"],
            "flags": gear["flags"],
            "crit_slots": str(gear["slots"]),
        }
        for key, gear in ADDITIONS["gear"].items()
    ]


def main(folder: Path) -> None:
    """Write each table, and then the index of their names."""
    for table, kind in TABLES.items():
        with (folder / SOURCES[table]).open(encoding="utf-8") as lines:
            rows = [*csv.DictReader(lines), *(list_added_gear() if table == "gear" else ())]
        with (FOLDER / f"{table}.csv").open("w", encoding="utf-8") as out:
            writer = csv.writer(out, lineterminator="\n")
            writer.writerow([*kind._fields, "aliases"])
            for row in sorted(rows, key=lambda row: row["internal_name"].lower()):
                writer.writerow([*(format_cell(row, column) for column in kind._fields), join_aliases(row)])
    INDEX_FILE.write_text(make_index(), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
