"""Sorts weapons into the groups that fire together: by the roster's choice, and then as official cards do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from generator.games.battletech.common.native_damage import is_named
from generator.games.battletech.common.weapon_profiles import Ranges, WeaponProfile
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.tables import Tables, constants
from generator.games.battletech.override.weapons.ammunition import (
    load_special_ammunition,
    takes_special_ammunition,
)
from generator.games.battletech.override.weapons.guns import Gun
from generator.model import limits
from generator.model.errors import CardwrightError, suggest
from generator.model.text import humanize
from generator.model.unit import GroupMember, Unit, WeaponGroup
from generator.rules.arithmetic import Exact, ceil_div, round_half_up
from generator.rules.rejected_values import RejectedValues

Group = list[Gun]
DEEPEST_SWAP = 3
# The score of an empty group past the card's last, which is opened only for a weapon that fits nowhere.
LAST_RESORT = 1e-12

NO_SHOT = 9
OPEN_ARCS = ("front", "free")
ALIKE_TRAITS = frozenset({"rapid_fire", "one_shot"})
# Extreme, long, medium, short: the bracket, and the factor where modifiers differ in it.
RANGE_FACTORS = ((4, 0.1), (3, 0.2), (2, 0.4), (1, 0.8))


class GroupingRules(NamedTuple):
    """The limits on a group, and the scores that choose between groups, for one unit."""

    tables: Tables
    sinks: int = 0
    troopers: int = 1
    # Whether weapons aided by a targeting computer may share a group.
    eased: bool = False

    def find_objection(self, gun: Gun, group: Sequence[Gun]) -> str:
        """Give the rule that keeps a weapon out of an occupied group, or "" if it may join."""
        first = group[0]
        mine, theirs = gun.profile, first.profile
        if gun.arc != first.arc and not (gun.arc in OPEN_ARCS and first.arc in OPEN_ARCS):
            return (
                "a weapon that fires to the rear or to one side shares a group only with weapons of that arc"
            )
        if mine.family != theirs.family:
            return "weapons share a group only within one family, such as LRM or SRM"
        if gun.aids != first.aids:
            return "weapons share a group only if they have the same aids"
        if "targeting_computer" in gun.aids and not self.eased:
            return "a weapon aided by a targeting computer stands alone"
        if (mine.traits ^ theirs.traits) & ALIKE_TRAITS:
            return "rapid-fire and one-shot weapons share a group only with their own sort"
        if "physical" in mine.traits or "physical" in theirs.traits:
            return "a physical weapon stands alone"
        return self._check_limits(mine, [other.profile for other in group])

    def _check_limits(self, weapon: WeaponProfile, group: list[WeaponProfile]) -> str:
        """Give the limit of load or of damage that a group would break with this weapon, or ""."""
        limits, divisor = constants()["group_limits"], self.tables.divisors["damage"]
        most_load = self.tables.rescale(limits["load"])
        most_damage = self.tables.rescale(limits["most_damage"])
        direct = sum(map(_get_direct_damage, group))
        base = sum(other.missile_base for other in group)
        result = ceil_div(direct + _get_direct_damage(weapon), divisor) + base + weapon.missile_base
        load = ceil_div(direct, divisor) + base + weapon.missile_load if weapon.missile_dice else result
        load = max(load * self.troopers, result)
        if load > most_load:
            return f"a group's load is at most {most_load}, and this would be {load}"
        most = ceil_div(weapon.damage + sum(other.damage for other in group), divisor)
        if most > most_damage:
            return f"a group does at most {most_damage} damage, and this would do {most}"
        return ""

    def score(self, gun: Gun, group: Sequence[Gun], number: int) -> float:
        """Rate a group for a weapon. Floats, factor by factor, break near ties as official cards do."""
        if self.find_objection(gun, group):
            return 0
        score = (101.0 - number) * _rate_arcs(gun, group)
        mine = _make_comparable(gun.profile.ranges)
        theirs = [_make_comparable(other.profile.ranges) for other in group]
        for bracket, factor in RANGE_FACTORS:
            if mine[bracket] != max(other[bracket] for other in theirs):
                score *= factor
        if any((other.profile.ammo == "AC") != (gun.profile.ammo == "AC") for other in group):
            score *= 0.8
        divisor, heat = self.tables.divisors["heat"], sum(other.profile.heat for other in group)
        together = round_half_up(heat + gun.profile.heat, divisor)
        apart = round_half_up(heat, divisor) + round_half_up(gun.profile.heat, divisor)
        loss = self._measure_damage_lost(gun.profile, group)
        if apart > together:
            gain = min(apart / (together or 1), 2)
            score *= 1 + (gain - 1) * (1 - loss) if loss else gain
        else:
            score *= 1 - loss
        return score * (1 - 0.2 * min(max(together - self.sinks, 0), 5)) if self.sinks else score

    def _measure_damage_lost(self, weapon: WeaponProfile, group: Sequence[Gun]) -> float:
        """Measure the share of damage that is lost by rounding up once for the group, and not twice."""
        if weapon.missile_dice:
            return 0
        divisor, direct = (
            self.tables.divisors["damage"],
            sum(_get_direct_damage(gun.profile) for gun in group),
        )
        apart = ceil_div(direct, divisor) + ceil_div(weapon.damage, divisor)
        return (apart - ceil_div(direct + weapon.damage, divisor)) / (apart or 1)


def group_weapons(
    unit: Unit[BattleTech], guns: list[Gun], grouping: GroupingRules, rejections: RejectedValues
) -> list[Group]:
    """Make the groups that the roster chose, then group the other weapons. A faulty group is rejected."""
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
    """Tell whether there are too many groups for weapons with a targeting computer to stand alone."""
    return len(groups) > room and any("targeting_computer" in gun.aids for group in groups for gun in group)


def _group_automatically(guns: list[Gun], grouping: GroupingRules, room: int) -> list[Group]:
    """Group guns as official cards do, in `room` groups if they fit. The lists are the caller's own."""
    return list(map(list, _find_groups(tuple(guns), grouping, room)))


# The work grows with the square of the weapons, and is the same for a design whatever its crew or damage.
@lru_cache(maxsize=64)
def _find_groups(guns: tuple[Gun, ...], grouping: GroupingRules, room: int) -> list[Group]:
    """Put each gun, in official order, where it scores best, even if that displaces another."""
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
    """Find the indexes of the group and of the member whose place scores best, if one beats `to_beat`."""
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


def _load_ammunition(gun: Gun, wanted: WeaponGroup) -> Gun:
    """Load a gun with the ammunition that the roster chose for its group, if any."""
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
    raise CardwrightError(
        cause, f"These weapons are not yet in a group: {', '.join(left) or 'nothing'}.", wanted.place
    )


def rank_gun(gun: Gun, arms_first: bool = True) -> tuple[Any, ...]:
    """Give the key that sorts weapons as official cards do: longest reach first, then most damage."""
    profile = gun.profile
    arm = {"LA": 0, "RA": 1}.get(gun.label, 2) if arms_first else 0
    longest_first = _make_comparable(profile.ranges)[:0:-1]
    return longest_first, -profile.damage, profile.heat, arm, profile.card_name.lower(), gun.arc == "rear"


@lru_cache(maxsize=512)
def _make_comparable(ranges: Ranges) -> tuple[int, ...]:
    """Give range modifiers as numbers that can be compared, with no shot as the worst."""
    return tuple(NO_SHOT if modifier is None else modifier for modifier in ranges)


def _get_direct_damage(profile: WeaponProfile) -> Exact:
    """Give what a weapon adds to its group's direct damage."""
    if profile.missile_dice:
        return profile.variable[0] if profile.variable else 0
    return profile.damage


def _rate_arcs(gun: Gun, group: Sequence[Gun]) -> float:
    """Give the factor, at most 1, for how well a gun's arc and location suit a group's."""
    if any(other.arc == gun.arc for other in group):
        return 0.8 if gun.arc == "free" and all(other.label != gun.label for other in group) else 1
    return 0.8 if gun.arc == "front" and all(other.arc == "free" for other in group) else 0.6
