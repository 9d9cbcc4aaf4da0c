"""A store's figures in the terms of the cards that they are used on."""

from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.override.movement import Speed, move_and_tmm
from generator.games.battletech.override.tables import Tables, tables_for
from generator.games.battletech.space.constants import constants
from generator.model.house import HouseRules
from generator.rules.arithmetic import Exact, ceil_div, round_half_up
from generator.rules.calculation_log import CalculationLog


class Scales(NamedTuple):
    """What the card of a store's carrier divides native figures by."""

    damage: Exact
    heat: Exact
    # Standard points in one pip of a capital target.
    capital_point: int
    # A ground card's. None in space, where there is no TMM.
    ground: Tables | None

    def pips(self, damage: Exact) -> int:
        """Convert native standard damage."""
        return ceil_div(damage, self.damage)

    def heat_steps(self, heat: int) -> int:
        """Convert native heat to steps of Override's heat scale."""
        return round_half_up(heat, self.heat)

    def ground_move(self, thrust: int, working: CalculationLog) -> tuple[int | None, int | None]:
        """Give the Thrust and the TMM that a ground card has at this safe thrust."""
        if self.ground is None:
            return None, None
        move, tmm = move_and_tmm(
            [Speed("Loaded thrust", thrust, str(thrust), tmm_bonus=1)], self.ground, working
        )
        return int(move), int(tmm)


def is_in_space(host: BattleTechCondition) -> bool:
    """Tell whether a craft's own card is for space. Only there does it keep fuel."""
    return "fuel_left" in host.marks


def scales_for(house: HouseRules, in_space: bool = False) -> Scales:
    """Give the scales of the ground cards or of the space cards, with their house rules."""
    space = constants(house)
    if in_space:
        return Scales(space.divisors.damage, space.divisors.heat, space.capital_point, None)
    ground = tables_for(house)
    return Scales(ground.divisors["damage"], ground.divisors["heat"], space.capital_point, ground)
