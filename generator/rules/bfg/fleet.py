"""Rules about a whole fleet."""

from collections.abc import Iterator, Sequence

from generator.rules.bfg.prices import ORBITAL_MINES
from generator.rules.bfg.profile import EscortsProfile, ShipProfile
from generator.rules.bfg.tables import REFITS
from generator.rules.profile import Profile


def fleet_warnings(profiles: Sequence[Profile]) -> list[str]:
    """Warn of too many mine layers."""
    layers = [ship.label for ship in _surviving_ships(profiles) if _lays_mines(ship)]
    most = REFITS[ORBITAL_MINES]["most_layers"]
    if len(layers) <= most:
        return []
    return [
        f"{len(layers)} ships carry orbital mines ({', '.join(layers)}). "
        f"The rules advise at most {most} in a fleet."
    ]


def fleet_totals(profiles: Sequence[Profile]) -> dict[str, int]:
    """Give the most attack craft that the fleet's working bays allow in play."""
    carriers = [ship for ship in _surviving_ships(profiles) if _has_bays(ship) and not _lays_mines(ship)]
    return {"Attack craft limit": sum(ship.craft_limit for ship in carriers)} if carriers else {}


def _surviving_ships(profiles: Sequence[Profile]) -> Iterator[ShipProfile]:
    for profile in profiles:
        for ship in profile.ships if isinstance(profile, EscortsProfile) else [profile]:
            if isinstance(ship, ShipProfile) and not ship.condition.is_destroyed:
                yield ship


def _has_bays(ship: ShipProfile) -> bool:
    return any(line.sort == "bay" and line.value for line in ship.armament)


def _lays_mines(ship: ShipProfile) -> bool:
    return any(refit.key == ORBITAL_MINES for refit in ship.fitted)
