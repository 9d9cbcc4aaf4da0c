"""The counters for what launch bays hold: attack craft and mines."""

import re
from collections import Counter
from collections.abc import Sequence

from generator.games.gothic.rules.armament import CRAFT
from generator.games.gothic.rules.fleet import fleet_totals
from generator.games.gothic.rules.profile import ShipProfile
from generator.model.resources import data_file
from generator.rules.counters import Piece

KNOWN_CRAFT = data_file(__package__, "craft.yaml")["craft"]
MINE, TORPEDOES = "mine", "torpedoes"
# Nothing caps mines or torpedoes in play, so there are counters for this many launches.
LAUNCHES = 2


def bay_loads(ship: ShipProfile) -> list[Piece]:
    """Give one counter of each thing that a ship's bays can launch."""
    return [_load_piece(name.strip(), speed) for name, speed in CRAFT.findall(ship.craft.replace("·", ","))]


def craft_pieces(ships: Sequence[ShipProfile]) -> tuple[Piece, ...]:
    """Give the fleet's whole limit of each kind, since any one kind may fill it."""
    limit = fleet_totals(ships).get("Attack craft limit", 0)
    loads = [load for ship in ships if ship.launch_bays for load in bay_loads(ship)]
    kinds = dict.fromkeys(load for load in loads if load.art not in (MINE, TORPEDOES))
    return tuple(kind._replace(copies=limit) for kind in kinds)


def mine_pieces(ships: Sequence[ShipProfile]) -> tuple[Piece, ...]:
    """Give a mine for each point of the layers' bay strength, for each launch."""
    mines: Counter[Piece] = Counter()
    for ship in ships:
        for load in bay_loads(ship):
            if load.art == MINE:
                mines[load] += LAUNCHES * ship.launch_bays
    return with_copies(mines)


def with_copies(counts: Counter[Piece]) -> tuple[Piece, ...]:
    """Turn a count of pieces into pieces that know their number."""
    return tuple(piece._replace(copies=copies) for piece, copies in counts.items() if copies)


def _load_piece(name: str, speed: str) -> Piece:
    known = next(craft for craft in KNOWN_CRAFT if re.search(craft["match"], name, re.IGNORECASE))
    trait = "resilient" if known.get("resilient") else ""
    return Piece(known.get("name", name), known["role"], known["art"], figure=speed, trait=trait)
