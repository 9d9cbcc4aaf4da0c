"""What a roster's entry may set, as an editor such as the web page offers it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.model.text import pluralize

Keys = tuple[str, ...]


class Field(NamedTuple):
    """One value of an entry."""

    # Its place in the entry, such as ("pilot", "name").
    keys: Keys
    label: str
    # text, lines, number, count (where 0 is the same as nothing), choice, tick,
    # or times (a tick that can be made more than once).
    sort: str = "text"
    most: int | None = None
    choices: Mapping[str, str] | None = None
    # What a tick adds to its list.
    item: str = ""
    hint: str = ""
    # A heading that it shares with its neighbours, and what taking it does.
    group: str = ""
    effect: str = ""
    # How often the unit has it, where its list does not tell: a standard option is taken unasked.
    taken: int | None = None
    # Why it cannot be taken; and whether it cannot be given up here.
    barred: str = ""
    is_fixed: bool = False
    # Gives its list with it taken so many times, where that is more than adding or dropping `item`.
    relist: Callable[[int], list[str]] | None = None


class Section(NamedTuple):
    """Fields under one title."""

    title: str
    fields: Sequence[Field]
    hint: str = ""
    # Whether it starts closed, while the entry has none of its keys.
    folded: bool = False


def describe_price(points: int, each: bool = False) -> str:
    """Word what taking something adds to a unit's points."""
    if not points:
        return "free"
    return f"{'+' if points > 0 else '−'}{pluralize(abs(points), 'point')}{' each' if each else ''}"
