"""A side as a flat list, since other programs' files give each member of a squadron on its own."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.model.design import Design
from generator.model.text import number_if_taken
from generator.model.unit import Status, Unit
from generator.pipeline.conversion.converter import Converted
from generator.rules.profile import Profile


class ExportedUnit(NamedTuple):
    """One unit, whose force and status are its squadron's if it has one."""

    profile: Profile
    squadron: Unit[Design] | None = None
    # Two squadrons of one force never have the same.
    squadron_name: str = ""
    # Its place in its squadron, from 1.
    position: int = 0

    @property
    def status(self) -> Status:
        """Its status, which is `destroyed` for any wreck."""
        return "destroyed" if self.profile.condition.is_destroyed else self.profile.unit.status

    @property
    def label(self) -> str:
        """What a warning calls it."""
        return f"{self.squadron_name} #{self.position}" if self.squadron else self.profile.label


def list_members(side: Sequence[Converted]) -> Iterator[ExportedUnit]:
    """Give every single unit. A squadron that has several sheets, or reserves, is one squadron again."""
    names: dict[object, str] = {}
    # By force, in lower case, as a spreadsheet tells squadrons apart.
    taken: dict[tuple[str, ...], set[str]] = defaultdict(set)
    members: Counter[object] = Counter()
    for unit, profiles in side:
        if not unit.members:
            yield from map(ExportedUnit, profiles)
            continue
        identity, name = (unit.place, unit.force, unit.number), unit.known_as
        if identity not in names:
            unused = number_if_taken(name.lower(), taken[unit.force])
            taken[unit.force].add(unused)
            names[identity] = name + unused.removeprefix(name.lower())
        for profile in profiles:
            for member in profile.single_units:
                members[identity] += 1
                posted = replace(member, unit=_posted(member.unit, unit))
                yield ExportedUnit(posted, unit, names[identity], members[identity])


def _posted(member: Unit[Design], squadron: Unit[Design]) -> Unit[Design]:
    is_overruled = squadron.status != "active" and member.status != "destroyed"
    return replace(
        member,
        force=squadron.force,
        fleet_list=squadron.fleet_list,
        status=squadron.status if is_overruled else member.status,
        carrier=member.carrier or squadron.carrier,
    )
