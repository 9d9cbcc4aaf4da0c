"""A sheet's cells as text, and the apostrophe that stops a spreadsheet taking text for a formula."""

import re
from collections.abc import Iterable
from typing import NamedTuple

Cells = list[str]
# What people write in a cell to say that it is empty on purpose.
BLANK = ("-", "–", "—", "n/a")

# Stands for a formula whose result the workbook does not hold.
NO_VALUE = "#NO-VALUE!"

APOSTROPHE = "'"
# A hash starts an error value, and a row of remarks for our own reader.
FORMULA_STARTS = ("=", "+", "-", "@", "#")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember|t)?|"
    "oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
# Digits, with no other words than those of a date, a time or an exponent.
_FIGURE_OR_DATE = re.compile(rf"(?=\D*\d)(?:[\W\d]|{_MONTH}|[ap]m?\b|(?<=\d)[et])+|true|false", re.IGNORECASE)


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


def name_column(index: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    before, last = divmod(index, 26)
    return (name_column(before - 1) if before else "") + chr(ord("A") + last)


def guard_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for something else."""
    text = " ".join(text.split())
    return APOSTROPHE + text if _is_mistakable(text) else text


def unguard_text(cell: str) -> str:
    """Give the text of a cell that may have such an apostrophe."""
    return cell[1:] if cell.startswith(APOSTROPHE) and _is_mistakable(cell) else cell


def _is_mistakable(text: str) -> bool:
    bare = text.lstrip(APOSTROPHE)
    return bare.startswith(FORMULA_STARTS) or bool(_FIGURE_OR_DATE.fullmatch(bare))
