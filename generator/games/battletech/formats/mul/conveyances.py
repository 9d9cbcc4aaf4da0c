"""Following each entity's `<Conveyance>`, which puts it aboard a carrier or into a squadron."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from generator.formats.forces import EntryInForces, build_squadron_entry
from generator.games.battletech.formats.mul.entity import (
    read_design_name,
)
from generator.games.battletech.formats.mul.listed_entity import OWN_STATUS, ListedEntity
from generator.games.battletech.formats.mul.state import EntityState
from generator.games.battletech.kinds import BattleTechKind
from generator.model import limits
from generator.model.unit import Status


def board_carriers(listed: list[ListedEntity]) -> list[ListedEntity]:
    """Put each unit or squadron aboard the unit that its `<Conveyance>` points at."""
    listed = _name_carriers(listed)
    carriers = {entity.id: entity for entity in listed if entity.id and not entity.is_squadron}
    return [_put_aboard(entity, carriers.get(entity.conveyance)) for entity in listed]


def _name_carriers(listed: list[ListedEntity]) -> list[ListedEntity]:
    """See that each carrier has a name that no other unit has, since `aboard` goes by names."""
    carrying = {entity.conveyance for entity in listed} - {""}
    uses, numbers = Counter(entity.known_as.casefold() for entity in listed), Counter[str]()
    named = []
    for entity in listed:
        name, state = entity.known_as, entity.posted.entry.damage
        numbers[name.casefold()] += 1
        assert isinstance(state, EntityState)
        if entity.is_squadron or entity.id not in carrying:
            named.append(entity)
        elif uses[name.casefold()] > 1:
            named.append(
                entity.with_keys(name=f"{name[: limits.NAME_LENGTH - 10]} No. {numbers[name.casefold()]}")
            )
        else:
            named.append(entity.with_keys(damage=state._replace(carries_as=name)))
    return named


def _put_aboard(entity: ListedEntity, carrier: ListedEntity | None) -> ListedEntity:
    if carrier is None or carrier is entity:
        return entity
    status = entity.posted.entry.status
    if status == "active" and carrier.element.all("transportbay") and not entity.element.get(OWN_STATUS):
        status = "in_bay"
    return entity.with_keys(aboard=carrier.known_as, status=status)


def form_squadrons(listed: list[ListedEntity], notes: list[str]) -> Iterator[EntryInForces]:
    """Put fighters into their squadrons. Each stands where it or the first of its fighters is listed."""
    by_id = {entity.id: entity for entity in listed if entity.id}
    members = _find_squadron_members(listed, by_id)
    joined = {id(member) for fighters in members.values() for member in fighters}
    unnamed = 0
    for entity in listed:
        key = entity.id if entity.is_squadron else entity.conveyance
        if not entity.is_squadron and id(entity) not in joined:
            yield entity.posted
        elif key not in members:
            name = read_design_name(entity.element)
            notes.append(f"The file does not say which fighters are in {name}, so each has its own card.")
        elif fighters := members[key]:
            members[key] = []
            unnamed += key not in by_id
            yield _build_squadron(by_id.get(key), fighters, unnamed)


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


def _build_squadron(own: ListedEntity | None, fighters: list[ListedEntity], number: int) -> EntryInForces:
    name = read_design_name(own.element)[: limits.NAME_LENGTH] if own else f"Squadron {number}"
    squadron = build_squadron_entry(name, [fighter.posted for fighter in fighters], BattleTechKind.SQUADRON)
    if own:
        aboard, in_bay = own.posted.entry.aboard, own.posted.entry.status == "in_bay"
        is_ours = any(fighter.element.get(OWN_STATUS) for fighter in fighters)
        status: Status = "in_bay" if in_bay and not is_ours else "active"
        squadron = squadron._replace(entry=replace(squadron.entry, aboard=aboard, status=status))
    if own and len(own.posted.forces) >= len(squadron.forces):
        return squadron._replace(forces=own.posted.forces)
    return squadron
