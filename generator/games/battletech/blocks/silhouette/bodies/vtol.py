"""Draws a rotorcraft from above."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Panel
from generator.games.battletech.blocks.silhouette.parts import aircraft as parts
from generator.games.battletech.blocks.silhouette.parts.vehicles import TURRETS
from generator.games.battletech.blocks.silhouette.pen import SIDES, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch, share_out
from generator.render.block_parts.runs import measure_pips

GAP, LEAST_NOSE, LEAST_BOOM, TAIL_RIM = 7.0, 10.0, 8.0, 5.0
ROTOR_RADIUS = 100


def draw_vtol(sketch: Sketch) -> None:
    """Draw a cabin under its rotor, with stub wings, a tail and any chin turret."""
    scale, pen = sketch.scale, sketch.make_pen()
    front, rotor, rear = (sketch.make_panel(key, "beside") for key in ("front", "rotor", "rear"))
    turret = sketch.make_panel("turret", "beside") if "turret" in sketch.locations else None
    chin = turret.height + 16 * scale if turret else 0
    least = chin + LEAST_NOSE + front.height + GAP + rotor.height + LEAST_BOOM + rear.height + TAIL_RIM
    wishes = [wish * scale for wish in (24, 30, sketch.scale_by_bulk(14, 44), 66)]
    (guns, nose, stretch, boom), margin = share_out(sketch.height - least, wishes)
    nose += LEAST_NOSE
    width = max(front.width, rotor.width, sketch.scale_by_bulk(32, 54) * scale)
    cabin = Rect(0, margin / 2 + guns + chin + nose, width, front.height + GAP + stretch + rotor.height)
    sketch.write(front, 0, cabin.top)
    hub = sketch.write(rotor, 0, cabin.bottom - rotor.height - stretch / 2)
    tail = sketch.write(rear, 0, cabin.bottom + LEAST_BOOM + boom)

    radius = min(sketch.width / 2 - 0.5, hub.middle - 0.5, sketch.height - hub.middle - 0.5)
    sketch.make_pen("rotor").stamp(parts.ROTOR_DISC, 0, hub.middle, radius / ROTOR_RADIUS)
    sketch.make_pen("rotor").stamp(
        sketch.pick(parts.BLADES, "blades"), 0, hub.middle, radius / ROTOR_RADIUS * 0.98
    )
    pen.stretch(
        parts.BOOM,
        Rect(0, cabin.bottom, sketch.scale_by_bulk(16, 24) * scale, tail.top - cabin.bottom),
        scale,
    )
    pen.stretch(parts.TAIL, tail, max(scale, 0.8))
    for side in SIDES:
        _draw_stub_wing(sketch, side, cabin, hub.top - 12 * scale)
    muzzles = Rect(0, margin / 2, width * 0.7, guns + chin + nose * 0.25)
    if turret:
        _draw_turret(sketch, turret, muzzles._replace(height=guns + 12 * scale))
    else:
        weapons.draw_barrels(pen, sketch.spec.fitted("front"), muzzles, upwards=True, zoom=1.2 * scale)
    cabin_part = sketch.pick(parts.CABINS, "cabin")
    pen.stretch(cabin_part, cabin, max(scale, 0.8), nose / parts.CABIN_NOSE, below=min(boom / 24 + 0.2, 1))
    sketch.make_pen("rotor").stretch(parts.HUB, hub, 0.75)


def _draw_stub_wing(sketch: Sketch, side: int, cabin: Rect, top: float) -> None:
    name, pen, inner = SIDES[side], sketch.make_pen(side=side), cabin.outer + 8 * sketch.scale
    room = min(sketch.width / 2 - inner - 3.5, measure_pips(5, sketch.attempt.pip) + 4)
    keys = sketch.list_side(name)
    panels = [sketch.make_panel(key, "stack", room) for key in keys]
    sketch.require(bool(panels))
    width = max(panel.width for panel in panels)
    wing = Rect(inner + width / 2, top, width, sum(panel.height + 3 for panel in panels) - 3)
    guns = Rect(wing.x + 2, max(top - 44, 0), width - 4, min(top, 44) - 4)
    weapons.draw_barrels(pen, sketch.spec.fitted(*keys), guns, upwards=True, zoom=sketch.scale)
    pen.stretch(parts.STUB_WING, wing)
    for panel in panels:
        top = sketch.write(panel, wing.x * side, top).bottom + 3


def _draw_turret(sketch: Sketch, turret: Panel, guns: Rect) -> None:
    pen = sketch.make_pen("turret")
    rect = sketch.write(turret, 0, guns.bottom)
    weapons.draw_barrels(
        pen, sketch.spec.fitted("turret"), guns._replace(height=guns.height - 6), upwards=True
    )
    pen.stretch(sketch.pick(TURRETS, "turret"), rect, sketch.scale * 0.9)
