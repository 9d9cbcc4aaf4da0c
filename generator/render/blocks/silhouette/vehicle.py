"""A ground or water vehicle, seen from above."""

from typing import NamedTuple

from generator.render.blocks.silhouette import running_gear, weapons
from generator.render.blocks.silhouette.panels import Panel
from generator.render.blocks.silhouette.parts import vehicles as parts
from generator.render.blocks.silhouette.pen import SIDES, Rect
from generator.render.blocks.silhouette.sketch import Sketch, share_out
from generator.render.runs import pips_length

TURRETS = ("front_turret", "turret", "rear_turret")
POINTED = ("naval", "hydrofoil", "submarine", "wige", "hover")
LEAST_DECK, GAP = 24, 3.0
# What a turret takes above and below its pips, at full scale.
TURRET_RIMS = 22


class _Panels(NamedTuple):
    front: Panel
    rear: Panel
    turrets: dict[str, Panel]
    # For each side, from the front back.
    sides: dict[int, dict[str, Panel]]
    center_width: float
    side_width: float


def draw(sketch: Sketch) -> None:
    """Draw a hull with its running gear, turrets and weapons."""
    scale, build = sketch.scale, sketch.build
    widest = sketch.width - 2 * running_gear.measure(sketch)
    panels = _measure_panels(sketch, widest)
    turrets = sum(panel.height + TURRET_RIMS * scale for panel in panels.turrets.values())
    sides = max(sum(panel.height + GAP for panel in side.values()) for side in panels.sides.values())
    has_bow_guns = bool(panels.turrets and weapons.list_guns(build.fitted("front")))
    spare = sketch.height - panels.front.height - panels.rear.height - max(turrets, sides + GAP) - 14 * scale
    sketch.require(spare >= 0)
    nose_length = 50 if build.drive in POINTED else 18
    wishes = (
        20 * has_bow_guns,
        nose_length,
        sketch.by_bulk(50, 105) - max(sides - turrets, 0) / scale / 2,
        10,
    )
    (guns, nose, middle, tail), margin = share_out(spare, [max(wish, 0) * scale for wish in wishes])
    nose, tail = nose + 7 * scale, tail + 7 * scale

    least = max(
        panels.center_width + 2 * (panels.side_width + GAP),
        max(panels.front.width, panels.rear.width) + 20 * scale,
    )
    front = sketch.write(panels.front, 0, margin / 2 + guns + nose)
    deck = Rect(0, front.bottom, panels.center_width, max(turrets, sides + GAP) + middle)
    rear = sketch.write(panels.rear, 0, deck.bottom)
    hull = Rect(
        0, front.top, min(max(least, widest * sketch.by_bulk(0.74, 1.05)), widest), rear.bottom - front.top
    )
    running_gear.draw(sketch, hull, nose, tail)
    if has_bow_guns:
        room = Rect(0, margin / 2, hull.width * 0.45, guns + nose * 0.45)
        weapons.draw_barrels(sketch.pen(), build.fitted("front"), room, upwards=True)
    hulls = parts.HULLS.get(build.drive, parts.TANK_HULLS)
    sketch.pen().stretch(sketch.pick(hulls, "hull"), hull, scale, nose / parts.NOSE, below=tail / 7)
    for side, side_panels in panels.sides.items():
        _draw_side(
            sketch,
            side,
            side_panels,
            deck._replace(x=hull.outer - GAP - panels.side_width / 2, width=panels.side_width),
        )
    deck = _draw_engine(sketch, deck, deck.height - turrets)
    if panels.turrets:
        _draw_turrets(sketch, panels.turrets, deck, hull.width - 2 * (panels.side_width + GAP))
    else:
        _draw_deck(sketch, deck._replace(width=hull.width - 2 * (panels.side_width + 3 * GAP)))


def _measure_panels(sketch: Sketch, widest: float) -> _Panels:
    turrets = {key: sketch.panel(key, "beside") for key in TURRETS if key in sketch.locations}
    center = max(
        (panel.width + 12 * sketch.scale for panel in turrets.values()), default=LEAST_DECK * sketch.scale
    )
    room = min((widest - center) / 2 - GAP, pips_length(5, sketch.trial.pip) + 1)
    sides, side_width = {}, 0.0
    for side, name in SIDES.items():
        keys = [key for key in (name, f"front_{name}", f"rear_{name}") if key in sketch.locations]
        sides[side] = {key: sketch.panel(key, "stack", room) for key in keys}
        side_width = max([side_width, *(panel.width for panel in sides[side].values())])
    front, rear = (_measure_end(sketch, key, widest) for key in ("front", "rear"))
    return _Panels(front, rear, turrets, sides, center, side_width)


def _measure_end(sketch: Sketch, key: str, widest: float) -> Panel:
    """A narrow bow holds rows of five while they are few."""
    is_narrow = key == "front" and sketch.build.drive in POINTED and sketch.location(key).armor.number <= 15
    return sketch.panel(
        key, "beside", min(pips_length(5 if is_narrow else 10, sketch.trial.pip) + 6, widest - 8)
    )


def _draw_side(sketch: Sketch, side: int, panels: dict[str, Panel], room: Rect) -> None:
    height = sum(panel.height for panel in panels.values())
    gap = min((room.height - height) / (len(panels) + 1), 12)
    top = room.middle - (height + gap * (len(panels) - 1)) / 2
    plate = Rect(room.x, top, room.width, 2 * (room.middle - top))
    pen = sketch.pen(side=side)
    pen.stretch(parts.SIDE_PLATE, plate, 1, min((top - room.top) / 14 + 0.2, 1))
    weapons.draw_muzzles(
        pen,
        sketch.build.fitted(*panels)[:2],
        Rect(room.x, plate.bottom + 3, room.width * 0.7, room.bottom - plate.bottom),
    )
    for panel in panels.values():
        sketch.write(panel, room.x * side, top)
        top += panel.height + gap


def _draw_engine(sketch: Sketch, deck: Rect, free: float) -> Rect:
    """Draw a grille or a fan at the back of the deck if there is room, and give the rest of the deck."""
    height = 26 * sketch.scale
    if free < 2.2 * height:
        return deck
    part = parts.FAN if sketch.build.drive in ("hover", "wige") else parts.GRILLE
    sketch.pen().stamp(part, 0, deck.bottom - height / 2 - 1, sketch.scale)
    return deck._replace(height=deck.height - height)


def _draw_turrets(sketch: Sketch, turrets: dict[str, Panel], deck: Rect, clear_width: float) -> None:
    scale = sketch.scale
    share = (deck.height - sum(panel.height + TURRET_RIMS * scale for panel in turrets.values())) / len(
        turrets
    )
    top = deck.top
    for key, panel in turrets.items():
        pen, barrels = sketch.pen(key), min(share, 44 * scale + (share - 44 * scale) / 2)
        rect = sketch.write(panel, 0, top + barrels + 12 * scale)
        room = Rect(0, top + 1, min(max(clear_width - 4, rect.width), rect.width + 12), barrels + 3 * scale)
        weapons.draw_barrels(pen, sketch.build.fitted(key), room, upwards=True, zoom=1.35 * scale)
        pen.stretch(sketch.pick(parts.TURRETS, key), rect, scale)
        top += share + panel.height + TURRET_RIMS * scale


def _draw_deck(sketch: Sketch, deck: Rect) -> None:
    """Draw what a hull with no turret has amidships: its forward weapons, its hold, or a cupola."""
    pen, scale = sketch.pen(), sketch.scale
    guns, width = weapons.list_guns(sketch.build.fitted("front", "body")), min(deck.width, 56 * scale)
    if guns and guns[0].tubes:
        casemate = Rect(0, deck.top + 8, width, deck.height - 14)
        pen.stretch(parts.CASEMATE, casemate)
        weapons.draw_muzzles(
            pen, guns, Rect(0, casemate.top + 6, width - 5, casemate.height - 9), 1.4 * scale
        )
        return
    barrels = min(deck.height * 0.55, 56 * scale) if guns else 4
    body = Rect(0, deck.top + barrels + 2, width, deck.height - barrels - 7)
    weapons.draw_barrels(
        pen, guns, Rect(0, deck.top + 2, width - 4, barrels + 2), upwards=True, zoom=1.35 * scale
    )
    if "cargo" in sketch.build.extras:
        pen.stretch(parts.HATCHES, body)
    else:
        pen.stretch(parts.CASEMATE, body)
        pen.stamp(parts.CUPOLA, 0, body.middle, min(scale, width / 24, body.height / 24))
