"""Draws a walker's arms and legs. Armor goes above the elbow or the knee, and structure below."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Panel
from generator.games.battletech.blocks.silhouette.parts import limbs
from generator.games.battletech.blocks.silhouette.pen import SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch
from generator.games.battletech.model.silhouette_spec import VisibleWeapon
from generator.render.marks import Point

ELBOW, ARM_RIM = 17, 6
RIDER_HEIGHT = 30

# The room that a leg needs beyond its pips: above the thigh's, at the knee, and at the ankle.
HIP, KNEE, ANKLE = 5, 17, 6
LEAST_PLATE, LEAST_KNEE = 16, 13


class Arm(NamedTuple):
    """An arm's pips, its weapons and the width of its widest plate."""

    key: str
    side: int
    # hand, gun or stub.
    sort: str
    armor: Panel
    structure: Panel
    fittings: list[VisibleWeapon]
    width: float


class Leg(NamedTuple):
    """A leg's pips, and the width of the plates that hold them."""

    key: str
    armor: Panel
    structure: Panel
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


def measure_arms(sketch: Sketch) -> list[Arm]:
    """Lay out the pips of both arms, if it has any."""
    arms = []
    for side, sort in zip(SIDES, sketch.spec.arms, strict=False):
        key = f"{SIDES[side]}_arm"
        armor, structure = sketch.make_columns(key)
        pips = max(armor.width, structure.width)
        if sort == "stub" and not _is_stacked(armor, structure):
            pips = armor.width + structure.width + 1.5
        arms.append(
            Arm(
                key,
                side,
                sort,
                armor,
                structure,
                sketch.spec.fitted(key),
                max(pips, sketch.scale_by_bulk(12, 24)),
            )
        )
    return arms


def _is_stacked(armor: Panel, structure: Panel) -> bool:
    """Tell whether a gun pod's armor goes above its structure, and not beside it."""
    return armor.height + structure.height < 40 or armor.width + structure.width > 36


def draw_arm(sketch: Sketch, arm: Arm, chest: Rect, lowest: float, reach: float) -> None:
    """Draw an arm `reach` away from the chest. No weapon hangs below `lowest`."""
    pen = sketch.make_pen(arm.key, arm.side)
    x = min(chest.outer + reach + arm.width / 2, sketch.width / 2 - ARM_RIM - arm.width / 2)
    top = chest.top + 8
    pen.strut((chest.outer - 8, top + 9), (x, top + 9), sketch.scale_by_bulk(7, 13))
    if arm.sort == "stub":
        summit = _draw_gun_pod(sketch, pen, arm, x, top, lowest)
    else:
        summit = _draw_jointed_arm(sketch, pen, arm, x, top, lowest)
    label = sketch.make_label(arm.key, "stack")
    torso_guns = sketch.spec.fitted(f"{SIDES[arm.side]}_torso")
    is_crowded = "wings" in sketch.spec.extras or any(gun.size >= weapons.LARGE for gun in torso_guns)
    clear_of = sketch.width if is_crowded else max(chest.outer, x - label.width / 2, 42)
    sketch.write_outside(label, arm.side, clear_of, max(summit - label.height - 2, 0))


def _draw_gun_pod(sketch: Sketch, pen: Pen, arm: Arm, x: float, top: float, lowest: float) -> float:
    """Draw an arm with no elbow, and give the y of its top."""
    armor, structure, fittings, summit = arm.armor, arm.structure, arm.fittings, top - 10
    if weapons.find_arm_launcher(sketch.spec, arm.side):
        top += 8
        room = Rect(x - 2, top - 6 - RIDER_HEIGHT, arm.width + 16, RIDER_HEIGHT)
        weapons.draw_on_shoulder(pen, fittings[0], room)
        fittings, summit = fittings[1:], room.top
    if _is_stacked(armor, structure):
        pod = Rect(x, top, arm.width, max(armor.height + 2 + structure.height, 20))
        sketch.write(armor, x * arm.side, top)
        sketch.write(structure, x * arm.side, top + armor.height + 2)
    else:
        pod = Rect(x, top, arm.width, max(armor.height, structure.height))
        sketch.write(armor, (x - structure.width / 2 - 0.75) * arm.side, top)
        sketch.write(structure, (x + armor.width / 2 + 0.75) * arm.side, top)
    _draw_muzzle_end(pen, fittings, pod, lowest)
    pen.stretch(sketch.pick(limbs.GUN_PODS, "gun pod"), pod)
    return summit


def _draw_muzzle_end(pen: Pen, fittings: list[VisibleWeapon], plate: Rect, lowest: float) -> None:
    """Draw the weapons that hang from the end of an arm with no hand."""
    top = plate.bottom + 3.5
    weapons.draw_barrels(pen, fittings, Rect(plate.x, top, plate.width + 8, lowest - top), zoom=1.25)
    weapons.draw_melee(pen, fittings, plate.x, top, lowest - top)


def _draw_jointed_arm(sketch: Sketch, pen: Pen, arm: Arm, x: float, top: float, lowest: float) -> float:
    """Draw an arm with armor above its elbow and structure below, and give the y of its top."""
    upper = Rect(x, top, arm.width, max(arm.armor.height, sketch.scale_by_bulk(24, 34)))
    width = max(arm.structure.width, sketch.scale_by_bulk(9, 18) + (4 if arm.sort == "gun" else 0))
    strapped = weapons.list_guns(arm.fittings) if arm.sort == "hand" else []
    wrist_x = min(
        x + sketch.scale_by_bulk(9, 5), sketch.width / 2 - width / 2 - (13 if strapped else ARM_RIM)
    )
    fore = Rect(wrist_x, upper.bottom + ELBOW, width, max(arm.structure.height, sketch.scale_by_bulk(26, 34)))
    pen.strut((x, upper.bottom), (wrist_x, fore.top), sketch.scale_by_bulk(7, 13))
    if arm.sort == "hand":
        _draw_hand(sketch, pen, arm, fore, lowest)
    else:
        _draw_muzzle_end(pen, arm.fittings, fore, lowest)
    pen.stretch(sketch.pick(limbs.FOREARMS, "forearm"), fore)
    pen.stretch(sketch.pick(limbs.SHOULDERS, "shoulder"), upper)
    pen.stamp(limbs.JOINT, (x + wrist_x) / 2, upper.bottom + ELBOW / 2, sketch.scale_by_bulk(0.75, 0.95))
    sketch.write_in(arm.armor, upper, arm.side)
    sketch.write_in(arm.structure, fore, arm.side)
    return top - 15


def _draw_hand(sketch: Sketch, pen: Pen, arm: Arm, fore: Rect, lowest: float) -> None:
    """Draw a hand and what it holds. The arm's other guns are strapped to the forearm."""
    scale, wrist = sketch.scale_by_bulk(0.85, 1.25), fore.bottom + 3
    grip = wrist + 13 * scale
    if guns := weapons.draw_held(pen, arm.fittings, Rect(fore.x, grip, 26, lowest - grip)):
        width = min(sketch.width / 2 - fore.outer - 2, weapons.measure_barrels(guns), 20)
        strapped = Rect(fore.outer + 2 + width / 2, fore.top + fore.height * 0.7, width, 34)
        weapons.draw_barrels(pen, guns, strapped)
        pen.stretch(limbs.GUN_BRACKET, Rect(strapped.x - 1, fore.top + 3, width + 2, fore.height * 0.7 - 2))
    pen.stamp(limbs.HAND, fore.x, wrist, scale)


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


def _put_on_bone(
    start: Point, end: Point, top: float, length: float, width: float, pips: Panel
) -> tuple[Rect, float]:
    """Place a plate along a bone, wide enough for pips that do not lean with it. Give its lean too."""
    lean = (end[0] - start[0]) / (end[1] - start[1])
    x = start[0] + lean * (top + length / 2 - start[1])
    return Rect(x, top, max(width, pips.width + abs(lean) * pips.height - 2), length), lean


def _draw_knee(sketch: Sketch, pen: Pen, leg: Leg, knee: Point) -> None:
    part = sketch.pick(limbs.KNEES, "knee") if sketch.spec.drive == "upright" else limbs.JOINT
    pen.stamp(part, *knee, sketch.scale_by_bulk(0.9, 1.1) * leg.knee_room / KNEE)
    weapons.draw_muzzles(pen, sketch.spec.fitted(leg.key)[:1], Rect(knee[0], knee[1] - 5, 14, 11))
