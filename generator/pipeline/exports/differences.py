"""Wording what a file leaves out or changes."""

from collections.abc import Mapping
from typing import Any

from generator.formats.quoting import MOST_QUOTED, QUOTED_LENGTH
from generator.pipeline.exports.facts import Facts, Texts

MOST_DETAILS = 3


class Differences:
    """Gathers what a file leaves out or changes, with the units concerned, to warn of each thing once."""

    def __init__(self, file_type: str) -> None:
        """Start with none. `file_type` opens the warnings, as "A .mul" does."""
        self._file_type = file_type
        # For each sentence: the units that it is about, each with its own details.
        self._said: dict[str, dict[str, str]] = {}

    def compare(self, before: Facts, after: Facts, whose: str = "") -> None:
        """Note each fact that is not the same after an export. One that is not in `after` is lost."""
        for what, was in before.items():
            now = after.get(what)
            if isinstance(was, Texts):
                if not was.are_within(now or ()):
                    self.lose(what, whose)
            elif isinstance(was, Mapping):
                self._compare_parts(what, was, now or {}, whose)
            elif was != now and not (_is_blank(was) and _is_blank(now)):
                if _is_blank(now):
                    self.lose(what, whose)
                else:
                    self.say(f"{self._file_type} changes {what}", whose, _describe_change(was, now))

    def lose(self, what: str, whose: str = "", detail: str = "") -> None:
        """Note something that the format cannot hold, such as "notes"."""
        self.say(f"{self._file_type} cannot hold {what}", whose, detail)

    def say(self, sentence: str, whose: str = "", detail: str = "") -> None:
        """Record any other warning, about one unit or about the whole roster."""
        units = self._said.setdefault(sentence, {})
        if whose:
            units.setdefault(whose, detail)

    def warnings(self) -> tuple[str, ...]:
        """Word one warning for each thing that was recorded, with the units that it concerns."""
        said = self._said.items()
        return tuple(f"{text}: {_list_units(units)}." if units else f"{text}." for text, units in said)

    def _compare_parts(self, what: str, was: Mapping[str, Any], now: Mapping[str, Any], whose: str) -> None:
        """Note the parts of one fact that are lost, and those that have another value."""
        if lost := [name for name in was if name not in now]:
            self.lose(what, whose, _join_details(lost))
        changed = [name for name in now if was.get(name) != now[name]]
        details = [f"{name} {_describe_change(was.get(name, 'none'), now[name])}".strip() for name in changed]
        if details:
            self.say(f"{self._file_type} changes {what}", whose, _join_details(details))


def _is_blank(value: Any) -> bool:
    """Tell whether a value says nothing. A figure of 0 says something."""
    return not value and type(value) is not int


def _describe_change(was: Any, now: Any) -> str:
    """Word a change from one figure or text to another. Any other is too long to give."""
    if not all(value is None or type(value) in (int, str) for value in (was, now)):
        return ""
    return f"from {'blank' if _is_blank(was) else _show(was)} to {_show(now)}"


def _show(value: int | str) -> str:
    return f"{value:,}" if isinstance(value, int) else value[:QUOTED_LENGTH]


def _join_details(details: list[str]) -> str:
    more = f"; and {len(details) - MOST_DETAILS:,} more" if len(details) > MOST_DETAILS else ""
    return "; ".join(details[:MOST_DETAILS]) + more


def _list_units(units: Mapping[str, str]) -> str:
    first = list(units.items())[:MOST_QUOTED]
    named = ", ".join(
        f'"{name[:QUOTED_LENGTH]}"' + (f" ({detail})" if detail else "") for name, detail in first
    )
    return f"{named} and {len(units) - MOST_QUOTED:,} more" if len(units) > MOST_QUOTED else named
