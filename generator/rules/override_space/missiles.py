"""Missile damage as M dice."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.rules.arithmetic import Exact, up
from generator.rules.override_space.constants import Constants
from generator.rules.override_space.shots import Shot


class Salvo(NamedTuple):
    """Sure damage, M dice, and the most that both together can do."""

    base: int = 0
    dice: int = 0
    most: int = 0

    def __str__(self) -> str:
        return f"{self.base}+M{self.dice} ({self.most})" if self.dice else str(self.base)

    def plus(self, other: "Salvo") -> "Salvo":
        return Salvo(self.base + other.base, self.dice + other.dice, self.most + other.most)


def playtest_salvo(av: Exact, rules: Constants) -> Salvo:
    """Capital missiles, and standard ones that have no Override profile."""
    most = up(av, rules.divisors.damage)
    return Salvo(0, up(most, rules.m_dice.damage_per_die), most)


def has_profile(shot: Shot) -> bool:
    return False


def profile_salvo(shots: Sequence[tuple[Shot, int]], rules: Constants) -> Salvo:
    """Launchers that have an Override profile, added up as on an Override card."""
    return Salvo()
