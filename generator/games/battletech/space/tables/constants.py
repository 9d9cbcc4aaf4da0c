"""Loads constants.yaml, the figures of the conversion, and applies house rules to it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from generator.games.battletech.common.constants import find_divisors, load_common_constants
from generator.games.battletech.game import SPACE
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import Exact


class Divisors(NamedTuple):
    """The numbers that native figures are divided by."""

    armor: Exact
    si: Exact
    damage: Exact
    heat: Exact


class MDice(NamedTuple):
    """The figures of the M dice that a missile salvo rolls."""

    damage_per_die: int
    faces: list[int]
    group: int


class Bracketing(NamedTuple):
    """One step of bracketing fire, and the weapons that it needs."""

    percent: int
    to_hit: int
    weapons: int


class JumpRules(NamedTuple):
    """The figures behind K-F drive and sail integrity."""

    core_percent: Mapping[str, str]
    primitive_percent_per_light_year: int
    drive: Mapping[str, Mapping[str, Any]]
    sail: Mapping[str, int]
    ship_tons_per_sail_ton: Mapping[str, int]


class BayClass(NamedTuple):
    """A class of bay: its printed name, and how it attacks."""

    name: str
    # direct, missile or none.
    fire: str


class Warhead(NamedTuple):
    """A capital missile's name, and the launcher whose ranges it has."""

    name: str
    launcher: str


class RoundRule(NamedTuple):
    """The change that a kind of round makes to a standard launcher's attack."""

    name: str
    times: Fraction
    reach: int
    figure: int


class SpaceConstants(NamedTuple):
    """All of constants.yaml, which explains each field, with the shared divisors and capital point."""

    divisors: Divisors
    capital_point: int
    threshold_divisor: int
    critical_roll: int
    station_keeping: Fraction
    brackets: list[str]
    bracket_letters: list[str]
    range_modifiers: list[int]
    ranges: Mapping[str, list[int]]
    capital_ranges: str
    variable_thresholds: bool
    m_dice: MDice
    bracketing: list[Bracketing]
    small_target: Mapping[str, int]
    anti_aerospace: Mapping[str, int]
    capacitor: Mapping[str, int]
    apollo_to_hit: int
    mass_driver_to_hit: int
    screen_to_hit: int
    point_defence: Mapping[str, int]
    jump: JumpRules
    bay_classes: Mapping[str, BayClass]
    warheads: Mapping[str, Warhead]
    rounds: Mapping[str, Mapping[str, RoundRule]]
    consciousness: list[int]

    @property
    def carry(self) -> range:
        """The boxes of a carry track. The point after the last crosses off a pip, and clears the track."""
        return range(1, self.capital_point)

    def hexes(self, scale: str) -> tuple[str, ...]:
        """Write the hexes of each range bracket of a scale: 1–6, 7–12."""
        return format_bands(self.ranges[scale])

    def bay_class(self, key: str) -> BayClass:
        """Look up a class of bay. One that is unknown makes no attack."""
        return self.bay_classes.get(key, BayClass("special", "none"))


@lru_cache(maxsize=8)
def load_constants(house: HouseRules = NO_HOUSE_RULES) -> SpaceConstants:
    """Load the figures, and apply house rules."""
    data = data_file(__package__, "constants.yaml")
    own = house.sections.get(SPACE.name)
    typed = {
        "divisors": Divisors(**find_divisors(SPACE, house, data["divisors"])),
        "capital_point": load_common_constants()["capital_point"],
        "capital_ranges": (own and own.ranges) or data["capital_ranges"],
        "variable_thresholds": bool(own and own.variable_thresholds) or data["variable_thresholds"],
        "station_keeping": Fraction(data["station_keeping"]),
        "m_dice": MDice(**data["m_dice"]),
        "jump": JumpRules(**data["jump"]),
        "bracketing": [Bracketing(**step) for step in data["bracketing"]],
        "bay_classes": {key: BayClass(*entry) for key, entry in data["bay_classes"].items()},
        "warheads": {key: Warhead(*entry) for key, entry in data["warheads"].items()},
        "rounds": {launcher: _read_round_rules(rounds) for launcher, rounds in data["rounds"].items()},
    }
    return SpaceConstants(**data | typed)


def _read_round_rules(rounds: Mapping[str, Any]) -> dict[str, RoundRule]:
    return {key: RoundRule(**rule | {"times": Fraction(rule["times"])}) for key, rule in rounds.items()}


def format_bands(ends: Sequence[int]) -> tuple[str, ...]:
    """Write range bands from the last hex of each: 1–6, 7–12."""
    return tuple(f"{before + 1}–{end}" for before, end in pairwise((0, *ends)))
