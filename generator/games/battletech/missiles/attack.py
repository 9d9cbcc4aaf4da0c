"""A missile's attack: its target number at each range, and its exact chance to hit."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from generator.games.battletech.missiles.figures import Figures, Missile, RangeBand
from generator.games.battletech.missiles.profile import OddsRow, TargetNumbers
from generator.model.text import format_range, join_with_dots
from generator.rules.arithmetic import format_percent
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import at_least, totals

# Every roll in these rules is on two dice.
DICE = 2
TABLED_NUMBERS = tuple(range(2, 15))


class AttackOutcome(NamedTuple):
    """The chance that a missile hits, and its mean damage."""

    hit: Fraction
    mean_damage: Fraction


class Gunner(NamedTuple):
    """The pilot's skill and the craft's damage, as they bear on a roll to hit."""

    # None where the roster names no skill.
    gunnery: int | None = None
    # For the pilot's wounds, and the critical hits that add to attacks.
    for_hits: int = 0


def list_target_numbers(
    name: str, missile: Missile, gunner: Gunner, working: CalculationLog
) -> tuple[TargetNumbers, ...]:
    """List the target number in each band of range, with a band for each dead zone.

    Where the pilot's Gunnery is not known, each number is what to add to it.
    """
    rule = (
        "Target number, before other modifiers"
        if includes_gunnery(missile, gunner.gunnery)
        else "Add this to Gunnery"
    )

    def number(band: RangeBand, target: str) -> int:
        formula = " + ".join(f"{term} {value}" for term, value in _list_terms(missile, band, gunner, target))
        label = f"{join_with_dots([name, target])}, {format_range(band.first, band.last)} hexes:"
        return working.note(label, _sum_terms(missile, band, gunner, target), formula, rule)

    usual, *others = missile.targets
    found, reached = [], -1
    for band in missile.bands:
        if band.first > reached + 1:
            found.append(TargetNumbers(reached + 1, band.first - 1))
        against_usual = number(band, usual)
        against_others = tuple((target, number(band, target)) for target in others)
        found.append(TargetNumbers(band.first, band.last, against_usual, against_others))
        reached = band.last
    return tuple(found)


def _list_terms(missile: Missile, band: RangeBand, gunner: Gunner, target: str) -> list[tuple[str, int]]:
    """List the terms of a target number, each after its name."""
    if missile.fixed_number is not None:
        return [("fixed", missile.fixed_number)]
    skill = [] if gunner.gunnery is None else [("Gunnery", gunner.gunnery)]
    modifiers = [("missile", missile.to_hit), ("target", missile.targets[target]), ("hits", gunner.for_hits)]
    return [*skill, ("range", band.modifier), *(term for term in modifiers if term[1])]


def _sum_terms(missile: Missile, band: RangeBand, gunner: Gunner, target: str) -> int:
    return sum(value for _, value in _list_terms(missile, band, gunner, target))


def list_strike_numbers(missile: Missile, gunner: Gunner) -> tuple[int | None, ...]:
    """Give the number for a ground strike, which has no range band, against each sort of target."""
    return tuple(
        None if target in missile.never_strikes else _sum_terms(missile, RangeBand(0, 0, 0), gunner, target)
        for target in missile.targets
    )


def compute_target_number(missile: Missile, band: RangeBand, gunnery: int, target: str = "") -> int:
    """Add up the number to hit in one band of range."""
    return _sum_terms(missile, band, Gunner(gunnery), target)


def includes_gunnery(missile: Missile, gunnery: int | None) -> bool:
    """Tell whether a missile's numbers need nothing added for the pilot."""
    return gunnery is not None or missile.fixed_number is not None


def compute_heat_seeker_modifier(figures: Figures, *, engine_hits: int = 0, mech_heat: int = 0) -> int:
    """Give what the target's state adds to a heat-seeker's usual target number."""
    rules = figures.heat_seeker
    hot = mech_heat >= rules["hot_mech_heat"]
    for_heat = rules["hot_mech"] - figures.missiles["heat_seeking"].to_hit if hot else 0
    return for_heat + engine_hits // rules["engine_hits"] * rules["per_engine_hits"]


def build_odds_rows(figures: Figures, decimals: int = 0) -> dict[str, OddsRow]:
    """Build a row of the chances to hit for each sort of target."""
    dodges = figures.opposed
    return {
        "fighter": _build_odds_row("Fighter, Small Craft", 0, decimals),
        "evading": _build_odds_row("The same, evading", dodges["evading"], decimals),
        "dropship": _build_odds_row("DropShip", dodges["dropship"], decimals),
        "warship": _build_odds_row("WarShip", dodges["warship"], decimals),
        "unopposed": _build_odds_row("No opposed roll", None, decimals),
    }


@cache
def _build_odds_row(against: str, dodge: int | None, decimals: int) -> OddsRow:
    """Build the row of a target that adds `dodge` to its opposed roll. With None, it makes no such roll."""
    chances = (
        at_least(n, DICE) if dodge is None else compute_opposed_chance(n + dodge) for n in TABLED_NUMBERS
    )
    return OddsRow(against, tuple(format_percent(chance, decimals) for chance in chances))


def compute_attack_outcome(
    missile: Missile, number: int, figures: Figures, *, systems: int = 0, pods: int = 0, dodge: int = 0
) -> AttackOutcome:
    """Work out a missile's chance to hit and its mean damage, through point defense and chaff.

    The target adds `dodge` to its opposed roll.
    """
    hit = damage = Fraction()
    for hits in range(missile.hits_to_destroy):
        needed = number + hits * figures.torpedo["damaged_to_hit"]
        chance = compute_opposed_chance(needed + dodge) if missile.opposed else at_least(needed, DICE)
        chance *= _compute_chance_of_exactly(hits, systems, figures.point_defense)
        chance *= 1 - compute_decoy_chance(missile, pods)
        hit += chance
        damage += chance * missile.damage / figures.torpedo["damaged_divisor"] ** hits
    return AttackOutcome(hit, damage)


def _compute_chance_of_exactly(successes: int, rolls: int, number: int) -> Fraction:
    """Give the chance that exactly so many of the `rolls` come up `number` or more."""
    if successes > rolls:
        return Fraction()
    each = at_least(number, DICE)
    return comb(rolls, successes) * each**successes * (1 - each) ** (rolls - successes)


@cache
def compute_opposed_chance(number: int) -> Fraction:
    """Give the chance to hit, where `number` is the target number before the opposed roll."""
    chance = Fraction()
    for attacker_roll, attacker_chance in totals(DICE).items():
        for target_roll, target_chance in totals(DICE).items():
            needed = number + compute_opposed_modifier(attacker_roll, target_roll)
            chance += attacker_chance * target_chance * at_least(needed, DICE)
    return chance


def compute_opposed_modifier(attacker_roll: int, target_roll: int) -> int:
    """Give what the opposed roll adds to the target number."""
    return target_roll - attacker_roll


def compute_shot_down_chance(missile: Missile, systems: int, figures: Figures) -> Fraction:
    """Give the chance that so many point defense systems destroy a missile."""
    survives = (
        _compute_chance_of_exactly(hits, systems, figures.point_defense)
        for hits in range(missile.hits_to_destroy)
    )
    return 1 - sum(survives, Fraction())


def compute_decoy_chance(missile: Missile, pods: int) -> Fraction:
    """Give the chance that so many chaff pods decoy a missile."""
    return 1 - _compute_chance_of_exactly(0, pods, missile.chaff) if missile.chaff else Fraction()
