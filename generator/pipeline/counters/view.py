"""What a template of counters sees: the pieces of every side, each with its side's pattern and colour."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.model.errors import CardwrightError
from generator.model.text import join_with_dots
from generator.render.expressions import Scope
from generator.rules.counters import CounterSet, Piece

# The parts of `counters/band.svg`, which differ in black ink; and a colour for each after the first.
PATTERNS = ("solid", "striped", "dotted", "chequered", "toothed", "lined", "crossed", "plain")
LATER_COLORS = ("ink", "#0c6660", "#96490a", "#0b5a8c", "#4a5d1e", "#8a1f6b", "muted")


class SideStyle(NamedTuple):
    """How one side's counters are told from the others'."""

    name: str
    pattern: str
    color: str


class Row(NamedTuple):
    """A piece and whose it is."""

    piece: Piece
    side: SideStyle


def build_scope(game: str, sides: Sequence[tuple[str, Sequence[CounterSet]]]) -> Scope:
    """Gather the named sides' sets under their keys. The first side has the colour of the `game`."""
    if len(sides) > len(PATTERNS):
        cause = (
            f"There are {len(sides)} sides, and counters have only {len(PATTERNS)} patterns to tell them by."
        )
        raise CardwrightError(cause, "Put allies in one roster, or give fewer rosters.")
    names = [name for name, _ in sides]
    styles = list(map(SideStyle, names, PATTERNS, (game, *LATER_COLORS)))
    rows: defaultdict[str, list[Row]] = defaultdict(list)
    for style, (_, sets) in zip(styles, sides, strict=True):
        for key, pieces, is_shared in sets:
            if not is_shared:
                rows[key] += [Row(piece, style) for piece in pieces]
            elif not rows[key]:
                rows[key] += [Row(piece, styles[0]) for piece in pieces]
    return {
        "counters": dict(rows),
        "sides": styles,
        "title": " and ".join(names) if len(names) < 3 else f"{len(names)} sides",
        "legend": join_with_dots(f"{style.name}: {style.pattern}" for style in styles) if styles[1:] else "",
    }
