"""The hexes around a unit, sorted by firing arc and by the side struck, for the reference's diagrams."""

from collections.abc import Iterable, Iterator
from math import atan2, degrees, sqrt
from typing import NamedTuple

from generator.games.battletech.space.play import arc_bearings

# The edges that belong to their arc. All others are outside it.
CLOSED_EDGES = {
    "left_wing": (0,),
    "right_wing": (0,),
    "left_wing_rear": (180,),
    "right_wing_rear": (180,),
    "left_broadside": (240, 300),
    "right_broadside": (60, 120),
}
# The bearings of the corners of the front hexside and of the rear one.
FRONT_CORNER, REAR_CORNER = 30, 150


class Hex(NamedTuple):
    """A hex, by its centre in units of a hex's side, with y running aft."""

    x: float
    y: float
    distance: int
    # In whole degrees, clockwise from the nose.
    bearing: int


def hexes_within(rings: int) -> Iterator[Hex]:
    """Yield every hex up to a distance, but for the unit's own."""
    for column in range(-rings, rings + 1):
        for row in range(-rings, rings + 1):
            distance = max(abs(column), abs(row), abs(column + row))
            x, y = column * 1.5, (row + column / 2) * sqrt(3)
            if 0 < distance <= rings:
                yield Hex(x, round(y, 2), distance, round(degrees(atan2(x, -y))) % 360)


def is_in_arc(place: Hex, arc: str) -> bool:
    """Tell whether an arc bears on a hex."""
    start, end = arc_bearings()[arc]
    is_inside = 0 < (place.bearing - start) % 360 < (end - start) % 360
    return is_inside or place.bearing in CLOSED_EDGES.get(arc, ())


def side_struck(place: Hex) -> str:
    """Name the side that an attack from a hex strikes, or `either` where the defender chooses."""
    off_the_nose = min(place.bearing, 360 - place.bearing)
    if off_the_nose in (FRONT_CORNER, REAR_CORNER):
        return "either"
    if off_the_nose < FRONT_CORNER:
        return "nose"
    return "aft" if off_the_nose > REAR_CORNER else "side"


def outline(places: Iterable[Hex]) -> str:
    """Write hexes as one SVG path."""
    return "".join(f"M{place.x - 1:g} {place.y:g}l.5-.866h1l.5 .866l-.5 .866h-1z" for place in places)
