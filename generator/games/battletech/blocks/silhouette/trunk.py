"""A walker's head and torso: a head on a chest, or one pod that holds both."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Label
from generator.games.battletech.blocks.silhouette.panels import Panel, PipGrid, make_grid
from generator.games.battletech.blocks.silhouette.parts import bodies
from generator.games.battletech.blocks.silhouette.pen import SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import NoRoomError, Sketch

BELOW_LABEL, NECK, WAIST = 2, 9, 5
# The head's pips, however few, are given this much room.
FACE_WIDTH, FACE_HEIGHT = 30, 16
SHOULDER_MOUNT_WIDTH, SHOULDER_MOUNT_HEIGHT = 33, 36
# From this bulk, a chest holds its large weapons itself.
BROAD_CHEST = 0.7


class Trunk(NamedTuple):
    """The measured contents of a head and a torso."""

    is_pod: bool
    label: Label
    face: PipGrid
    torso: Panel
    trim: float

    @property
    def brow(self) -> float:
        """From its top to the head's pips."""
        return self.label.height + BELOW_LABEL + (bodies.CANOPY if self.is_pod else bodies.BROW) * self.trim

    @property
    def height(self) -> float:
        """The least height, from the head's label to the waist."""
        return self.brow + max(self.face.height, FACE_HEIGHT) + NECK + self.torso.height + WAIST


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


class TrunkPlaces(NamedTuple):
    """Where a trunk's parts are."""

    top: float
    face: Rect
    torso: Rect
    chest: Rect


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


def _draw_back_fittings(sketch: Sketch, places: TrunkPlaces) -> None:
    """Draw what stands behind the shoulders."""
    extras = sketch.spec.extras
    for side in SIDES:
        pen = sketch.make_pen("torso", side)
        if "wings" in extras:
            span = sketch.width / 2 - places.face.outer - 6
            pen.stretch(bodies.WING, Rect(places.face.outer + 5 + span / 2, places.chest.top - 6, span, 105))
        elif "jets" in extras:
            pen.stamp(bodies.JET, max(places.chest.outer - 9, places.face.outer + 12), places.chest.top - 2)
        if "aerial" in extras and (side < 0 or sketch.pick((True, False), "aerials")):
            pen.stamp(bodies.AERIAL, places.face.outer + 5, places.face.top - 2)


def _draw_trunk(sketch: Sketch, trunk: Trunk, places: TrunkPlaces) -> None:
    """Draw the chest with its weapons, and the head or the pod."""
    pen, head_pen = sketch.make_pen("torso"), sketch.make_pen("head")
    in_flanks = {side: _draw_shoulder_mount(sketch, trunk, places, side) for side in SIDES}
    pen.stretch(sketch.pick(bodies.CHESTS, "chest"), places.chest)
    if trunk.is_pod:
        pod = places.torso._replace(top=places.face.top, height=places.torso.bottom - places.face.top)
        pen.stretch(sketch.pick(bodies.PODS, "pod"), pod, tall=trunk.trim, below=1)
        head_pen.stretch(bodies.CHIN, places.face._replace(height=places.face.height + 2))
    else:
        pen.stretch(sketch.pick(bodies.BREASTPLATES, "breast"), places.torso)
        head_pen.stretch(bodies.choose_head(sketch.spec), places.face, tall=trunk.trim, below=1)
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


def _draw_rear_plate(sketch: Sketch, pen: Pen, bottom: float) -> None:
    """Draw the rear armor on a plate of its own, on the centre line."""
    pips, _ = sketch.make_columns("torso_rear")
    label = sketch.make_label("torso_rear", "stack" if sketch.use_location("torso_rear").hint else "over")
    plate = sketch.write(pips, 0, bottom - 3 - pips.height)
    if pips.marks:
        pen.stretch(bodies.REAR_PLATE, plate)
    sketch.write(label, 0, plate.top - 4.5 - label.height)
