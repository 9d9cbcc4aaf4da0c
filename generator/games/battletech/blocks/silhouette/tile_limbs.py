"""The limbs of a walker that is drawn as tiles."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.panels import Panel
from generator.games.battletech.blocks.silhouette.parts import limbs
from generator.games.battletech.blocks.silhouette.pen import LEFT, RIGHT, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch

# From a tile's pips to its edge, and to the next tile's pips.
RIM, BETWEEN = 3, 6
TILE_SCALE = 0.7
# A shin shorter than this has no knee to show.
KNEE_ROOM = 13


def _measure_reach(legs: list[Panel]) -> float:
    """Measure how far out the pips of a row of legs go."""
    return (len(legs) * (max(panel.width for panel in legs) + BETWEEN) - BETWEEN) / 2


def _draw_legs(sketch: Sketch, legs: dict[str, Panel], top: float) -> None:
    """Draw the legs' tiles in a row, each on its foot."""
    width = max(panel.width for panel in legs.values())
    pitch = width + BETWEEN
    for index, (key, panel) in enumerate(legs.items()):
        x = (index - (len(legs) - 1) / 2) * pitch
        tile = sketch.write(panel, x, top)._replace(width=width)
        pen = sketch.make_pen(key, LEFT if x < 0 else RIGHT)
        if key == "legs":
            for side in (LEFT, RIGHT):
                _draw_shared_legs(sketch, sketch.make_pen(key, side), tile)
        else:
            _draw_shin(sketch, pen, tile.x, tile.bottom, sketch.scale_by_bulk(0.8, 1.1))
        pen.stretch(sketch.pick(limbs.LEG_TILES, "thigh"), tile)


def _draw_upper_limb(sketch: Sketch, key: str, side: int, tile: Rect, lowest: float) -> None:
    """Draw an arm's tile over its hand and weapons, or a front leg's on its foot."""
    pen, fittings = sketch.make_pen(key, side), sketch.spec.fitted(key)
    sort = sketch.spec.arms[side == RIGHT] if sketch.spec.arms else "leg"
    x, top = tile.outer - 9, tile.bottom + RIM - 1
    if sort == "leg":
        _draw_shin(sketch, pen, min(x, sketch.width / 2 - 13), tile.bottom, 0.7)
    elif sort == "stub":
        fittings = fittings[bool(weapons.find_arm_launcher(sketch.spec, side)) :]
        weapons.draw_barrels(pen, fittings, Rect(tile.outer - 12, top, 28, min(lowest - top, 30)))
    else:
        _draw_forearm(sketch, pen, key, sort, Rect(x, top, sketch.scale_by_bulk(7, 12), lowest - top))
    pen.stretch(sketch.pick(limbs.ARM_TILES, "shoulder"), tile)
    sketch.write_in(sketch.make_panel(key, "brief"), tile, side)


def _draw_shared_legs(sketch: Sketch, pen: Pen, tile: Rect) -> None:
    """Draw one side's legs, where all are one location."""
    if "quad" in sketch.spec.extras:
        hip = tile.outer + 26, tile.top - 8
        _draw_shin(sketch, pen, *hip, 0.9)
        pen.strut((tile.outer - 8, tile.top - 22), hip, 9, "shade")
        pen.stamp(limbs.JOINT, *hip)
    _draw_shin(sketch, pen, tile.outer - 5, tile.bottom, 1)


def _draw_forearm(sketch: Sketch, pen: Pen, key: str, sort: str, room: Rect) -> None:
    fittings = sketch.spec.fitted(key)
    fore = room._replace(top=room.top + 2, height=min(max(room.height - 34, 1), 16))
    wrist, left = fore.bottom + 2, room.bottom - fore.bottom - 2
    if sort == "hand":
        scale = sketch.scale_by_bulk(0.7, 1)
        grip = Rect(room.x, wrist + 12 * scale, 16, left - 12 * scale)
        strapped = weapons.draw_held(pen, fittings, grip)
        weapons.draw_barrels(pen, strapped[:1], Rect(fore.inner - 5, room.top, 9, min(room.height, 24)))
        pen.stamp(limbs.HAND, room.x, wrist, scale)
    else:
        weapons.draw_barrels(pen, fittings, Rect(room.x, wrist, 20, min(left, 28)))
        weapons.draw_melee(pen, fittings, room.x, wrist, left)
    pen.stretch(limbs.CUFF, fore)


def _draw_shin(sketch: Sketch, pen: Pen, x: float, top: float, stoutness: float) -> None:
    """Draw what there is room for between a tile and the ground."""
    ground, is_upright = sketch.height - 0.5, sketch.spec.drive == "upright"
    scale = min(stoutness, (ground - top) / limbs.FOOT_HEIGHT + 0.25)
    ankle = ground - limbs.FOOT_HEIGHT * scale
    pen.stamp(sketch.pick(limbs.BOOTS if is_upright else limbs.CLAWS, "foot"), x, ground, scale)
    if ankle - top < KNEE_ROOM:
        pen.strut((x, top), (x, max(ankle, top + 1)), (14 if is_upright else 8) * stoutness)
    elif is_upright:
        knee_y = max(top, ankle - 28 - (ankle - top) * 0.15)
        if knee_y > top:
            pen.strut((x, top), (x, knee_y), 11 * stoutness)
        pen.stretch(limbs.GREAVE, Rect(x, knee_y, 19 * stoutness, ankle - knee_y))
        pen.stamp(sketch.pick(limbs.KNEES, "knee"), x, knee_y + 3, stoutness)
    else:
        knee = x + min((ankle - top) * 0.3, 7), top + (ankle - top) * 0.45
        pen.strut(knee, (x, ankle), 6 * stoutness)
        pen.strut((x - 3, top), knee, 12 * stoutness, "shade")
        pen.stamp(limbs.JOINT, *knee, 0.7 * stoutness)
