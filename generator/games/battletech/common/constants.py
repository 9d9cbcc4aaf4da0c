"""The figures that more than one ruleset uses, and what house rules make of them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from generator.games.battletech.game import OVERRIDE
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import Exact
from generator.rules.ruleset import Ruleset


@cache
def load_common_constants() -> dict[str, Any]:
    """Load constants.yaml, which explains each figure."""
    return dict(data_file(__package__, "constants.yaml"))


def find_divisors(
    ruleset: Ruleset, house: HouseRules, own: Mapping[str, Exact] | None = None
) -> dict[str, Exact]:
    """Give a ruleset's divisors of damage and heat, and any of its `own`, as house rules leave them."""
    section = house.sections.get(ruleset.name)
    changed = section.changed_divisors() if section else {}
    return {**load_common_constants()["divisors"], **(own or {}), **changed}


def find_movement_scale(house: HouseRules) -> Exact:
    """Give what house rules multiply Move and Thrust by on a ground card."""
    section = house.sections.get(OVERRIDE.name)
    return Fraction(section.movement_scale) if section else 1
