"""Draws a ground or water vehicle from above: its hull, its running gear and its deck."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.labels import Form, Panel
from generator.games.battletech.blocks.silhouette.parts import vehicles as parts
from generator.games.battletech.blocks.silhouette.pen import SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch, share_out
from generator.render.block_parts.runs import measure_pips

TURRETS = ("front_turret", "turret", "rear_turret")
POINTED = ("naval", "hydrofoil", "submarine", "wige", "hover")
# These carry their side armor over their tracks or on their wings.
OVERHUNG = ("tracked", "wige")
# From a panel to the edge of its plate, and the least nose and tail.
RIM, LEAST_END = 3.0, 5.0
# The width of a deck with no turret, and of one that bears a large weapon.
DECK, ARMED_DECK = 30, 52
# A pointed bow holds rows of five up to this many pips.
NARROW_BOW = 15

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

# At full scale: what a turret takes before and behind its pips, and an engine's length.
TURRET_FRONT, TURRET_BACK, ENGINE = 12, 9, 24
GUN_ZOOM = 1.3


class _HullPanels(NamedTuple):
    """The labels and pips of a vehicle, and the widths that its deck and its sides need for them."""

    front: Panel
    rear: Panel
    turrets: dict[str, Panel]
    # For each side, from the front back.
    sides: dict[int, dict[str, Panel]]
    center_width: float
    side_width: float

    @property
    def side_height(self) -> float:
        """The length of the longer side's plates."""
        return max(map(_measure_side, self.sides.values()))


class _HullLengths(NamedTuple):
    """The lengths along a vehicle, from the top: the margin, the bow's guns, nose, deck and tail."""

    margin: float
    guns: float
    nose: float
    deck: float
    tail: float


def draw_vehicle(sketch: Sketch) -> None:
    """Draw a hull with its running gear, turrets and weapons."""
    gear = _measure_running_gear(sketch)
    widest = sketch.width - 2 * gear
    overhang = gear - 1 if sketch.spec.drive in OVERHUNG else -1
    panels = _measure_panels(sketch, widest + 2 * max(overhang, 0), widest)
    lengths = _share_length(sketch, panels)
    front = sketch.write(panels.front, 0, lengths.margin + lengths.guns + lengths.nose)
    amidships = Rect(0, front.bottom + RIM, panels.side_width, lengths.deck)
    rear = sketch.write(panels.rear, 0, amidships.bottom + RIM)
    across = panels.center_width + 2 * (panels.side_width + 2 * RIM - overhang)
    least = max(across, max(front.width, rear.width) + 22 * sketch.scale)
    width = min(max(least, widest * sketch.scale_by_bulk(0.66, 1.02)), widest)

    _draw_hull(sketch, Rect(0, front.top, width, rear.bottom - front.top), lengths)
    front_plate = parts.BOW_PLATE if sketch.spec.drive in POINTED else parts.GLACIS
    sketch.make_pen("front").stretch(front_plate, front, sketch.scale**2, 1)
    sketch.make_pen("rear").stretch(parts.STERN_PLATE, rear, sketch.scale**2, 1)
    flank = amidships._replace(x=(width - panels.side_width) / 2 + overhang - RIM)
    for side, each in panels.sides.items():
        _draw_side(sketch, side, each, flank)
    _draw_deck(sketch, panels.turrets, amidships._replace(width=2 * (flank.inner - RIM)))


def _measure_running_gear(sketch: Sketch) -> float:
    """Measure the least room that the tracks, wheels, skirt, wings or foils need on each side."""
    return GEAR_WIDTHS.get(sketch.spec.drive, USUAL_GEAR_WIDTH) * sketch.scale**2


def _measure_panels(sketch: Sketch, across: float, widest: float) -> _HullPanels:
    five = measure_pips(5, sketch.attempt.pip)
    turrets = {key: sketch.make_panel(key, "beside", five + 6) for key in TURRETS if key in sketch.locations}
    widths = [panel.width + 11 * sketch.scale for panel in turrets.values()]
    is_armed = (
        any(gun.size >= weapons.LARGE for gun in sketch.spec.fitted("front")) and sketch.attempt.trim == 1
    )
    center = max(widths, default=(ARMED_DECK if is_armed else DECK) * sketch.scale)
    room = min((across - center) / 2 - 2 * RIM, five + 1)
    form: Form = "stack" if sketch.attempt.trim == 1 else "brief"
    sides, side_width = {}, 0.0
    for side, name in SIDES.items():
        sides[side] = {key: sketch.make_panel(key, form, room) for key in sketch.list_side(name)}
        side_width = max([side_width, *(panel.width for panel in sides[side].values())])
    front, rear = (_measure_end(sketch, key, widest) for key in ("front", "rear"))
    return _HullPanels(front, rear, turrets, sides, center, side_width)


def _measure_end(sketch: Sketch, key: str, widest: float) -> Panel:
    """Lay out the front's or the rear's panel, in rows as long as its pips need."""
    location = sketch.use_location(key)
    is_pointed_bow = key == "front" and sketch.spec.drive in POINTED
    is_few = location.armor.number <= (NARROW_BOW if is_pointed_bow else 5)
    per_row = 10 if sketch.attempt.trim == 1 else 15
    if is_few and location.structure.number <= 5:
        per_row = 5
    room = measure_pips(per_row, sketch.attempt.pip) + 8
    return sketch.make_panel(key, "beside", min(room, widest - 8))


def _share_length(sketch: Sketch, panels: _HullPanels) -> _HullLengths:
    """Share the room's spare height among the parts of a hull."""
    scale, turrets = sketch.scale, _measure_turrets(sketch, panels.turrets)
    least_deck, least_end = max(turrets, panels.side_height), LEAST_END * sketch.attempt.trim
    spare = sketch.height - panels.front.height - panels.rear.height - least_deck - 2 * (least_end + RIM)
    # Without a turret, the front's weapons are drawn on the deck.
    has_bow_guns = bool(panels.turrets and weapons.list_guns(sketch.spec.fitted("front")))
    best_nose = 48 if sketch.spec.drive in POINTED else 20
    best_deck = max(
        turrets + sketch.scale_by_bulk(72, 110) * scale, sketch.scale_by_bulk(110, 160) * scale, least_deck
    )
    wishes = [16 * scale if has_bow_guns else 0, best_nose * scale, best_deck - least_deck, 12 * scale]
    (guns, nose, stretch, tail), margin = share_out(spare, wishes)
    return _HullLengths(margin / 2, guns, least_end + nose, least_deck + stretch, least_end + tail)


def _measure_turrets(sketch: Sketch, turrets: dict[str, Panel]) -> float:
    """Measure the length of the turrets, without their guns."""
    return sum(panel.height + (TURRET_FRONT + TURRET_BACK) * sketch.scale for panel in turrets.values())


def _draw_hull(sketch: Sketch, hull: Rect, lengths: _HullLengths) -> None:
    _draw_running_gear(sketch, hull, lengths.nose, lengths.tail)
    if lengths.guns:
        room = Rect(0, lengths.margin, hull.width * 0.45, lengths.guns + lengths.nose * 0.45)
        weapons.draw_barrels(sketch.make_pen(), sketch.spec.fitted("front"), room, upwards=True)
    part = sketch.pick(parts.HULLS.get(sketch.spec.drive, parts.TANK_HULLS), "hull")
    sketch.make_pen().stretch(
        part, hull, sketch.scale, lengths.nose / parts.NOSE, below=lengths.tail / parts.TAIL
    )


def _draw_running_gear(sketch: Sketch, hull: Rect, nose: float, tail: float) -> None:
    """Draw what a vehicle moves on, behind its hull. The nose and the tail reach beyond `hull`."""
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


def _draw_side(sketch: Sketch, side: int, panels: dict[str, Panel], room: Rect) -> None:
    """Draw one side's armor plates from the front back, with its guns ahead of them."""
    spare = room.height - _measure_side(panels)
    taper = min(spare / (2 * len(panels) or 1), 10 * sketch.scale)
    top = room.top + (spare - 2 * taper * len(panels)) * 0.6 + RIM + taper
    for key, panel in panels.items():
        pen, plate = sketch.make_pen(key, side), room._replace(top=top, height=panel.height)
        ahead = Rect(room.x + 3, room.top, room.width * 0.7, top - room.top - taper / 2)
        if key == next(iter(panels)):
            weapons.draw_barrels(pen, sketch.spec.fitted(*panels), ahead, upwards=True, zoom=sketch.scale)
        pen.stretch(
            parts.SIDE_PLATE,
            plate._replace(top=top - RIM, height=panel.height + 2 * RIM),
            1,
            taper / 10 + 0.01,
        )
        sketch.write_in(panel, plate, side)
        top = plate.bottom + 2 * (RIM + taper)


def _draw_deck(sketch: Sketch, turrets: dict[str, Panel], deck: Rect) -> None:
    """Draw the engine and the turrets, or else a casemate, on the deck between the side armor."""
    engine = ENGINE * sketch.scale
    if deck.height - _measure_turrets(sketch, turrets) >= 3 * engine:
        part = parts.FAN if sketch.spec.drive in ("hover", "wige") else parts.GRILLE
        sketch.make_pen().stamp(part, 0, deck.bottom - engine / 2 - 1, min(sketch.scale, deck.width / 40))
        deck = deck._replace(height=deck.height - engine)
    if turrets:
        _draw_turrets(sketch, turrets, deck)
    else:
        _draw_casemate(sketch, deck._replace(width=min(deck.width - 6, 64 * sketch.scale)))


def _draw_turrets(sketch: Sketch, turrets: dict[str, Panel], deck: Rect) -> None:
    scale, top = sketch.scale, deck.top
    share = (deck.height - _measure_turrets(sketch, turrets)) / len(turrets)
    for key, panel in turrets.items():
        has_barrel = any(not gun.tubes for gun in sketch.spec.fitted(key))
        reach = share if has_barrel else min(share, max(share * 0.6, 30 * scale))
        rect = sketch.write(panel, 0, top + reach + TURRET_FRONT * scale)
        body = rect._replace(
            width=max(rect.width, min(sketch.scale_by_bulk(36, 56) * scale, deck.width - 14))
        )
        guns = Rect(0, top + 1, min(deck.width, body.width + 22 * scale), reach + 4 * scale)
        _draw_battery(sketch, sketch.make_pen(key), key, guns)
        sketch.make_pen(key).stretch(sketch.pick(parts.TURRETS, key), body, scale)
        top += share + panel.height + (TURRET_FRONT + TURRET_BACK) * scale


def _draw_battery(sketch: Sketch, pen: Pen, key: str, room: Rect) -> None:
    """Draw a location's barrels in the middle, and its launchers on either side of them."""
    fittings, zoom = weapons.list_guns(sketch.spec.fitted(key)), GUN_ZOOM * sketch.scale
    barrels = [gun for gun in fittings if not gun.tubes]
    racks = [gun for gun in fittings if gun.tubes]
    if not barrels:
        weapons.draw_barrels(pen, racks, room, upwards=True, zoom=zoom)
        return
    width = min(weapons.measure_barrels(barrels) * zoom, room.width * (0.36 if racks else 0.66))
    beside = (room.width - width) / 2
    for side, rack in zip(SIDES, racks, strict=False):
        cheek = room._replace(x=(width + beside) / 2, width=beside, height=room.height - 2)
        weapons.draw_barrels(pen._replace(side=side), [rack], cheek, upwards=True, zoom=zoom)
    weapons.draw_barrels(pen, barrels, room._replace(width=width), upwards=True, zoom=zoom)


def _draw_casemate(sketch: Sketch, deck: Rect) -> None:
    """Draw the deck of a vehicle with no turret: its front weapons, on a casemate or a hold."""
    pen, scale = sketch.make_pen(), sketch.scale
    guns = weapons.list_guns(sketch.spec.fitted("front"))
    if guns and guns[0].tubes:
        casemate = Rect(0, deck.top + 5, deck.width, deck.height - 10)
        pen.stretch(parts.CASEMATE, casemate)
        faces = Rect(0, casemate.top + 6, deck.width - 6, casemate.height - 9)
        weapons.draw_muzzles(pen, guns, faces, GUN_ZOOM * scale)
        return
    reach = min(deck.height * 0.6, (14 + 14 * guns[0].size) * scale) if guns else 3
    body = Rect(0, deck.top + reach + 2, deck.width, deck.height - reach - 6)
    _draw_battery(sketch, pen, "front", Rect(0, deck.top + 2, deck.width, reach + 1))
    if "cargo" in sketch.spec.extras:
        pen.stretch(parts.HATCHES, body)
    else:
        pen.stretch(parts.CASEMATE, body)
        pen.stamp(parts.CUPOLA, 0, body.middle, min(1.2 * scale, deck.width / 26, body.height / 26))


def _measure_side(panels: dict[str, Panel]) -> float:
    return sum(panel.height + 2 * RIM for panel in panels.values())
