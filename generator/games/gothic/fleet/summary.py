"""Gathers the warnings and the totals of a whole side, for its summary."""

from collections.abc import Iterator, Sequence

from generator.games.gothic.fleet.campaign import check_renown, compute_campaign_totals
from generator.games.gothic.fleet.general_limits import check_general_limits
from generator.games.gothic.fleet.list_limits import check_list_limits
from generator.games.gothic.fleet.muster import group_into_fleets, list_in_play
from generator.games.gothic.fleet.option_limits import check_option_limits
from generator.games.gothic.profile import ShipProfile, list_singles
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES
from generator.games.gothic.rules.tables import REFITS
from generator.rules.profile import Profile


def check_fleets(profiles: Sequence[Profile]) -> list[str]:
    """Warn of each limit of a fleet list that is broken, and of too many mine layers."""
    warnings, fleets = [], group_into_fleets(profiles)
    for fleet in fleets:
        warnings += [*check_list_limits(fleet), *check_general_limits(fleet)]
    warnings += check_option_limits(fleets)
    return [*dict.fromkeys(warnings), *_check_mine_layers(profiles), *check_renown(profiles)]


def _check_mine_layers(profiles: Sequence[Profile]) -> list[str]:
    layers = [ship.label for ship in _list_surviving_ships(profiles) if _lays_mines(ship)]
    most = REFITS[ORBITAL_MINES]["most_layers"]
    if len(layers) <= most:
        return []
    return [
        f"{len(layers)} ships carry orbital mines ({', '.join(layers)}). "
        f"The rules advise at most {most} in a fleet."
    ]


def _list_surviving_ships(profiles: Sequence[Profile]) -> Iterator[ShipProfile]:
    for profile in list_in_play(profiles):
        for ship in list_singles(profile):
            if isinstance(ship, ShipProfile) and not ship.condition.is_destroyed:
                yield ship


def _lays_mines(ship: ShipProfile) -> bool:
    return any(refit.key == ORBITAL_MINES for refit in ship.fitted)


def compute_fleet_totals(profiles: Sequence[Profile]) -> dict[str, int]:
    """Work out a fleet's limit of attack craft and its campaign's totals, by their labels."""
    limit = count_craft_limit(profiles)
    totals = {} if limit is None else {"Attack craft limit": limit}
    return totals | compute_campaign_totals(profiles)


def count_craft_limit(profiles: Sequence[Profile]) -> int | None:
    """Count the attack craft that a fleet's working bays allow in play. Without carriers, return None."""
    carriers = [ship for ship in _list_surviving_ships(profiles) if _has_bays(ship) and not _lays_mines(ship)]
    return sum(ship.craft_limit for ship in carriers) if carriers else None


def _has_bays(ship: ShipProfile) -> bool:
    return any(line.sort == "bay" and line.value for line in ship.armament)
