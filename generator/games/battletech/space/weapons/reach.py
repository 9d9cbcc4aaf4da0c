"""Works out a volley's damage and to-hit modifier hex by hex, from each weapon's own range bands."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.weapons.attacks import AttackDamage, Reaching, convert_attack_values
from generator.games.battletech.space.weapons.shots import Volley, WeaponShot
from generator.model.text import format_number, format_range
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog


class RangeStep(NamedTuple):
    """One of a weapon's range bands. It starts after the band before it."""

    last: int
    # The to-hit modifier for the range, plus the weapon's own.
    modifier: int
    # 0 for short, up to 3 for extreme.
    band: int
    # One weapon's native attack value there.
    av: Fraction


class RangeArrow(NamedTuple):
    """A stretch of hexes with one to-hit modifier. It starts where the one before it ends."""

    last: int
    # What it adds to the roll needed: the worst among the weapons that reach these hexes.
    modifier: int
    # Which range band it is, from 0.
    band: int


class Reach(NamedTuple):
    """A stretch of hexes over which the same weapons reach, with the same attack values."""

    first: int
    damage: AttackDamage
    native_av: Fraction
    # The attack value of the strongest single weapon, which is what a threshold is compared with.
    strongest: Fraction
    arrows: tuple[RangeArrow, ...]
    # The damage at each step of bracketing fire that it has enough weapons for.
    bracketed: tuple[int, ...]

    @property
    def last(self) -> int:
        """The last hex of the stretch."""
        return self.arrows[-1].last


def list_reaches(
    volley: Volley, rules: SpaceConstants, working: CalculationLog, label: str
) -> tuple[Reach, ...]:
    """Work out a volley's damage at every distance: add the weapons that reach, and then convert."""
    label = f"{label} ({volley.name})" if volley.name else label
    fire = rules.bay_class(volley.weapon.bay_class).fire
    bracketing_weapons = sum(count for _, count in volley.shots) if can_bracket(volley, rules) else 0
    steps = [step for step in rules.bracketing if step.weapons <= bracketing_weapons]
    reaches, first = [], 1
    for reaching, stretch in groupby(_list_stretches(volley, rules), key=lambda pair: pair[0]):
        arrows = _join_arrows([arrow for _, arrow in stretch])
        name = f"{label}, at {format_range(first, arrows[-1].last)} hexes"
        total = sum((count * av for _, count, av in reaching), Fraction(0))
        reach = Reach(
            first=first,
            damage=convert_attack_values(fire, reaching, rules, working, f"{name}:"),
            native_av=total,
            strongest=max(av for _, _, av in reaching),
            arrows=arrows,
            bracketed=tuple(
                compute_bracketed_damage(name, total, step.percent, rules, working) for step in steps
            ),
        )
        reaches.append(reach)
        first = reach.last + 1
    return tuple(reaches)


def _list_stretches(volley: Volley, rules: SpaceConstants) -> list[tuple[Reaching, RangeArrow]]:
    """Cut a volley's range wherever any weapon's band ends, and give each part's weapons and arrow."""
    weapons = [(shot, count, list_range_steps(shot, rules)) for shot, count in volley.shots]
    stretches = []
    for last in sorted({step.last for _, _, steps in weapons for step in steps}):
        reaching, in_use = [], []
        for shot, count, steps in weapons:
            if step := next((step for step in steps if step.last >= last), None):
                reaching.append((shot, count, step.av))
                in_use.append(step)
        worst = max(in_use, key=lambda step: step.modifier)
        stretches.append((reaching, RangeArrow(last, worst.modifier, worst.band)))
    return stretches


def _join_arrows(arrows: Sequence[RangeArrow]) -> tuple[RangeArrow, ...]:
    """Make one arrow of neighbours with the same modifier."""
    return tuple([*same][-1] for _, same in groupby(arrows, key=lambda arrow: arrow.modifier))


def list_range_steps(shot: WeaponShot, rules: SpaceConstants) -> tuple[RangeStep, ...]:
    """List the bands in which a weapon can attack. On detailed ranges, it keeps its full AV to the end."""
    if _uses_detailed_ranges(shot, rules):
        ends, values = list(shot.bands), (shot.av[0],) * len(shot.bands)
    else:
        ends, values = rules.ranges[shot.gun.weapon.scale], shot.av
    steps = []
    for band, (last, av) in enumerate(zip(ends, values, strict=True)):
        if av:
            steps.append(RangeStep(last, rules.range_modifiers[band] + shot.to_hit, band, av))
    return tuple(steps)


def _uses_detailed_ranges(shot: WeaponShot, rules: SpaceConstants) -> bool:
    """Tell whether a weapon fires by its detailed ranges. Unconfirmed ones are never used."""
    return rules.capital_ranges == "detailed" and bool(shot.bands) and not shot.unconfirmed


def can_bracket(volley: Volley, rules: SpaceConstants) -> bool:
    """Tell whether a volley can use bracketing fire, as only capital and sub-capital guns can."""
    weapon = volley.weapon
    return weapon.scale == "capital" and rules.bay_class(weapon.bay_class).fire == "direct"


def compute_bracketed_damage(
    name: str, av: Fraction, percent: int, rules: SpaceConstants, working: CalculationLog
) -> int:
    """Convert the share of an attack value that bracketing fire keeps."""
    return working.divide(
        f"{name}, bracketed:",
        av * percent / 100,
        rules.divisors.damage,
        "Heat and ranges 2",
        rounding=ceil_div,
        shown=f"({format_number(av)} × {percent}%)",
    )
