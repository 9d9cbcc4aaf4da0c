"""What a vehicle moves on: tracks, wheels, a skirt, wings, foils or rails."""

from generator.games.battletech.blocks.silhouette.parts import vehicles as parts
from generator.games.battletech.blocks.silhouette.pen import SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch

# How far each stands out from the hull, at full scale.
GEAR_WIDTHS = {
    "tracked": 28,
    "wheeled": 13,
    "hover": 10,
    "wige": 56,
    "naval": 7,
    "hydrofoil": 14,
    "submarine": 12,
}
USUAL_GEAR_WIDTH = 10
# How much further each may reach if there is room.
GEAR_SPREAD = {"wige": 1.4, "hydrofoil": 2.5, "submarine": 1.8, "hover": 1.3, "wheeled": 1.3}
WHEEL_LENGTH = 30


def _measure_running_gear(sketch: Sketch) -> float:
    """Measure the least room that it needs on each side."""
    return GEAR_WIDTHS.get(sketch.spec.drive, USUAL_GEAR_WIDTH) * sketch.scale**2


def _draw_running_gear(sketch: Sketch, hull: Rect, nose: float, tail: float) -> None:
    """Draw it behind a hull, whose nose and tail reach beyond the rectangle."""
    drive, free = sketch.spec.drive, (sketch.width - hull.width) / 2 - 0.5
    width = min(free, _measure_running_gear(sketch) * GEAR_SPREAD.get(drive, 1))
    strip = Rect(hull.outer + width / 2, hull.top - nose * 0.85, width, hull.height + (nose + tail) * 0.85)
    if drive == "hover":
        top = max(hull.top - nose - width * 0.6, 0.5)
        bottom = min(hull.bottom + tail + width * 0.3, sketch.height - 0.5)
        sketch.make_pen().stretch(
            parts.SKIRT, Rect(0, top, hull.width + 2 * width, bottom - top), sketch.scale
        )
    for side in SIDES:
        pen = sketch.make_pen(side=side)
        if drive == "tracked":
            _draw_track(pen, strip._replace(x=strip.x - 2, width=width + 4))
        elif drive in ("wheeled", "rail"):
            _draw_wheels(sketch, pen, strip)
        elif drive in parts.RUNNING_GEAR:
            pen.stretch(parts.RUNNING_GEAR[drive], strip, sketch.scale, 0.6 * sketch.scale)


def _draw_track(pen: Pen, strip: Rect) -> None:
    pen.stretch(parts.RUNNING_GEAR["tracked"], strip)
    scale = strip.width / 10
    count = int((strip.height - 4) / (parts.TREAD_PITCH * scale))
    pen.stamp(parts.make_tread(count), strip.x, strip.middle, scale)


def _draw_wheels(sketch: Sketch, pen: Pen, strip: Rect) -> None:
    is_rail = sketch.spec.drive == "rail"
    if is_rail:
        pen.stretch(parts.RUNNING_GEAR["rail"], Rect(strip.x - 1, 4.5, 0, sketch.height - 9))
    count = 4 if is_rail else round(sketch.scale_by_bulk(2.2, 5.4))
    scale = min(sketch.scale * (0.8 if is_rail else 1.35), strip.height * 0.8 / count / WHEEL_LENGTH)
    first, last = strip.top + strip.height * 0.2, strip.bottom - strip.height * 0.13
    for index in range(count):
        pen.stamp(parts.WHEEL, strip.outer - 8 * scale, first + (last - first) * index / (count - 1), scale)
