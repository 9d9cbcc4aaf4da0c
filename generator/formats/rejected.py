"""Reading an imported entry's values. A faulty one is set aside with its problem, and the rest are kept."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from generator.formats import numbers
from generator.formats.overkill import count_overkill
from generator.model import limits
from generator.model.errors import CardwrightError, KeyPath, Place, Problem
from generator.model.roster import RosterEntry


class UnreadValues:
    """Gathers an entry's faulty values while it is read."""

    def __init__(self) -> None:
        self.values: dict[KeyPath, Any] = {}
        self.problems: list[Problem] = []

    @contextmanager
    def catching(self, keys: KeyPath, text: str) -> Iterator[None]:
        """Keep `text` under the `keys` that our YAML has for it, if the block fails to read it."""
        try:
            yield
        except CardwrightError as error:
            # Anything longer would make the saved roster unreadable as a whole.
            self.values[keys] = text[: limits.EMBEDDED_BYTES]
            self.problems += (each._replace(place=each.place._replace(path=keys)) for each in error.problems)

    def read_name(self, keys: KeyPath, text: str, place: Place) -> str:
        """Tidy a name's spacing. One that is too long is rejected, and gives ""."""
        return self._read_text(keys, text, limits.NAME_LENGTH, "name", place)

    def read_notes(self, key: str, texts: Iterable[str], place: Place) -> tuple[str, ...]:
        """Read the items of a list under `damage`, without those that are empty or too long."""
        notes = [
            self._read_text(("damage", key, index), text, limits.NOTE_LENGTH, "note", place)
            for index, text in enumerate(filter(None, texts))
        ]
        return tuple(filter(None, notes))

    def read_number(self, keys: KeyPath, text: str, what: str, allowed: range, place: Place) -> int | None:
        """Read a whole number, which an error calls `what`. A blank or a rejected one gives None."""
        if not text:
            return None
        with self.catching(keys, text):
            value = numbers.read_whole(text, what, place)
            if value not in allowed:
                remedy = f"Give a number from {allowed[0]} to {allowed[-1]:,}."
                raise CardwrightError(f"{what} is {value}.", remedy, place)
            return value
        return None

    def added_to(self, entry: RosterEntry) -> RosterEntry:
        """Give the entry with these values and their problems, after any that it has."""
        if not self.problems:
            return entry
        values = {**entry.rejected, **self.values}
        return count_overkill(replace(entry, rejected=values, problems=(*entry.problems, *self.problems)))

    def _read_text(self, keys: KeyPath, text: str, limit: int, what: str, place: Place) -> str:
        text = " ".join(text.split())
        with self.catching(keys, text):
            limits.check(len(text), limit, f"characters in a {what}", place)
            return text
        return ""


def read_name(text: str, place: Place) -> str:
    """Tidy a name's spacing, and check its length."""
    name = " ".join(text.split())
    limits.check(len(name), limits.NAME_LENGTH, "characters in a name", place)
    return name
