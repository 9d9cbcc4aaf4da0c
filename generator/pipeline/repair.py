"""Repairing a unit, or the entry that asks for one."""

from dataclasses import replace
from typing import TypeVar

from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.roster import RosterEntry
from generator.model.unit import Unit

T = TypeVar("T", RosterEntry, Unit[Design])


def repaired(unit: T) -> T:
    """Give it without damage or wounds, and back in play if it was destroyed."""
    if isinstance(unit, Unit):
        unit = replace(unit, passengers=tuple(repaired(passenger) for passenger in unit.passengers))
    return replace(
        unit,
        damage=NO_DAMAGE,
        pilot=unit.pilot._replace(hits=0),
        status="active" if unit.status == "destroyed" else unit.status,
        members=tuple(repaired(member) for member in unit.members),
    )
