"""What a roster's entry may set, as an editor such as the web page offers it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Keys = tuple[str, ...]


class Field(NamedTuple):
    """One value of an entry."""

    # Its place in the entry, such as ("pilot", "name").
    keys: Keys
    label: str
    # text, lines, number, count (where 0 is the same as nothing), choice or tick.
    sort: str = "text"
    most: int | None = None
    choices: Mapping[str, str] | None = None
    # What a tick adds to its list.
    item: str = ""
    hint: str = ""


class Section(NamedTuple):
    """Fields under one title."""

    title: str
    fields: Sequence[Field]
    hint: str = ""
    # Whether it starts closed, while the entry has none of its keys.
    folded: bool = False
