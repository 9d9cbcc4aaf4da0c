"""What a vehicle has amidships: its turrets, or else its weapons or its hold; and its engine."""

from generator.games.battletech.blocks.silhouette import weapons
from generator.games.battletech.blocks.silhouette.panels import Panel
from generator.games.battletech.blocks.silhouette.parts import vehicles as parts
from generator.games.battletech.blocks.silhouette.pen import SIDES, Pen, Rect
from generator.games.battletech.blocks.silhouette.sketch import Sketch

# At full scale: what a turret takes before and behind its pips, and an engine's length.
TURRET_FRONT, TURRET_BACK, ENGINE = 12, 9, 24
GUN_ZOOM = 1.3


def _measure_turrets(sketch: Sketch, turrets: dict[str, Panel]) -> float:
    """Measure the length of the turrets, without their guns."""
    return sum(panel.height + (TURRET_FRONT + TURRET_BACK) * sketch.scale for panel in turrets.values())


def _draw_deck(sketch: Sketch, turrets: dict[str, Panel], deck: Rect) -> None:
    """Fill the deck between the side armor."""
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
