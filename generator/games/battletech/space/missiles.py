"""Missile damage as M dice."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.common.damage import AttackFigure, add_damage
from generator.games.battletech.common.weapon_profiles import WeaponProfile, official_profile
from generator.games.battletech.space.constants import Constants
from generator.games.battletech.space.shots import Shot
from generator.rules.arithmetic import Exact, ceil_div


class Salvo(NamedTuple):
    """Sure damage, M dice, and the most that both together can do."""

    base: int
    dice: int
    most: int

    def __str__(self) -> str:
        return f"{self.base}+M{self.dice} ({self.most})"


def playtest_salvo(av: Exact, rules: Constants) -> Salvo:
    """Work out the salvo of capital missiles, or of standard ones with no Override profile."""
    most = ceil_div(av, rules.divisors.damage)
    return Salvo(0, ceil_div(most, rules.m_dice.damage_per_die), most)


def has_profile(shot: Shot) -> bool:
    """Tell whether a weapon has an official Override profile."""
    return official_profile(shot.gun.weapon.id) is not None


def missile_damage(reaching: Sequence[tuple[Shot, int, Exact]], rules: Constants) -> tuple[AttackFigure, str]:
    """Give the damage and its formula. Launchers add up as in Override; the rest join as one salvo."""
    profiles, unreviewed = [], []
    for shot, count, av in reaching:
        if profile := official_profile(shot.gun.weapon.id):
            # The round fixes which of a variable launcher's figures holds, at every range.
            at = shot.figure or 0
            profiles += [profile._replace(variable=profile.variable[at : at + 1])] * count
        else:
            unreviewed.append(count * av)
    if total := sum(unreviewed):
        profiles.append(WeaponProfile("", "", total, missile_dice=playtest_salvo(total, rules).dice))
    return add_damage(profiles, rules.divisors._asdict())
