"""The tagged blocks of a `.blk` file. It looks like XML and is not."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from generator.formats import numbers
from generator.model.document import keyword
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.source import Source

T = TypeVar("T")
SAVE_AGAIN = "Download the file again, or save it again from MegaMekLab."
_TAG = re.compile(r"<(/?)([^<>]{1,60})>")


class Blocks:
    """As in MegaMek, the first of two equal tags wins and a tag that is never closed is absent."""

    def __init__(self, source: Source) -> None:
        self.file = source.name
        self.warnings: list[str] = []
        self._lines = [line.strip() for line in source.text().splitlines()]
        self._opened: dict[str, int] = {}
        self._closed: dict[str, int] = {}
        for index, line in enumerate(self._lines):
            if line[:1] == "<" and (tag := _TAG.fullmatch(line)):
                (self._closed if tag[1] else self._opened).setdefault(tag[2].lower(), index)

    def __contains__(self, tag: str) -> bool:
        return tag.lower() in self._opened and tag.lower() in self._closed

    def tags(self) -> list[str]:
        return list(self._opened)

    def check_complete(self) -> None:
        """Refuse a file that stops inside a block, or whose equipment would vanish with an open tag."""
        last_close = max(self._closed.values(), default=0)
        for tag, index in self._opened.items():
            # Prose holds HTML, whose tags need not close, but only inside a block that does.
            if tag not in self._closed and (index > last_close or tag.endswith(" equipment")):
                cause = f"<{tag}> is never closed, so the file is cut off or damaged."
                raise CardwrightError(cause, SAVE_AGAIN, self.place(tag))
        last = next((line for line in reversed(self._lines) if line), "")
        if last.startswith("<") and not last.endswith(">"):
            place = Place(self.file, len(self._lines))
            raise CardwrightError("The file is cut off in the middle of a tag.", SAVE_AGAIN, place)

    def place(self, tag: str) -> Place:
        index = self._opened.get(tag.lower())
        return Place(self.file, None if index is None else index + 1)

    def lines(self, tag: str) -> list[tuple[int, str]]:
        """A block's values with their line numbers."""
        if tag not in self:
            return []
        start, end = self._opened[tag.lower()] + 1, self._closed[tag.lower()]
        numbered = enumerate(self._lines[start:end], start + 1)
        return [(number, line) for number, line in numbered if line and line[0] != "#"]

    def text(self, tag: str, default: str | None = None) -> str:
        if lines := self.lines(tag):
            return lines[0][1]
        if default is None:
            cause = f"<{tag}> is missing or empty, so the file is cut off or incomplete."
            raise CardwrightError(cause, SAVE_AGAIN, self.place(tag))
        return default

    def number(self, tag: str, default: str | None = None) -> Fraction:
        return numbers.number(self.text(tag, default), f"<{tag}>", self._value_place(tag))

    def whole(self, tag: str, default: int | None = None) -> int:
        text = self.text(tag, None if default is None else str(default))
        return numbers.whole(text, f"<{tag}>", self._value_place(tag))

    def wholes(self, tag: str) -> list[int]:
        return [numbers.whole(text, f"<{tag}>", Place(self.file, line)) for line, text in self.lines(tag)]

    def choice(self, tag: str, choices: Mapping[str, T], default: str | None = None) -> T:
        text = self.text(tag, default)
        if keyword(text) not in choices:
            cause = f'<{tag}> is "{text[:40]}", which is not known.'
            raise CardwrightError(cause, suggest(text, choices), self._value_place(tag))
        return choices[keyword(text)]

    def _value_place(self, tag: str) -> Place:
        lines = self.lines(tag)
        return Place(self.file, lines[0][0] if lines else None)
