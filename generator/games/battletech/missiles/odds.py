"""Exact chances, found by counting every roll."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from generator.games.battletech.missiles.figures import Figures, Missile
from generator.rules.arithmetic import format_percent
from generator.rules.dice import at_least, totals

# Every roll in these rules is on two dice.
DICE = 2
TABLED_NUMBERS = tuple(range(2, 15))


class Outcome(NamedTuple):
    """The chance that a missile hits, and its mean damage."""

    hit: Fraction
    mean_damage: Fraction


class OddsRow(NamedTuple):
    """The chances to hit one sort of target."""

    against: str
    # For each of TABLED_NUMBERS.
    percentages: tuple[str, ...]


def opposed_modifier(attacker_roll: int, target_roll: int) -> int:
    """Give what the opposed roll adds to the target number."""
    return target_roll - attacker_roll


@cache
def chance_with_opposed_roll(number: int) -> Fraction:
    """Give the chance to hit, where `number` is the target number before the opposed roll."""
    pairs = product(totals(DICE).items(), repeat=2)
    chances = (
        m * n * at_least(number + opposed_modifier(mine, theirs), DICE) for (mine, m), (theirs, n) in pairs
    )
    return sum(chances, Fraction())


def _chance_of_exactly(successes: int, rolls: int, number: int) -> Fraction:
    if successes > rolls:
        return Fraction()
    each = at_least(number, DICE)
    return comb(rolls, successes) * each**successes * (1 - each) ** (rolls - successes)


def chance_shot_down(missile: Missile, systems: int, figures: Figures) -> Fraction:
    """Give the chance that so many point defense systems destroy a missile."""
    survives = (
        _chance_of_exactly(hits, systems, figures.point_defense) for hits in range(missile.hits_to_destroy)
    )
    return 1 - sum(survives, Fraction())


def chance_decoyed(missile: Missile, pods: int) -> Fraction:
    """Give the chance that so many chaff pods decoy a missile."""
    return 1 - _chance_of_exactly(0, pods, missile.chaff) if missile.chaff else Fraction()


def attack_outcome(
    missile: Missile, number: int, figures: Figures, *, systems: int = 0, pods: int = 0, dodge: int = 0
) -> Outcome:
    """Follow a missile through every defense. The target adds `dodge` to its opposed roll."""
    hit = damage = Fraction()
    for hits in range(missile.hits_to_destroy):
        needed = number + hits * figures.torpedo["damaged_to_hit"]
        chance = chance_with_opposed_roll(needed + dodge) if missile.opposed else at_least(needed, DICE)
        chance *= _chance_of_exactly(hits, systems, figures.point_defense) * (
            1 - chance_decoyed(missile, pods)
        )
        hit += chance
        damage += chance * missile.damage / figures.torpedo["damaged_divisor"] ** hits
    return Outcome(hit, damage)


def odds_rows(figures: Figures, decimals: int = 0) -> dict[str, OddsRow]:
    """Give the chances to hit each sort of target."""
    dodges = figures.opposed
    return {
        "fighter": _odds_row("Fighter, Small Craft", 0, decimals),
        "evading": _odds_row("The same, evading", dodges["evading"], decimals),
        "dropship": _odds_row("DropShip", dodges["dropship"], decimals),
        "warship": _odds_row("WarShip", dodges["warship"], decimals),
        "unopposed": _odds_row("No opposed roll", None, decimals),
    }


@cache
def _odds_row(against: str, dodge: int | None, decimals: int) -> OddsRow:
    chances = (
        at_least(n, DICE) if dodge is None else chance_with_opposed_roll(n + dodge) for n in TABLED_NUMBERS
    )
    return OddsRow(against, tuple(format_percent(chance, decimals) for chance in chances))
