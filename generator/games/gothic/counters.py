"""A Gothic fleet's counters: its ordnance, its order tokens, and the markers and tools of the table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.games.gothic.fitting.refits import SALVO_FIRED, Refit
from generator.games.gothic.fleet.summary import count_craft_limit
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile
from generator.games.gothic.rules.armament import AttackCraft, WeaponLine, look_up_craft
from generator.games.gothic.rules.refit_prices import SPECIAL_TORPEDOES
from generator.games.gothic.rules.tables import (
    TORPEDOES,
    SpecialOrder,
    list_orders,
)
from generator.rules.counters import CounterSet, Piece, is_in_play
from generator.rules.profile import Profile

SHORT_BURN_SPEED = "40"
MINE_ART, TORPEDO_ART = "mine", "torpedoes"
# Nothing caps mines or torpedoes in play, so there are counters for this many launches.
LAUNCHES = 2
TOKENS_OF_EACH = 2
# The orders that a whole fleet is often under at once.
FOR_EVERY_UNIT = ("brace", "lock")
BLAST_MARKERS = 30
ORDINARY = Piece("Torpedoes", art=TORPEDO_ART, figure="30")


def build_counter_sets(profiles: Sequence[Profile]) -> list[CounterSet]:
    """Build the counters that one fleet needs. Without a ship, it needs none."""
    units = [profile for profile in profiles if isinstance(profile, ShipProfile | EscortsProfile)]
    ships = [ship for unit in units for ship in _list_ships_in_play(unit)]
    if not ships:
        return []
    has_nova = any(line.sort == "nova_cannon" for ship in ships for line in ship.armament)
    return [
        CounterSet("torpedoes", _build_torpedo_pieces(ships)),
        CounterSet("craft", (*_build_craft_pieces(ships), *_build_mine_pieces(ships))),
        CounterSet("orders", build_order_pieces(units)),
        CounterSet("blasts", (Piece(copies=BLAST_MARKERS),), is_shared=True),
        CounterSet("nova", (Piece(),) if has_nova else (), is_shared=True),
        CounterSet("compass", (Piece(),), is_shared=True),
        CounterSet("gauge", (Piece(),), is_shared=True),
    ]


def _list_ships_in_play(unit: ShipProfile | EscortsProfile) -> list[ShipProfile]:
    ships = unit.ships if isinstance(unit, EscortsProfile) else (unit,)
    return [ship for ship in ships if is_in_play(ship)]


def _build_torpedo_pieces(ships: Sequence[ShipProfile]) -> tuple[Piece, ...]:
    """Build the markers for every launcher of a fleet, by type and speed.

    Dice beside a marker give its strength.
    """
    salvos: Counter[Piece] = Counter()
    for ship in ships:
        launchers = list(_list_launchers(ship))
        salvos.update(launchers * LAUNCHES)
        for refit in ship.fitted:
            if refit.key == SPECIAL_TORPEDOES:
                salvos.update(_list_special_salvos(ship, refit, launchers))
    return _set_copies(salvos)


def _list_launchers(ship: ShipProfile) -> Iterator[Piece]:
    """Yield a marker for each working torpedo line, and for bays that hold torpedoes or torpedo bombers."""
    for line in ship.armament:
        if line.sort == "torpedoes" and not line.lost:
            yield ORDINARY._replace(name=_name_salvo(line, ship.faction), figure=line.bare_range)
    for load in list_bay_loads(ship) if ship.launch_bays else ():
        if load.art == TORPEDO_ART:
            yield load
        elif load.art == "torpedo_bomber":
            yield ORDINARY


def _name_salvo(line: WeaponLine, faction: str) -> str:
    if faction == "tyranids":
        return "Boarding"
    return "Missiles" if "gravitic" in line.name.lower() else ORDINARY.name


def _list_special_salvos(ship: ShipProfile, refit: Refit, launchers: list[Piece]) -> list[Piece]:
    """List the markers for a ship's special torpedoes. They are extra, since it keeps its ordinary ones."""
    if refit.rolled_type is None:
        # The type is rolled at the table, and with it the speed.
        return [Piece("Special", art="unrolled")] * len(launchers) * LAUNCHES
    name = TORPEDOES[refit.rolled_type]["name"]
    salvos = [launcher._replace(name=name, art="special") for launcher in launchers]
    if refit.rolled_type == "short_burn":
        salvos = [salvo._replace(figure=SHORT_BURN_SPEED) for salvo in salvos]
    if refit.single_salvo:
        return [] if ship.condition.crossed(SALVO_FIRED) else salvos[:1]
    return salvos * LAUNCHES


def list_bay_loads(ship: ShipProfile) -> list[Piece]:
    """List one counter of each thing that a ship's bays can launch."""
    return [_build_craft_piece(craft) for craft in ship.attack_craft]


def _build_craft_piece(craft: AttackCraft) -> Piece:
    row = look_up_craft(craft)
    trait = "resilient" if row.get("resilient") else ""
    return Piece(row.get("name", craft.name), row["role"], row["art"], figure=str(craft.speed), trait=trait)


def _build_craft_pieces(ships: Sequence[ShipProfile]) -> tuple[Piece, ...]:
    """Build the counters for attack craft.

    Each kind has the fleet's whole limit, since any one may fill it.
    """
    limit = count_craft_limit(ships) or 0
    loads = [load for ship in ships if ship.launch_bays for load in list_bay_loads(ship)]
    kinds = dict.fromkeys(load for load in loads if load.art not in (MINE_ART, TORPEDO_ART))
    return tuple(kind._replace(copies=limit) for kind in kinds)


def _build_mine_pieces(ships: Sequence[ShipProfile]) -> tuple[Piece, ...]:
    """Build a mine for each point of the layers' bay strength, for each launch."""
    mines: Counter[Piece] = Counter()
    for ship in ships:
        for load in list_bay_loads(ship):
            if load.art == MINE_ART:
                mines[load] += LAUNCHES * ship.launch_bays
    return _set_copies(mines)


def _set_copies(counts: Counter[Piece]) -> tuple[Piece, ...]:
    """Turn a count of pieces into pieces that know their number."""
    return tuple(piece._replace(copies=copies) for piece, copies in counts.items() if copies)


def build_order_pieces(units: Sequence[GothicProfile]) -> tuple[Piece, ...]:
    """Build the tokens for the orders that any of a fleet's ships or squadrons may take."""
    takers = Counter(_build_order_piece(order) for unit in units for order in unit.orders)
    names = [order.name for order in list_orders()]
    tokens = []
    for token in sorted(takers, key=lambda token: names.index(token.name)):
        needed = takers[token] if token.art in FOR_EVERY_UNIT else 0
        tokens.append(token._replace(copies=max(needed, TOKENS_OF_EACH)))
    return tuple(tokens)


def _build_order_piece(order: SpecialOrder) -> Piece:
    return Piece(order.name, order.effect, order.box.lower())
