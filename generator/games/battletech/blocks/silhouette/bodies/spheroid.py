"""Draws a spheroid ship on its landing legs, from the side."""

from math import hypot
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Panel
from generator.games.battletech.blocks.silhouette.parts import aircraft as parts
from generator.games.battletech.blocks.silhouette.pen import SIDES, Rect
from generator.games.battletech.blocks.silhouette.sketch import NoRoomError, Sketch

GAP, RIM = 7.0, 5.0
MAST, LEGS = 9, 16
# The tallest that a hull is drawn, as its height over its width.
TALLEST = 1.2


class _SpheroidPanels(NamedTuple):
    """The labels and pips of a spheroid. Its sides and its SI make the middle row."""

    nose: Panel
    left: Panel
    si: Panel
    right: Panel
    aft: Panel

    @property
    def belt(self) -> float:
        """The height of the middle row."""
        return max(self.left.height, self.si.height, self.right.height)

    @property
    def belt_width(self) -> float:
        """The width of the middle row."""
        return 2 * (max(self.left.width, self.right.width) + GAP) + self.si.width


def draw_spheroid(sketch: Sketch) -> None:
    """Draw a round hull with its nose above its sides, and its aft below."""
    scale, pen = sketch.scale, sketch.make_pen()
    height = min(sketch.height - (MAST + LEGS) * scale, (sketch.width - 2) * TALLEST)
    panels = _choose_panels(sketch, height)
    width = min(
        max(height * sketch.pick((0.85, 0.95, 1.05), "girth"), panels.belt_width * 1.2), sketch.width - 2
    )
    hull = Rect(0, (sketch.height - height - (LEGS - MAST) * scale) / 2, width, height)
    spare = height - panels.nose.height - panels.belt - panels.aft.height
    nose = sketch.write(panels.nose, 0, hull.top + spare * 0.48)
    belt = Rect(0, nose.bottom + spare * 0.18, panels.belt_width, panels.belt)
    aft = sketch.write(panels.aft, 0, belt.bottom + spare * 0.18)

    for place in (-0.14, 0, 0.14):
        pen.stamp(parts.NOZZLE, place * width, hull.bottom - 1, scale * 0.95)
    for side in SIDES:
        sketch.make_pen(side=side).stamp(
            parts.LANDING_LEG, width * 0.32, hull.bottom + LEGS * scale - 1, min(scale * 1.3, width * 0.008)
        )
    pen.stretch(sketch.pick(parts.SPHEROIDS, "hull"), hull)
    pen.stamp(parts.BRIDGE, 0, hull.top, scale)
    pen.stretch(parts.BELT, Rect(0, belt.middle - 7 * scale, width, 14 * scale))
    plates = [nose, aft, sketch.write(panels.si, 0, belt.middle - panels.si.height / 2)]
    for plate in plates:
        pen.stretch(parts.ARMOR_PLATE, plate)
    for side, panel in zip(SIDES, (panels.left, panels.right), strict=True):
        x = (belt.outer + max(belt.outer, hull.outer - 3 * RIM)) / 2 - panel.width / 2
        sketch.make_pen(side=side).stretch(parts.ARMOR_PLATE, sketch.write(panel, x * side, belt.top))
        clear = width * 0.4 - nose.outer - 8
        room = Rect(nose.outer + 6 + clear / 2, nose.middle, clear, nose.height / 2)
        weapons.draw_muzzles(sketch.make_pen(side=side), sketch.spec.fitted(SIDES[side])[:3], room)


def _choose_panels(sketch: Sketch, height: float) -> _SpheroidPanels:
    """Lay out panels in the narrowest rows that keep the corners of nose and aft inside the hull."""
    si_room = sketch.list_row_widths()[0]
    for room in sketch.list_row_widths():
        si = sketch.make_panel("si", "beside", si_room)
        side_room = min((sketch.width - si.width) / 2 - GAP - RIM, room)
        try:
            nose, aft = (sketch.make_panel(key, "beside", room) for key in ("nose", "aft"))
            left, right = (sketch.make_panel(key, "beside", side_room) for key in SIDES.values())
        except NoRoomError:
            continue
        panels = _SpheroidPanels(nose, left, si, right, aft)
        spare = height - nose.height - panels.belt - aft.height
        corner = hypot(nose.width / min(sketch.width, height), 1 - 2 * 0.48 * spare / height)
        if spare >= 5 * GAP and corner <= 0.97:
            return panels
    raise NoRoomError
