"""Reading a roster from a CSV or TSV file, whatever its separator."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from generator.formats.spreadsheet.cells import SheetLine
from generator.formats.spreadsheet.columns import HEADINGS_REMEDY, score_headings
from generator.formats.spreadsheet.entries import SheetRosterBuilder
from generator.formats.spreadsheet.tables import find_tables
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source

SEPARATORS = ",;\t|"
END_MARK = "\ue000"


def read(source: Source) -> Roster:
    """Read a CSV or TSV file: a row of headings, and an entry from each row below it."""
    text = source.text()
    separator, known_headings = find_separator(text, source.name)
    if not known_headings:
        cause = 'No column is headed "Design", "Chassis", "Unit" or "Name".'
        raise CardwrightError(cause, HEADINGS_REMEDY, Place(source.name))
    entries = SheetRosterBuilder()
    entries.add_sheet(find_tables(read_lines(text, separator, source.name), source.name), source.name)
    return entries.build(source.name)


def find_separator(text: str, file: str) -> tuple[str, int]:
    """Find the separator that gives the most headings that we know, and how many those are."""
    limits.check(max(map(text.count, "\r\n")), limits.SHEET_ROWS, "rows", Place(file))
    scores = dict.fromkeys(SEPARATORS, 0)
    for separator in SEPARATORS:
        # With another separator, quotation marks pair up wrongly. A real fault is met again later.
        with suppress(CardwrightError):
            for line in islice(read_lines(text, separator, file), limits.TITLE_ROWS):
                scores[separator] = max(scores[separator], score_headings(line.cells))
    return max(scores.items(), key=lambda item: item[1])


def read_lines(text: str, separator: str, file: str) -> Iterator[SheetLine]:
    """Yield each row that has something in it."""
    reader = csv.reader(
        io.StringIO(f"{text}\n{END_MARK}", newline=None), delimiter=separator, skipinitialspace=True
    )
    number = 1
    try:
        for row in reader:
            if row == [END_MARK]:
                return
            if row and row[-1].endswith(END_MARK):
                break
            limits.check(len(row), limits.SHEET_COLUMNS, "columns", Place(file, number))
            if any(row) and (line := SheetLine.of(number, row)).cells:
                yield line
            number = reader.line_num + 1
    except csv.Error:
        remedy = "Look for a quotation mark that is not closed."
        raise CardwrightError("A cell here is far too long.", remedy, Place(file, number)) from None
    cause = "A quotation mark here is never closed."
    raise CardwrightError(cause, "Close or remove it.", Place(file, number))
