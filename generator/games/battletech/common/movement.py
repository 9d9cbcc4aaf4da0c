"""Move and TMM: the figures that a ground card gives for each of a unit's speeds."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.games.battletech.common.constants import load_common_constants
from generator.model.text import format_number
from generator.rules.arithmetic import Exact, round_half_up
from generator.rules.calculation_log import CalculationLog


class Speed(NamedTuple):
    """One way of moving, in Total Warfare movement points, with the formula that gave them."""

    name: str
    mp: int
    formula: str
    letter: str = ""
    tmm_bonus: int = 0
    # Actuator and motive hits each take 1 from the TMM of the figure as it was before them.
    before_hits: int | None = None
    hits: int = 0


class RatedSpeed(NamedTuple):
    """One figure of a card's Move line, with the letter that follows it and its TMM."""

    move: int
    letter: str
    tmm: int


def rate_speeds(speeds: Iterable[Speed], scale: Exact, work: CalculationLog) -> tuple[RatedSpeed, ...]:
    """Work out the Move and TMM of each speed. A house `scale` changes the distance moved, not the TMM."""
    return tuple(
        RatedSpeed(_work_out_move(speed, scale, work), speed.letter, _work_out_tmm(speed, work))
        for speed in speeds
    )


def _work_out_move(speed: Speed, scale: Exact, work: CalculationLog) -> int:
    formula = speed.formula if scale == 1 else f"({speed.formula}) × scale {format_number(scale)}"
    rule = "Move: TW movement points; boosts round up, and running to the nearest"
    return work.note(speed.name, round_half_up(speed.mp * scale), formula, rule)


def _work_out_tmm(speed: Speed, work: CalculationLog) -> int:
    rated_mp = speed.mp if speed.before_hits is None else speed.before_hits
    step = bisect_right(load_common_constants()["tmm_steps"], rated_mp)
    is_stopped_by_hits = speed.hits and not speed.mp
    tmm = 0 if is_stopped_by_hits else max(step + speed.tmm_bonus - speed.hits, 0)
    formula = f"step {step} for {rated_mp} MP"
    if speed.tmm_bonus:
        formula += f" + {speed.tmm_bonus}"
    if speed.hits:
        formula += f" − {speed.hits}"
    return work.note(f"{speed.name} TMM", tmm, formula, "TMM: the step of each movement figure")


def rate_thrust(name: str, thrust: int, formula: str, scale: Exact, work: CalculationLog) -> RatedSpeed:
    """Work out the Thrust and TMM that a craft's ground card has at a safe thrust."""
    return rate_speeds([Speed(name, thrust, formula, tmm_bonus=1)], scale, work)[0]


def format_moves(speeds: Sequence[RatedSpeed], separator: str = " / ") -> str:
    """Write the Move line: "4 / 6 / 4j"."""
    return separator.join(f"{speed.move}{speed.letter}" for speed in speeds)


def format_tmms(speeds: Sequence[RatedSpeed], separator: str = " / ") -> str:
    """Write the TMM line: "1 / 2 / 2"."""
    return separator.join(str(speed.tmm) for speed in speeds)
