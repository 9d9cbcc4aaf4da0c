"""Chooses the rules of play for a card's back: only those that bear on its unit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.gothic.model.designs import NamedRule
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile, list_singles
from generator.games.gothic.rules.armament import look_up_craft
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.gunnery import GUNNERY_COLUMNS, count_gunnery_dice, count_line_dice
from generator.games.gothic.rules.notation import ARCS
from generator.games.gothic.rules.tables import TABLES, SpecialOrder, apply_faction_save, look_up_order_note
from generator.games.gothic.view.armament import PLAIN_LANCE

RULES = TABLES["play"]
REPAIR = "Repair:"
# The gunnery table shows at least this much firepower, and at most.
LEAST_FIREPOWER, MOST_FIREPOWER = 10, TABLES["gunnery"]["largest"]


class GunneryRow(NamedTuple):
    """One sort of target, and the dice against it for each firepower."""

    target: str
    dice: list[int]


class BackSections(NamedTuple):
    """The sections of a card's back, in the order of a turn."""

    orders: list[SpecialOrder]
    checks: list[NamedRule]
    firepowers: list[int]
    gunnery: list[GunneryRow]
    shooting: list[NamedRule]
    ordnance: list[NamedRule]
    damage: list[NamedRule]
    campaign: list[NamedRule]

    @property
    def repair(self) -> list[NamedRule]:
        """How it mends criticals, for the room under its table."""
        return [rule for rule in self.damage if rule.name == REPAIR]

    @property
    def reminders(self) -> list[NamedRule]:
        """What else a front prints in its spare room, the most useful first."""
        return [rule for rule in (*self.ordnance, *self.damage, *self.checks) if rule.name != REPAIR]


def build_back(unit: GothicProfile) -> BackSections:
    """Gather the rules for a ship, a squadron or a commander."""
    ships = [each for each in list_singles(unit) if isinstance(each, ShipProfile)]
    firepowers = _list_firepowers(ships)
    columns = zip(GUNNERY_COLUMNS.values(), *map(count_gunnery_dice, firepowers), strict=True)
    after_battle = CAMPAIGN["after_battle"] if unit.renown or not ships else {}
    return BackSections(
        orders=[_apply_faction_notes(order, unit.faction) for order in unit.orders],
        checks=_look_up_rules("Checks", *(["Re-rolls"] if unit.rerolls else [])),
        firepowers=firepowers,
        gunnery=[GunneryRow(column["short"], dice) for column, *dice in columns] if firepowers else [],
        shooting=_look_up_rules(*_list_shooting_topics(ships)),
        ordnance=_look_up_rules(*_list_ordnance_topics(ships)),
        damage=list(_list_damage_rules(unit)),
        campaign=[NamedRule(f"{name}:", text) for name, text in after_battle.items()],
    )


def _look_up_rules(*topics: str) -> list[NamedRule]:
    return [NamedRule(f"{topic}:", RULES[topic]) for topic in topics]


def _apply_faction_notes(order: SpecialOrder, faction: str) -> SpecialOrder:
    """Put a faction's own note in place of an order's usual save, or of the dice of All Ahead Full."""
    order, note = apply_faction_save(order, faction), look_up_order_note(order, faction)
    if not note:
        return order
    move = "speed + dice, all of it" if order.box == "Ahead" and not order.has_own_dice else order.move
    return order._replace(move=move, gains=(*order.gains, note))


def _list_firepowers(ships: Sequence[ShipProfile]) -> list[int]:
    """List the columns of the gunnery table, up to the most firepower that the ships have in one arc."""
    lines = [
        line for ship in ships for line in ship.armament if line.sort == "battery" or count_line_dice(line)
    ]
    if not lines:
        return []

    def firepower_in(arc: str) -> int:
        return sum(line.value or 0 for line in lines if arc in line.arcs or not line.arcs)

    most = max(map(firepower_in, ARCS))
    return list(range(1, min(max(most, LEAST_FIREPOWER), MOST_FIREPOWER) + 1))


def _list_shooting_topics(ships: Sequence[ShipProfile]) -> Iterator[str]:
    if _list_firepowers(ships):
        yield from ("Batteries", "Shifts")
    if any(PLAIN_LANCE.match(line.name) for ship in ships for line in ship.armament):
        yield "Lances"


def _list_ordnance_topics(ships: Sequence[ShipProfile]) -> Iterator[str]:
    if any(line.torpedo_strength for ship in ships for line in ship.armament):
        yield "Torpedoes"
    if any("bomber" in look_up_craft(craft)["art"] for ship in ships for craft in ship.attack_craft):
        yield "Bombers"
    if any(ship.craft_limit for ship in ships):
        yield "Craft limit"
    if any(ship.turrets for ship in ships):
        yield "Turrets"


def _list_damage_rules(unit: GothicProfile) -> Iterator[NamedRule]:
    if isinstance(unit, EscortsProfile):
        yield from _look_up_rules("Squadron")
    if not isinstance(unit, ShipProfile):
        return
    if unit.repair:
        yield NamedRule(REPAIR, unit.repair)
    if unit.hull[0].crippled:
        yield from _look_up_rules("Crippled")
    if unit.catastrophe:
        yield NamedRule("At 0 hits:", unit.catastrophe)
