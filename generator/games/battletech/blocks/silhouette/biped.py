"""A walker on two legs, seen from the front."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.arms import ARM_RIM, draw_arm, measure_arms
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

WAIST_TO_HIP = 7
# A leg's label takes this much of each bottom corner.
CORNER = 36


def draw_biped(sketch: Sketch) -> None:
    """Draw a biped. A third leg would take the place of the rear armor, so a tripod is left to the tiles."""
    sketch.require("center_leg" not in sketch.locations)
    trunk, arms = _measure_trunk(sketch, is_pod="hand" not in sketch.spec.arms), measure_arms(sketch)
    legs = {side: measure_leg(sketch, f"{name}_leg") for side, name in SIDES.items()}
    leg_height = max(leg.height for leg in legs.values())
    spare = sketch.height - trunk.height - WAIST_TO_HIP - leg_height
    sketch.require(spare >= 0)
    headroom = min(spare * 0.4, sketch.height * sketch.scale_by_bulk(0.1, 0))
    stretch = min((spare - headroom) * 0.25, sketch.scale_by_bulk(8, 24))
    widest = sketch.width - 2 * (max(arm.width for arm in arms) + ARM_RIM + 3)
    places = _place_trunk(sketch, trunk, headroom, stretch, widest)
    waist = headroom + trunk.height + stretch
    stance = _choose_stance(sketch, legs[RIGHT], waist + WAIST_TO_HIP)

    _draw_back_fittings(sketch, places)
    _draw_rear_plate(sketch, sketch.make_pen(), sketch.height - 1)
    _draw_pelvis(sketch, Rect(0, waist, 2 * stance.hip[0], 17), trunk.is_pod)
    for side, leg in legs.items():
        draw_leg(sketch, leg, side, stance)
        label = sketch.make_label(leg.key, "stack")
        beside_leg = max(stance.ankle, stance.knee - 8) + limbs.FOOT_REACH * leg.foot_scale + 8
        sketch.write_outside(label, side, beside_leg, sketch.height - label.height - 4)
    for arm in arms:
        reach = sketch.scale_by_bulk(16, 8) if trunk.is_pod else 4
        draw_arm(sketch, arm, places.chest, sketch.height - CORNER - 2, reach)
    _draw_trunk(sketch, trunk, places)


def _choose_stance(sketch: Sketch, leg: Leg, hip_y: float) -> Stance:
    hip = sketch.scale_by_bulk(13, 11) + leg.thigh_width / 2
    rear = sketch.make_columns("torso_rear")[0].width / 2 + 5
    furthest = sketch.width / 2 - CORNER - limbs.FOOT_REACH * leg.foot_scale + 2
    nearest = rear + limbs.FOOT_REACH * leg.foot_scale
    if sketch.spec.drive == "upright":
        ankle = max(min(hip + sketch.pick((8, 12, 17), "stance"), furthest), nearest)
        return Stance((hip, hip_y), hip + (ankle - hip) * 0.6, ankle, sketch.height)
    # A thigh that holds many pips cannot lean far.
    knee = hip + min(sketch.scale_by_bulk(30, 16), 46 - 0.3 * leg.armor.width - 0.6 * leg.armor.height)
    return Stance((hip, hip_y), knee, max(min(knee - 11, furthest), nearest), sketch.height)


def _draw_pelvis(sketch: Sketch, pelvis: Rect, has_chin_guns: bool) -> None:
    pen, fittings = sketch.make_pen("torso"), sketch.spec.fitted("center_torso")
    if has_chin_guns:
        weapons.draw_barrels(pen, fittings, Rect(0, pelvis.bottom, 17, 26))
    pen.stretch(bodies.PELVIS, pelvis)
    if not has_chin_guns:
        weapons.draw_muzzles(pen, fittings, Rect(0, pelvis.top + 4, 17, 11))
