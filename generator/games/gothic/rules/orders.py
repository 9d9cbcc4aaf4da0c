"""A ship's special orders, with the dice that its own rules give to All Ahead Full."""

import re

from generator.games.gothic.rules.tables import TABLES, Order, list_orders
from generator.games.gothic.rules.vessel import Vessel

AHEAD = TABLES["all_ahead_full"]


def orders_of(ship: Vessel) -> tuple[Order, ...]:
    """List the orders that a ship may take."""
    orders = list_orders(ship.barred_orders)
    if (dice := _own_ahead_dice(ship)) is None:
        return orders
    own = {"move": AHEAD["move"].format(dice), "has_own_dice": True}
    return tuple(order._replace(**own) if order.box == "Ahead" else order for order in orders)


def _own_ahead_dice(ship: Vessel) -> int | None:
    """Give None unless a rule of its own changes the dice of its fleet."""
    usual: int | None = AHEAD["fleets"].get(ship.faction, AHEAD["dice"])
    if usual is None:
        return None
    texts = [f"{rule.name}: {rule.text}" for rule in ship.equipped.rules]
    texts += [award.rule for award in ship.equipped.awards]
    dice = max(_find_dice(AHEAD["in_all"], texts), default=usual) + sum(_find_dice(AHEAD["more"], texts))
    return None if dice == usual else dice


def _find_dice(patterns: list[str], texts: list[str]) -> list[int]:
    """Each rule counts once, however often it says so."""
    found = (re.search("|".join(patterns), text, re.IGNORECASE) for text in dict.fromkeys(texts))
    return [int(each[each.lastindex or 0]) for each in found if each]
