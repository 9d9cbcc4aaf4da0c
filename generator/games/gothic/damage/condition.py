"""Builds the condition of a ship, a squadron or a commander: its boxes, and its verdict."""

from collections.abc import Iterable, Mapping, Sequence

from generator.games.gothic.damage.criticals import (
    WEAKENED,
    WEAKENED_BOXES,
    CriticalResult,
    list_table_rows,
    list_weakened_lines,
)
from generator.games.gothic.fitting.refits import TORPEDO_ROLL, Refit
from generator.games.gothic.fitting.ship_stats import ShipStats
from generator.games.gothic.rules.tables import TORPEDOES, SpecialOrder, look_up_faction
from generator.model.damage import LostWeapon
from generator.model.document import to_keyword
from generator.model.text import alphanumeric_key, humanize
from generator.rules.condition import Condition, Markable, Notation
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track

HULL, HITS, ORDER = "hull", "hits", "order"


def build_ship_condition(
    builder: ConditionBuilder, ship: ShipStats, table: Sequence[CriticalResult]
) -> Condition:
    """Work out a ship's condition. `table` has the rows of its critical table."""
    unit, hulls = builder.unit, list_hull_keys(ship)
    fatal = _list_fatal_criticals(ship, unit.damage.criticals)
    is_wreck = unit.status == "destroyed" or bool(fatal)
    sources = tuple(("damage", "criticals", key) for key in fatal)
    for key in hulls:
        mark = Markable(key, humanize(key).capitalize(), ship.hits)
        if is_wreck:
            mark = mark._replace(native=ship.hits, sources=sources)
        builder.add(mark, aliases=[HITS] if key == HULL else [])
    for row in table:
        builder.add_critical(row.key, humanize(row.key).capitalize(), row.boxes)
    _add_weapons(builder, ship)
    _add_quadrant_and_line_boxes(builder, ship, table)
    written = unit.damage.marks
    if is_wreck:
        # Its hull is crossed off whole, whatever count it had reached.
        written = {key: value for key, value in written.items() if to_keyword(key) not in (*hulls, HITS)}
    builder.cross_off(written)
    if fatal:
        builder.destroy("critical hit")
    _assess_hull(builder, ship, hulls)
    _highlight_losses(builder, table)
    builder.say_native_damage(placed=["weapons"], known=[row.key for row in table])
    return builder.build()


def _list_fatal_criticals(ship: ShipStats, criticals: Mapping[str, int]) -> list[str]:
    """List an escort's hits from its fleet's critical table. Any one destroys it."""
    if ship.type != "Escort" or not criticals:
        return []
    return [
        row.key for row in list_table_rows(look_up_faction(ship.faction).criticals) if criticals.get(row.key)
    ]


def _add_weapons(builder: ConditionBuilder, ship: ShipStats) -> None:
    names = [line.name for line in ship.armament]
    builder.add_weapons([LostWeapon(name) for name in names], _is_same_weapon, "; ".join(names))


def _is_same_weapon(lost: LostWeapon, weapon: LostWeapon) -> bool:
    return alphanumeric_key(lost.name) == alphanumeric_key(weapon.name)


def _add_quadrant_and_line_boxes(
    builder: ConditionBuilder, ship: ShipStats, table: Sequence[CriticalResult]
) -> None:
    """Add the boxes for hits on a star fort's quadrants, and on a hulk's lines of armament."""
    for row in table:
        for number, key in enumerate(row.quadrant_keys, 1):
            builder.add(Markable(key, f"Quadrant {number} {humanize(row.key)}", 1, notation=Notation.LISTED))
    for index, key, _ in list_weakened_lines(ship):
        builder.add(Markable(key, ship.armament[index].name, WEAKENED_BOXES))


def _assess_hull(builder: ConditionBuilder, ship: ShipStats, hulls: list[str]) -> None:
    """Mark a ship as destroyed or crippled by its hull, or else add the boxes left to its verdict."""
    marks = [builder.marks[key] for key in hulls]
    left = f"{sum(mark.left for mark in marks)} of {sum(mark.size for mark in marks)} hull boxes left"
    crippled = [mark for mark in marks if ship.can_be_crippled and mark.crossed >= ship.crippling_damage]
    if all(mark.gone for mark in marks) and builder.unit.status != "destroyed":
        builder.destroy("no hull boxes left")
    if len(crippled) == len(marks):
        builder.cripple(left)
    elif any(mark.crossed for mark in marks):
        builder.highlights.append(left)
        builder.highlights += [
            f"{mark.label.lower()} {'lost' if mark.gone else 'crippled'}" for mark in crippled
        ]


def _highlight_losses(builder: ConditionBuilder, table: Sequence[CriticalResult]) -> None:
    """Add a ship's lost weapons and critical hits to its verdict."""
    for mark in builder.marks.values():
        if mark.weapon and mark.gone:
            builder.highlights.append(f"{mark.label} lost")
    builder.highlight_hits(key for key in builder.marks if key.startswith(WEAKENED))
    builder.highlight_hits(key for row in table for key in row.quadrant_keys)
    for row in table:
        if hits := builder.crossed(f"criticals.{row.key}"):
            # More hits than boxes are counted in words already.
            is_repeated = 1 < hits == builder.unit.damage.criticals[row.key]
            builder.highlights.append(f"{row.highlight} × {hits}" if is_repeated else row.highlight)


def build_condition_without_hull(builder: ConditionBuilder, members: Sequence[Condition] = ()) -> Condition:
    """Work out the condition of a commander, or of a squadron from its ships'."""
    builder.cross_off(builder.unit.damage.marks)
    builder.say_native_damage()
    return builder.build(members)


def add_harmless_boxes(
    builder: ConditionBuilder,
    tracks: Iterable[Track],
    orders: Iterable[SpecialOrder],
    refits: Iterable[Refit] = (),
) -> None:
    """Add the boxes that a player ticks during a game, and that mean no harm."""
    for track in tracks:
        builder.add(Markable(track.key, track.label, len(track.boxes), harmful=False))
    builder.add_ticks(ORDER, {to_keyword(order.box): order.name for order in orders})
    if any(refit.types for refit in refits):
        builder.add_ticks(TORPEDO_ROLL, {key: f"{kind['name']} rolled" for key, kind in TORPEDOES.items()})


def list_hull_keys(ship: ShipStats) -> list[str]:
    """List the keys of a ship's hull tracks. A star fort has one for each quadrant."""
    return [f"quadrant_{n}" for n in range(1, ship.quadrants + 1)] if ship.quadrants > 1 else [HULL]


def make_order_key(order: SpecialOrder) -> str:
    """Make the key of a special order's box."""
    return f"{ORDER}.{to_keyword(order.box)}"
