"""Putting a side's units aboard the ships that their `aboard` names."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.errors import Problem
from generator.model.kinds import Kind
from generator.model.unit import Unit

# How alike two names must be, out of 100, for one to be suggested for the other.
NEAR = 60


def board(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Give each carrier its `passengers`. A unit whose carrier is not clear is warned, and is aboard none."""
    if not any(unit.carrier for unit in units):
        return list(units)
    boardable = list_boardable(units)
    named, boarded = boardable[len(units) :], _board(boardable)
    if not named:
        return boarded
    flagships = {id(ship): now for ship, now in zip(named, boarded[len(units) :], strict=True)}

    def with_flagships(unit: Unit[Design]) -> Unit[Design]:
        return replace(unit, members=tuple(flagships.get(id(ship), ship) for ship in unit.members))

    return list(map(with_flagships, boarded[: len(units)]))


def list_boardable(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """List all that `aboard` can name: the units, and then squadrons' named ships, which may be flagships."""
    ships = (ship for unit in units if _can_carry(unit.design.kind) for ship in unit.members)
    return [*units, *(ship for ship in ships if ship.name)]


def _board(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Give the units in their order, each with its passengers, or with what is wrong with its `aboard`."""
    positions: dict[str, list[int]] = defaultdict(list)
    for position, unit in enumerate(units):
        positions[unit.known_as.casefold()].append(position)
    named = {at: positions.get(unit.carrier.casefold(), []) for at, unit in enumerate(units) if unit.carrier}
    carriers = {position: found[0] for position, found in named.items() if len(found) == 1}
    circling = _find_circles(carriers)
    suggest_name = cache(partial(_suggest_name, list(dict.fromkeys(unit.known_as for unit in units))))
    boarded = list(units)
    passengers: dict[int, list[Unit[Design]]] = defaultdict(list)
    for position, found in named.items():
        unit = units[position]
        if position in circling:
            problem = _describe_circle(unit, is_alone=found[0] == position)
            boarded[position] = replace(unit, carrier="", rejections=(*unit.rejections, problem))
        elif position in carriers:
            boarded[position] = replace(unit, carrier=units[found[0]].known_as)
            passengers[found[0]].append(boarded[position])
        else:
            fault = (
                f"{len(found)} units have that name. Give the carrier a different name."
                if found
                else f"no unit of this roster has that name. {suggest_name(unit.carrier)}"
            )
            warning = f'It is aboard "{unit.carrier}", but {fault}'
            boarded[position] = replace(unit, carrier="", warnings=(*unit.warnings, warning))
    for position, aboard in passengers.items():
        boarded[position] = replace(boarded[position], passengers=tuple(aboard))
    return boarded


def _find_circles(carriers: Mapping[int, int]) -> set[int]:
    """Find the units whose carriers, followed one after another, lead back to themselves."""
    circling: set[int] = set()
    seen: set[int] = set()
    for position in carriers:
        trail = []
        while position in carriers and position not in seen:
            seen.add(position)
            trail.append(position)
            position = carriers[position]
        if position in trail:
            circling.update(trail[trail.index(position) :])
    return circling


def _describe_circle(unit: Unit[Design], is_alone: bool) -> Problem:
    carrier = "itself" if is_alone else f'"{unit.carrier}", which it carries'
    cause = f"{unit.known_as} cannot be aboard {carrier}."
    remedy = "Name its carrier." if is_alone else 'Remove "aboard" from the unit that carries the others.'
    return Problem(cause, remedy, unit.place_of("aboard"))


def _suggest_name(names: list[str], asked: str) -> str:
    """Word a remedy that is short however long the roster is, since every passenger may repeat it."""
    from rapidfuzz import fuzz, process

    if nearest := process.extractOne(
        asked, names, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=NEAR
    ):
        return f'Did you mean "{nearest[0]}"?'
    return "Give the name of the ship that carries it."


def _can_carry(kind: Kind) -> bool:
    return any(kind in carriers for carriers in game_of(kind).carriers.values())
