"""Keeping a cell text. A spreadsheet takes none that starts with an apostrophe for a formula or a figure."""

import re

APOSTROPHE = "'"
# A hash starts an error value, and a row of remarks for our own reader.
FORMULA_STARTS = ("=", "+", "-", "@", "#")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember|t)?|"
    "oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
# Digits, with no other words than those of a date, a time or an exponent.
_FIGURE_OR_DATE = re.compile(rf"(?=\D*\d)(?:[\W\d]|{_MONTH}|[ap]m?\b|(?<=\d)[et])+|true|false", re.IGNORECASE)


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
