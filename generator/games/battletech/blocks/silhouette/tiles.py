"""A walker in little room: each location is a tile that holds its label and its pips."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import tile_limbs, weapons
from generator.games.battletech.blocks.silhouette.panels import Panel
from generator.games.battletech.blocks.silhouette.parts import bodies, limbs
from generator.games.battletech.blocks.silhouette.pen import LEFT, RIGHT, SIDES, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch
from generator.games.battletech.blocks.silhouette.tile_limbs import BETWEEN, RIM, TILE_SCALE

LEAST_BROW, LEAST_FOOT = 7, 9
SHOULDER_DROP = 2


class _Tiles(NamedTuple):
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
        bodies.PELVIS, Rect(0, torso.bottom + 4, width + 8, hips - torso.bottom + 6), 0.8
    )
    lowest = _draw_rear(sketch, tiles, tile_limbs._measure_reach(legs))
    for side, rect in upper.items():
        tile_limbs._draw_upper_limb(
            sketch, tiles.upper[side], side, rect, hips - 2 if len(legs) > 2 else lowest
        )
    tile_limbs._draw_legs(sketch, dict(zip(tiles.lower, legs, strict=True)), hips)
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
    """The tile beside the head must end above the shoulder."""
    if not tiles.corner:
        return highest
    return max(highest, RIM + sketch.make_panel(tiles.corner, "beside").height - tiles.head.height)


def _place_upper_limb(sketch: Sketch, panels: list[Panel], torso: Rect) -> Rect:
    """Both sides get the same tile."""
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
            pen.stretch(bodies.WING, Rect(room.x + 4, torso.top - 8, width + 8, 85), 0.8)
        elif "jets" in sketch.spec.extras:
            pen.stamp(bodies.JET, room.outer - 1 if mounted else inner + 5, torso.top - 2, 0.8)
        if "aerial" in sketch.spec.extras and side == LEFT:
            pen.stamp(bodies.AERIAL, head.outer + 2, head.top + 8, min((head.top + 7) / 26, 0.9))
        if mounted and not (side == RIGHT and tiles.corner):
            weapons.draw_on_shoulder(sketch.make_pen(mounted.location, side), mounted, room)
    chest = Rect(
        0,
        torso.top - 1,
        min(torso.width + sketch.scale_by_bulk(26, 56), sketch.width - 8),
        torso.height * 0.8,
    )
    sketch.make_pen("torso").stretch(sketch.pick(bodies.CHESTS, "chest"), chest, 0.7)


def _draw_corner(sketch: Sketch, key: str, bottom: float) -> None:
    panel, pen = sketch.make_panel(key, "beside"), sketch.make_pen(key)
    rect = sketch.write(panel, (sketch.width - panel.width) / 2 - RIM, bottom - panel.height)
    weapons.draw_barrels(
        pen, sketch.spec.fitted(key), Rect(rect.x, 0, rect.width, rect.top - 2), upwards=True
    )
    pen.stretch(bodies.REAR_PLATE, rect, 0.8)


def _draw_rear(sketch: Sketch, tiles: _Tiles, legs_reach: float) -> float:
    """Draw the rear armor beside the legs, if it goes there. Give the y that the arms must stay above."""
    if "torso_rear" not in sketch.locations or tiles.corner:
        return sketch.height
    panel = sketch.make_panel("torso_rear", "stack", sketch.width / 2 - legs_reach - BETWEEN - RIM + 1)
    rect = sketch.write(panel, (sketch.width - panel.width) / 2 - RIM, sketch.height - RIM - panel.height)
    sketch.make_pen().stretch(bodies.REAR_PLATE, rect, 0.8)
    return rect.top - RIM - 1


def _draw_trunk(sketch: Sketch, head: Rect, torso: Rect, brow: float) -> None:
    pen, head_pen = sketch.make_pen("torso"), sketch.make_pen("head")
    if "hand" in sketch.spec.arms:
        tall = brow / bodies.BROW
        head_pen.stretch(bodies.choose_head(sketch.spec), head._replace(height=head.height + 8), 0.85, tall)
        pen.stretch(limbs.TILE, torso)
    else:
        pod = torso._replace(top=head.top, height=torso.bottom - head.top + 1)
        pen.stretch(sketch.pick(bodies.PODS, "pod"), pod, TILE_SCALE, brow / bodies.CANOPY, below=0.45)
        head_pen.stretch(bodies.FACE_BAND, head)
