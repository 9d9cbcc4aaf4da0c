"""Draws a walker in little room, where each location is a tile that holds its label and its pips."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Panel
from generator.games.battletech.blocks.silhouette.parts import limbs, trunks
from generator.games.battletech.blocks.silhouette.pen import LEFT, RIGHT, SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch

LEAST_BROW, LEAST_FOOT = 7, 9
SHOULDER_DROP = 2

# From a tile's pips to its edge, and to the next tile's pips.
RIM, BETWEEN = 3, 6
TILE_SCALE = 0.7
# A shin shorter than this has no knee to show.
KNEE_ROOM = 13


class _Tiles(NamedTuple):
    """The tiles that a walker has, by where they go."""

    head: Panel
    torso: Panel
    # Arms or front legs, by their side; and the legs that it stands on, from left to right.
    upper: dict[int, str]
    lower: list[str]
    # What stands beside the head: a main gun, or the rear armor where the legs leave it no room.
    corner: str


def draw_tiled_walker(sketch: Sketch) -> None:
    """Draw a walker with any number of legs."""
    tiles = _list_tiles(sketch)
    legs = [sketch.make_panel(key, "beside") for key in tiles.lower]
    fixed = tiles.head.height + tiles.torso.height + max(leg.height for leg in legs) + 2 * BETWEEN
    spare = sketch.height - fixed - LEAST_BROW - LEAST_FOOT
    sketch.require(spare >= 0)
    brow = LEAST_BROW + min(spare * 0.3, 9)
    headroom = min(spare * 0.15, sketch.scale_by_bulk(12, 0))
    head = sketch.write(tiles.head, 0, _find_head_top(sketch, tiles, headroom + brow))
    width = max(tiles.torso.width, head.width)
    torso = Rect(
        0, head.bottom + BETWEEN, width, tiles.torso.height + min(spare * 0.15, sketch.scale_by_bulk(3, 12))
    )
    sketch.write_in(tiles.torso, torso)
    arms = [sketch.make_panel(key, "brief") for key in tiles.upper.values()]
    upper = dict.fromkeys(tiles.upper, _place_upper_limb(sketch, arms, torso)) if arms else {}
    waist = min(spare * 0.12, 6)
    hips = max([torso.bottom + waist, *(rect.bottom for rect in upper.values())]) + BETWEEN

    _draw_shoulders(sketch, tiles, head, torso)
    sketch.make_pen("torso").stretch(
        trunks.PELVIS, Rect(0, torso.bottom + 4, width + 8, hips - torso.bottom + 6), 0.8
    )
    lowest = _draw_rear(sketch, tiles, _measure_reach(legs))
    for side, rect in upper.items():
        _draw_upper_limb(sketch, tiles.upper[side], side, rect, hips - 2 if len(legs) > 2 else lowest)
    _draw_legs(sketch, dict(zip(tiles.lower, legs, strict=True)), hips)
    if tiles.corner:
        _draw_corner(sketch, tiles.corner, torso.top + SHOULDER_DROP - BETWEEN - 1)
    _draw_trunk(sketch, head, torso, brow)


def _list_tiles(sketch: Sketch) -> _Tiles:
    def present(*keys: str) -> list[str]:
        return [key for key in keys if key in sketch.locations]

    upper = present("left_arm", "right_arm", "front_left_leg", "front_right_leg")
    lower = present("left_leg", "rear_left_leg", "center_leg", "legs", "right_leg", "rear_right_leg")
    sketch.require(bool(lower))
    rear_has_no_room = sketch.spec.body == "quad" or "center_leg" in lower
    corner = present("main_gun", "torso_rear" if rear_has_no_room else "")
    head, torso = sketch.make_panel("head", "beside"), sketch.make_panel("torso", "beside")
    return _Tiles(head, torso, dict(zip(SIDES, upper, strict=False)), lower, corner[0] if corner else "")


def _find_head_top(sketch: Sketch, tiles: _Tiles, highest: float) -> float:
    """Find the y of the head's tile. It moves down until the tile beside it ends above the shoulder."""
    if not tiles.corner:
        return highest
    return max(highest, RIM + sketch.make_panel(tiles.corner, "beside").height - tiles.head.height)


def _place_upper_limb(sketch: Sketch, panels: list[Panel], torso: Rect) -> Rect:
    """Place the tile of an arm or a front leg beside the torso. It fits the larger of the two sides."""
    panel = Panel(max(each.width for each in panels), max(each.height for each in panels), ())
    nearest, furthest = torso.outer + BETWEEN + panel.width / 2, (sketch.width - panel.width) / 2 - RIM
    sketch.require(nearest <= furthest + 1)
    return Rect(
        min(nearest + sketch.scale_by_bulk(2, 14), furthest),
        torso.top + SHOULDER_DROP,
        panel.width,
        panel.height,
    )


def _draw_shoulders(sketch: Sketch, tiles: _Tiles, head: Rect, torso: Rect) -> None:
    """Draw what stands beside the head, and the chest that bears it."""
    inner = head.outer + BETWEEN
    width = min(sketch.width / 2 - inner - 1, 36)
    room = Rect(inner + width / 2, max(torso.top - 38, 0), width, min(torso.top - 4, 34))
    for side, name in SIDES.items():
        pen = sketch.make_pen("torso", side)
        guns = weapons.list_guns(sketch.spec.fitted(f"{name}_torso"))
        prominent = (gun for gun in guns if gun.size > (1 if gun.tubes else 2))
        mounted = weapons.find_arm_launcher(sketch.spec, side) or next(prominent, None)
        if "wings" in sketch.spec.extras:
            pen.stretch(trunks.WING, Rect(room.x + 4, torso.top - 8, width + 8, 85), 0.8)
        elif "jets" in sketch.spec.extras:
            pen.stamp(trunks.JET, room.outer - 1 if mounted else inner + 5, torso.top - 2, 0.8)
        if "aerial" in sketch.spec.extras and side == LEFT:
            pen.stamp(trunks.AERIAL, head.outer + 2, head.top + 8, min((head.top + 7) / 26, 0.9))
        if mounted and not (side == RIGHT and tiles.corner):
            weapons.draw_on_shoulder(sketch.make_pen(mounted.location, side), mounted, room)
    chest = Rect(
        0,
        torso.top - 1,
        min(torso.width + sketch.scale_by_bulk(26, 56), sketch.width - 8),
        torso.height * 0.8,
    )
    sketch.make_pen("torso").stretch(sketch.pick(trunks.CHESTS, "chest"), chest, 0.7)


def _draw_rear(sketch: Sketch, tiles: _Tiles, legs_reach: float) -> float:
    """Draw the rear armor beside the legs, if it goes there. Give the y that the arms must stay above."""
    if "torso_rear" not in sketch.locations or tiles.corner:
        return sketch.height
    panel = sketch.make_panel("torso_rear", "stack", sketch.width / 2 - legs_reach - BETWEEN - RIM + 1)
    rect = sketch.write(panel, (sketch.width - panel.width) / 2 - RIM, sketch.height - RIM - panel.height)
    sketch.make_pen().stretch(trunks.REAR_PLATE, rect, 0.8)
    return rect.top - RIM - 1


def _measure_reach(legs: list[Panel]) -> float:
    """Measure how far out the pips of a row of legs go."""
    return (len(legs) * (max(panel.width for panel in legs) + BETWEEN) - BETWEEN) / 2


def _draw_upper_limb(sketch: Sketch, key: str, side: int, tile: Rect, lowest: float) -> None:
    """Draw an arm's tile over its hand and weapons, or a front leg's on its foot."""
    pen, fittings = sketch.make_pen(key, side), sketch.spec.fitted(key)
    sort = sketch.spec.arms[side == RIGHT] if sketch.spec.arms else "leg"
    x, top = tile.outer - 9, tile.bottom + RIM - 1
    if sort == "leg":
        _draw_shin(sketch, pen, min(x, sketch.width / 2 - 13), tile.bottom, 0.7)
    elif sort == "stub":
        if weapons.find_arm_launcher(sketch.spec, side):
            # The largest is drawn on the shoulder.
            fittings = fittings[1:]
        weapons.draw_barrels(pen, fittings, Rect(tile.outer - 12, top, 28, min(lowest - top, 30)))
    else:
        _draw_forearm(sketch, pen, key, sort, Rect(x, top, sketch.scale_by_bulk(7, 12), lowest - top))
    pen.stretch(sketch.pick(limbs.ARM_TILES, "shoulder"), tile)
    sketch.write_in(sketch.make_panel(key, "brief"), tile, side)


def _draw_shin(sketch: Sketch, pen: Pen, x: float, top: float, stoutness: float) -> None:
    """Draw as much of a shin, a knee and a foot as fits between a tile and the ground."""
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


def _draw_forearm(sketch: Sketch, pen: Pen, key: str, sort: str, room: Rect) -> None:
    """Draw a forearm below its tile, with its hand or its guns."""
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


def _draw_shared_legs(sketch: Sketch, pen: Pen, tile: Rect) -> None:
    """Draw one side's legs, where all are one location."""
    if "quad" in sketch.spec.extras:
        hip = tile.outer + 26, tile.top - 8
        _draw_shin(sketch, pen, *hip, 0.9)
        pen.strut((tile.outer - 8, tile.top - 22), hip, 9, "shade")
        pen.stamp(limbs.JOINT, *hip)
    _draw_shin(sketch, pen, tile.outer - 5, tile.bottom, 1)


def _draw_corner(sketch: Sketch, key: str, bottom: float) -> None:
    """Draw the tile beside the head, which holds a main gun or the rear armor."""
    panel, pen = sketch.make_panel(key, "beside"), sketch.make_pen(key)
    rect = sketch.write(panel, (sketch.width - panel.width) / 2 - RIM, bottom - panel.height)
    weapons.draw_barrels(
        pen, sketch.spec.fitted(key), Rect(rect.x, 0, rect.width, rect.top - 2), upwards=True
    )
    pen.stretch(trunks.REAR_PLATE, rect, 0.8)


def _draw_trunk(sketch: Sketch, head: Rect, torso: Rect, brow: float) -> None:
    pen, head_pen = sketch.make_pen("torso"), sketch.make_pen("head")
    if "hand" in sketch.spec.arms:
        tall = brow / trunks.BROW
        head_pen.stretch(trunks.choose_head(sketch.spec), head._replace(height=head.height + 8), 0.85, tall)
        pen.stretch(limbs.TILE, torso)
    else:
        pod = torso._replace(top=head.top, height=torso.bottom - head.top + 1)
        pen.stretch(sketch.pick(trunks.PODS, "pod"), pod, TILE_SCALE, brow / trunks.CANOPY, below=0.45)
        head_pen.stretch(trunks.FACE_BAND, head)
