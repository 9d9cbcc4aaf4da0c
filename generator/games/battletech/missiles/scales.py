"""Converts a store's damage, heat and thrust to the scale of its carrier's ground or space card."""

from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.constants import (
    find_divisors,
    find_movement_scale,
    load_common_constants,
)
from generator.games.battletech.common.movement import rate_thrust
from generator.games.battletech.game import OVERRIDE, SPACE
from generator.model.house import HouseRules
from generator.rules.arithmetic import Exact, ceil_div, round_half_up
from generator.rules.calculation_log import CalculationLog


class CardScale(NamedTuple):
    """The figures by which the card of a store's carrier converts native damage, heat and thrust."""

    damage: Exact
    heat: Exact
    # Standard points in one pip of a capital target.
    capital_point: int
    # What a ground card multiplies its thrust by. None in space, where there is no TMM.
    movement: Exact | None

    @property
    def on_ground(self) -> bool:
        """Whether the carrier's card is for a ground action."""
        return self.movement is not None

    def convert_damage(self, damage: Exact) -> int:
        """Convert native standard damage to pips."""
        return ceil_div(damage, self.damage)

    def convert_heat(self, heat: int) -> int:
        """Convert native heat to steps of Override's heat scale."""
        return round_half_up(heat, self.heat)

    def rate_ground_thrust(self, thrust: int, working: CalculationLog) -> tuple[int | None, int | None]:
        """Give the Thrust and the TMM that a ground card has at this safe thrust."""
        if self.movement is None:
            return None, None
        rated = rate_thrust("Loaded thrust", thrust, str(thrust), self.movement, working)
        return rated.move, rated.tmm


def find_card_scale(house: HouseRules, in_space: bool = False) -> CardScale:
    """Give the scale of the ground cards or of the space cards, with their house rules."""
    divisors = find_divisors(SPACE if in_space else OVERRIDE, house)
    movement = None if in_space else find_movement_scale(house)
    return CardScale(divisors["damage"], divisors["heat"], load_common_constants()["capital_point"], movement)


def is_in_space(host: BattleTechCondition) -> bool:
    """Tell whether a craft's own card is for space. Only there does it keep fuel."""
    return "fuel_left" in host.marks
