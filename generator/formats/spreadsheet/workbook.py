"""Rosters in workbooks: .xlsx, .xls and .ods."""

import json
import os
import re
import subprocess
import sys
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

from generator.formats.archives import open_zip
from generator.formats.quoting import quote_some
from generator.formats.spreadsheet.bare_formulas import mark_bare_formulas
from generator.formats.spreadsheet.cells import SheetLine
from generator.formats.spreadsheet.columns import HEADINGS_REMEDY, has_design_heading
from generator.formats.spreadsheet.entries import SheetRosterBuilder
from generator.formats.spreadsheet.tables import SheetTable, find_tables
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source

# From A1 to each sheet's furthest cell, empty ones included.
WORKBOOK_CELLS = 2_000_000
WORKBOOK_UNPACKED_BYTES = 100_000_000
WORKBOOK_MEMORY = 500_000_000
WORKBOOK_SECONDS = 60
FAULTS = {
    "large": (
        f"This workbook is too large, or damaged: the limit is {WORKBOOK_CELLS:,} cells, empty ones too.",
        'Look for a stray cell far below or beside the table, or save the sheet as "CSV UTF-8".',
    ),
    "locked": ("This workbook is locked with a password.", "Save a copy without one."),
    # The library gives one error for all that keeps it from opening a file.
    "damaged": (
        "This is not a workbook, or it is damaged, locked, or has a stray cell very far from its table.",
        'Open it in a spreadsheet and save it again, as .xlsx or "CSV UTF-8".',
    ),
}
_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuille|feuil|hoja|foglio|blad|planilha|arkusz|лист) ?\d*", re.IGNORECASE
)


class Worksheet(NamedTuple):
    """A worksheet that has something in it."""

    name: str
    hidden: bool
    # What messages call it.
    file: str
    tables: list[SheetTable]

    @property
    def lists_designs(self) -> bool:
        """Whether it surely lists designs. One with only a `Name` column may list pilots or anything else."""
        return any(has_design_heading(table.headings.cells) for table in self.tables)


def read(source: Source) -> Roster:
    """Read every sheet that lists units. Where there are several, each is a force."""
    sheets = _read_sheets(source)
    shown = [sheet for sheet in sheets if sheet.tables and not sheet.hidden]
    chosen = [sheet for sheet in shown if sheet.lists_designs] or shown
    if not chosen:
        cause = 'No sheet has units below a heading such as "Design", "Chassis", "Unit" or "Name".'
        raise CardwrightError(cause, HEADINGS_REMEDY, Place(source.name))
    entries = SheetRosterBuilder()
    for sheet in chosen:
        is_force = len(chosen) > 1 and not _UNNAMED_SHEET.fullmatch(sheet.name)
        entries.add_sheet(sheet.tables, sheet.file, sheet.name if is_force else "")
    names = {sheet.name for sheet in chosen}
    if hidden := [sheet.name for sheet in sheets if sheet.hidden]:
        entries.warnings.append(f"These sheets are hidden, and are not read: {quote_some(hidden)}.")
    if others := [sheet.name for sheet in sheets if not sheet.hidden and sheet.name not in names]:
        entries.warnings.append(
            f"These sheets have no table of designs, and are not read: {quote_some(others)}."
        )
    return entries.build(source.name)


def _read_sheets(source: Source) -> list[Worksheet]:
    place, data = Place(source.name), source.data
    if data.startswith(b"PK"):
        archive = open_zip(BytesIO(data), source.name)
        size = sum(member.file_size for member in archive.infolist())
        limits.check(size, WORKBOOK_UNPACKED_BYTES, "bytes in a workbook, once unpacked", place)
        # A zip that is damaged is left for the cell reader to refuse.
        with suppress(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
            data = mark_bare_formulas(data, archive)
    result = json.loads(_run_cell_reader(data))
    if isinstance(result, str):
        raise CardwrightError(*FAULTS[result], place)
    filled = [sheet for sheet in result if sheet["rows"]]
    sheets = []
    for sheet in filled:
        file = f"{source.name} [{sheet['name'][:40]}]" if len(filled) > 1 else source.name
        lines = (SheetLine.of(number, cells) for number, cells in sheet["rows"])
        tables = [] if sheet["hidden"] else find_tables((line for line in lines if line.cells), file)
        sheets.append(Worksheet(sheet["name"], sheet["hidden"], file, tables))
    return sheets


def _run_cell_reader(data: bytes) -> bytes:
    """Run `workbook_cells`, and give its JSON."""
    if sys.platform == "emscripten":
        # A browser has no processes. If the library ends Python, the site's worker starts it again.
        from generator.formats.spreadsheet.workbook_cells import describe_workbook

        return describe_workbook(data, WORKBOOK_CELLS, limits.FILE_BYTES).encode()
    program = Path(__file__).with_name("workbook_cells.py")
    caps = map(str, (WORKBOOK_MEMORY, WORKBOOK_CELLS, limits.FILE_BYTES))
    command = [sys.executable, "-P", str(program), *caps]
    # Writing a backtrace takes memory, which may be just what has run out.
    environment = {**os.environ, "RUST_BACKTRACE": "0"}
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, env=environment, timeout=WORKBOOK_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        return b'"large"'
    # Python leaves with 1 when the library panics, and is killed when the library is refused memory.
    return {0: done.stdout, 1: b'"damaged"'}.get(done.returncode, b'"large"')
