"""A file's bytes, wherever they came from."""

from collections.abc import Callable
from typing import NamedTuple


class Source(NamedTuple):
    name: str
    data: bytes
    # The files in the same folder whose names have one of the given endings.
    beside: Callable[[tuple[str, ...]], list["Source"]] = lambda suffixes: []

    def text(self) -> str:
        from bs4.dammit import UnicodeDammit

        return UnicodeDammit(self.data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
