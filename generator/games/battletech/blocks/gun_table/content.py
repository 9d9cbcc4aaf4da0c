"""What a `gun_table` is given. The view words every cell."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from generator.games.battletech.space.reach import RangeArrow


class Slot(Protocol):
    """A weapon's or a bay's own place at the edge of a row: its box, and a line to tally its shots on."""

    # The box, which is left out if it has no key.
    key: str
    label: str
    crossed: bool
    # At the end of the line, which is left out without it; and what is already written on it.
    tally: str
    written: str


class GunLine(Protocol):
    """One damage figure, and the distances at which it holds."""

    name: str
    short_name: str
    damage: str
    # A word in a pill beside the damage.
    tag: str
    # The hex before the first arrow.
    after: int
    arrows: Sequence[RangeArrow]
    # Figures for other modes of fire, or else a remark, which stands in the arrows' place if there are none.
    modes: Sequence[str]
    remark: str
    # One for each of the table's `figures`.
    figures: Sequence[str]


class GunRow(Protocol):
    """Like weapons, with those of the left side at the left edge and those of the right at the right."""

    left: Sequence[Slot]
    right: Sequence[Slot]
    lines: Sequence[GunLine]
    struck: bool
    # Whether it is another choice for the row above, with no rule between them.
    continues: bool


class ArcSide(Protocol):
    """An arc's name, and the bearings of its edges for its icon, if it has any."""

    label: str
    bearings: tuple[int, int] | None


class Arc(Protocol):
    """A band and the rows below it. A mirrored pair has two sides; a lone arc's boxes may use both edges."""

    sides: Sequence[ArcSide]
    remark: str
    figures: Sequence[str]
    rows: Sequence[GunRow]


class Heads(Protocol):
    """The head of each column, as an upper and a lower line."""

    left: tuple[str, str]
    right: tuple[str, str]
    name: str
    damage: str
    arrows: str
    modes: tuple[str, Sequence[str]]
    # The first figure is in black, and the rest are small and grey.
    figures: Sequence[tuple[str, str]]


class Budget(Protocol):
    """A limit on the sum of the first figure, which is printed large beside the table's title."""

    label: str
    figure: str
    note: str


def all_rows(arcs: Sequence[Arc]) -> Iterator[GunRow]:
    """Yield the rows of every arc."""
    for arc in arcs:
        yield from arc.rows
