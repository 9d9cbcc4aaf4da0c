"""What a table of dice lines holds."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.space.reach import RangeArrow


class Result(NamedTuple):
    """What so many neighbouring rolls give: a figure in bold, and a small one after it."""

    rolls: int
    value: str
    aside: str


class Group(NamedTuple):
    """A label, and a figure for each member. It stands on the line for their sum."""

    label: str
    cells: Sequence[str]


class DiceLine(NamedTuple):
    """The results for one number of things, and what that number costs."""

    number: str
    cost: str
    results: Sequence[Result]
    groups: Sequence[Group]
    # Whether it is the line to use as things stand.
    current: bool


class Section(NamedTuple):
    """The lines of one weapon."""

    name: str
    detail: str
    arrows: Sequence[RangeArrow]
    note: str
    lines: Sequence[DiceLine]


class Heads(NamedTuple):
    """The heads of the columns, from left to right."""

    name: str
    members: Sequence[str]
    number: str
    cost: str
    rolls: Sequence[str]
