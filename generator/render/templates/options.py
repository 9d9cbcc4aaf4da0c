"""Reads the options of a block in a template, with errors that name their line."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from generator.model.document import Document
from generator.model.errors import CardwrightError, KeyPath, Place, suggest
from generator.model.text import join_with_dots
from generator.render.marks import MM
from generator.render.templates import allowance, expressions
from generator.render.templates.expressions import Expression, Scope

UNITS = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0, "": 1.0}
_LENGTH = re.compile(r"(\d{1,4}(?:\.\d+)?) ?(mm|cm|in|pt|)")


class Options(NamedTuple):
    """A value in a template, with the path that leads to it."""

    document: Document
    path: KeyPath
    data: Any

    @property
    def place(self) -> Place:
        """The file and line of this value."""
        return self.document.place(*self.path)

    def error(self, cause: str, remedy: str = "See docs/development/templates.md.") -> CardwrightError:
        """Make an error that cites this value's line."""
        return CardwrightError(cause, remedy, self.place)

    def mapping(self) -> dict[str, Any]:
        """Return this value, which must be a mapping."""
        if not isinstance(self.data, dict):
            raise self.error("This should be a set of keys and values.")
        return self.data

    def has(self, key: str) -> bool:
        """Tell whether an option is given."""
        return key in self.mapping()

    def child(self, key: str) -> "Options":
        """Return the value under a key, which must be there."""
        if not self.has(key):
            raise self.error(f'"{key}" is missing.')
        return Options(self.document, (*self.path, key), self.data[key])

    def check_keys(self, *keys: str) -> None:
        """Refuse any key but these."""
        for key in self.mapping():
            if key not in keys:
                raise self.child(key).error(f'Unknown key "{key}".', suggest(key, keys))

    def list_items(self, key: str) -> Iterator["Options"]:
        """Yield the items of an optional list."""
        items = self.mapping().get(key, [])
        if not isinstance(items, list):
            raise self.child(key).error(f'"{key}" should be a list.')
        return (Options(self.document, (*self.path, key, index), item) for index, item in enumerate(items))

    def list_labelled(self, key: str) -> Iterator[tuple[Callable[[Scope], str], "Options"]]:
        """Yield each printed label of a mapping with its options. A lone value means `{value: ...}`."""
        if not self.has(key):
            return
        for label in self.child(key).mapping():
            item = self.child(key).child(label)
            full = item if isinstance(item.data, dict) else item._replace(data={"value": item.data})
            yield expressions.compile_wording(label, item.place), full

    def text(self, key: str, default: str | None = None) -> str:
        """Read an option as text. Without a default it is required."""
        if default is not None and not self.has(key):
            return default
        item = self.child(key)
        if not isinstance(item.data, str):
            raise item.error(f'"{key}" should be text.', "Put quotes around it.")
        return item.data

    def expression(self, key: str, default: Any = None) -> Expression:
        """Compile an optional expression."""
        if not self.has(key):
            return lambda scope: default
        return self.required_expression(key)

    def required_expression(self, key: str) -> Expression:
        """Compile an expression that must be given."""
        return expressions.compile_expression(self.text(key), self.child(key).place)

    def wording(self, key: str, default: str | None = "") -> Callable[[Scope], str]:
        """Compile text with `{{ }}` in it. A default of None makes it required."""
        if default is not None and not self.has(key):
            return lambda scope: default
        return expressions.compile_wording(self.text(key), self.child(key).place)

    def dotted_wording(self, key: str) -> Callable[[Scope], str]:
        """Compile wording, or a list of it whose parts stand between dots unless they are empty."""
        if not isinstance(self.mapping().get(key), list):
            return self.wording(key)
        parts = [item._replace(data={key: item.data}).wording(key) for item in self.list_items(key)]
        return lambda scope: join_with_dots([part(scope) for part in parts])

    def choice(self, key: str, choices: Sequence[str]) -> str:
        """Read one of several keywords, of which the first is the default."""
        value = self.text(key, choices[0])
        if value not in choices:
            raise self.child(key).error(f'"{key}" cannot be "{value}".', suggest(value, choices))
        return value

    def spend_steps(self, steps: int) -> None:
        """Take this block's rows, boxes or pips from the template's allowance."""
        try:
            allowance.spend_steps(steps)
        except allowance.TooLargeError as error:
            raise error.to_user_error(self.place) from None

    def repeats(self, key: str) -> Callable[[Scope], list[Any]]:
        """Compile an optional expression that gives a list, for each item of which something is printed."""
        expression = self.expression(key)

        def evaluate(scope: Scope) -> list[Any]:
            items = list(expression(scope) or ())
            self.spend_steps(len(items))
            return items

        return evaluate

    def flag(self, key: str) -> bool:
        """Read true or false; the default is false."""
        return self.choice(key, ("false", "true", "no", "yes")) in ("true", "yes")

    def length(self, key: str, default: float = 0) -> float:
        """Read a length, in points."""
        return self.parse_length(self.text(key)) if self.has(key) else default

    def parse_length(self, text: str) -> float:
        """Convert a length such as `12mm` to points."""
        length = _LENGTH.fullmatch(text)
        if not length:
            raise self.error(f'"{text}" is not a length.', "Write it as 12mm, 1.5in or 9pt.")
        points = float(length[1]) * UNITS[length[2]]
        if points > allowance.LENGTH_INCHES * UNITS["in"]:
            cause = f'"{text}" is too long: the limit is {allowance.LENGTH_INCHES}in.'
            raise self.error(cause, allowance.TOO_LARGE_REMEDY)
        return points


def compile_rows(options: Options) -> Callable[[Scope], list[Scope]]:
    """Compile `rows` into a function that gives a scope for each `row`. Without it there is one row."""
    if not options.has("rows"):
        return lambda scope: [scope]
    rows = options.repeats("rows")
    return lambda scope: [{**scope, "row": row} for row in rows(scope)]
