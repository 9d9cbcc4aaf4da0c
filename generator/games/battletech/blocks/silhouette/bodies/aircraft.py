"""Draws a fighter or an aerodyne ship from above."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Form, Panel
from generator.games.battletech.blocks.silhouette.parts import aircraft as parts
from generator.games.battletech.blocks.silhouette.pen import RIGHT, SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import NoRoomError, Sketch, share_out

GAP, LEAST_NOSE, LEAST_TAIL = 5.0, 14.0, 8.0
# From the fuselage's pips to a wing's, and from those to the edge of the room.
WING_ROOT, LEAST_TIP = 6.0, 2.5


class _AircraftPanels(NamedTuple):
    """The labels and pips of an aircraft, and the width that its fuselage needs for them."""

    # The nose, the frame and the tail.
    fuselage: list[Panel]
    wings: dict[int, tuple[str, Panel]]
    width: float


def draw_aircraft(sketch: Sketch) -> None:
    """Draw a fuselage with its wings, engines and weapons."""
    scale, panels = sketch.scale, _measure_panels(sketch)
    least = sum(panel.height for panel in panels.fuselage) + 2 * GAP
    length = sketch.scale_by_bulk(135, 195) * scale
    wishes = [sketch.scale_by_bulk(58, 48) * scale, max(length - least, 0), 10 * scale]
    (nose, stretch, tail), margin = share_out(sketch.height - least - LEAST_NOSE - LEAST_TAIL, wishes)
    nose, tail = nose + LEAST_NOSE, tail + LEAST_TAIL
    width = max(panels.width, sketch.scale_by_bulk(30, 48) * scale)
    body = Rect(0, margin / 2 + nose, min(width, _measure_widest(sketch, panels)), least + stretch)
    wing = sketch.pick(parts.AIRFOILS if "airfoil" in sketch.spec.extras else parts.WINGS, "wing")

    _draw_engines(sketch, body, tail)
    for side in SIDES:
        _draw_fins(sketch, sketch.make_pen(side=side), wing, body, tail)
        _draw_wing(sketch, side, panels, wing, body, tail)
        _draw_cheek(sketch, sketch.make_pen(side=side), body, nose)
    is_large = "left" in sketch.locations
    fuselage = sketch.pick(parts.LARGE_FUSELAGES if is_large else parts.FUSELAGES, "fuselage")
    sketch.make_pen().stretch(fuselage, body, max(scale * 0.9, 0.85), nose / parts.NOSE, below=0.9)
    top = body.top
    for index, panel in enumerate(panels.fuselage):
        if index:
            sketch.make_pen().stretch(parts.BULKHEAD, body._replace(top=top - (GAP + stretch / 2) / 2), 0.85)
        top = sketch.write(panel, 0, top).bottom + GAP + stretch / 2


def _measure_panels(sketch: Sketch) -> _AircraftPanels:
    """Lay out the panels for the narrowest fuselage that is short enough. The wings get the rest."""
    for room in sketch.list_row_widths():
        try:
            fuselage = [sketch.make_panel(key, "beside", room) for key in ("nose", "si", "aft")]
        except NoRoomError:
            continue
        width, height = max(each.width for each in fuselage), sum(each.height for each in fuselage)
        is_stout = height <= max(width * 2.6, 190)
        if is_stout and height + 2 * GAP + LEAST_NOSE + LEAST_TAIL <= sketch.height:
            span = min((sketch.width - width) / 2 - WING_ROOT - LEAST_TIP, room)
            form: Form = "beside" if sketch.attempt.tiled else "over"
            keys = {
                side: name if name in sketch.locations else f"{name}_wing" for side, name in SIDES.items()
            }
            wings = {side: (key, sketch.make_panel(key, form, span)) for side, key in keys.items()}
            return _AircraftPanels(fuselage, wings, width)
    raise NoRoomError


def _measure_widest(sketch: Sketch, panels: _AircraftPanels) -> float:
    """Measure the widest fuselage that leaves room for the wings' pips."""
    return sketch.width - 2 * (max(panel.width for _, panel in panels.wings.values()) + WING_ROOT + LEAST_TIP)


def _draw_wing(
    sketch: Sketch, side: int, panels: _AircraftPanels, wing: parts.Wing, body: Rect, tail: float
) -> None:
    (key, panel), pen = panels.wings[side], sketch.make_pen(side=side)
    height = max(each.height for _, each in panels.wings.values())
    tall = min(sketch.scale * sketch.scale_by_bulk(1.1, 1.5), max((body.height - height) / 70, 0.3))
    top = body.top + max(body.height - height - 12 * tall, 0) * wing.place
    sketch.require(top + height + 18 * tall <= sketch.height)
    outer = body.outer + WING_ROOT + panel.width
    tip = min(outer + sketch.scale_by_bulk(10, 34) * sketch.scale, sketch.width / 2 - 0.5)
    guns = Rect(
        outer - panel.width * 0.25,
        top - wing.guns * tall - 40 * sketch.scale,
        panel.width * 0.62,
        40 * sketch.scale,
    )
    if guns.top < 0:
        guns = guns._replace(top=0, height=guns.bottom)
    _draw_wing_guns(sketch, pen, key, guns)
    pen.stretch(
        wing.part, Rect((body.outer + outer) / 2, top, outer - body.outer, height), (tip - outer) / 10, tall
    )
    _draw_wing_racks(
        sketch, pen, key, Rect(body.outer + 5 + panel.width * 0.2, top, panel.width * 0.4, 0), wing, tall
    )
    sketch.write(panel, side * (outer - panel.width / 2), top)


def _draw_wing_guns(sketch: Sketch, pen: Pen, key: str, room: Rect) -> None:
    guns = [gun for gun in sketch.spec.fitted(key) if not gun.tubes]
    weapons.draw_barrels(pen, guns, room, upwards=True, zoom=1.15 * sketch.scale)


def _draw_wing_racks(sketch: Sketch, pen: Pen, key: str, root: Rect, wing: parts.Wing, tall: float) -> None:
    racks = [gun for gun in sketch.spec.fitted(key) if gun.tubes]
    height = 18 * tall
    weapons.draw_barrels(
        pen, racks[:1], root._replace(top=root.top - height - 2, height=height), upwards=True
    )


def _draw_cheek(sketch: Sketch, pen: Pen, body: Rect, nose: float) -> None:
    """Draw one side's half of the nose's weapons, on an intake beside the fuselage."""
    in_nose, scale = sketch.spec.fitted("nose"), sketch.scale
    fittings = in_nose[::2] if pen.side == RIGHT else in_nose[1::2]
    width = min(weapons.measure_barrels(fittings) * scale, 17 * scale)
    if width:
        x, top = body.outer + 2 + width / 2, body.top + 8 * scale
        weapons.draw_barrels(
            pen, fittings, Rect(x, body.top - nose, width, top - body.top + nose + 2), True, scale
        )
        pen.stretch(parts.INTAKE, Rect(x - 1, top, width + 2, 24 * scale))


def _draw_fins(sketch: Sketch, pen: Pen, wing: parts.Wing, body: Rect, tail: float) -> None:
    """Draw one side's tailplane, or perhaps a canard if its wing has none."""
    span, chord = sketch.scale_by_bulk(24, 32) * sketch.scale, 34 * sketch.scale
    if wing.has_tailplane:
        pen.stretch(parts.TAILPLANE, Rect(body.outer + span / 2, body.bottom + tail - chord - 1, span, chord))
    elif not sketch.spec.fitted("nose") or sketch.pick((True, False), "canards"):
        pen.stretch(parts.CANARD, Rect(body.outer + span / 2, body.top + 6, span, chord * 0.7))


def _draw_engines(sketch: Sketch, body: Rect, tail: float) -> None:
    count = 1 if "airfoil" in sketch.spec.extras else round(sketch.scale_by_bulk(1.2, 3.3))
    pitch = body.width / count
    scale = min(pitch / 15, 1.5 * sketch.scale)
    for index in range(count):
        x = (index - (count - 1) / 2) * pitch
        sketch.make_pen().stamp(
            parts.NOZZLE,
            x,
            min(body.bottom + 4, body.bottom + tail - parts.NOZZLE_LENGTH * scale - 0.5),
            scale,
        )
