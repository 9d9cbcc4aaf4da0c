"""Override's heat scale, which the ground cards and the smaller space cards both print."""

from functools import cache
from typing import NamedTuple

from generator.games.battletech.common.constants import load_common_constants


class HeatStep(NamedTuple):
    """One step of the heat scale."""

    heat: int
    effect: str
    # Whether the unit is on this step. No heat needs no mark.
    marked: bool


@cache
def heat_scale(move: str, now: int = 0, *, short: bool = False, has_tmm: bool = True) -> tuple[HeatStep, ...]:
    """List the steps of the scale, with the step `now` marked. `move` is the word for what heat slows."""
    constants = load_common_constants()
    effects = constants["short_heat_scale" if short else "heat_scale"]
    tmm_loss = constants["tmm_loss"] if has_tmm else ""
    return tuple(
        HeatStep(heat, effect.format(move=move, tmm_loss=tmm_loss), 0 < heat == now)
        for heat, effect in enumerate(effects)
    )


def find_highest_heat() -> int:
    """Give the heat of the scale's top step."""
    return len(load_common_constants()["heat_scale"]) - 1
