"""From a spreadsheet's text to rows of named cells, whatever its separator and its headings."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.text import alphanumeric_key

# From the largest formation down.
FORCES = ("force", "regiment", "battalion", "company", "group", "lance")
# Each column and its headings, without spaces or punctuation. Where a sheet has several, the first wins.
HEADINGS = {
    "design": "design chassis mech battlemech mek unit unitname vehicle fighter ship designname mechname",
    "model": "model variant",
    "name": "name",
    "pilot": "pilot pilotname mechwarrior mekwarrior warrior commander crew",
    "callsign": "callsign nickname nick",
    "gunnery": "gunnery gunneryskill gun g",
    "piloting": "piloting pilotingskill driving p",
    "skills": "skills skill gp gunnerypiloting",
    "hits": "wounds hits pilothits",
    "points": "totalbv adjustedpv bv bv2 battlevalue pv points",
    "count": "count quantity qty",
    "status": "status",
    "destroyed": "destroyed",
    "armor_damage": "armordamage armourdamage",
    "structure_damage": "internaldamage structuredamage",
    "damage": "damage",
    "notes": "notes note remarks",
    "rules": "rules",
    "catalogue": "catalogue catalog",
    "squadron": "squadron",
    "force": "force",
    "regiment": "regiment galaxy",
    "battalion": "battalion cluster",
    "company": "company trinary binary",
    "group": "group formation",
    "lance": "lance star platoon flight",
}
KNOWN_HEADINGS = {heading for headings in HEADINGS.values() for heading in headings.split()}
SEPARATORS = ",;\t|"
END_MARK = "\ue000"
Cells = list[str]


class SheetRow(NamedTuple):
    """One row's cells by column. Calling it with a column gives that cell, or ""."""

    cells: dict[str, str]
    place: Place
    # The whole row, and whether it runs on past the last heading.
    written: Cells
    overruns: bool

    def __call__(self, column: str) -> str:
        return self.cells.get(column, "")


class Spreadsheet(NamedTuple):
    """The rows below the headings, and the headings of the columns that are not read."""

    rows: Iterator[SheetRow]
    unused: list[str]


def read_table(text: str, file: str) -> Spreadsheet:
    """Find the separator and the headings in a spreadsheet's text, and read the rows below them."""
    limits.check(max(map(text.count, "\r\n")), limits.SHEET_ROWS, "rows", Place(file))
    separator, line, headings = _find_headings(text, file)
    columns = _find_columns(headings)
    words = [alphanumeric_key(heading) for heading in headings]
    for index in columns.values():
        if words.count(words[index]) > 1:
            cause = f'Two columns are headed "{headings[index][:40]}".'
            raise CardwrightError(cause, "Rename or remove one.", Place(file, line))

    def read_body() -> Iterator[SheetRow]:
        for number, cells in _read_rows(text, separator, file):
            repeats_headings = len(cells) == len(words) and list(map(alphanumeric_key, cells)) == words
            if number > line and not repeats_headings:
                named = {column: cells[index] for column, index in columns.items() if index < len(cells)}
                yield SheetRow(named, Place(file, number), cells, overruns=len(cells) > len(headings))

    # Most of MekBay's columns describe the design, which is read from the library.
    if "mulid" in words:
        return Spreadsheet(read_body(), unused=[])
    used = set(columns.values())
    unused = [heading for index, heading in enumerate(headings) if heading and index not in used]
    return Spreadsheet(read_body(), unused)


def _find_columns(headings: Cells) -> dict[str, int]:
    position = {alphanumeric_key(heading): index for index, heading in enumerate(headings)}
    columns = {}
    for column, words in HEADINGS.items():
        if found := [position[word] for word in words.split() if word in position]:
            columns[column] = found[0]
    # "Name" is the design's, or else the pilot's, or else the unit's own.
    lacking = [column for column in ("design", "pilot") if column not in columns]
    if lacking and "name" in columns:
        columns[lacking[0]] = columns.pop("name")
    return columns


def _find_headings(text: str, file: str) -> tuple[str, int, Cells]:
    """Find the separator and the row that between them give the most headings that we know."""
    best, found = 0, None
    for separator in SEPARATORS:
        try:
            for line, cells in islice(_read_rows(text, separator, file), limits.TITLE_ROWS):
                known = len(KNOWN_HEADINGS.intersection(map(alphanumeric_key, cells)))
                if known > best and "design" in _find_columns(cells):
                    best, found = known, (separator, line, cells)
        except CardwrightError:
            # With another separator, quotation marks pair up wrongly. A real fault is met again later.
            continue
    if found is None:
        remedy = 'Put a row of headings above the units, such as "Design, Pilot, Gunnery, Piloting".'
        raise CardwrightError(
            'No column is headed "Design", "Chassis", "Unit" or "Name".', remedy, Place(file)
        )
    return found


def _read_rows(text: str, separator: str, file: str) -> Iterator[tuple[int, Cells]]:
    """Yield each row that has something in it, with its line, and without empty cells at its end."""
    reader = csv.reader(
        io.StringIO(f"{text}\n{END_MARK}", newline=None), delimiter=separator, skipinitialspace=True
    )
    line = 1
    try:
        for row in reader:
            if row == [END_MARK]:
                return
            if row and row[-1].endswith(END_MARK):
                break
            limits.check(len(row), limits.SHEET_COLUMNS, "columns", Place(file, line))
            cells = [" ".join(cell.split()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise CardwrightError(
            "A cell here is far too long.", "Look for a quotation mark that is not closed.", Place(file, line)
        ) from None
    raise CardwrightError("A quotation mark here is never closed.", "Close or remove it.", Place(file, line))
