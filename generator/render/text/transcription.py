"""What a block says, as plain text for a terminal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, runtime_checkable


class Sentence(NamedTuple):
    """A line of text, after a lead in bold."""

    lead: str
    text: str = ""


class TextTable(NamedTuple):
    """A table whose cells are plain text."""

    heads: Sequence[str]
    rows: Sequence[Sequence[str]]


@runtime_checkable
class Transcribable(Protocol):
    """A block that can give its own figures in words. `cardwright stats` shows them."""

    def transcribe(self) -> Iterator[Sentence | TextTable]:
        """Give what the block says."""


def build_text_table(*columns: tuple[str, list[str]]) -> TextTable:
    """Make a table of those columns, each a head and its cells, that are not empty."""
    shown = [column for column in columns if any(column[1])]
    heads = [head for head, _ in shown]
    rows = zip(*(cells for _, cells in shown), strict=True)
    return TextTable(heads, list(rows))


def describe_crossed(text: str, crossed: int) -> str:
    """Add to a figure how many of its pips are crossed off."""
    return f"{text} ({crossed} crossed off)".strip() if crossed else text
