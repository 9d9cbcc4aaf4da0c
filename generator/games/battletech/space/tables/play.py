"""Reads play.yaml, the tables that every space card and sheet prints: maneuvers, arcs and hit locations."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, NamedTuple

from generator.games.battletech.kinds import CAPITAL_SHIPS, LANDERS, BattleTechKind
from generator.games.battletech.model.arcs import ARCS, arc_label
from generator.model.resources import data_file
from generator.model.text import capitalize_first

ROLLS = tuple(range(2, 13))
# In printed order: a side's name, its hexsides clockwise from 0 ahead, and its column in play.yaml.
SIDES = (("Nose", (0,), 0), ("Side", (1, 2, 4, 5), 2), ("Aft", (3,), 1))
# The systems on its table that a kind of craft never has.
MISSING_SYSTEMS = {
    BattleTechKind.STATION: ("K-F drive",),
    BattleTechKind.SMALL_CRAFT: ("K-F boom", "docking collar"),
}
WEDGE_NAMES = {
    "left_broadside": "broadside",
    "right_broadside": "broadside",
    "left_wing_rear": "left rear",
    "right_wing_rear": "right rear",
}


class HitResult(NamedTuple):
    """The armor facing that a roll strikes, and the system that a critical check risks."""

    facing: str
    system: str


class SideStruck(NamedTuple):
    """The result of each of the `ROLLS`, for an attack from one side."""

    label: str
    hexsides: tuple[int, ...]
    results: tuple[HitResult, ...]


class HitTable(NamedTuple):
    """The hit locations of a kind of craft, as a `struck_table` block takes them."""

    rolls: tuple[int, ...]
    sides: tuple[SideStruck, ...]


@cache
def load_play_tables() -> dict[str, Any]:
    """Load play.yaml."""
    return dict(data_file(__package__, "play.yaml"))


@cache
def load_arc_bearings() -> dict[str, tuple[int, int]]:
    """Give the edges of each firing arc, in degrees clockwise from the nose."""
    return {arc: (start, end) for arc, (start, end) in load_play_tables()["arc_bearings"].items()}


def list_wedges(armed: Collection[str]) -> list[list[str]]:
    """List the armed arcs that bear on each wedge of hexes, clockwise from straight ahead."""
    arcs = [arc for arc in ARCS if arc in armed and arc in load_arc_bearings()]
    wedges = []
    for middle in range(30, 360, 60):
        bearing = [arc for arc in arcs if _covers(*load_arc_bearings()[arc], middle)]
        wedges.append([WEDGE_NAMES.get(arc, arc_label(arc).lower()) for arc in bearing])
    return wedges


def _covers(start: int, end: int, bearing: int) -> bool:
    """Tell whether a bearing lies in the arc that runs clockwise from `start` to `end`."""
    return (bearing - start) % 360 < (end - start) % 360


@cache
def build_hit_table(kind: BattleTechKind) -> HitTable:
    """Give a kind of craft's hit locations, as its card prints them."""
    return read_hit_table(kind, _word_result)


def _word_result(facing: str, system: str) -> HitResult:
    return HitResult(capitalize_first(facing.replace("-", " ")), shorten_system(system))


def shorten_system(system: str) -> str:
    """Give the short name that a card prints for a system in the hit locations."""
    return str(load_play_tables()["short_names"].get(system, system))


def read_hit_table(kind: BattleTechKind, word: Callable[[str, str], HitResult]) -> HitTable:
    """Read a kind of craft's hit locations. `word` is given each facing and system as play.yaml has them."""
    rolls = load_play_tables()["hit_locations"][_name_hit_table(kind)]["rolls"]
    sides = []
    for label, hexsides, column in SIDES:
        results = tuple(word(*_read_cell(row[column], kind)) for row in rolls)
        sides.append(SideStruck(label, hexsides, results))
    return HitTable(ROLLS, tuple(sides))


def _name_hit_table(kind: BattleTechKind) -> str:
    if kind in CAPITAL_SHIPS:
        return "JumpShips, WarShips and stations"
    return "DropShips and Small Craft" if kind in LANDERS else "Fighters"


def _read_cell(cell: str, kind: BattleTechKind) -> tuple[str, str]:
    """Give a cell's facing, and the system that it puts at risk on this kind of craft."""
    facing, system = cell.split(" / ")
    if system == "broadside weapon" and kind is not BattleTechKind.WARSHIP:
        system = "weapon"
    return facing, "nothing" if system in MISSING_SYSTEMS.get(kind, ()) else system
