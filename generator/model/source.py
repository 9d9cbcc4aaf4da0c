"""A file's bytes, wherever they came from."""

from collections.abc import Callable
from typing import NamedTuple

from generator.model import limits
from generator.model.errors import Place


class Source(NamedTuple):
    name: str
    data: bytes
    # The files in the same folder whose names have one of the given endings.
    beside: Callable[[tuple[str, ...]], list["Source"]] = lambda suffixes: []

    def text(self) -> str:
        from bs4.dammit import UnicodeDammit

        # It would log that nothing at all cannot be decoded.
        if not self.data:
            return ""
        return UnicodeDammit(self.data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""

    def lines(self) -> list[str]:
        """The last is empty if the file ends with a line break."""
        text = self.text().replace("\r\n", "\n").replace("\r", "\n")
        limits.check(text.count("\n"), limits.LINES, "lines in one file", Place(self.name))
        return text.split("\n")
