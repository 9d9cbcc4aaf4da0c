"""Writing a CSV file that our reader and any spreadsheet both take as it is meant."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.formats.spreadsheet.cells import guard_text

# The headings of the forces, by how many levels there are.
FORCE_HEADINGS = (
    (),
    ("Force",),
    ("Force", "Lance"),
    ("Force", "Company", "Lance"),
    ("Force", "Battalion", "Company", "Lance"),
    ("Force", "Regiment", "Battalion", "Company", "Lance"),
    ("Force", "Regiment", "Battalion", "Company", "Group", "Lance"),
)
MOST_LEVELS = len(FORCE_HEADINGS) - 1
# A blank cell would continue the force above it.
NO_FORCE = "-"
# These are there to be filled in, even if no row has them.
ALWAYS = ("Design", "Pilot", "Gunnery", "Piloting")


class UnitRow(NamedTuple):
    """A unit's forces from the top down, and its other cells by heading. Every row has the same headings."""

    force: tuple[str, ...]
    cells: Mapping[str, str | int | None]


def write_csv(rows: Sequence[UnitRow]) -> bytes:
    """Write a row of headings, and a row for each unit. Excel needs the byte order mark to see UTF-8."""
    levels = min(max(len(row.force) for row in rows), MOST_LEVELS)
    filled = {heading for row in rows for heading, value in row.cells.items() if value not in ("", None)}
    headings = [heading for heading in rows[0].cells if heading in filled or heading in ALWAYS]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*FORCE_HEADINGS[levels], *headings])
    for force, cells in rows:
        values = (cells[heading] for heading in headings)
        own = [guard_text(value) if isinstance(value, str) else value for value in values]
        writer.writerow([*_write_force_cells(force, levels), *own])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _write_force_cells(force: tuple[str, ...], levels: int) -> list[str]:
    """Give a unit's cells under the forces' headings. The last also takes any forces that have no column."""
    names = [*force[: levels - 1], " › ".join(force[levels - 1 :])] if len(force) > levels else force
    return [*map(guard_text, names), *[NO_FORCE] * (levels - len(names))]
