"""Keeping a side's reserves apart from the units that take the field."""

from collections.abc import Sequence
from dataclasses import replace

from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.unit import Unit
from generator.pipeline.conversion.boarding import board


def separate_reserves(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Take each squadron's reserves off its sheet, into a squadron of the same name that is all in reserve.

    Those come after every other unit, so that no counter's number changes.
    """
    fielded, benches = [], []
    for unit in units:
        flying = tuple(member for member in unit.members if not member.is_reserve)
        benched = tuple(member for member in unit.members if member.is_reserve)
        if unit.members and (unit.is_reserve or (unit.status != "destroyed" and not flying)):
            fielded.append(replace(unit, status="reserve", members=tuple(map(_in_reserve, unit.members))))
        elif benched and flying:
            fielded.append(replace(unit, members=flying))
            benches.append(_bench_of(unit, benched))
        else:
            fielded.append(unit)
    return [*fielded, *benches]


def board_fielded(units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
    """Put units aboard their carriers. A reserve still names its carrier, but takes up no room there."""
    boarded = board([replace(unit, carrier="") if unit.is_reserve else unit for unit in units])
    benched_carriers = {unit.known_as for unit in boarded if unit.is_reserve and unit.passengers}
    for position, (unit, asked) in enumerate(zip(boarded, units, strict=True)):
        if unit.is_reserve:
            boarded[position] = replace(unit, carrier=asked.carrier)
        elif unit.carrier in benched_carriers:
            warning = f"It is aboard {unit.carrier}, which is in reserve. Field both, or neither."
            boarded[position] = replace(unit, warnings=(*unit.warnings, warning))
    return boarded


def _in_reserve(member: Unit[Design]) -> Unit[Design]:
    return member if member.status == "destroyed" else replace(member, status="reserve")


def _bench_of(squadron: Unit[Design], members: tuple[Unit[Design], ...]) -> Unit[Design]:
    """Make the squadron of the reserves. What the roster says of the whole stays with the part that flies."""
    return replace(
        squadron,
        entry_id=members[0].entry_id,
        status="reserve",
        members=members,
        points=None,
        damage=NO_DAMAGE,
        notes=(),
        warnings=(),
        rejections=(),
    )
