"""A squadron's stores as its sheet prints them: each sort once, and the thrust that they leave."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from generator.games.battletech.common.craft import compute_max_thrust
from generator.games.battletech.missiles.profile import CarriedStore, LoadoutProfile
from generator.games.battletech.missiles.view import Readout, StoreBoxes, StoreEntry, build_store_entry
from generator.games.battletech.space.squadron.fighters import Fighter, format_fighter_numbers
from generator.model.text import pluralize
from generator.rules.condition import FIRED

# Each fighter's loadout, by its number.
Loadouts = Mapping[int, LoadoutProfile]


def list_store_entries(fighters: Sequence[Fighter], loadouts: Loadouts) -> list[StoreEntry]:
    """Give each sort of store, missiles first, with boxes for each fighter that took it."""
    holders: defaultdict[str, list[tuple[Fighter, CarriedStore]]] = defaultdict(list)
    for fighter in fighters:
        if fighter.number in loadouts:
            for row in loadouts[fighter.number].carried:
                holders[row.store].append((fighter, row))
    return sorted(map(_build_entry, holders.values()), key=lambda entry: not entry.lines)


def _build_entry(holders: Sequence[tuple[Fighter, CarriedStore]]) -> StoreEntry:
    racks = []
    for fighter, row in holders:
        key = f"{FIRED}.{row.store}"
        racks.append(
            StoreBoxes(f"#{fighter.number}", fighter.key_of(key), row.boxes, fighter.condition.crossed(key))
        )
    rows = [row for fighter, row in holders if fighter.status != "destroyed"] or [holders[0][1]]
    are_alike = len({(row.gunnery, row.for_hits) for row in rows}) == 1
    return build_store_entry(rows[0], racks, with_gunnery=are_alike, strikes=False)


def list_thrust_readouts(fighters: Sequence[Fighter], loadouts: Loadouts) -> list[Readout]:
    """List the squadron's thrust now, and each higher one with the loads that its fighters must drop to."""
    active = [fighter for fighter in fighters if fighter.counted]
    if not active:
        return [Readout("", "–", "none is flying")]
    now = min(fighter.thrust for fighter in active)
    best = min(_find_unloaded_thrust(fighter, loadouts) for fighter in active)
    # Two thrusts may ask for the same, as a torpedo is more than one step of load. The higher stands.
    by_need = {_describe_load_limits(active, loadouts, thrust): thrust for thrust in range(now + 1, best + 1)}
    steps = [_build_readout(thrust, need, is_now=False) for need, thrust in by_need.items()]
    return [_build_readout(now, "as loaded" if steps else "", is_now=True), *steps]


def _build_readout(thrust: int, note: str, is_now: bool) -> Readout:
    return Readout("", f"{thrust} / {compute_max_thrust(thrust)}", note, is_now, not thrust)


def _find_unloaded_thrust(fighter: Fighter, loadouts: Loadouts) -> int:
    steps = loadouts[fighter.number].thrust_by_load if fighter.number in loadouts else ()
    return steps[-1].safe if steps else fighter.thrust


def _describe_load_limits(active: Sequence[Fighter], loadouts: Loadouts, thrust: int) -> str:
    """Word the loads that allow a thrust: "#1–2 with 3 stores; #4 with no stores"."""
    by_need: defaultdict[str, list[int]] = defaultdict(list)
    for number, need in _list_load_limits(active, loadouts, thrust):
        by_need[need].append(number)
    return "; ".join(f"{format_fighter_numbers(numbers)} with {need}" for need, numbers in by_need.items())


def _list_load_limits(
    active: Sequence[Fighter], loadouts: Loadouts, thrust: int
) -> Iterator[tuple[int, str]]:
    """Yield each fighter that is too slow for this thrust, with the most that it may keep aboard."""
    for fighter in (each for each in active if each.thrust < thrust):
        loadout = loadouts[fighter.number]
        most = max(step.most_load for step in loadout.thrust_by_load if step.safe >= thrust)
        weights = {row.load for row in loadout.carried if row.store in fighter.stores}
        if most < min(weights):
            yield fighter.number, "no stores"
        elif len(weights) == 1:
            yield fighter.number, pluralize(most // min(weights), "store")
        else:
            yield fighter.number, f"a load of {most}"
