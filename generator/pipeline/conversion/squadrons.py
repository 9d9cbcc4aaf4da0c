"""Making squadrons, and taking members out of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.games.registry import squadron_kind_for
from generator.model.design import Design
from generator.model.text import pluralize
from generator.model.unit import ResolvedRoster, Squadron, Unit


def members_in_force(squadron: Unit[Design]) -> list[Unit[Design]]:
    """Give the members as they are known off the sheet: by their squadron, and their number on it."""
    force = (*squadron.force, squadron.known_as)
    return [replace(member, force=force, number=n) for n, member in enumerate(squadron.members, 1)]


def with_members(squadron: Unit[Design], members: Sequence[Unit[Design]]) -> Unit[Design]:
    """Give the squadron with just these of its members."""
    return warn_of_missing(replace(squadron, members=tuple(members)), len(squadron.members) - len(members))


def warn_of_missing(squadron: Unit[Design], missing: int) -> Unit[Design]:
    """Have the squadron's sheet say so, if any members are left out."""
    if not missing:
        return squadron
    warning = f"It is printed without {pluralize(missing, 'unit')} that could not be found or used."
    return replace(squadron, warnings=(*squadron.warnings, warning))


def as_squadrons(units: Iterable[Unit[Design]], name: str = "") -> ResolvedRoster:
    """Make each unit one fighter of a new squadron. Squadrons among them stay as they are, ahead of it.

    `name` is for the new squadron, or without one for those that were given.
    """
    units = list(units)
    formed = [unit for unit in units if unit.members]
    fighters = tuple(unit for unit in units if not unit.members)
    if not fighters:
        renamed = (replace(unit, design=replace(unit.design, chassis=name)) for unit in formed)
        return ResolvedRoster(tuple(renamed if name else formed))
    place = fighters[0].place
    squadron = Squadron(kind=squadron_kind_for(), chassis=name or Squadron.chassis, place=place)
    return ResolvedRoster((*formed, Unit(design=squadron, place=place, members=fighters)))
