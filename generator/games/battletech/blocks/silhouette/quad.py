"""A walker on four legs, seen from the front. Its rear legs stand further back, between the front ones."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.legs import Leg, Stance, draw_leg, measure_leg
from generator.games.battletech.blocks.silhouette.parts import bodies, limbs
from generator.games.battletech.blocks.silhouette.pen import RIGHT, SIDES, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch
from generator.games.battletech.blocks.silhouette.trunk import (
    _draw_back_fittings,
    _draw_rear_plate,
    _draw_trunk,
    _measure_trunk,
    _place_trunk,
)

REAR_SLIMNESS, QUAD_WAIST_TO_HIP = 0.75, 3


def draw_quad(sketch: Sketch) -> None:
    """Draw a quad."""
    trunk = _measure_trunk(sketch, is_pod=True)
    front = {side: measure_leg(sketch, f"front_{name}_leg", 0.9) for side, name in SIDES.items()}
    rear = {side: measure_leg(sketch, f"rear_{name}_leg", REAR_SLIMNESS) for side, name in SIDES.items()}
    labels = {side: sketch.make_label(leg.key, "beside") for side, leg in rear.items()}
    ground = sketch.height - max(label.height for label in labels.values()) - 2
    spare = ground - trunk.height - QUAD_WAIST_TO_HIP - max(leg.height for leg in rear.values())
    sketch.require(spare >= 0)
    headroom = spare * sketch.scale_by_bulk(0.7, 0.4)
    places = _place_trunk(sketch, trunk, headroom, 0, sketch.width - 2 * front[RIGHT].thigh_width - 34)
    waist = headroom + trunk.height
    hip = sketch.make_columns("torso_rear")[0].width / 2 + 6 + rear[RIGHT].thigh_width / 2
    ankle = max(hip + 6, 30)

    _draw_back_fittings(sketch, places)
    _draw_rear_plate(sketch, sketch.make_pen(), sketch.height - 1)
    _draw_belly(sketch, Rect(0, waist - 3, 2 * hip + 8, 16))
    for side, leg in rear.items():
        draw_leg(sketch, leg, side, Stance((hip, waist + QUAD_WAIST_TO_HIP), ankle + 2, ankle, ground))
        sketch.write(labels[side], side * (ankle + 3), ground + 2)
    for side, leg in front.items():
        _draw_front_leg(sketch, leg, side, places.chest)
    _draw_trunk(sketch, trunk, places)


def _draw_belly(sketch: Sketch, belly: Rect) -> None:
    pen = sketch.make_pen("torso")
    weapons.draw_barrels(pen, sketch.spec.fitted("center_torso"), Rect(0, belly.bottom, 14, 22))
    pen.stretch(bodies.PELVIS, belly)


def _draw_front_leg(sketch: Sketch, leg: Leg, side: int, chest: Rect) -> None:
    pen, edge = sketch.make_pen(leg.key, side), sketch.width / 2
    knee = edge - max(leg.thigh_width, leg.shin_width + 8) / 2 - 8
    hip = min(chest.outer + leg.thigh_width / 2 + 9, knee), chest.bottom - 22
    ankle = min(knee, edge - limbs.FOOT_REACH * leg.foot_scale - 1)
    pen.strut((chest.outer - 10, chest.middle - 8), hip, sketch.scale_by_bulk(9, 15), "shade")
    draw_leg(sketch, leg, side, Stance(hip, knee, ankle, sketch.height))
    pen.stamp(limbs.JOINT, hip[0], hip[1] - 5, sketch.scale_by_bulk(1.1, 1.4))
    label = sketch.make_label(leg.key, "stack")
    sketch.write(label, side * (edge - label.width / 2), hip[1] - 18 - label.height)
