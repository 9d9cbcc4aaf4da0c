"""Draws a suit of battle armor or a soldier, as a small figure with no pips."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.parts import troops as parts
from generator.games.battletech.blocks.silhouette.parts.trunks import JET
from generator.games.battletech.blocks.silhouette.pen import RIGHT, SIDES, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch

BESIDE_A_MACHINE = 0.72


def draw_trooper(sketch: Sketch) -> None:
    """Draw one trooper, as large as the room allows."""
    scale = min(sketch.width / parts.WIDTH, sketch.height / parts.HEIGHT)
    ground = (sketch.height + parts.HEIGHT * scale) / 2 - 0.5
    if sketch.spec.body == "trooper":
        _draw_soldier(sketch, ground, scale)
    elif "quad" in sketch.spec.extras:
        guns = Rect(0, ground - 126 * scale, 50 * scale, (126 + parts.QUAD_SUIT_BACK) * scale)
        weapons.draw_barrels(sketch.make_pen(), sketch.spec.fittings, guns, upwards=True, zoom=1.8 * scale)
        sketch.make_pen().stamp(parts.QUAD_SUIT, 0, ground, scale)
    else:
        _draw_suit(sketch, ground, scale * sketch.scale_by_bulk(0.88, 1))


def _draw_soldier(sketch: Sketch, ground: float, scale: float) -> None:
    """Draw a soldier with any pack, or beside the platoon's field gun or vehicle."""
    pen, spec = sketch.make_pen(), sketch.spec
    guns = spec.fitted("field_guns")
    if guns:
        room = Rect(0, ground - 126 * scale, 50 * scale, 70 * scale)
        weapons.draw_barrels(pen, guns[:1], room, upwards=True, zoom=1.8 * scale)
    if behind := parts.FIELD_GUN if guns else parts.RIDES.get(spec.drive):
        pen.stamp(behind, 0, ground - 4 * scale, scale)
        pen.stamp(parts.TROOPER, -26 * scale, ground, scale * BESIDE_A_MACHINE)
        return
    if spec.drive in parts.PACKS:
        pen.stamp(parts.PACKS[spec.drive], 0, ground, scale)
    pen.stamp(parts.TROOPER, 0, ground, scale)


def _draw_suit(sketch: Sketch, ground: float, scale: float) -> None:
    spec, weight = sketch.spec, round(sketch.scale_by_bulk(-0.1, len(parts.SUIT_BODIES) - 0.9))
    shoulder, level = (18 + 4 * weight) * scale, ground - 96 * scale
    on_back = weapons.list_guns(spec.fitted("body", "squad", "turret"))
    if "wings" in spec.extras or spec.drive == "vtol":
        sketch.make_pen().stamp(parts.SUIT_WINGS, 0, ground, scale)
    for side, name in SIDES.items():
        pen = sketch.make_pen(side=side)
        carried = on_back[1:2] if side == RIGHT else on_back[:1]
        if carried:
            room = Rect(shoulder + 3 * scale, level - 36 * scale, 24 * scale, 30 * scale)
            weapons.draw_barrels(pen, carried, room, upwards=True, zoom=1.3 * scale)
        elif "jets" in spec.extras:
            pen.stamp(JET, shoulder - 2 * scale, level - 6 * scale, scale)
        x, y = shoulder + parts.SUIT_WRIST[0] * scale, level + parts.SUIT_WRIST[1] * scale
        held = spec.fitted(f"{name}_arm")
        if weapons.list_guns(held):
            weapons.draw_barrels(pen, held, Rect(x, y, 18 * scale, 36 * scale), zoom=1.5 * scale)
        elif not weapons.draw_melee(pen, held, x, y + 2 * scale, 30 * scale):
            pen.stamp(parts.SUIT_FIST, x, y, scale)
    sketch.make_pen().stamp(parts.SUIT_LEGS, 0, ground, scale)
    sketch.make_pen().stamp(parts.SUIT_BODIES[weight], 0, ground, scale)
    sketch.make_pen().stamp(sketch.pick(parts.VISORS, "visor"), 0, ground, scale)
    for side in SIDES:
        sketch.make_pen(side=side).stamp(parts.SUIT_ARM, shoulder, level, scale)
        sketch.make_pen(side=side).stamp(sketch.pick(parts.PAULDRONS, "shoulder"), shoulder, level, scale)
