"""A sheet's cells as text, from whichever kind of file."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

Cells = list[str]
# What people write in a cell to say that it is empty on purpose.
BLANK = ("-", "–", "—", "n/a")


class SheetLine(NamedTuple):
    """A row that has something in it."""

    number: int
    # Without the empty ones at the end, which `width` still counts.
    cells: Cells
    width: int

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> "SheetLine":
        """Tidy the spacing of a row's cells."""
        tidy = [" ".join(cell.split()) for cell in cells]
        width = len(tidy)
        while tidy and not tidy[-1]:
            tidy.pop()
        return cls(number, tidy, width)


def column_letters(index: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


class SheetDialect(NamedTuple):
    """How one game's tables, or one program's, differ from a plain one. A `Game` chooses it."""

    # What the columns of armor and structure damage count.
    damage_unit: str = "points"
    tidy_force_name: Callable[[str], str] = str
    # Whether each row names its own forces, so that a blank cell does not continue the one above.
    names_every_force: bool = False
    # The columns of `HEADINGS` that are not to be read.
    ignored_columns: Collection[str] = ()
    # The keys of the headings that need no warning if they go unused.
    expected_headings: Collection[str] = ()
