"""Sorting weapons into the groups that fire together: by hand, and then as official cards do."""

from functools import lru_cache

from generator.games.battletech.common.native_damage import is_named
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.grouping_rules import GroupingRules, rank_gun
from generator.games.battletech.override.guns import Gun
from generator.games.battletech.override.munitions import load_special_ammunition, takes_special_ammunition
from generator.games.battletech.override.tables import constants
from generator.model import limits
from generator.model.errors import CardwrightError, suggest
from generator.model.text import humanize
from generator.model.unit import GroupMember, Unit, WeaponGroup
from generator.rules.rejected_values import RejectedValues

Group = list[Gun]
DEEPEST_SWAP = 3
# The score of an empty group past the card's last, which is opened only for a weapon that fits nowhere.
LAST_RESORT = 1e-12


def group_weapons(
    unit: Unit[BattleTech], guns: list[Gun], grouping: GroupingRules, rejections: RejectedValues
) -> list[Group]:
    """Make the groups that the roster chose, then group the other weapons. A faulty group is a slip."""
    limits.check(len(guns), limits.GROUPED_WEAPONS, "weapons on one card", unit.place)
    free, room = list(guns), constants()["group_limits"]["groups"]
    # A player may put aided weapons together wherever our own grouping would.
    eased = bool(unit.groups) and _is_crowded(_group_automatically(guns, grouping, room), room)
    chosen = []
    for wanted in unit.groups:
        with rejections.catching():
            chosen.append(_build_chosen_group(wanted, free, unit.design, grouping._replace(eased=eased)))
            taken = {gun.mount for gun in chosen[-1]}
            free = [gun for gun in free if gun.mount not in taken]
    room -= len(chosen)
    rest = _group_automatically(free, grouping, room)
    if _is_crowded(rest, room):
        rest = _group_automatically(free, grouping._replace(eased=True), room)
    return chosen + rest


def _is_crowded(groups: list[Group], room: int) -> bool:
    """Whether weapons that stand alone for a targeting computer's sake must share after all."""
    return len(groups) > room and any("targeting_computer" in gun.aids for group in groups for gun in group)


def _group_automatically(guns: list[Gun], grouping: GroupingRules, room: int) -> list[Group]:
    return list(map(list, _find_groups(tuple(guns), grouping, room)))


# The work grows with the square of the weapons, and is the same for a design whatever its crew or damage.
@lru_cache(maxsize=64)
def _find_groups(guns: tuple[Gun, ...], grouping: GroupingRules, room: int) -> list[Group]:
    groups: list[Group] = []

    def place(gun: Gun, depth: int = 0, barred: int | None = None) -> None:
        scores = [grouping.score(gun, group, number) for number, group in enumerate(groups, 1)]
        scores.append(100 - len(groups) if len(groups) < room else LAST_RESORT)
        best = max(scores)
        if depth < DEEPEST_SWAP and (swap := _find_best_swap(gun, groups, grouping, best, barred)):
            index, member = swap
            evicted = groups[index].pop(member)
            groups[index].append(gun)
            place(evicted, depth + 1, barred=index)
        elif (plain := scores.index(best)) < len(groups):
            groups[plain].append(gun)
        else:
            groups.append([gun])

    for gun in sorted(guns, key=rank_gun):
        place(gun)
    return groups


def _find_best_swap(
    gun: Gun, groups: list[Group], grouping: GroupingRules, to_beat: float, barred: int | None
) -> tuple[int, int] | None:
    """The indexes of the group and of the member whose place would suit the weapon best."""
    swap = None
    for index, group in enumerate(groups):
        if index == barred or len(group) < 2 or group[0].profile.family != gun.profile.family:
            continue
        for member in range(len(group)):
            score = grouping.score(gun, group[:member] + group[member + 1 :], index + 1)
            if score > to_beat:
                to_beat, swap = score, (index, member)
    return swap


def _build_chosen_group(
    wanted: WeaponGroup, free: list[Gun], design: BattleTech, grouping: GroupingRules
) -> Group:
    """Make one chosen group, from the weapons that are `free`."""
    members, free = [], list(free)
    for member in wanted.members:
        gun = find_member(member, free, design, wanted)
        free.remove(gun)
        members.append(_load_ammunition(gun, wanted))
    group: Group = []
    for gun in sorted(members, key=rank_gun):
        if group and (rule := grouping.find_objection(gun, group)):
            cause = f"{design.name}: {gun.profile.name} ({gun.label}) cannot join this group: {rule}."
            raise CardwrightError(cause, "Move it to another group.", wanted.place)
        group.append(gun)
    return group


def find_member(member: GroupMember, free: list[Gun], design: BattleTech, wanted: WeaponGroup) -> Gun:
    """Find the weapon that a member of a chosen group means, among those that are `free`."""

    def matches(gun: Gun) -> bool:
        mount, names = design.mounts[gun.mount], (gun.profile.name.lower(), gun.profile.card_name.lower())
        places = ("", mount.location, mount.position, gun.label.lower(), mount.location.rpartition("_")[2])
        return (
            (member.weapon.lower() in names or is_named(mount, member.weapon, design))
            and member.location in places
            and member.rear in (None, mount.rear)
        )

    # Unless the rear is asked for, a weapon that faces forward comes first.
    if found := sorted(filter(matches, free), key=lambda gun: gun.arc.startswith("rear")):
        return found[0]
    where = f" in the {humanize(member.location)}" if member.location else ""
    left = dict.fromkeys(
        f"{gun.profile.name} ({humanize(design.mounts[gun.mount].location)})" for gun in free
    )
    cause = f"{design.name} has no {member.weapon}{where} left to group."
    raise CardwrightError(cause, f"Not yet in a group: {', '.join(left) or 'nothing'}.", wanted.place)


def _load_ammunition(gun: Gun, wanted: WeaponGroup) -> Gun:
    known, profile = constants()["special_ammunition"], gun.profile
    if not wanted.ammunition:
        return gun
    if wanted.ammunition not in known:
        cause = f'There is no ammunition "{wanted.ammunition}".'
        raise CardwrightError(cause, suggest(wanted.ammunition, known), wanted.place)
    if not takes_special_ammunition(gun):
        cause = (
            f"{profile.name} cannot fire {humanize(wanted.ammunition)} rounds: only plain autocannons can."
        )
        raise CardwrightError(cause, "Move it to another group.", wanted.place)
    return load_special_ammunition(gun, wanted.ammunition)
