"""Sorting weapons into the groups that fire together: by hand, and then as official cards do."""

from generator.model import limits
from generator.model.battletech import BattleTech
from generator.model.errors import CardwrightError, suggest
from generator.model.text import spoken
from generator.model.unit import GroupMember, Unit, WeaponGroup
from generator.rules.override.guns import Gun
from generator.rules.override.joining import Joining, sort_key
from generator.rules.override.tables import constants
from generator.rules.state import is_named

Group = list[Gun]
DEEPEST_SWAP = 3


def groups_of(unit: Unit[BattleTech], guns: list[Gun], joining: Joining) -> list[Group]:
    limits.check(len(guns), limits.GROUPED_WEAPONS, "weapons on one card", unit.place)
    free = list(guns)
    # A player may put aided weapons together wherever our own grouping would.
    eased = joining._replace(eased=bool(unit.groups) and _default_groups(guns, joining)[1])
    chosen = [_chosen_group(wanted, free, unit.design, eased) for wanted in unit.groups]
    return chosen + _default_groups(free, joining, constants()["group_limits"]["groups"] - len(chosen))[0]


def _default_groups(guns: list[Gun], joining: Joining, room: int | None = None) -> tuple[list[Group], bool]:
    """The groups, and whether the rule on targeting computers had to be eased."""
    room = constants()["group_limits"]["groups"] if room is None else room
    groups: list[Group] = []
    for gun in sorted(guns, key=sort_key):
        _place(gun, groups, joining, room)
    if len(groups) > room and not joining.eased and any("targeting_computer" in gun.aids for gun in guns):
        return _default_groups(guns, joining._replace(eased=True), room)
    return groups, joining.eased


def _place(
    gun: Gun, groups: list[Group], joining: Joining, room: int, depth: int = 0, barred: int = -1
) -> None:
    scores = [joining.score(gun, group, index + 1) for index, group in enumerate(groups)]
    # Past the last of the nine, a new group is opened only for a weapon that fits nowhere.
    scores.append(100 - len(groups) if len(groups) < room else 1e-12)
    best = max(scores)
    plain, swap = scores.index(best), None
    for index, group in enumerate(groups if depth < DEEPEST_SWAP else ()):
        if index != barred and len(group) > 1 and group[0].profile.family == gun.profile.family:
            for member in range(len(group)):
                score = joining.score(gun, group[:member] + group[member + 1 :], index + 1)
                if score > best:
                    best, swap = score, (index, member)
    if swap:
        evicted = groups[swap[0]].pop(swap[1])
        groups[swap[0]].append(gun)
        _place(evicted, groups, joining, room, depth + 1, swap[0])
    elif plain < len(groups):
        groups[plain].append(gun)
    else:
        groups.append([gun])


def _chosen_group(wanted: WeaponGroup, free: list[Gun], design: BattleTech, joining: Joining) -> Group:
    """Takes its weapons out of `free`."""
    members = []
    for member in wanted.members:
        gun = _find(member, free, design, wanted)
        free.remove(gun)
        members.append(_loaded(gun, wanted))
    group: Group = []
    for gun in sorted(members, key=sort_key):
        if group and (rule := joining.objection(gun, group)):
            cause = f"{design.name}: {gun.profile.name} ({gun.label}) cannot join this group: {rule}."
            raise CardwrightError(cause, "Move it to another group.", wanted.place)
        group.append(gun)
    return group


def _find(member: GroupMember, free: list[Gun], design: BattleTech, wanted: WeaponGroup) -> Gun:
    def matches(gun: Gun) -> bool:
        mount, names = design.mounts[gun.mount], (gun.profile.name.lower(), gun.profile.card_name.lower())
        places = ("", mount.location, mount.position, gun.label.lower(), mount.location.rpartition("_")[2])
        return (
            (member.weapon.lower() in names or is_named(mount, member.weapon, design))
            and member.location in places
            and member.rear in (None, mount.rear)
        )

    # Unless the rear is asked for, a weapon that faces forward comes first.
    if found := sorted(filter(matches, free), key=lambda gun: gun.arc == "rear"):
        return found[0]
    where = f" in the {spoken(member.location)}" if member.location else ""
    left = dict.fromkeys(f"{gun.profile.name} ({spoken(design.mounts[gun.mount].location)})" for gun in free)
    cause = f"{design.name} has no {member.weapon}{where} left to group."
    raise CardwrightError(cause, f"Not yet in a group: {', '.join(left) or 'nothing'}.", wanted.place)


def _loaded(gun: Gun, wanted: WeaponGroup) -> Gun:
    known, profile = constants()["special_ammunition"], gun.profile
    if not wanted.ammunition:
        return gun
    if wanted.ammunition not in known:
        cause = f'There is no ammunition "{wanted.ammunition}".'
        raise CardwrightError(cause, suggest(wanted.ammunition, known), wanted.place)
    if profile.ammo != "AC":
        cause = f"{profile.name} cannot fire {spoken(wanted.ammunition)} rounds: only plain autocannons can."
        raise CardwrightError(cause, "Move it to another group.", wanted.place)
    if wanted.ammunition == "flechette":
        profile = profile._replace(damage=profile.damage // 2, traits=profile.traits | {"anti_infantry"})
    return gun._replace(profile=profile, ammunition=wanted.ammunition)
