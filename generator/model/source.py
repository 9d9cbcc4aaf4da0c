"""A file's bytes, wherever they came from."""

import codecs
import locale
import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from generator.model import limits
from generator.model.errors import Place

if TYPE_CHECKING:
    from bs4.dammit import UnicodeDammit


class Source(NamedTuple):
    """A file's name and bytes, with a way to reach the files beside it."""

    name: str
    data: bytes
    # The files in the same folder whose names have one of the given endings.
    beside: Callable[[tuple[str, ...]], list["Source"]] = lambda suffixes: []

    def text(self) -> str:
        """Decode the bytes: by their byte order mark, or else as UTF-8 or in the machine's code page."""
        return self._as_utf8() or self._decode().unicode_markup or ""

    def assumed_encoding(self) -> str:
        """Name the code page in which `text` reads the bytes, such as Windows-1252, or "" for Unicode."""
        if self._as_utf8():
            return ""
        decoded = self._decode()
        encoding = codecs.lookup(decoded.original_encoding or "utf-8").name
        if encoding.startswith("utf") and not decoded.contains_replacement_characters:
            return ""
        return encoding.upper().replace("CP", "Windows-")

    def lines(self) -> list[str]:
        """Split the text into lines. The last is empty if the file ends with a line break."""
        text = self.text().replace("\r\n", "\n").replace("\r", "\n")
        limits.check(text.count("\n"), limits.LINES, "lines in one file", Place(self.name))
        return text.split("\n")

    def _as_utf8(self) -> str | None:
        """Decode the bytes if they are UTF-8, as nearly all are. That spares loading the decoder."""
        try:
            return self.data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return None

    def _decode(self) -> "UnicodeDammit":
        return _load_decoder()(self.data, user_encodings=["utf-8", _local_code_page()])


def _local_code_page() -> str:
    return locale.getencoding() if sys.platform == "win32" else "cp1252"


@cache
def _load_decoder() -> "type[UnicodeDammit]":
    import logging

    from bs4.dammit import UnicodeDammit

    # Without a handler, its remark on undecodable bytes would reach the terminal, naming no file.
    logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())
    return UnicodeDammit
