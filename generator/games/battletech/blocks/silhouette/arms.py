"""A biped's arm, with its weapons and its label."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.panels import PipGrid
from generator.games.battletech.blocks.silhouette.parts import limbs
from generator.games.battletech.blocks.silhouette.pen import SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch
from generator.games.battletech.model.silhouette_spec import VisibleWeapon

ELBOW, ARM_RIM = 17, 6
RIDER_HEIGHT = 30


class Arm(NamedTuple):
    """An arm's pips, its weapons and the width of its widest plate."""

    key: str
    side: int
    # hand, gun or stub.
    sort: str
    armor: PipGrid
    structure: PipGrid
    fittings: list[VisibleWeapon]
    width: float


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


def _is_stacked(armor: PipGrid, structure: PipGrid) -> bool:
    return armor.height + structure.height < 40 or armor.width + structure.width > 36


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
    """What the hand does not hold is strapped to the forearm."""
    scale, wrist = sketch.scale_by_bulk(0.85, 1.25), fore.bottom + 3
    grip = wrist + 13 * scale
    if guns := weapons.draw_held(pen, arm.fittings, Rect(fore.x, grip, 26, lowest - grip)):
        width = min(sketch.width / 2 - fore.outer - 2, weapons.measure_barrels(guns), 20)
        strapped = Rect(fore.outer + 2 + width / 2, fore.top + fore.height * 0.7, width, 34)
        weapons.draw_barrels(pen, guns, strapped)
        pen.stretch(limbs.GUN_BRACKET, Rect(strapped.x - 1, fore.top + 3, width + 2, fore.height * 0.7 - 2))
    pen.stamp(limbs.HAND, fore.x, wrist, scale)


def _draw_muzzle_end(pen: Pen, fittings: list[VisibleWeapon], plate: Rect, lowest: float) -> None:
    top = plate.bottom + 3.5
    weapons.draw_barrels(pen, fittings, Rect(plate.x, top, plate.width + 8, lowest - top), zoom=1.25)
    weapons.draw_melee(pen, fittings, plate.x, top, lowest - top)
