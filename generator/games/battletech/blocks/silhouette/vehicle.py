"""A ground or water vehicle, seen from above."""

from typing import NamedTuple

from generator.games.battletech.blocks.silhouette import deck, running_gear, weapons
from generator.games.battletech.blocks.silhouette.labels import Form
from generator.games.battletech.blocks.silhouette.panels import Panel
from generator.games.battletech.blocks.silhouette.parts import vehicles as parts
from generator.games.battletech.blocks.silhouette.pen import SIDES, Rect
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


class _HullPanels(NamedTuple):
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
    """From the top of the room: what is left empty, the bow's guns, the nose, the deck and the tail."""

    margin: float
    guns: float
    nose: float
    deck: float
    tail: float


def draw_vehicle(sketch: Sketch) -> None:
    """Draw a hull with its running gear, turrets and weapons."""
    gear = running_gear._measure_running_gear(sketch)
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
    deck._draw_deck(sketch, panels.turrets, amidships._replace(width=2 * (flank.inner - RIM)))


def _share_length(sketch: Sketch, panels: _HullPanels) -> _HullLengths:
    scale, turrets = sketch.scale, deck._measure_turrets(sketch, panels.turrets)
    least_deck, least_end = max(turrets, panels.side_height), LEAST_END * sketch.attempt.trim
    spare = sketch.height - panels.front.height - panels.rear.height - least_deck - 2 * (least_end + RIM)
    # Without a turret, the front's weapons are drawn on the deck.
    has_bow_guns = bool(panels.turrets and weapons.list_guns(sketch.spec.fitted("front")))
    best_nose = 48 if sketch.spec.drive in POINTED else 20
    best_deck = max(
        turrets + sketch.scale_by_bulk(72, 110) * scale, sketch.scale_by_bulk(110, 160) * scale, least_deck
    )
    wishes = [16 * scale * has_bow_guns, best_nose * scale, best_deck - least_deck, 12 * scale]
    (guns, nose, stretch, tail), margin = share_out(spare, wishes)
    return _HullLengths(margin / 2, guns, least_end + nose, least_deck + stretch, least_end + tail)


def _draw_hull(sketch: Sketch, hull: Rect, lengths: _HullLengths) -> None:
    running_gear._draw_running_gear(sketch, hull, lengths.nose, lengths.tail)
    if lengths.guns:
        room = Rect(0, lengths.margin, hull.width * 0.45, lengths.guns + lengths.nose * 0.45)
        weapons.draw_barrels(sketch.make_pen(), sketch.spec.fitted("front"), room, upwards=True)
    part = sketch.pick(parts.HULLS.get(sketch.spec.drive, parts.TANK_HULLS), "hull")
    sketch.make_pen().stretch(
        part, hull, sketch.scale, lengths.nose / parts.NOSE, below=lengths.tail / parts.TAIL
    )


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


def _measure_side(panels: dict[str, Panel]) -> float:
    return sum(panel.height + 2 * RIM for panel in panels.values())


def _measure_end(sketch: Sketch, key: str, widest: float) -> Panel:
    location = sketch.use_location(key)
    is_few = location.armor.number <= (NARROW_BOW if sketch.spec.drive in POINTED and key == "front" else 5)
    per_row = 10 if sketch.attempt.trim == 1 else 15
    if is_few and location.structure.number <= 5:
        per_row = 5
    room = measure_pips(per_row, sketch.attempt.pip) + 8
    return sketch.make_panel(key, "beside", min(room, widest - 8))


def _draw_side(sketch: Sketch, side: int, panels: dict[str, Panel], room: Rect) -> None:
    spare = room.height - sum(panel.height + 2 * RIM for panel in panels.values())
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
