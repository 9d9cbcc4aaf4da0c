"""Which weapons may share a group, and how well they suit each other."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from generator.games.battletech.common.weapon_profiles import Ranges, WeaponProfile
from generator.games.battletech.override.guns import Gun
from generator.games.battletech.override.tables import Tables, constants
from generator.rules.arithmetic import Exact, ceil_div, round_half_up

NO_SHOT = 9
OPEN_ARCS = ("front", "free")
ALIKE_TRAITS = frozenset({"rapid_fire", "one_shot"})
# Extreme, long, medium, short: the bracket, and the factor where modifiers differ in it.
RANGE_FACTORS = ((4, 0.1), (3, 0.2), (2, 0.4), (1, 0.8))


@lru_cache(maxsize=512)
def _make_comparable(ranges: Ranges) -> tuple[int, ...]:
    """Give range modifiers in which no shot is the worst number."""
    return tuple(NO_SHOT if modifier is None else modifier for modifier in ranges)


def rank_gun(gun: Gun, arms_first: bool = True) -> tuple[Any, ...]:
    """Order weapons as official cards do: longest reach first, then most damage."""
    profile = gun.profile
    arm = {"LA": 0, "RA": 1}.get(gun.label, 2) if arms_first else 0
    longest_first = _make_comparable(profile.ranges)[:0:-1]
    return longest_first, -profile.damage, profile.heat, arm, profile.card_name.lower(), gun.arc == "rear"


def _get_direct_damage(profile: WeaponProfile) -> Exact:
    """Give what a weapon adds to its group's direct damage."""
    if profile.missile_dice:
        return profile.variable[0] if profile.variable else 0
    return profile.damage


class GroupingRules(NamedTuple):
    """The limits on a group, and the scores that choose between groups, for one unit."""

    tables: Tables
    sinks: int = 0
    troopers: int = 1
    # Whether weapons aided by a targeting computer may share a group.
    eased: bool = False

    def find_objection(self, gun: Gun, group: Sequence[Gun]) -> str:
        """Give the rule that keeps a weapon out of an occupied group, or nothing."""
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
        limits, divisor = constants()["group_limits"], self.tables.divisors["damage"]
        most_load, most_damage = (
            self.tables.rescale(limits["load"]),
            self.tables.rescale(limits["most_damage"]),
        )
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
        mine, theirs = (
            _make_comparable(gun.profile.ranges),
            [_make_comparable(other.profile.ranges) for other in group],
        )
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
        if weapon.missile_dice:
            return 0
        divisor, direct = (
            self.tables.divisors["damage"],
            sum(_get_direct_damage(gun.profile) for gun in group),
        )
        apart = ceil_div(direct, divisor) + ceil_div(weapon.damage, divisor)
        return (apart - ceil_div(direct + weapon.damage, divisor)) / (apart or 1)


def _rate_arcs(gun: Gun, group: Sequence[Gun]) -> float:
    if any(other.arc == gun.arc for other in group):
        return 0.8 if gun.arc == "free" and all(other.label != gun.label for other in group) else 1
    return 0.8 if gun.arc == "front" and all(other.arc == "free" for other in group) else 0.6
