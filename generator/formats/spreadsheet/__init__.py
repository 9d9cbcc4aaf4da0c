"""CSV rosters: MekBay's export, or a sheet made by hand."""

from dataclasses import replace
from typing import NamedTuple

from generator.formats.crews import read_name
from generator.formats.forces import ForceKey, PostedEntry, roster_of, squadron_of
from generator.formats.spreadsheet.row import forces_of, read_row
from generator.formats.spreadsheet.table import FORCES, SheetRow, read_table
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source


class ListedEntry(NamedTuple):
    """A row's entry, and the name of its squadron if it has one."""

    posted: PostedEntry
    squadron: str


def read(source: Source) -> Roster:
    """Read a row of headings, and an entry from each row below it."""
    table = read_table(source.text(), source.name)
    listed: list[ListedEntry] = []
    problems: list[Problem] = []
    heading: tuple[ForceKey, ...] = ()
    for row in table.rows:
        try:
            if _is_heading(row):
                heading = forces_of(row)
            elif not _is_remark(row):
                posted = PostedEntry(read_row(row), forces_of(row) or heading)
                listed.append(ListedEntry(posted, read_name(row("squadron"), row.place)))
        except CardwrightError as error:
            problems += [problem.about(f"{row('design')} {row('model')}") for problem in error.problems]
        limits.check(len(listed) + len(problems), limits.UNITS, "units", row.place)
    if not listed:
        raise_any(problems)
        raise CardwrightError("There are no units here.", "List them below the headings.", Place(source.name))
    unused = f"Columns that are not printed: {', '.join(table.unused)}."[: limits.NOTE_LENGTH]
    notes = (unused,) if table.unused else ()
    return replace(roster_of(_in_squadrons(listed)), problems=tuple(problems), notes=notes)


def _is_heading(row: SheetRow) -> bool:
    """A row that names only a force stands for the rows below it."""
    return sum(map(bool, row.written)) == sum(bool(row(column)) for column in FORCES)


def _is_remark(row: SheetRow) -> bool:
    first = next(filter(None, row.written))
    totals = first.lower().rstrip(":") in ("total", "totals", "subtotal", "grand total", "sum")
    return (totals and row("design") in ("", first)) or first.startswith("# ")


def _in_squadrons(listed: list[ListedEntry]) -> list[PostedEntry]:
    groups: dict[object, list[ListedEntry]] = {}
    for index, item in enumerate(listed):
        key = (item.posted.forces, item.squadron.lower()) if item.squadron else index
        groups.setdefault(key, []).append(item)
    entries = []
    for group in groups.values():
        first, squadron = group[0]
        entries.append(squadron_of(squadron, [item.posted for item in group]) if squadron else first)
    return entries
