"""Putting a side's units aboard the ships that their `aboard` names."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.errors import suggest
from generator.model.kinds import Kind
from generator.model.unit import Unit


def board(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Give each carrier its `passengers`. A unit whose carrier is not clear is warned, and is aboard none."""
    if not any(unit.carrier for unit in units):
        return list(units)
    # A squadron's named members may be flagships, so they are boarded beside the side's own units.
    ships = [ship for unit in units if _can_carry(unit.design.kind) for ship in unit.members]
    named = [ship for ship in ships if ship.name]
    boarded = _board([*units, *named])
    if not named:
        return boarded
    flagships = {id(ship): now for ship, now in zip(named, boarded[len(units) :], strict=True)}

    def with_flagships(unit: Unit[Design]) -> Unit[Design]:
        return replace(unit, members=tuple(flagships.get(id(ship), ship) for ship in unit.members))

    return list(map(with_flagships, boarded[: len(units)]))


def _board(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    positions: dict[str, list[int]] = defaultdict(list)
    for position, unit in enumerate(units):
        positions[unit.known_as.casefold()].append(position)
    boarded = list(units)
    passengers: dict[int, list[Unit[Design]]] = defaultdict(list)
    for position, unit in enumerate(units):
        if not unit.carrier:
            continue
        found = positions.get(unit.carrier.casefold(), [])
        if fault := _find_fault(position, found, units):
            boarded[position] = replace(unit, carrier="", warnings=(*unit.warnings, fault))
        else:
            boarded[position] = replace(unit, carrier=units[found[0]].known_as)
            passengers[found[0]].append(boarded[position])
    for position, aboard in passengers.items():
        boarded[position] = replace(boarded[position], passengers=tuple(aboard))
    return boarded


def _find_fault(position: int, found: list[int], units: Sequence[Unit[Design]]) -> str:
    """Say why a unit cannot be aboard the one of `found`, if it cannot."""
    asked = units[position].carrier
    if not found:
        names = dict.fromkeys(unit.known_as for unit in units)
        return f'It is aboard "{asked}", but no unit of this roster has that name. {suggest(asked, names)}'
    if len(found) > 1:
        return f'It is aboard "{asked}", but {len(found)} units have that name. Give the carrier its own.'
    if found[0] == position:
        return "It cannot be aboard itself. Name its carrier."
    return ""


def _can_carry(kind: Kind) -> bool:
    return any(kind in carriers for carriers in game_of(kind).carriers.values())
