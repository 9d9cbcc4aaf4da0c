"""The tagged blocks of a `.blk` file. It looks like XML and is not."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import islice, takewhile
from typing import TypeVar

from generator.formats import numbers
from generator.games.battletech.formats.design_files import SAVE_DESIGN_AGAIN
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.source import Source

T = TypeVar("T")

EQUIPMENT = " equipment"
_TAG = re.compile(r"<([/\\]?)([^<>]{1,60})>")


class BlkBlocks:
    """A `.blk` file's blocks, by tag in any letter case.

    Like MegaMek, we read only the first block of each name, and none that lacks its closing tag.
    """

    def __init__(self, source: Source) -> None:
        self.file = source.name
        self.warnings: list[str] = []
        self.unknown_types: list[str] = []
        self._lines = [line.strip() for line in source.lines()]
        self._opened: dict[str, int] = {}
        self._closed: dict[str, int] = {}
        self._repeated: dict[str, int] = {}
        self._last_tag = 0
        for index, line in enumerate(self._lines):
            if line[:1] == "<" and (tag := _TAG.fullmatch(line)):
                name, self._last_tag = tag[2].lower(), index
                seen = self._closed if tag[1] else self._opened
                if seen.setdefault(name, index) != index:
                    self._repeated.setdefault(name, index)
        limits.check(len(self._opened), limits.ITEMS, "blocks", Place(self.file))

    def __contains__(self, tag: str) -> bool:
        return tag.lower() in self._opened and tag.lower() in self._closed

    def tags(self) -> list[str]:
        """List the tags in lower case, in the file's order."""
        return list(self._opened)

    def warn_if_cut(self, lacking: str) -> None:
        """Warn that the file may be cut off. With no end mark, a cut between blocks is only suspected."""
        self._warn(f"The file lacks {lacking}. If it is cut off, figures are missing from this card.")

    def check_complete(self) -> None:
        """Refuse a file that stops inside a block, or whose equipment would vanish with an open tag."""
        for tag, index in self._opened.items():
            # Prose holds HTML, whose tags need not close, but only inside a block that does.
            unclosed = self._closed.get(tag, 0) < index
            if unclosed and (tag.endswith(EQUIPMENT) or index == self._last_tag):
                cause = f"<{tag}> is never closed, so the file is cut off or damaged."
                raise CardwrightError(cause, SAVE_DESIGN_AGAIN, self.place(tag))
        for tag, index in self._closed.items():
            if tag.endswith(EQUIPMENT) and tag not in self._opened:
                cause = f"</{tag}> closes a block that is never opened, so the file is damaged."
                raise CardwrightError(cause, SAVE_DESIGN_AGAIN, Place(self.file, index + 1))
        last = next((line for line in reversed(self._lines) if line), "")
        if last.startswith("<") and not last.endswith(">"):
            place = Place(self.file, len(self._lines))
            raise CardwrightError("The file is cut off in the middle of a tag.", SAVE_DESIGN_AGAIN, place)

    def place(self, tag: str) -> Place:
        """Return where a block opens."""
        index = self._opened.get(tag.lower())
        return Place(self.file, None if index is None else index + 1)

    def lines(self, tag: str) -> list[tuple[int, str]]:
        """List a block's values with their line numbers."""
        lines = list(self._values(tag))
        limits.check(len(lines), limits.ITEMS, f"lines in <{tag}>", self.place(tag))
        return lines

    def picture(self, tag: str) -> str:
        """Return the base64 of a picture, which is far longer than any other value."""
        return "".join(line for _, line in self._values(tag)) if tag in self else ""

    def _values(self, tag: str) -> Iterator[tuple[int, str]]:
        name = tag.lower()
        if tag not in self:
            if name in self._opened:
                self._warn(
                    f"<{tag}> (line {self._opened[name] + 1}) is never closed, so it is not on this card."
                )
            return
        if name in self._repeated and (name.endswith(EQUIPMENT) or self._is_contradicted(name)):
            self._warn(f"<{tag}> is given again on line {self._repeated[name] + 1}. Only the first counts.")
        for index in range(self._opened[name] + 1, self._closed[name]):
            if (line := self._lines[index]) and line[0] != "#":
                yield index + 1, line

    def _is_contradicted(self, name: str) -> bool:
        second = self._list_plain_values(self._repeated[name])
        return bool(second) and second != self._list_plain_values(self._opened[name])

    def _list_plain_values(self, opening: int) -> list[str]:
        lines = takewhile(lambda line: not _TAG.fullmatch(line), islice(self._lines, opening + 1, None))
        return [line.lower().removesuffix(".0") for line in lines if line and line[0] != "#"]

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def text(self, tag: str, default: str | None = None) -> str:
        """Return a block's first value. Without a `default`, the block is required."""
        if first := next(self._values(tag), None):
            limits.check(len(first[1]), limits.NOTE_LENGTH, f"characters in <{tag}>", self.place(tag))
            return first[1]
        if default is None:
            cause = f"<{tag}> is missing or empty, so the file is cut off or incomplete."
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, self.place(tag))
        return default

    def number(self, tag: str, default: str | None = None) -> Fraction:
        """Read a block's first value as a number."""
        return numbers.read_decimal(self.text(tag, default), f"<{tag}>", self._value_place(tag))

    def whole(self, tag: str, default: int | None = None) -> int:
        """Read a block's first value as a whole number."""
        text = self.text(tag, None if default is None else str(default))
        return numbers.read_whole(text, f"<{tag}>", self._value_place(tag))

    def code(self, tag: str) -> int:
        """Read the number of a type. It is 0 where the block is missing or says -1."""
        return 0 if self.text(tag, "") == "-1" else self.whole(tag, 0)

    def whole_numbers(self, tag: str) -> list[int]:
        """Read each of a block's values as a whole number."""
        return [
            numbers.read_whole(text, f"<{tag}>", Place(self.file, line)) for line, text in self.lines(tag)
        ]

    def choice(self, tag: str, choices: Mapping[str, T], default: str | None = None) -> T:
        """Look up a block's first value, as a keyword, in `choices`."""
        text = self.text(tag, default)
        if to_keyword(text) not in choices:
            cause = f'<{tag}> is "{text[:40]}", which is not known.'
            raise CardwrightError(cause, suggest(text, choices), self._value_place(tag))
        return choices[to_keyword(text)]

    def _value_place(self, tag: str) -> Place:
        return Place(self.file, next((line for line, _ in self._values(tag)), None))
