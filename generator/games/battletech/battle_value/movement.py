"""What movement is worth: the target modifier for defense, and the speed factor for offense."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache

from generator.games.battletech.battle_value.steps import StepRecorder
from generator.rules.arithmetic import Exact, ceil_div

# The least MP for each target modifier from 1 up.
MODIFIER_STEPS = (3, 5, 7, 10, 18, 25)


def find_running_mp(walk: int, boosters: int = 0) -> int:
    """Give running MP or maximum thrust: 1.5 times the slower figure, or 2 or 2.5 times with boosters."""
    return ceil_div(walk * (3 + boosters), 2)


def find_target_modifier(
    steps: StepRecorder, run: int, jump: int = 0, umu: int = 0, *, flying: bool = False
) -> int:
    """Give the best of the modifiers for running, jumping and UMUs. Flying adds 1 to that for running."""
    running = bisect_right(MODIFIER_STEPS, run) + flying
    jumping = bisect_right(MODIFIER_STEPS, jump) + 1 if jump else 0
    best = max(running, jumping, bisect_right(MODIFIER_STEPS, umu))
    rule = "the best target modifier; jumping or flying adds 1"
    formula = "flying {}, jump {}, UMU {}" if flying else "run {}, jump {}, UMU {}"
    return steps.note("Target modifier", best, rule, formula, run, jump, umu)


@lru_cache(maxsize=256)
def find_speed_factor(mp: int) -> Fraction:
    """Give (0.5 + MP / 10) to the power 1.2, to two decimals. No whole MP comes near a half."""
    return Fraction(round(100 * (0.5 + mp / 10) ** 1.2), 100)


def apply_speed(steps: StepRecorder, terms: list[tuple[str, Exact]], mp: int) -> Exact:
    """Give a unit's offense: the sum of its terms, times the speed factor of this MP."""
    total = steps.add("Offensive rating", terms, "all that attacks")
    factor = steps.note(
        "Speed factor", find_speed_factor(mp), "to two decimals", "(0.5 + {} MP / 10) ^ 1.2", mp
    )
    return steps.note(
        "Offense", factor * total, "the rating times the speed factor", "{} × {}", total, factor
    )
