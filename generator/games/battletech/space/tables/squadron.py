"""Loads squadron.yaml, the figures of the squadron rules."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from generator.model.resources import data_file


class FatalRules(NamedTuple):
    """The figures of the fatal threshold and its check."""

    divisor: int
    least: int
    step: int
    roll: int


class SquadronRules(NamedTuple):
    """All of squadron.yaml, which explains each field."""

    most_fighters: int
    fatal: FatalRules
    critical_threshold: int
    weapon_criticals: Mapping[str, int]
    heat_per_control_step: int
    cluster: Mapping[int, list[int]]


@cache
def load_squadron_rules() -> SquadronRules:
    """Load squadron.yaml."""
    data = data_file(__package__, "squadron.yaml")
    return SquadronRules(**data | {"fatal": FatalRules(**data["fatal"])})
