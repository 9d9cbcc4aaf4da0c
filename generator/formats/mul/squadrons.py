"""A unit list's squadrons, which the file gives only as the ids that its fighters point at."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from generator.formats import xml
from generator.formats.forces import squadron_of
from generator.model import limits
from generator.model.unit import Unit


class ListedEntity(NamedTuple):
    element: xml.Element
    unit: Unit[Any]

    @property
    def id(self) -> str:
        return self.element.first("game").get("id")

    @property
    def conveyance(self) -> str:
        """The id of the squadron or the carrier that it is in."""
        return self.element.first("conveyance").get("id").removeprefix("-1")

    @property
    def is_squadron(self) -> bool:
        return self.element.get("type").lower() == "squadron"

    @property
    def may_be_fighter(self) -> bool:
        flies = self.element.get("type").lower() in ("aerodyne", "aerospace")
        crewed = self.element.first("pilot").get("size", "1") != "1"
        return flies and not crewed and not self.element.all("transportbay")


def form_squadrons(listed: list[ListedEntity], notes: list[str]) -> Iterator[Unit[Any]]:
    """A squadron stands where it or the first of its fighters is listed."""
    by_id = {entry.id: entry for entry in listed if entry.id}
    members = _members(listed, by_id)
    joined = {id(member) for fighters in members.values() for member in fighters}
    unnamed = 0
    for entry in listed:
        key = entry.id if entry.is_squadron else entry.conveyance
        if not entry.is_squadron and id(entry) not in joined:
            carrier = by_id.get(key)
            stowed = carrier and carrier.element.all("transportbay") and entry.unit.status == "active"
            yield replace(entry.unit, status="in_bay") if stowed else entry.unit
        elif key not in members:
            name = entry.unit.design.name
            notes.append(f"The file does not say which fighters are in {name}, so each has its own card.")
        elif fighters := members[key]:
            members[key] = []
            unnamed += key not in by_id
            yield _squadron(by_id[key].unit if key in by_id else None, fighters, unnamed)


def _members(listed: list[ListedEntity], by_id: dict[str, ListedEntity]) -> dict[str, list[ListedEntity]]:
    """Older files leave the squadron out, so that its fighters point at an id that nothing has."""
    members = defaultdict(list)
    for entry in listed:
        leader = by_id.get(entry.conveyance)
        in_squadron = leader.is_squadron if leader else entry.may_be_fighter
        if entry.conveyance and in_squadron and not entry.is_squadron:
            members[entry.conveyance].append(entry)
    return {key: fighters for key, fighters in members.items() if key in by_id or len(fighters) > 1}


def _squadron(own: Unit[Any] | None, fighters: list[ListedEntity], number: int) -> Unit[Any]:
    name = own.design.name[: limits.NAME_LENGTH] if own else f"Squadron {number}"
    squadron = squadron_of(name, [fighter.unit for fighter in fighters])
    return replace(squadron, force=own.force) if own and len(own.force) >= len(squadron.force) else squadron
