"""CSV rosters: MekBay's export, or a sheet made by hand."""

from dataclasses import replace
from typing import Any

from generator.formats.crews import read_name
from generator.formats.forces import by_force, squadron_of
from generator.formats.spreadsheet.row import figure, force_of, read_row
from generator.formats.spreadsheet.table import FORCES, SheetRow, read_table
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.source import Source
from generator.model.unit import Roster, Unit

# A unit, and the name of its squadron if it has one.
Listed = tuple[Unit[Any], str]


def read(source: Source) -> Roster:
    table = read_table(source.text(), source.name)
    listed: list[Listed] = []
    problems: list[Problem] = []
    heading: tuple[str, ...] = ()
    for row in table.rows:
        try:
            if _is_heading(row):
                heading = force_of(row)
            elif not _is_remark(row):
                unit, count = read_row(row), _count(row)
                entry = replace(unit, force=unit.force or heading), read_name(row("squadron"), row.place)
                listed += [entry] * min(count, limits.UNITS + 1)
        except CardwrightError as error:
            problems += [problem.about(f"{row('design')} {row('model')}") for problem in error.problems]
        limits.check(len(listed) + len(problems), limits.UNITS, "units", row.place)
    if not listed:
        raise_any(problems)
        raise CardwrightError("There are no units here.", "List them below the headings.", Place(source.name))
    unused = f"Columns that are not printed: {', '.join(table.unused)}."[: limits.NOTE_LENGTH]
    return Roster(
        by_force(_in_squadrons(listed)), problems=tuple(problems), notes=(unused,) if table.unused else ()
    )


def _is_heading(row: SheetRow) -> bool:
    """A row that names only a force stands for the rows below it."""
    return sum(map(bool, row.written)) == sum(bool(row(column)) for column in FORCES)


def _is_remark(row: SheetRow) -> bool:
    first = next(filter(None, row.written))
    totals = first.lower().rstrip(":") in ("total", "totals", "subtotal", "grand total", "sum")
    return (totals and row("design") in ("", first)) or first.startswith("# ")


def _count(row: SheetRow) -> int:
    count = figure(row, "count")
    if count == 0:
        raise CardwrightError("The count is 0.", "Give 1 or more, or remove the row.", row.place)
    return count or 1


def _in_squadrons(listed: list[Listed]) -> list[Unit[Any]]:
    groups: dict[object, list[Listed]] = {}
    for index, (unit, squadron) in enumerate(listed):
        groups.setdefault((unit.force, squadron.lower()) if squadron else index, []).append((unit, squadron))
    return [
        squadron_of(group[0][1], [unit for unit, _ in group]) if group[0][1] else group[0][0]
        for group in groups.values()
    ]
