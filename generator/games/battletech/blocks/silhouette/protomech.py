"""A small walker whose legs are one location, and which may carry a main gun."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.arms import draw_arm, measure_arms
from generator.games.battletech.blocks.silhouette.legs import Leg, Stance, draw_leg
from generator.games.battletech.blocks.silhouette.panels import PipGrid
from generator.games.battletech.blocks.silhouette.parts import bodies, limbs
from generator.games.battletech.blocks.silhouette.pen import SIDES, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch
from generator.games.battletech.blocks.silhouette.trunk import (
    _draw_back_fittings,
    _draw_trunk,
    _measure_trunk,
    _place_trunk,
)

NO_PIPS = PipGrid(0, 0, ())
MAIN_GUN_HEADROOM = 30


def draw_protomech(sketch: Sketch) -> None:
    """Draw it with its legs' pips on its hips."""
    trunk, hips = _measure_trunk(sketch, is_pod=not sketch.spec.arms), sketch.make_panel("legs", "beside")
    leg = Leg(
        "legs",
        NO_PIPS,
        NO_PIPS,
        sketch.scale_by_bulk(10, 20),
        sketch.scale_by_bulk(5, 12),
        sketch.scale_by_bulk(0.9, 1.1),
    )
    spare = sketch.height - trunk.height - hips.height - leg.height
    least_headroom = MAIN_GUN_HEADROOM if "main_gun" in sketch.locations else 0
    sketch.require(spare >= least_headroom)
    headroom = max(spare * sketch.scale_by_bulk(0.6, 0.35), least_headroom)
    places = _place_trunk(sketch, trunk, headroom, 0, sketch.width / 2 - 10)
    plate = sketch.write(hips, 0, headroom + trunk.height + 8)

    _draw_back_fittings(sketch, places)
    if least_headroom:
        _draw_main_gun(sketch, places.chest)
    for side in SIDES:
        hip = plate.outer + 3, plate.top + 8
        if "quad" in sketch.spec.extras:
            fore = places.chest.outer + 2, places.chest.middle
            draw_leg(
                sketch, leg, side, Stance(fore, sketch.width / 2 - 20, sketch.width / 2 - 22, sketch.height)
            )
        draw_leg(sketch, leg, side, Stance(hip, hip[0] + 18, hip[0] + 10, sketch.height))
    pen = sketch.make_pen("legs")
    pen.strut((0, places.torso.bottom), (0, plate.top), 22)
    pen.stretch(limbs.TILE, plate)
    for arm in measure_arms(sketch):
        draw_arm(sketch, arm, places.chest, sketch.height - 20, 5)
    _draw_trunk(sketch, trunk, places)


def _draw_main_gun(sketch: Sketch, chest: Rect) -> None:
    """Draw it on a mast behind the shoulder, pointing up."""
    panel, pen = sketch.make_panel("main_gun", "beside"), sketch.make_pen("main_gun")
    bottom = chest.top - 44
    rect = sketch.write(panel, 30 + panel.width / 2, max(bottom - panel.height, 3))
    pen.strut((chest.outer - 8, chest.top + 4), (rect.inner + 10, rect.bottom), 7)
    room = Rect(rect.x, 0, rect.width, rect.top - 2)
    weapons.draw_barrels(pen, sketch.spec.fitted("main_gun"), room, upwards=True)
    pen.stretch(bodies.REAR_PLATE, rect)
