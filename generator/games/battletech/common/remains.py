"""From what is crossed off on a card back to the Total Warfare points that are left."""

from collections.abc import Iterable, Mapping

from generator.rules.arithmetic import round_half_up
from generator.rules.condition import Markable
from generator.rules.zones import Points, native_loss


def points_left(marks: Iterable[Markable], section: str, native_left: Points) -> dict[str, int]:
    """Give the points left in each damaged location, of the `section` `armor_left` or `structure_left`.

    Boxes on top of native damage take the same share of the points left as of the boxes left.
    """
    left = dict(native_left)
    for mark in marks:
        if not (mark.crossed and mark.section == section):
            continue
        boxes = mark.size - native_loss(mark.size, mark.points, native_left, section).pips
        if mark.left < boxes:
            for location, full in mark.points.items():
                left[location] = _share(left.get(location, full), mark.left, boxes)
    return left


def rounds_left(marks: Mapping[str, Markable]) -> dict[str, int]:
    """Give what is left of each stock of ammunition that has been used."""
    return {key: mark.left for key, mark in marks.items() if mark.crossed and key.startswith("ammunition.")}


def _share(points: int, boxes_left: int, boxes: int) -> int:
    """A location that has a box left keeps a point."""
    least = min(points, boxes_left, 1)
    return max(round_half_up(points * boxes_left, boxes), least)
