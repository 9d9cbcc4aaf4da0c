"""The damage of one type of weapon, for each number that hit."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.space.attacks import Attack, AttackDamage, convert_volley, with_weapon_count
from generator.games.battletech.space.constants import Constants, constants
from generator.games.battletech.space.reach import RangeArrow
from generator.games.battletech.space.shots import Shot, Volley
from generator.model.house import HouseRules
from generator.rules.calculation_log import CalculationLog, Step


class Rung(NamedTuple):
    """The damage and attack value when this many weapons hit, and the heat when this many fire."""

    weapons: int
    damage: AttackDamage
    native_av: Fraction
    native_heat: int


class Ladder(NamedTuple):
    """A group's figures with one kind of round, in the brackets where they are the same."""

    round: str
    brackets: tuple[str, ...]
    to_hit: int
    playtest: bool
    rungs: tuple[Rung, ...]
    # The last hex before those brackets, and an arrow for each.
    after: int
    arrows: tuple[RangeArrow, ...]


def list_ladders(
    volley: Volley, most: int, house: HouseRules, working: CalculationLog, label: str
) -> tuple[Ladder, ...]:
    """Give a ladder of up to `most` weapons for each span of range that has its own damage."""
    ladders, steps = _work_out(volley.name, volley.shots, most, house, label)
    working.steps += steps
    return ladders


@lru_cache(maxsize=256)
def _work_out(
    name: str, shots: tuple[tuple[Shot, int], ...], most: int, house: HouseRules, label: str
) -> tuple[tuple[Ladder, ...], list[Step]]:
    """The squadrons of a large force mostly have the same groups."""
    working = CalculationLog()
    return tuple(_ladders(Volley(name, shots, {}), most, constants(house), working, label)), working.steps


def _ladders(
    volley: Volley, most: int, rules: Constants, working: CalculationLog, label: str
) -> Iterator[Ladder]:
    attacks = [_attack(volley, n, rules, working, f"{n} × {label}") for n in range(1, most + 1)]
    if not attacks:
        return
    one, ends = attacks[0], rules.ranges[volley.shots[0][0].gun.weapon.scale]
    for rungs, run in groupby(range(len(rules.brackets)), lambda band: _rungs(attacks, band)):
        bands = list(run)
        if rungs[0].damage:
            yield Ladder(
                round=volley.name,
                brackets=tuple(rules.brackets[band] for band in bands),
                to_hit=one.to_hit,
                playtest=one.playtest,
                rungs=rungs,
                after=ends[bands[0] - 1] if bands[0] else 0,
                arrows=tuple(RangeArrow(ends[b], rules.range_modifiers[b] + one.to_hit, b) for b in bands),
            )


def _rungs(attacks: list[Attack], bracket: int) -> tuple[Rung, ...]:
    return tuple(
        Rung(count, attack.damage[bracket], attack.native_av[bracket], attack.native_heat)
        for count, attack in enumerate(attacks, 1)
    )


def _attack(volley: Volley, count: int, rules: Constants, working: CalculationLog, label: str) -> Attack:
    """Convert the attack of `count` weapons. The sheet prints native heat, so that is the heat logged."""
    made = convert_volley(with_weapon_count(volley, count), rules, working, label, logs_heat=False)
    formula = f"{count} × {made.native_heat // count}"
    working.note(f"{label}, native heat:", made.native_heat, formula, "Heat is for each weapon fired")
    return made
