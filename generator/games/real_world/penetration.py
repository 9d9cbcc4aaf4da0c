"""Works out Penetration Values, the rolls that they need, and a weapon's ladder of those rolls."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.games.real_world.figures import Figures
from generator.rules.arithmetic import ceil_div

# The Penetration Value of damage that equals the armor.
CERTAIN = 100
# More armor, or more damage, than anything has.
ENDLESS = 10**9


class PenetrationRung(NamedTuple):
    """The rolls that a weapon needs against every armor value from `first` to `last`."""

    first: int
    # None on a top rung that holds for all thicker armor.
    last: int | None
    roll: int
    roll_real_armor: int
    # `Figures.gutted` means that many or more.
    extra_rolls: int


def compute_penetration_value(damage: int, armor: int, figures: Figures) -> int:
    """Work out the Penetration Value: a percentage, rounded up, before any cap."""
    above, below = _order_ratio(damage, armor, figures)
    return ceil_div(CERTAIN * above, below)


def _order_ratio(damage: int, armor: int, figures: Figures) -> tuple[int, int]:
    """Put damage and armor in the order in which the table's formula divides them."""
    return (armor, damage) if figures.as_written else (damage, armor)


def format_formula(damage: int, armor: int, figures: Figures) -> str:
    """Write the sum that gives a Penetration Value."""
    return "{} / {} × 100".format(*_order_ratio(damage, armor, figures))


def compute_roll_needed(value: int, cap: int, figures: Figures) -> int:
    """Work out the most that percentile dice may show. The lowest rolls always succeed, the highest never."""
    return max(min(value, cap), figures.always_penetrates)


@lru_cache(maxsize=256)
def compute_incoming_rolls(armor: int, figures: Figures) -> Mapping[int, int]:
    """Work out the roll that each damage needs against real armor. Without armor, nothing is rolled."""
    damages = range(1, max(figures.most_damage, armor) + 1) if armor else ()
    return {
        damage: compute_roll_needed(
            compute_penetration_value(damage, armor, figures), figures.cap_real_armor, figures
        )
        for damage in damages
    }


def count_extra_rolls(value: int, figures: Figures) -> int:
    """Count a modern weapon's further critical rolls, from the uncapped value."""
    return max(ceil_div(value - CERTAIN, figures.extra_roll_step), 0)


@lru_cache(maxsize=256)
def build_ladder(penetration: int, figures: Figures) -> tuple[PenetrationRung, ...]:
    """Build a weapon's rungs: one for each range of armor values over which its rolls stay the same."""

    def compute_rolls(armor: int) -> tuple[int, int, int]:
        value = compute_penetration_value(penetration, armor, figures)
        return (
            compute_roll_needed(value, figures.cap_battletech_armor, figures),
            compute_roll_needed(value, figures.cap_real_armor, figures),
            min(count_extra_rolls(value, figures), figures.gutted),
        )

    rungs = []
    for rolls, group in groupby(range(1, figures.ladder_top + 1), compute_rolls):
        armors = list(group)
        rungs.append(PenetrationRung(armors[0], armors[-1], *rolls))
    # Neither formula turns back, so a top rung that matches endless armor holds for all between.
    if compute_rolls(figures.ladder_top) == compute_rolls(ENDLESS):
        rungs[-1] = rungs[-1]._replace(last=None)
    return tuple(rungs)
