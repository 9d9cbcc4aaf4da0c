"""How far a weapon reaches, and what each distance adds to the roll needed."""

from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.space.constants import Constants
from generator.games.battletech.space.shots import Shot


class RangeStep(NamedTuple):
    """One of a weapon's range bands. It starts after the band before it."""

    last: int
    # For the range, with the weapon's own to-hit modifier.
    modifier: int
    # 0 for short, up to 3 for extreme.
    band: int
    # One weapon's native attack value there.
    av: Fraction


def has_own_ranges(shot: Shot, rules: Constants) -> bool:
    """Tell whether a weapon fires by its detailed ranges. Unconfirmed ones are never used."""
    return rules.capital_ranges == "detailed" and bool(shot.bands) and not shot.unconfirmed


def range_steps(shot: Shot, rules: Constants) -> tuple[RangeStep, ...]:
    """List the bands in which a weapon can attack. On detailed ranges, it keeps its full AV to the end."""
    if has_own_ranges(shot, rules):
        ends, values = list(shot.bands), (shot.av[0],) * len(shot.bands)
    else:
        ends, values = rules.ranges[shot.gun.weapon.scale], shot.av
    steps = []
    for band, (last, av) in enumerate(zip(ends, values, strict=True)):
        if av:
            steps.append(RangeStep(last, rules.range_modifiers[band] + shot.to_hit, band, av))
    return tuple(steps)
