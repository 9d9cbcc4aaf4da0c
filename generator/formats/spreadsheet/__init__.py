"""Rosters in rows and columns: another program's export, or a sheet made by hand.

`delimited` and `workbook` give a sheet's cells as text. `tables` finds the tables among them, `columns` tells
what each column holds, and `entries` makes a roster of the rows.
"""

from generator.formats.spreadsheet.columns import HEADINGS_REMEDY
from generator.formats.spreadsheet.delimited import find_separator, read_lines
from generator.formats.spreadsheet.entries import SheetRosterBuilder
from generator.formats.spreadsheet.tables import find_tables
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source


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
