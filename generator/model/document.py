"""A user's YAML, with the line of every value.

Every scalar stays text, so a pilot called No or a force called 3025 is just a name. Whoever reads
the document knows which values are numbers.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from generator.model import limits
from generator.model.errors import CardwrightError, KeyPath, Place, Problem
from generator.model.missing_spaces import add_missing_spaces

EMPTY = ("", "~", "null", "Null", "NULL")
STRAY_MARKS = {
    "\t": "There is a tab here: indent with spaces.",
    "\xa0": "There is a no-break space here, as in text copied from a web page: type a plain space.",
    "```": "Remove the lines of backticks.",
}
HASH_REMEDY = 'A "#" after a space starts a comment: put quotes around text that holds one.'


class StrayWordsError(CardwrightError):
    """Words in braces that belong to no key, in a document that is otherwise sound."""

    # The document's text, without them.
    remainder = ""


def to_keyword(text: str) -> str:
    """Spell a key our way: `Left Wing` and `left-wing` are both `left_wing`."""
    return "_".join(text.lower().replace("-", " ").split())


def _remedy(text: str, line: int) -> str:
    """Name a character that the eye misses, if there is one where the parser stopped."""
    near = "\n".join(text.splitlines()[max(line - 2, 0) : line])
    usual = "Indent with spaces, close every bracket, and put quotes around text that holds a colon."
    if re.search(r"[{[][^\]}\n#]{1,200} #[^\n]{0,200}[\]}]", near):
        usual = HASH_REMEDY
    return next((remedy for mark, remedy in STRAY_MARKS.items() if mark in near), usual)


def _merged(pairs: dict[str, Any]) -> dict[str, Any]:
    """`<<` brings in the keys of one mapping or several. The earlier wins; a key written out beats all."""
    bases = pairs["<<"] if isinstance(pairs.get("<<"), list) else [pairs.get("<<")]
    if not all(isinstance(base, dict) for base in bases):
        return pairs
    return {key: value for base in (*reversed(bases), pairs) for key, value in base.items() if key != "<<"}


def _as_read(data: Any) -> Any:
    if isinstance(data, dict):
        return {str(key): _as_read(value) for key, value in data.items() if value is not None}
    if isinstance(data, list | tuple):
        return [_as_read(item) for item in data if item is not None]
    return str(data).lower() if isinstance(data, bool) else str(data)


class Document:
    """The plain `data` of a YAML file, and the `lines` on which its values stand."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines: dict[KeyPath, int] = {}
        # Each anchor's value, how many values it holds and how deep they go.
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = 0
        self._deepest = 0
        self._text = text = add_missing_spaces(text)
        # Each key in braces that has no colon, by where it starts and ends in the text.
        self._strays: dict[tuple[int, int], Problem] = {}
        try:
            self.data: Any = self._read(yaml.parse(text, yaml.CSafeLoader))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            cause = f"This is not valid YAML: {error.problem}."
            raise CardwrightError(cause, _remedy(text, line or 1), Place(file, line)) from None
        except yaml.YAMLError:
            raise CardwrightError("This is not a text file.", "Save it as UTF-8 text.", Place(file)) from None
        if self._strays:
            raise self._stray_words_error()

    @classmethod
    def of(cls, data: Any, name: str) -> "Document":
        """Take plain data as if it had been read from a file. It has no lines."""
        document = cls("", name)
        document.data = _as_read(data)
        return document

    def place(self, *path: str | int) -> Place:
        """Tell where the value at `path` is, or else the nearest one that holds it."""
        steps = tuple(to_keyword(step) if isinstance(step, str) else step for step in path)
        return Place(self.file).at(steps, self.lines)

    def _read(self, events: Iterator[Any]) -> Any:
        data = None
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(events)
                if isinstance(first, yaml.ScalarEvent) and not first.value:
                    continue
                if data is not None:
                    raise self._error(
                        event, "A line of --- starts a second document here.", "Give it a file of its own."
                    )
                data = self._value(first, events, ())
        return data

    def _value(self, event: Any, events: Iterator[Any], path: KeyPath) -> Any:
        line = self._line(event)
        place = Place(self.file, line)
        self.lines.setdefault(path, line)
        limits.check(len(path), limits.NESTING, "levels of nesting", place)
        before, deepest_before, self._deepest = self._values, self._deepest, len(path)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(
                    event,
                    f"*{event.anchor} starts with a star, which YAML reads as a link to something above.",
                    "Put it in quotes.",
                )
            value, size, depth = self._anchors[event.anchor]
            self._values += size
            self._deepest += depth
            limits.check(self._deepest, limits.NESTING, "levels of nesting", place)
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in EMPTY else event.value
            limits.check(len(event.value), limits.EMBEDDED_BYTES, "characters in one value", place)
            self._values += len(event.value) // limits.YAML_VALUE_LENGTH
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(events, path)
        else:
            value = self._mapping(events, path)
        self._values += 1
        limits.check(self._values, limits.YAML_VALUES, "values, counting each use of an alias", place)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before, self._deepest - len(path)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _sequence(self, events: Iterator[Any], path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            item = self._value(event, events, (*path, len(items)))
            if item is None:
                del self.lines[(*path, len(items))]
            else:
                items.append(item)
        return items

    def _mapping(self, events: Iterator[Any], path: KeyPath) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "A key must be plain text.", "Put quotes around text in braces.")
            if key.value and key.value in pairs:
                raise self._error(key, f'"{key.value[:40]}" is given twice.', "Keep one of the two.")
            self._values += len(key.value) // limits.YAML_VALUE_LENGTH
            inner = (*path, to_keyword(key.value))
            self.lines[inner] = self._line(key)
            first = next(events)
            if self._is_stray(key, first):
                self._note_stray(key, path)
            else:
                pairs[key.value] = self._value(first, events, inner)
        return _merged({key: value for key, value in pairs.items() if value is not None})

    def _is_stray(self, key: Any, value: Any) -> bool:
        return bool(key.value) and ":" not in self._text[key.end_mark.index : value.start_mark.index]

    def _note_stray(self, key: Any, path: KeyPath) -> None:
        place = Place(self.file, self._line(key), (*path, key.value))
        limits.check(len(self._strays), limits.UNITS, "words that belong to no key", place)
        self._strays[key.start_mark.index, key.end_mark.index] = Problem(
            f'"{key.value[:40]}" belongs to no key, because a comma ends a value in braces.',
            'Put quotes around a value that holds a comma, or write it as "key: value".',
            place,
        )

    def _stray_words_error(self) -> StrayWordsError:
        pieces, done = [], 0
        for start, end in self._strays:
            # An empty key, which is read as nothing, keeps the commas and the lines as they are.
            pieces += [self._text[done:start], '""', "\n" * self._text.count("\n", start, end)]
            done = end
        first, *more = self._strays.values()
        error = StrayWordsError(*first, *more)
        error.remainder = "".join([*pieces, self._text[done:]])
        return error

    @staticmethod
    def _line(event: Any) -> int:
        return int(event.start_mark.line) + 1

    def _error(self, event: Any, cause: str, remedy: str) -> CardwrightError:
        return CardwrightError(cause, remedy, Place(self.file, self._line(event)))
