"""The counters, markers and gauges that a game is played with. Their shapes and sizes are in templates."""

from typing import NamedTuple

from generator.rules.profile import Profile


class Piece(NamedTuple):
    """What one counter shows, and how many of it are needed."""

    name: str = ""
    # What it is, in smaller type: a ship's class, a craft's role, an order's effect.
    detail: str = ""
    # The keyword of its silhouette.
    art: str = ""
    # That of its unit's sheet, or of its line in a log.
    number: int | None = None
    # What is asked of it most in play: a speed, or its scale as a target.
    figure: str = ""
    # A rule that sets it apart, in a word.
    trait: str = ""
    copies: int = 1


class CounterSet(NamedTuple):
    """The pieces of one sort that a side needs."""

    # What its template calls it.
    key: str
    pieces: tuple[Piece, ...]
    # Whether they belong to the table, so that all sides use the same ones.
    is_shared: bool = False
    # Whether they are numbered from 1 through all the sides, as lines of one log.
    is_numbered_through: bool = False


def is_in_play(profile: Profile) -> bool:
    """Tell whether a unit needs counters: one that is destroyed or in reserve does not."""
    return not profile.condition.is_destroyed and not profile.unit.is_reserve
