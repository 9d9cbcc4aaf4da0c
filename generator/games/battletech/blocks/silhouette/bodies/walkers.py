"""Draws a biped, a quad or a ProtoMech from the front, at full size.

Each has a trunk, which is a head on a chest or one pod that holds both. `limbs` draws its arms and legs.
"""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.bodies.limbs import (
    ARM_RIM,
    Leg,
    Stance,
    draw_arm,
    draw_leg,
    measure_arms,
    measure_leg,
)
from generator.games.battletech.blocks.silhouette.labels import Panel, make_grid
from generator.games.battletech.blocks.silhouette.parts import limbs, trunks
from generator.games.battletech.blocks.silhouette.pen import RIGHT, SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import NoRoomError, Sketch

WAIST_TO_HIP = 7
# A leg's label takes this much of each bottom corner.
CORNER = 36

REAR_SLIMNESS, QUAD_WAIST_TO_HIP = 0.75, 3

NO_PIPS = Panel(0, 0, ())
MAIN_GUN_HEADROOM = 30

BELOW_HEAD_LABEL, NECK, WAIST = 2, 9, 5
# The head's pips, however few, are given this much room.
FACE_WIDTH, FACE_HEIGHT = 30, 16
SHOULDER_MOUNT_WIDTH, SHOULDER_MOUNT_HEIGHT = 33, 36
# From this bulk, a chest holds its large weapons itself.
BROAD_CHEST = 0.7


class Trunk(NamedTuple):
    """The measured contents of a head and a torso."""

    is_pod: bool
    label: Panel
    face: Panel
    torso: Panel
    trim: float

    @property
    def brow(self) -> float:
        """The height from the top of the trunk to the head's pips."""
        return (
            self.label.height + BELOW_HEAD_LABEL + (trunks.CANOPY if self.is_pod else trunks.BROW) * self.trim
        )

    @property
    def height(self) -> float:
        """The least height, from the head's label to the waist."""
        return self.brow + max(self.face.height, FACE_HEIGHT) + NECK + self.torso.height + WAIST


class TrunkPlaces(NamedTuple):
    """Where a trunk's parts are."""

    top: float
    face: Rect
    torso: Rect
    chest: Rect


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


def _measure_trunk(sketch: Sketch, is_pod: bool) -> Trunk:
    """Lay out the pips of the head and the torso."""
    head = sketch.use_location("head")
    face = make_grid(head.armor, head.structure, sketch.attempt.pip, 0)
    if face is None:
        raise NoRoomError
    return Trunk(
        is_pod,
        sketch.make_label("head", "beside"),
        face,
        sketch.make_panel("torso", "over"),
        sketch.attempt.trim,
    )


def _place_trunk(sketch: Sketch, trunk: Trunk, top: float, stretch: float, widest: float) -> TrunkPlaces:
    """Place a trunk that is `stretch` taller than it must be, and write its labels and pips."""
    face = Rect(0, top + trunk.brow, max(trunk.face.width, FACE_WIDTH), max(trunk.face.height, FACE_HEIGHT))
    width = max(trunk.torso.width, face.width + 2, sketch.scale_by_bulk(34, 44))
    torso = Rect(0, face.bottom + NECK, width, trunk.torso.height + stretch)
    is_armed = bool(sketch.spec.fitted("left_torso", "right_torso"))
    flank = sketch.scale_by_bulk(17 if is_armed else 9, 29)
    chest_top = face.top + 16 if trunk.is_pod else torso.top - 8
    chest_bottom = torso.bottom + (-0.15 * torso.height if trunk.is_pod else 2)
    chest = Rect(0, chest_top, min(width + 2 * flank, widest), chest_bottom - chest_top)
    sketch.require(chest.width >= width + 8)
    sketch.write(trunk.label, 0, top)
    sketch.write(trunk.face, 0, face.top)
    sketch.write_in(trunk.torso, torso)
    return TrunkPlaces(top, face, torso, chest)


def _choose_stance(sketch: Sketch, leg: Leg, hip_y: float) -> Stance:
    """Choose how far out a biped's knees and ankles are, between the rear armor and the labels."""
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


def _draw_back_fittings(sketch: Sketch, places: TrunkPlaces) -> None:
    """Draw the wings, jets and aerials that stand behind the shoulders."""
    extras = sketch.spec.extras
    for side in SIDES:
        pen = sketch.make_pen("torso", side)
        if "wings" in extras:
            span = sketch.width / 2 - places.face.outer - 6
            pen.stretch(trunks.WING, Rect(places.face.outer + 5 + span / 2, places.chest.top - 6, span, 105))
        elif "jets" in extras:
            pen.stamp(trunks.JET, max(places.chest.outer - 9, places.face.outer + 12), places.chest.top - 2)
        if "aerial" in extras and (side < 0 or sketch.pick((True, False), "aerials")):
            pen.stamp(trunks.AERIAL, places.face.outer + 5, places.face.top - 2)


def _draw_rear_plate(sketch: Sketch, pen: Pen, bottom: float) -> None:
    """Draw the rear armor on a plate of its own, on the centre line."""
    pips, _ = sketch.make_columns("torso_rear")
    label = sketch.make_label("torso_rear", "stack" if sketch.use_location("torso_rear").hint else "over")
    plate = sketch.write(pips, 0, bottom - 3 - pips.height)
    if pips.marks:
        pen.stretch(trunks.REAR_PLATE, plate)
    sketch.write(label, 0, plate.top - 4.5 - label.height)


def _draw_pelvis(sketch: Sketch, pelvis: Rect, has_chin_guns: bool) -> None:
    pen, fittings = sketch.make_pen("torso"), sketch.spec.fitted("center_torso")
    if has_chin_guns:
        weapons.draw_barrels(pen, fittings, Rect(0, pelvis.bottom, 17, 26))
    pen.stretch(trunks.PELVIS, pelvis)
    if not has_chin_guns:
        weapons.draw_muzzles(pen, fittings, Rect(0, pelvis.top + 4, 17, 11))


def _draw_trunk(sketch: Sketch, trunk: Trunk, places: TrunkPlaces) -> None:
    """Draw the chest with its weapons, and the head or the pod."""
    pen, head_pen = sketch.make_pen("torso"), sketch.make_pen("head")
    in_flanks = {side: _draw_shoulder_mount(sketch, trunk, places, side) for side in SIDES}
    pen.stretch(sketch.pick(trunks.CHESTS, "chest"), places.chest)
    if trunk.is_pod:
        pod = places.torso._replace(top=places.face.top, height=places.torso.bottom - places.face.top)
        pen.stretch(sketch.pick(trunks.PODS, "pod"), pod, tall=trunk.trim, below=1)
        head_pen.stretch(trunks.CHIN, places.face._replace(height=places.face.height + 2))
    else:
        pen.stretch(sketch.pick(trunks.BREASTPLATES, "breast"), places.torso)
        head_pen.stretch(trunks.choose_head(sketch.spec), places.face, tall=trunk.trim, below=1)
    inner = places.torso.outer + (9 if trunk.is_pod else 5.5)
    flank = Rect(
        (inner + places.chest.outer - 2) / 2,
        places.chest.top + 7,
        places.chest.outer - 2 - inner,
        places.chest.height * 0.6,
    )
    for side, skipped in in_flanks.items():
        weapons.draw_muzzles(
            sketch.make_pen("torso", side), sketch.spec.fitted(f"{SIDES[side]}_torso")[skipped:], flank
        )
    weapons.draw_muzzles(
        head_pen, sketch.spec.fitted("head")[:1], Rect(places.face.outer + 4, places.face.top - 13, 9, 9)
    )


def _draw_shoulder_mount(sketch: Sketch, trunk: Trunk, places: TrunkPlaces, side: int) -> int:
    """Draw a side's largest weapon on the shoulder if it belongs there, and count what was drawn."""
    fittings = weapons.list_guns(sketch.spec.fitted(f"{SIDES[side]}_torso"))
    if not fittings or fittings[0].size < weapons.LARGE or fittings[0].sort == "laser":
        return 0
    if sketch.spec.bulk >= BROAD_CHEST and not (trunk.is_pod and fittings[0].tubes):
        return 0
    inner = max(places.face.outer + 7, trunk.label.width / 2 + 1)
    bottom = places.chest.top - (10 if trunk.is_pod else 3)
    room = Rect(
        inner + SHOULDER_MOUNT_WIDTH / 2,
        bottom - SHOULDER_MOUNT_HEIGHT,
        SHOULDER_MOUNT_WIDTH,
        SHOULDER_MOUNT_HEIGHT,
    )
    weapons.draw_on_shoulder(sketch.make_pen("torso", side), fittings[0], room, inwards=12)
    return 1


def draw_quad(sketch: Sketch) -> None:
    """Draw a quad. Its rear legs stand further back, between the front ones."""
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
    pen.stretch(trunks.PELVIS, belly)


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


def draw_protomech(sketch: Sketch) -> None:
    """Draw a ProtoMech. Its legs are one location, whose pips go on its hips."""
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
    """Draw a ProtoMech's main gun on a mast behind the shoulder, pointing up."""
    panel, pen = sketch.make_panel("main_gun", "beside"), sketch.make_pen("main_gun")
    bottom = chest.top - 44
    rect = sketch.write(panel, 30 + panel.width / 2, max(bottom - panel.height, 3))
    pen.strut((chest.outer - 8, chest.top + 4), (rect.inner + 10, rect.bottom), 7)
    room = Rect(rect.x, 0, rect.width, rect.top - 2)
    weapons.draw_barrels(pen, sketch.spec.fitted("main_gun"), room, upwards=True)
    pen.stretch(trunks.REAR_PLATE, rect)
