"""Loads the rules' constants from figures.yaml, and applies any house rules to them."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.games.real_world.game import RULESET
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.model.text import format_range


class DieOutcome(NamedTuple):
    """The effect of rolling from `first` to `last` on a die."""

    first: int
    last: int
    effect: str

    @property
    def faces(self) -> str:
        """Those faces as a card prints them."""
        return format_range(self.first, self.last)


class Figures(NamedTuple):
    """The constants of the rules. figures.yaml explains each field."""

    formula: str
    cap_real_armor: int
    cap_battletech_armor: int
    armor_wear: bool
    always_penetrates: int
    to_hit: int
    exposed_moving: int
    extra_roll_step: int
    gutted: int
    blow_out_damage: int
    smoke_hexes: int
    fuel_tank: tuple[DieOutcome, ...]
    fire_die: int
    flank_rate: Fraction
    tons_per_structure: int
    critical_rolls: tuple[int, ...]
    incoming_damage: tuple[int, ...]
    most_damage: int
    ladder_top: int

    @property
    def as_written(self) -> bool:
        """Whether the formula is the source's literal one, armor over damage."""
        return self.formula == "armor_over_damage"


@lru_cache(maxsize=8)
def load_figures(house: HouseRules) -> Figures:
    """Load the constants, with those that house rules change."""
    data = data_file(__package__, "figures.yaml")
    data["fuel_tank"] = [DieOutcome(**outcome) for outcome in data["fuel_tank"]]
    data["flank_rate"] = Fraction(data["flank_rate"])
    if section := house.sections.get(RULESET.name):
        data |= section.model_dump(exclude_none=True)
    # Tuples, since figures are a key of the caches in `penetration`.
    for name in ("fuel_tank", "critical_rolls", "incoming_damage"):
        data[name] = tuple(data[name])
    return Figures(**data)
