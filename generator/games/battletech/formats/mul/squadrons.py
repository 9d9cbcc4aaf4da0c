"""A unit list's squadrons, which the file gives only as the ids that its fighters point at."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from generator.formats.forces import PostedEntry, build_squadron_entry
from generator.games.battletech.formats.mul.entity import read_design_name
from generator.games.battletech.formats.mul.listed import ListedEntity
from generator.games.battletech.kinds import BattleTechKind
from generator.model import limits


def _form_squadrons(listed: list[ListedEntity], notes: list[str]) -> Iterator[PostedEntry]:
    """Put fighters into their squadrons. Each stands where it or the first of its fighters is listed."""
    by_id = {entity.id: entity for entity in listed if entity.id}
    members = _find_squadron_members(listed, by_id)
    joined = {id(member) for fighters in members.values() for member in fighters}
    unnamed = 0
    for entity in listed:
        key = entity.id if entity.is_squadron else entity.conveyance
        if not entity.is_squadron and id(entity) not in joined:
            yield _mark_if_in_bay(entity.posted, by_id.get(key))
        elif key not in members:
            name = read_design_name(entity.element)
            notes.append(f"The file does not say which fighters are in {name}, so each has its own card.")
        elif fighters := members[key]:
            members[key] = []
            unnamed += key not in by_id
            yield _build_squadron(by_id.get(key), fighters, unnamed)


def _mark_if_in_bay(posted: PostedEntry, carrier: ListedEntity | None) -> PostedEntry:
    if carrier and carrier.element.all("transportbay") and posted.entry.status == "active":
        return posted._replace(entry=replace(posted.entry, status="in_bay"))
    return posted


def _find_squadron_members(
    listed: list[ListedEntity], by_id: dict[str, ListedEntity]
) -> dict[str, list[ListedEntity]]:
    """Give each squadron's fighters by its id.

    Older files leave the squadron out, so that its fighters point at an id that nothing has.
    """
    members = defaultdict(list)
    for entity in listed:
        leader = by_id.get(entity.conveyance)
        in_squadron = leader.is_squadron if leader else entity.may_be_fighter
        if entity.conveyance and in_squadron and not entity.is_squadron:
            members[entity.conveyance].append(entity)
    return {key: fighters for key, fighters in members.items() if key in by_id or len(fighters) > 1}


def _build_squadron(own: ListedEntity | None, fighters: list[ListedEntity], number: int) -> PostedEntry:
    name = read_design_name(own.element)[: limits.NAME_LENGTH] if own else f"Squadron {number}"
    squadron = build_squadron_entry(name, [fighter.posted for fighter in fighters], BattleTechKind.SQUADRON)
    if own and len(own.posted.forces) >= len(squadron.forces):
        return squadron._replace(forces=own.posted.forces)
    return squadron
