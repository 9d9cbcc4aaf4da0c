"""Override's figures, with any house rules applied."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from generator.games.battletech.common.constants import common_constants, divisors_for, movement_scale_for
from generator.games.battletech.game import OVERRIDE
from generator.games.battletech.override.play_readings import OUR_READINGS, Readings
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import Exact, ceil_div


@cache
def constants() -> dict[str, Any]:
    """Load the figures of the conversion."""
    return dict(data_file("generator.games.battletech.override", "data/constants.yaml"))


@cache
def load_wording() -> dict[str, Any]:
    """Load the names and notes that cards print."""
    return dict(data_file("generator.games.battletech.override", "data/wording.yaml"))


class Tables(NamedTuple):
    """The figures that house rules may change."""

    divisors: Mapping[str, Exact]
    movement_scale: Exact
    # The figures that house rules change, by a weapon's name in lower case.
    weapons: Mapping[str, Mapping[str, Any]]
    readings: Readings = OUR_READINGS

    def __hash__(self) -> int:
        """Let it be part of a cache's key, though its mappings have no hash."""
        return hash(self.movement_scale)

    def rescale(self, official: int) -> int:
        """Convert a figure that is already in Override damage to this table's own divisor."""
        usual, own = common_constants()["divisors"]["damage"], self.divisors["damage"]
        return official if own == usual else ceil_div(official * usual, own)


@lru_cache(maxsize=8)
def tables_for(house: HouseRules) -> Tables:
    """Apply house rules to the official figures."""
    divisors = divisors_for(OVERRIDE, house, constants()["divisors"])
    section = house.sections.get(OVERRIDE.name)
    if section is None:
        return Tables(divisors, movement_scale_for(house), {})
    return Tables(
        divisors,
        movement_scale_for(house),
        {name.lower(): weapon.changes() for name, weapon in section.weapons.items()},
        OUR_READINGS._replace(**section.readings.model_dump(exclude_none=True)),
    )
