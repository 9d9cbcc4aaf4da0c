"""Which forces each row of a table belongs to."""

from collections.abc import Sequence
from itertools import pairwise

from generator.formats.crews import read_name
from generator.formats.force_names import HeadingStack
from generator.formats.spreadsheet.columns import FORCES
from generator.formats.spreadsheet.row import SheetRow
from generator.formats.spreadsheet.sheet import BLANK


class ForceColumns:
    """Follows a table's force columns downwards.

    A blank cell continues the force above it, as a merged cell does. But in a column that repeats a name
    for each of its units, a blank means none, unless a row of its own names the force.
    """

    def __init__(self, rows: Sequence[SheetRow]) -> None:
        self._repeating = {column for column in FORCES if _repeats_names(rows, column)}
        self._names = dict.fromkeys(FORCES, "")
        self._headed = dict.fromkeys(FORCES, "")
        self._outline = HeadingStack()
        self._follows_heading = False

    def add_heading(self, row: SheetRow) -> None:
        """Start the forces that a row names alone, in their own columns or in the design's."""
        if row("design"):
            name = read_name(row("design").removesuffix(":"), row.place)
            self._outline.add_heading(name, follows_heading=self._follows_heading)
        self._follows_heading = bool(row("design"))
        self._read_names(row)
        self._headed = dict(self._names)

    def find_forces(self, row: SheetRow) -> list[str]:
        """Move on to a unit's row, and give the names of its forces from the top down."""
        self._follows_heading = False
        for column in FORCES:
            if not row(column) and (column in self._repeating or row.dialect.names_every_force):
                self._enter_force(column, self._headed[column])
        self._read_names(row)
        return [*self._outline.names, *filter(None, self._names.values())]

    def _read_names(self, row: SheetRow) -> None:
        for column in FORCES:
            if name := read_name(row(column), row.place):
                self._enter_force(column, "" if name.lower() in BLANK else row.dialect.tidy_force_name(name))

    def _enter_force(self, column: str, name: str) -> None:
        """Make a force the current one of its column, which ends the forces within the previous one."""
        if name != self._names[column]:
            for inner in FORCES[FORCES.index(column) + 1 :]:
                self._names[inner] = self._headed[inner] = ""
        self._names[column] = name


def _repeats_names(rows: Sequence[SheetRow], column: str) -> bool:
    """Tell whether a force's column has the same name on two units' rows that follow each other."""
    names = [row(column) for row in rows if row("design")]
    return any(name and name == below for name, below in pairwise(names))
