"""A walker's leg: armor on the thigh, and structure on the shin."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.panels import PipGrid
from generator.games.battletech.blocks.silhouette.parts import limbs
from generator.games.battletech.blocks.silhouette.pen import Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch
from generator.render.marks import Point

# The room that a leg needs beyond its pips: above the thigh's, at the knee, and at the ankle.
HIP, KNEE, ANKLE = 5, 17, 6
LEAST_PLATE, LEAST_KNEE = 16, 13


class Leg(NamedTuple):
    """A leg's pips, and the width of the plates that hold them."""

    key: str
    armor: PipGrid
    structure: PipGrid
    thigh_width: float
    shin_width: float
    foot_scale: float
    knee_room: float = KNEE

    @property
    def height(self) -> float:
        """The least height, from the hip to the ground."""
        plates = max(self.armor.height, LEAST_PLATE) + max(self.structure.height, LEAST_PLATE)
        return HIP + self.knee_room + ANKLE + plates + limbs.FOOT_HEIGHT * self.foot_scale


class Stance(NamedTuple):
    """Where a leg's hip is, how far out its knee and its ankle are, and where it stands."""

    hip: Point
    knee: float
    ankle: float
    ground: float


def measure_leg(sketch: Sketch, key: str, slimness: float = 1) -> Leg:
    """Lay out a leg's pips."""
    armor, structure = sketch.make_columns(key)
    thigh = max(armor.width, sketch.scale_by_bulk(9, 28) * slimness)
    shin = max(
        structure.width, sketch.scale_by_bulk(6, 22 if sketch.spec.drive == "upright" else 16) * slimness
    )
    foot, knee = sketch.scale_by_bulk(0.85, 1.15) * slimness, KNEE * sketch.attempt.trim
    return Leg(key, armor, structure, thigh, shin, foot * sketch.attempt.trim**0.5, max(knee, LEAST_KNEE))


def draw_leg(sketch: Sketch, leg: Leg, side: int, stance: Stance) -> None:
    """Draw a leg from the ground up, and write its pips."""
    pen, is_upright = sketch.make_pen(leg.key, side), sketch.spec.drive == "upright"
    hip, spare = stance.hip, stance.ground - stance.hip[1] - leg.height
    sketch.require(spare >= -0.01)
    thigh_length = max(leg.armor.height, LEAST_PLATE) + spare * 0.42
    knee = stance.knee, hip[1] + HIP + thigh_length + leg.knee_room / 2
    ankle = stance.ankle, stance.ground - limbs.FOOT_HEIGHT * leg.foot_scale
    shin_length = ankle[1] - ANKLE - knee[1] - leg.knee_room / 2
    bone = sketch.scale_by_bulk(6, 12)
    pen.strut(hip, knee, bone)
    if not is_upright:
        pen.strut(knee, ankle, bone * 0.8)
    pen.stamp(
        sketch.pick(limbs.BOOTS if is_upright else limbs.CLAWS, "foot"),
        ankle[0],
        stance.ground - 0.5,
        leg.foot_scale,
    )
    # A leg that bends backwards shows more of its bones.
    shin_plate = shin_length + 2 if is_upright else max(leg.structure.height, shin_length * 0.6)
    shin, lean = _put_on_bone(
        knee, ankle, knee[1] + leg.knee_room / 2, shin_plate, leg.shin_width, leg.structure
    )
    if "tracks" in sketch.spec.extras:
        pen.stretch(limbs.TRACK, shin._replace(x=shin.outer + 5, width=9), lean=lean)
    pen.stretch(sketch.pick(limbs.SHINS if is_upright else limbs.SHANKS, "shin"), shin, lean=lean)
    sketch.write_in(leg.structure, shin, side)
    thigh, lean = _put_on_bone(hip, knee, hip[1] + HIP, thigh_length, leg.thigh_width, leg.armor)
    pen.stretch(sketch.pick(limbs.THIGHS, "thigh"), thigh, lean=lean)
    sketch.write_in(leg.armor, thigh, side)
    _draw_knee(sketch, pen, leg, knee)


def _draw_knee(sketch: Sketch, pen: Pen, leg: Leg, knee: Point) -> None:
    part = sketch.pick(limbs.KNEES, "knee") if sketch.spec.drive == "upright" else limbs.JOINT
    pen.stamp(part, *knee, sketch.scale_by_bulk(0.9, 1.1) * leg.knee_room / KNEE)
    weapons.draw_muzzles(pen, sketch.spec.fitted(leg.key)[:1], Rect(knee[0], knee[1] - 5, 14, 11))


def _put_on_bone(
    start: Point, end: Point, top: float, length: float, width: float, pips: PipGrid
) -> tuple[Rect, float]:
    """Place a plate along a bone, wide enough for pips that do not lean with it. Give its lean too."""
    lean = (end[0] - start[0]) / (end[1] - start[1])
    x = start[0] + lean * (top + length / 2 - start[1])
    return Rect(x, top, max(width, pips.width + abs(lean) * pips.height - 2), length), lean
