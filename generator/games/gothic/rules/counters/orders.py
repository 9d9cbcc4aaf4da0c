"""The tokens for special orders."""

from collections import Counter
from collections.abc import Sequence

from generator.games.gothic.rules.profile import GothicProfile
from generator.games.gothic.rules.tables import Order, faction_rules, fleet_note, list_orders
from generator.model.text import capitalize_first
from generator.rules.counters import Piece

TOKENS_OF_EACH = 2
# The orders that a whole fleet is often under at once.
FOR_EVERY_UNIT = ("brace", "lock")
USUAL_MOVE, USUAL_TURNS = "half to full", "1"


def order_pieces(units: Sequence[GothicProfile]) -> tuple[Piece, ...]:
    """Give tokens for the orders that any of a fleet's ships or squadrons may take."""
    takers = Counter(_order_piece(order, unit.faction) for unit in units for order in unit.orders)
    names = [order.name for order in list_orders()]
    tokens = []
    for token in sorted(takers, key=lambda token: names.index(token.name)):
        needed = takers[token] if token.art in FOR_EVERY_UNIT else 0
        tokens.append(token._replace(copies=max(needed, TOKENS_OF_EACH)))
    return tuple(tokens)


def _order_piece(order: Order, faction: str) -> Piece:
    return Piece(order.name, _describe_effect(order, faction), order.box.lower())


def _describe_effect(order: Order, faction: str) -> str:
    """Say what differs from a turn without orders. A faction's own note replaces the usual move or save."""
    move = f"move {order.move}" if order.move != USUAL_MOVE else ""
    turns = f"{order.turns.replace('0', 'no')} turns" if order.turns != USUAL_TURNS else ""
    halved = [arm for arm, share in (("guns", order.guns), ("ordnance", order.ordnance)) if share == "half"]
    gains = order.gain.split("; ")
    if order.box == "Brace":
        gains[0] = faction_rules(faction).notes.get("Braced", gains[0])
    note = fleet_note(order, faction)
    moves = [move, note] if order.has_own_dice else [note or move]
    clauses = [*moves, *gains, turns, f"half {' and '.join(halved)}" if halved else ""]
    return " ".join(capitalize_first(clause).rstrip(".") + "." for clause in clauses if clause)
