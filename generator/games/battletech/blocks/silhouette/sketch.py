"""Holds a silhouette while it is drawn. x runs from its centre line, and y down from its top."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from generator.games.battletech.blocks.silhouette.labels import (
    Form,
    Lettering,
    Location,
    Panel,
    make_columns,
    make_label,
    make_panel,
)
from generator.games.battletech.blocks.silhouette.pen import RIGHT, Pen, Rect
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec
from generator.render.block_parts.runs import TOTALS_WIDTH, measure_pips
from generator.render.marks import Art, Figure, Mark

T = TypeVar("T")
SLACK = 0.01
USUAL_WIDTH, USUAL_HEIGHT = 198, 260


class NoRoomError(Exception):
    """The labels and pips do not fit in this way, so another is to be tried."""


class LayoutAttempt(NamedTuple):
    """The sizes and the style of one attempt to fit a silhouette."""

    lettering: Lettering
    pip: float
    # Whether each location is a tile that holds its label.
    tiled: bool = False
    # The share of their usual size that canopies, joints and feet keep.
    trim: float = 1


def share_out(spare: float, wishes: Sequence[float]) -> tuple[list[float], float]:
    """Share spare length among wishes, each in the same proportion. Give the shares and what is left."""
    if spare < 0:
        raise NoRoomError
    share = min(spare / (sum(wishes) or 1), 1)
    return [wish * share for wish in wishes], spare - sum(wishes) * share


class Sketch:
    """Holds the art, and over it the labels and pips, none of which may overlap or leave the room."""

    def __init__(
        self,
        spec: SilhouetteSpec,
        locations: Sequence[Location],
        width: float,
        height: float,
        attempt: LayoutAttempt,
    ) -> None:
        self.spec, self.width, self.height, self.attempt = spec, width, height, attempt
        self.locations = {location.key: location for location in locations}
        # A location that the body has no place for is never asked for.
        self.used: set[str] = set()
        self.art: list[Art | Figure] = []
        # Each with the point that its marks are measured from.
        self.writing: list[tuple[float, float, Sequence[Mark]]] = []
        self._taken: list[tuple[float, float, float, float]] = []

    @property
    def scale(self) -> float:
        """The size of trimmings, where 1 suits a full card."""
        return min(self.width / USUAL_WIDTH, self.height / USUAL_HEIGHT, 1.8)

    def use_location(self, key: str) -> Location:
        """Give a location that the body must have, and record that it has a place."""
        self.require(key in self.locations)
        self.used.add(key)
        return self.locations[key]

    def list_side(self, name: str) -> list[str]:
        """List the locations of a vehicle's left or right side, from the front back."""
        return [key for key in (name, f"front_{name}", f"rear_{name}") if key in self.locations]

    def make_pen(self, key: str = "", side: int = RIGHT) -> Pen:
        """Give the pen for a location's parts, which dashes them if it is lost."""
        return Pen(self.art, side, key in self.locations and self.locations[key].lost)

    def pick(self, choices: Sequence[T], what: str) -> T:
        """Choose a part by the design's family."""
        return self.spec.pick(choices, what)

    def scale_by_bulk(self, lightest: float, heaviest: float) -> float:
        """Give a measure between two bounds, by the design's weight."""
        return lightest + (heaviest - lightest) * self.spec.bulk

    def make_label(self, key: str, form: Form, room: float = 0) -> Panel:
        """Lay out a location's label alone."""
        return make_label(self.use_location(key), self.attempt.lettering, form, room)

    def make_panel(self, key: str, form: Form, room: float = 0) -> Panel:
        """Lay out a location's label over its pips, which are in rows of five unless given their `room`."""
        panel = make_panel(self.use_location(key), self.attempt.lettering, form, self.attempt.pip, room)
        if panel is None:
            raise NoRoomError
        return panel

    def list_row_widths(self) -> list[float]:
        """List the room that rows of 5, 10, 15, 20 and 30 pips need, the longer ones with running totals."""
        longer = [measure_pips(count, self.attempt.pip) + TOTALS_WIDTH + 1 for count in (10, 15, 20, 30)]
        return [measure_pips(5, self.attempt.pip) + 2, *longer]

    def make_columns(self, key: str) -> tuple[Panel, Panel]:
        """Lay out a limb's armor and its structure, each in columns of five."""
        location, size = self.use_location(key), self.attempt.pip
        return make_columns(location.armor, size), make_columns(location.structure, size)

    def write(self, what: Panel, x: float, top: float) -> Rect:
        """Put a label or pips with the middle of their top edge at a point."""
        left, right, bottom = x - what.width / 2, x + what.width / 2, top + what.height
        if what.marks:
            self.require(top >= -SLACK and bottom <= self.height + SLACK)
            self.require(max(-left, right) <= self.width / 2 + SLACK)
            for other_left, other_top, other_right, other_bottom in self._taken:
                if left < other_right and other_left < right and top < other_bottom and other_top < bottom:
                    raise NoRoomError
            self._taken.append((left, top, right, bottom))
            self.writing.append((x, top, what.marks))
        return Rect(abs(x), top, what.width, what.height)

    def write_in(self, what: Panel, rect: Rect, side: int = RIGHT) -> None:
        """Put a label or pips in the middle of a rectangle."""
        self.write(what, rect.x * side, rect.middle - what.height / 2)

    def write_outside(self, label: Panel, side: int, clear_of: float, top: float) -> None:
        """Put a label just beyond an x, or else at the edge of the room."""
        self.write(label, side * min(clear_of + label.width / 2, (self.width - label.width) / 2), top)

    def require(self, fits: bool) -> None:
        """Give up this attempt unless something fits."""
        if not fits:
            raise NoRoomError
