"""Rules about a whole fleet."""

from collections.abc import Sequence

from generator.rules.bfg.prices import ORBITAL_MINES
from generator.rules.bfg.profile import ShipProfile
from generator.rules.bfg.tables import REFITS
from generator.rules.profile import Profile


def review(profiles: Sequence[Profile]) -> list[str]:
    ships = [profile for profile in profiles if isinstance(profile, ShipProfile)]
    layers = [ship.label for ship in ships if any(refit.key == ORBITAL_MINES for refit in ship.fitted)]
    most = REFITS[ORBITAL_MINES]["most_layers"]
    if len(layers) <= most:
        return []
    return [
        f"{len(layers)} ships carry orbital mines ({', '.join(layers)}). "
        f"The rules advise at most {most} in a fleet."
    ]
