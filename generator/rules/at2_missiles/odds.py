"""Exact chances, found by counting every roll."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from generator.rules.arithmetic import percent
from generator.rules.at2_missiles.figures import Figures, Missile

# The ways to roll each total on 2D6.
WAYS = Counter(map(sum, product(range(1, 7), repeat=2)))
ROLLS = WAYS.total()
TABLED_NUMBERS = tuple(range(2, 15))


class Outcome(NamedTuple):
    hit: Fraction
    mean_damage: Fraction


class OddsRow(NamedTuple):
    against: str
    # For each of TABLED_NUMBERS.
    percentages: tuple[str, ...]


@cache
def at_least(number: int) -> Fraction:
    return Fraction(sum(ways for total, ways in WAYS.items() if total >= number), ROLLS)


def opposed_modifier(attacker_roll: int, target_roll: int) -> int:
    return target_roll - attacker_roll


@cache
def through_opposed_roll(number: int) -> Fraction:
    """The chance to hit, where `number` is the target number before the opposed roll."""
    pairs = product(WAYS.items(), repeat=2)
    chances = (m * n * at_least(number + opposed_modifier(mine, theirs)) for (mine, m), (theirs, n) in pairs)
    return sum(chances, Fraction()) / ROLLS**2


def _exactly(successes: int, rolls: int, number: int) -> Fraction:
    if successes > rolls:
        return Fraction()
    each = at_least(number)
    return comb(rolls, successes) * each**successes * (1 - each) ** (rolls - successes)


def shot_down(missile: Missile, systems: int, figures: Figures) -> Fraction:
    survives = (_exactly(hits, systems, figures.point_defense) for hits in range(missile.hits_to_destroy))
    return 1 - sum(survives, Fraction())


def decoyed(missile: Missile, pods: int) -> Fraction:
    return 1 - _exactly(0, pods, missile.chaff) if missile.chaff else Fraction()


def attack(
    missile: Missile, number: int, figures: Figures, *, systems: int = 0, pods: int = 0, dodge: int = 0
) -> Outcome:
    """One missile through every defense. `dodge` is what the target adds to its side of the opposed roll."""
    hit = damage = Fraction()
    for hits in range(missile.hits_to_destroy):
        needed = number + hits * figures.torpedo["damaged_to_hit"]
        chance = through_opposed_roll(needed + dodge) if missile.opposed else at_least(needed)
        chance *= _exactly(hits, systems, figures.point_defense) * (1 - decoyed(missile, pods))
        hit += chance
        damage += chance * missile.damage / figures.torpedo["damaged_divisor"] ** hits
    return Outcome(hit, damage)


def odds_rows(figures: Figures, decimals: int = 0) -> dict[str, OddsRow]:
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
    chances = (at_least(n) if dodge is None else through_opposed_roll(n + dodge) for n in TABLED_NUMBERS)
    return OddsRow(against, tuple(percent(chance, decimals) for chance in chances))
