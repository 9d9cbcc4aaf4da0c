"""A Gothic fleet's counters: its own ordnance and order tokens, and the markers and tools of the table."""

from collections.abc import Sequence

from generator.games.gothic.rules.counters.orders import order_pieces
from generator.games.gothic.rules.counters.ordnance import craft_pieces, mine_pieces
from generator.games.gothic.rules.counters.torpedoes import torpedo_pieces
from generator.games.gothic.rules.profile import EscortsProfile, ShipProfile
from generator.rules.counters import CounterSet, Piece, is_in_play
from generator.rules.profile import Profile

BLAST_MARKERS = 30


def counter_sets(profiles: Sequence[Profile]) -> list[CounterSet]:
    """List what one fleet needs. Without a ship, it needs nothing."""
    units = [profile for profile in profiles if isinstance(profile, ShipProfile | EscortsProfile)]
    ships = [ship for unit in units for ship in _ships_in_play(unit)]
    if not ships:
        return []
    has_nova = any(line.sort == "nova_cannon" for ship in ships for line in ship.armament)
    return [
        CounterSet("torpedoes", torpedo_pieces(ships)),
        CounterSet("craft", (*craft_pieces(ships), *mine_pieces(ships))),
        CounterSet("orders", order_pieces(units)),
        CounterSet("blasts", (Piece(copies=BLAST_MARKERS),), is_shared=True),
        CounterSet("nova", (Piece(),) if has_nova else (), is_shared=True),
        CounterSet("compass", (Piece(),), is_shared=True),
        CounterSet("gauge", (Piece(),), is_shared=True),
    ]


def _ships_in_play(unit: ShipProfile | EscortsProfile) -> list[ShipProfile]:
    ships = unit.ships if isinstance(unit, EscortsProfile) else (unit,)
    return [ship for ship in ships if is_in_play(ship)]
