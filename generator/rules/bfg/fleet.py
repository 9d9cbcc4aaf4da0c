"""Rules about a whole fleet."""

from collections.abc import Iterator, Sequence

from generator.rules.bfg.prices import ORBITAL_MINES
from generator.rules.bfg.profile import EscortsProfile, ShipProfile
from generator.rules.bfg.tables import REFITS
from generator.rules.profile import Profile


def review(profiles: Sequence[Profile]) -> list[str]:
    layers = [ship.label for ship in _afloat(profiles) if _lays_mines(ship)]
    most = REFITS[ORBITAL_MINES]["most_layers"]
    if len(layers) <= most:
        return []
    return [
        f"{len(layers)} ships carry orbital mines ({', '.join(layers)}). "
        f"The rules advise at most {most} in a fleet."
    ]


def totals(profiles: Sequence[Profile]) -> dict[str, int]:
    """The most attack craft that the undamaged fleet may have in play."""
    limit = sum(ship.craft_limit for ship in _afloat(profiles) if not _lays_mines(ship))
    return {"Attack craft limit": limit} if limit else {}


def _afloat(profiles: Sequence[Profile]) -> Iterator[ShipProfile]:
    for profile in profiles:
        for ship in profile.ships if isinstance(profile, EscortsProfile) else [profile]:
            if isinstance(ship, ShipProfile) and ship.entry.status != "destroyed":
                yield ship


def _lays_mines(ship: ShipProfile) -> bool:
    return any(refit.key == ORBITAL_MINES for refit in ship.fitted)
