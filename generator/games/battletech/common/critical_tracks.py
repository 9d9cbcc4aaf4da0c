"""The critical tracks of aerospace craft: their boxes, and what the last crossed box costs."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.model.resources import data_file
from generator.model.text import format_signed
from generator.rules.zones import Track

# The label of the box that destroys a system.
DESTROYED_BOX = "D"


class CriticalTrack(NamedTuple):
    """A system's critical boxes, and the kinds of craft that have them."""

    system: str
    label: str
    # The figure of each box, or None for the one that destroys the system. `effect` says what they mean.
    steps: list[int | None]
    effect: str
    kinds: list[str]

    @property
    def boxes(self) -> tuple[str, ...]:
        """The label of each box."""
        return tuple(DESTROYED_BOX if step is None else format_signed(step) for step in self.steps)


@cache
def list_critical_tracks() -> tuple[CriticalTrack, ...]:
    """List the tracks of every kind of craft."""
    return tuple(CriticalTrack(**entry) for entry in data_file(__package__, "critical_tracks.yaml"))


@cache
def list_printed_tracks(kind: BattleTechKind) -> Mapping[str, Track]:
    """Give the tracks of a kind of craft as a card prints them, by their keys."""
    return {key: Track(track.label, track.boxes, key=key) for key, track in _index_tracks(kind).items()}


def find_roll_penalty(kind: BattleTechKind, system: str, hits: int) -> int:
    """Give what so many hits on a system add to a roll. A destroyed system adds nothing."""
    return (_index_tracks(kind)[system].steps[hits - 1] or 0) if hits else 0


def thrust_lost(craft: Craft, engine_hits: int) -> int:
    """Give the safe thrust that engine hits cost. A destroyed engine costs all of it."""
    if not engine_hits:
        return 0
    change = _index_tracks(craft.kind)["engine"].steps[engine_hits - 1]
    return craft.safe_thrust if change is None else min(-change, craft.safe_thrust)


@cache
def _index_tracks(kind: BattleTechKind) -> Mapping[str, CriticalTrack]:
    """Give the tracks of a kind of craft, by system."""
    return {track.system: track for track in list_critical_tracks() if kind in track.kinds}
