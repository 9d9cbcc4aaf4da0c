"""Loads the rules' constants from figures.yaml, and applies any house rules to them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.games.air_strike.game import RULESET
from generator.model.house import HouseRules
from generator.model.resources import data_file


class Figures(NamedTuple):
    """The constants of the rules. figures.yaml explains each field."""

    blast_falloff: str
    tracking_penalty: str
    old_missiles: str
    contact: Mapping[str, int]
    contact_lost: int
    finds_target: int
    retry_turns: int
    safety_distance: int
    bombs_per_pass: int
    most_bombs: int
    missile_delay: int
    blast_radius: int
    blast_strongest: int
    blast_weakest: int
    blast_example: Mapping[str, int]
    saves: Mapping[str, int]
    aim_bonus: int
    air_range: int
    air_penalty: int
    jam: int
    hard_to_track: int
    old_missile_shift: int
    warhead_strength: int
    contact_turns: Sequence[int]
    agilities: Sequence[int]
    targets: Sequence[str]
    gun_targets: Mapping[str, str]
    threats: Mapping[str, str]


@lru_cache(maxsize=8)
def load_figures(house: HouseRules) -> Figures:
    """Load the constants, with those that house rules change."""
    data = data_file(__package__, "figures.yaml")
    if section := house.sections.get(RULESET.name):
        data |= section.model_dump(exclude_none=True)
    return Figures(**data)
