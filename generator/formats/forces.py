"""Forces and squadrons, from files that list every unit on its own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.model.kinds import Kind
from generator.model.unit import Squadron, Unit


def by_force(units: Iterable[Unit[Any]]) -> tuple[Unit[Any], ...]:
    """Each force stands where it is first mentioned, and keeps the order of its units."""
    first: dict[tuple[str, ...], int] = {}

    def position(unit: Unit[Any]) -> list[int]:
        paths = [unit.force[: depth + 1] for depth in range(len(unit.force))]
        # A force's own units stay together, beside the forces within it.
        return [first.setdefault(path, len(first)) for path in (*paths, (*unit.force, ""))]

    return tuple(sorted(units, key=position))


def squadron_of(name: str, fighters: Sequence[Unit[Any]]) -> Unit[Any]:
    """It has the place and the force of its first fighter."""
    first = fighters[0]
    members = tuple(replace(fighter, force=()) for fighter in fighters)
    lost = all(member.status == "destroyed" for member in members)
    design = Squadron(kind=Kind.SQUADRON, chassis=name, place=first.place, members=members)
    return Unit(design=design, place=first.place, force=first.force, status="destroyed" if lost else "active")
