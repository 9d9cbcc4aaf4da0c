"""Sorting the entities of a battle's record into the player's own, allies, salvage and the enemy's losses."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.formats.forces import ForceKey
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.entity import (
    read_design_name,
)
from generator.games.battletech.formats.mul.listed_entity import (
    SECTION_STATUSES,
    ListedEntity,
)
from generator.model import limits

# The force that holds each part of the record. The player's own units need none.
SIDE_FORCES = {"survivors": "", "allies": "Allies", "salvage": "Salvage", "retreated": "Retreated"}
WRECKS = ("salvage", "devastated")
ENEMY_LOSSES = "Enemy losses"
EITHER_SIDE = "Wrecks of either side"
# What MegaMek adds to a design's name on the screen: a number, an id and the owner.
_OWNER = re.compile(r" \((?:[^()]|\([^()]*\))*\)$")
_NUMBERS = re.compile(r" (?:#|ID:)\d+")


def separate_sides(
    listed: Sequence[ListedEntity], root: Element, warnings: list[str]
) -> Iterator[ListedEntity]:
    """Put everyone but the player's own units under a force that says whose they are."""
    known = _find_sides_of_forces(listed)
    kills = _count_kills(root)
    unclaimed = Counter(
        read_design_name(entity.element)
        for entity in listed
        if entity.section in WRECKS and entity.posted.forces[:1] not in known
    )
    for entity in listed:
        entry, forces = entity.posted
        name, side = read_design_name(entity.element), SIDE_FORCES.get(entity.section, "")
        if entity.section in WRECKS and forces[:1] in known:
            side = known[forces[:1]]
        elif entity.section == "devastated" and kills[name] >= unclaimed[name]:
            side = ENEMY_LOSSES
        elif entity.section == "devastated" and kills[name]:
            side = EITHER_SIDE
            warnings.append(f'The record does not say which {name} was the enemy\'s: see "{EITHER_SIDE}".')
        if entity.section in SECTION_STATUSES:
            entry = replace(entry, status=SECTION_STATUSES[entity.section])
        if side:
            forces = (ForceKey(side, side), *forces)
        yield entity._replace(posted=entity.posted._replace(entry=entry, forces=forces))


def _find_sides_of_forces(listed: Sequence[ListedEntity]) -> dict[tuple[ForceKey, ...], str]:
    """Give the side of each top force that has friendly units. A wreck in that force is on that side."""
    friendly = (entity for entity in listed if entity.section in ("survivors", "allies"))
    return {
        entity.posted.forces[:1]: SIDE_FORCES[entity.section] for entity in friendly if entity.posted.forces
    }


def _count_kills(root: Element) -> Counter[str]:
    """Count the enemy's losses by design. A last bracket may be the owner or a part of the model."""
    kills: Counter[str] = Counter()
    for kill in root.all("kills", "kill"):
        shown = _NUMBERS.sub("", " ".join(kill.get("killed")[: limits.NOTE_LENGTH].split()))
        kills.update({shown, _OWNER.sub("", shown)})
    return kills
