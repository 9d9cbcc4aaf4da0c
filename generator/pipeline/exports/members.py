"""A side as a flat list, since other programs' files give each member of a squadron on its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.formats.left_out import LeftOut
from generator.model.design import Design
from generator.model.roster import Roster
from generator.model.unit import Unit
from generator.pipeline.conversion.converter import Converted
from generator.rules.profile import Profile


class ExportedUnit(NamedTuple):
    """One unit, whose force and status are its squadron's if it has one."""

    profile: Profile
    squadron: Unit[Design] | None = None
    # Two squadrons of one force never have the same.
    squadron_name: str = ""


def list_members(side: Sequence[Converted]) -> Iterator[ExportedUnit]:
    """Give every single unit. A squadron that has several sheets, or reserves, is one squadron again."""
    names: dict[object, str] = {}
    uses: Counter[object] = Counter()
    for unit, profiles in side:
        if not unit.members:
            yield from map(ExportedUnit, profiles)
            continue
        identity, name = (unit.place, unit.force, unit.number), unit.known_as
        if identity not in names:
            uses[unit.force, name.lower()] += 1
            number = uses[unit.force, name.lower()]
            names[identity] = f"{name} ({number})" if number > 1 else name
        for profile in profiles:
            for member in profile.members:
                posted = replace(member, unit=_posted(member.unit, profile.unit))
                yield ExportedUnit(posted, profile.unit, names[identity])


def note_roster_keys(roster: Roster, left_out: LeftOut) -> None:
    """Note what a roster and its forces have, and a list of units cannot."""
    forces = [force for force, _ in roster.all_forces()]
    if spare := [each.pilot.name or each.pilot.callsign for each in roster.all_spare_pilots()]:
        left_out.add("spare pilots", *spare)
    if any(force.budget is not None for force in forces):
        left_out.add("budgets")
    if any(force.fleet_list for force in forces):
        left_out.add("a force's fleet list")
    if roster.notes:
        left_out.add("the roster's own notes")
    entries = roster.all_entries()
    if any(force.insignia for force in forces) or any(entry.picture for entry in entries):
        left_out.add("pictures")


def _posted(member: Unit[Design], squadron: Unit[Design]) -> Unit[Design]:
    is_overruled = squadron.status != "active" and member.status != "destroyed"
    return replace(
        member,
        force=squadron.force,
        status=squadron.status if is_overruled else member.status,
        carrier=member.carrier or squadron.carrier,
    )
