"""Gathering single fighters into a squadron."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from generator.model.unit import Roster, Squadron, Unit

USUAL_NAME = "Squadron"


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
    squadron = Squadron(kind="squadron", chassis=name or USUAL_NAME, place=place, members=fighters)
    return Roster((*formed, Unit(design=squadron, place=place)))
