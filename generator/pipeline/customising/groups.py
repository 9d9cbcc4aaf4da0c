"""Choosing which weapons fire together."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.grouping import find_member
from generator.games.battletech.override.guns import Gun
from generator.model.errors import CardwrightError, Place
from generator.model.roster import RosterEntry
from generator.model.unit import GroupMember, WeaponGroup

Groups = Sequence[WeaponGroup]


def assign_guns(groups: Groups, guns: Sequence[Gun], design: BattleTech) -> tuple[list[list[Gun]], list[Gun]]:
    """Give the weapons of each group, as far as the design still has them, and those that are in none."""
    free, assigned = list(guns), []
    for group in groups:
        members = []
        for member in group.members:
            with suppress(CardwrightError):
                members.append(find_member(member, free, design, group))
                free.remove(members[-1])
        assigned.append(members)
    return assigned, free


def add_group(entry: RosterEntry, groups: Groups, guns: Collection[Gun], design: BattleTech) -> RosterEntry:
    """Give the entry with a group of these weapons after its `groups`."""
    members = []
    for gun in guns:
        mount = design.mounts[gun.mount]
        members.append(GroupMember(gun.profile.name, mount.position or mount.location, mount.rear or None))
    return replace(entry, groups=(*groups, WeaponGroup(tuple(members), Place())))


def remove_group(entry: RosterEntry, groups: Groups, index: int) -> RosterEntry:
    """Give the entry without one of its `groups`, whose weapons are then grouped as usual."""
    return replace(entry, groups=(*groups[:index], *groups[index + 1 :]))


def load_group(entry: RosterEntry, groups: Groups, index: int, ammunition: str) -> RosterEntry:
    """Give the entry with special ammunition in one of its `groups`."""
    loaded = groups[index]._replace(ammunition=ammunition)
    return replace(entry, groups=(*groups[:index], loaded, *groups[index + 1 :]))
