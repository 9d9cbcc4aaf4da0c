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
