"""The values of one imported entry that could not be read. Each costs only itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from generator.model import limits
from generator.model.errors import CardwrightError, KeyPath, Problem
from generator.model.roster import RosterEntry


class RejectedValues:
    """Gathers them while the entry is read."""

    def __init__(self) -> None:
        self.values: dict[KeyPath, Any] = {}
        self.problems: list[Problem] = []

    @contextmanager
    def catching(self, keys: KeyPath, text: str) -> Iterator[None]:
        """If reading `text` fails, keep it under the `keys` that our YAML has for it."""
        try:
            yield
        except CardwrightError as error:
            self.values[keys] = text[: limits.NAME_LENGTH]
            self.problems += error.problems

    def added_to(self, entry: RosterEntry) -> RosterEntry:
        """Give the entry with these values and their problems."""
        return replace(entry, rejected=self.values, problems=tuple(self.problems)) if self.problems else entry
