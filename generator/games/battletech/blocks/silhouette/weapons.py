"""Draws a silhouette's weapons where they are mounted."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import ceil

from generator.games.battletech.blocks.silhouette.parts import weapons as parts
from generator.games.battletech.blocks.silhouette.pen import RIGHT, SIDES, Pen, Rect
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec, VisibleWeapon

# The scale of a barrel, by its weapon's size.
BARREL_SCALES = (0, 0.6, 0.85, 1.2, 1.5)
# How many tubes stand side by side in a rack of so many. Any other has as many as fit.
TUBES_ACROSS = {4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 3, 12: 4}
# The room in which a rack may be three, four and five tubes across.
ROOM_FOR_MORE_TUBES = (13, 17, 24)
MUZZLE_SCALES = (0, 0.55, 0.8, 1.3, 1.9)
# From this size, a weapon may stand on a shoulder.
LARGE = 3
TUBE_PITCH, RACK_RIM = 5.0, 2.0
# Weapons that would have to shrink further than this are left out, the smallest first.
LEAST_SHRINK = 0.62
GAP = 1.0
# Seen from above, a barrel that has the room is this much longer.
LONG_BARREL = 1.6


def is_melee(fitting: VisibleWeapon) -> bool:
    """Tell whether a weapon is swung, and not fired."""
    return fitting.sort in parts.MELEE


def list_guns(fittings: Sequence[VisibleWeapon]) -> list[VisibleWeapon]:
    """List the weapons that are fired."""
    return [fitting for fitting in fittings if not is_melee(fitting)]


@cache
def make_rack(tubes: int, most_across: int = 5) -> tuple[str, float, float]:
    """Make the face of a launcher, centred on its origin, and give its width and height."""
    across = min(TUBES_ACROSS.get(tubes, tubes), most_across)
    rows = ceil(tubes / across)
    centers = []
    for row in range(rows):
        count = min(across, tubes - row * across)
        y = (row - (rows - 1) / 2) * TUBE_PITCH
        centers += [f"{(index - (count - 1) / 2) * TUBE_PITCH},{y}" for index in range(count)]
    x, y = across * TUBE_PITCH / 2 + RACK_RIM, rows * TUBE_PITCH / 2 + RACK_RIM
    part = f"""
        shade mirror {x - 2},{-y} {x},{2 - y} {x},{y - 2} {x - 2},{y}
        tint mirror {x - 1.7},{1.7 - y} {x - 1.7},{y - 1.7}
        dot discs 1.6 {" ".join(centers)}"""
    return part, 2 * x, 2 * y


def find_arm_launcher(spec: SilhouetteSpec, side: int) -> VisibleWeapon | None:
    """Find the large launcher that rides on top of an arm that has no elbow."""
    is_stub = bool(spec.arms) and spec.arms[side == RIGHT] == "stub"
    largest = spec.fitted(f"{SIDES[side]}_arm")[:1] if is_stub else []
    return next((gun for gun in largest if gun.tubes and gun.size >= LARGE), None)


def measure_barrels(fittings: Sequence[VisibleWeapon]) -> float:
    """Measure the width of weapons side by side."""
    return sum(_measure_barrel(fitting)[0] + GAP for fitting in list_guns(fittings))


def draw_barrels(
    pen: Pen, fittings: Sequence[VisibleWeapon], room: Rect, upwards: bool = False, zoom: float = 1
) -> None:
    """Draw weapons side by side. They hang from the top of the room, or else stand on its bottom."""
    shown, least = list_guns(fittings), LEAST_SHRINK * min(zoom, 1)
    while len(shown) > 1 and measure_barrels(shown) * least > room.width:
        shown.pop()
    if not shown or room.height < 3:
        return
    total, longest = measure_barrels(shown), max(_measure_barrel(fitting)[1] for fitting in shown)
    shrink = min(zoom, room.width / total, max(room.height / longest, least))
    stretch = LONG_BARREL if upwards and longest * shrink * LONG_BARREL <= room.height * 1.15 else 1
    root, way = (room.bottom, -1) if upwards else (room.top, 1)
    x = room.x - total * shrink / 2
    # The largest is in the middle.
    for fitting in (*shown[1::2][::-1], *shown[::2]):
        width, length = _measure_barrel(fitting)
        x += (width + GAP) * shrink / 2
        if fitting.tubes:
            part, _, height = make_rack(fitting.tubes)
            scale = min(shrink * _get_rack_scale(fitting), room.height / height)
            pen.stamp(part, x, root + way * height * scale / 2, scale)
        else:
            # What is too long is sunk into its mount, which is drawn later.
            start = root - way * max(length * shrink * stretch - room.height, 0)
            pen.stamp(
                parts.BARRELS[fitting.sort], x, start, shrink * BARREL_SCALES[fitting.size], way * stretch
            )
        x += (width + GAP) * shrink / 2


def draw_muzzles(pen: Pen, fittings: Sequence[VisibleWeapon], room: Rect, zoom: float = 1) -> None:
    """Draw weapons as seen from the front, in rows from the top of the room, for as long as they fit."""
    top, waiting = room.top, list_guns(fittings)
    while waiting:
        fitting = waiting[0]
        part, width, height, scale = _choose_face(fitting, room.width)
        scale = min(scale * zoom, room.width / width, (room.bottom - top) / height)
        if scale < LEAST_SHRINK * 0.7:
            return
        pitch = width * scale + GAP
        count = min(waiting.count(fitting), max(int((room.width + GAP) / pitch), 1))
        for index in range(count):
            waiting.remove(fitting)
            pen.stamp(part, room.x + (index - (count - 1) / 2) * pitch, top + height * scale / 2, scale)
        top += height * scale + 2 * GAP


def draw_on_shoulder(pen: Pen, fitting: VisibleWeapon, room: Rect, inwards: float = 0) -> None:
    """Draw a launcher or a large gun on the bottom of the room. Its post may slant `inwards`."""
    pen.strut((room.x, room.bottom - 8), (room.x - inwards, room.bottom + 10 + inwards), 11)
    if fitting.tubes:
        part, width, height = make_rack(fitting.tubes, 4 if fitting.tubes < 20 and room.width < 34 else 5)
        scale = min(room.width / width, (room.height - 3) / height, 1.3 * _get_rack_scale(fitting))
        pen.stamp(part, room.x, room.bottom - 3 - height * scale / 2, scale)
    else:
        scale = min(room.width / 28, room.height / 30, BARREL_SCALES[fitting.size] * 0.75)
        pen.stamp(parts.GUN_HOUSING, room.x, room.bottom, scale)
        pen.stamp(parts.MUZZLES[fitting.sort], room.x, room.bottom - 15 * scale, 1.9 * scale)


def draw_melee(pen: Pen, fittings: Sequence[VisibleWeapon], x: float, top: float, length: float) -> bool:
    """Draw the weapon that an arm swings, and tell whether it has one."""
    fitting = next(filter(is_melee, fittings), None)
    if fitting:
        pen.stamp(parts.MELEE[fitting.sort], x, top, min(max(length / parts.MELEE_LENGTH, 0.35), 1))
    return fitting is not None


def draw_held(pen: Pen, fittings: Sequence[VisibleWeapon], grip: Rect) -> list[VisibleWeapon]:
    """Draw what a hand holds: a melee weapon, or else a large gun. Give the guns that are left."""
    guns = list_guns(fittings)
    is_empty = not draw_melee(pen, fittings, grip.x, grip.top, grip.height)
    if is_empty and guns and guns[0].size >= LARGE and grip.height >= parts.BARREL_LENGTH * LEAST_SHRINK:
        draw_barrels(pen, [guns.pop(0)], grip)
    return guns


def _get_rack_scale(fitting: VisibleWeapon) -> float:
    """Give the scale of a launcher's face. A few large missiles take as much room as many small ones."""
    return 1 if fitting.tubes > 4 or fitting.size < 3 else 1.7


def _measure_barrel(fitting: VisibleWeapon) -> tuple[float, float]:
    """Measure the width and the length of a gun's barrel, or of a launcher's face."""
    if fitting.tubes:
        _, width, height = make_rack(fitting.tubes)
        return width * _get_rack_scale(fitting), height * _get_rack_scale(fitting)
    scale = BARREL_SCALES[fitting.size]
    return parts.BARREL_WIDTH * scale, parts.BARREL_LENGTH * scale


def _choose_face(fitting: VisibleWeapon, room: float) -> tuple[str, float, float, float]:
    """Choose the part that shows a weapon from the front. Give it with its width, height and scale."""
    if not fitting.tubes:
        return (
            parts.MUZZLES[fitting.sort],
            parts.MUZZLE_WIDTH,
            parts.MUZZLE_WIDTH,
            MUZZLE_SCALES[fitting.size],
        )
    most_across = 2 + bisect(ROOM_FOR_MORE_TUBES, room)
    return *make_rack(fitting.tubes, most_across), 0.9 * _get_rack_scale(fitting)
