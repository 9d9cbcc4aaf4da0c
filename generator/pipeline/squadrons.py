"""Making squadrons, and taking members out of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.model.kinds import Kind
from generator.model.text import pluralize
from generator.model.unit import Roster, Squadron, Unit

USUAL_NAME = "Squadron"


def members_of(unit: Unit[Any]) -> tuple[Unit[Any], ...]:
    return unit.design.members if isinstance(unit.design, Squadron) else ()


def posted_members(squadron: Unit[Any]) -> list[Unit[Any]]:
    """The members as they are known off the sheet: by their squadron, and their number on it."""
    force = (*squadron.force, squadron.name or squadron.design.name)
    return [replace(member, force=force, number=n) for n, member in enumerate(members_of(squadron), 1)]


def with_members(squadron: Unit[Any], members: Sequence[Unit[Any]]) -> Unit[Any]:
    """The squadron with just these members. Its sheet says so if any are missing."""
    lost = len(squadron.design.members) - len(members)
    said = [f"Printed without {pluralize(lost, 'unit')} that could not be found or used."] if lost else []
    design = replace(squadron.design, members=tuple(members))
    return replace(squadron, design=design, warnings=(*squadron.warnings, *said))


def as_squadrons(units: Iterable[Unit[Any]], name: str = "") -> Roster:
    """Each unit is one fighter of a new squadron. Squadrons among them stay as they are, ahead of it.

    `name` is for the new squadron, or without one for those that were given.
    """
    units = list(units)
    formed = [unit for unit in units if isinstance(unit.design, Squadron)]
    fighters = tuple(unit for unit in units if not isinstance(unit.design, Squadron))
    if not fighters:
        renamed = (replace(unit, design=replace(unit.design, chassis=name)) for unit in formed)
        return Roster(tuple(renamed if name else formed))
    place = fighters[0].place
    squadron = Squadron(kind=Kind.SQUADRON, chassis=name or USUAL_NAME, place=place, members=fighters)
    return Roster((*formed, Unit(design=squadron, place=place)))
