"""Loads Override's figures, its wording and our readings of play, and applies house rules to them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from generator.games.battletech.common.constants import (
    find_divisors,
    find_movement_scale,
    load_common_constants,
)
from generator.games.battletech.game import OVERRIDE
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import Exact, ceil_div

DistanceUnit = Literal["inches", "hexes", "cm"]
RearShot = Literal["attacker", "target"]
PhysicalSkill = Literal["piloting", "gunnery"]
MissileHits = Literal["groups", "dice"]
WeaponCritical = Literal["row", "weapon"]
LimbAmmunition = Literal["unit", "limb"]
LostLocations = Literal["any", "all"]
Period = Literal["phase", "round"]

# What follows a distance: over a column, and in a sentence.
SHORT_SUFFIXES = {"inches": "″", "hexes": "", "cm": ""}
SUFFIXES = {"inches": "″", "hexes": " hexes", "cm": " cm"}


class Readings(NamedTuple):
    """The points of play on which our sources are unsure. `house.ReadingsSchema` describes each field."""

    range_limits: tuple[int, ...]
    distance_unit: DistanceUnit
    standing_up: int
    fighter_run: int
    probe_range: int
    slowed_units_act_earlier: bool
    stood_still: int
    ground_move: int
    jumped: int
    rear_shot: RearShot
    physical_skill: PhysicalSkill
    missile_hits: MissileHits
    missile_group: int
    cluster_scores: int
    mech_critical_on_two: bool
    damage_transfers: bool
    hardened_pip: int
    weapon_critical: WeaponCritical
    limb_ammunition: LimbAmmunition
    lost_leg_move: int
    vehicle_destroyed_by: LostLocations
    jump_heat: int
    sinks_first: bool
    restart_below: int
    piloting_damage_in: Period
    quirks: bool
    abilities: bool

    @property
    def distances(self) -> tuple[str, ...]:
        """The heads of the five range columns: 1″, 3″, 12″, 21″, more."""
        limits = [f"{limit}{SHORT_SUFFIXES[self.distance_unit]}" for limit in self.range_limits]
        return (*limits, "more")[:5]

    @property
    def distances_label(self) -> str:
        """The words before the distances. They name the unit where the distances do not."""
        return "up to" if self.distance_unit == "inches" else f"{self.distance_unit} to"

    def distance(self, length: int) -> str:
        """Word a length for a sentence: 2″, 1 hex."""
        if (length, self.distance_unit) == (1, "hexes"):
            return "1 hex"
        return f"{length}{SUFFIXES[self.distance_unit]}"


class Tables(NamedTuple):
    """The figures that house rules may change."""

    divisors: Mapping[str, Exact]
    movement_scale: Exact
    # The figures that house rules change, by a weapon's name in lower case.
    weapons: Mapping[str, Mapping[str, Any]]
    readings: Readings

    def __hash__(self) -> int:
        """Hash the tables for a cache's key, though their mappings have no hash."""
        return hash(self.movement_scale)

    def rescale(self, official: int) -> int:
        """Convert a figure that is already in Override damage to this table's own divisor."""
        usual, own = load_common_constants()["divisors"]["damage"], self.divisors["damage"]
        return official if own == usual else ceil_div(official * usual, own)


@lru_cache(maxsize=8)
def build_tables(house: HouseRules) -> Tables:
    """Apply house rules to the official figures."""
    divisors = find_divisors(OVERRIDE, house, constants()["divisors"])
    section = house.sections.get(OVERRIDE.name)
    if section is None:
        return Tables(divisors, find_movement_scale(house), {}, load_readings())
    return Tables(
        divisors,
        find_movement_scale(house),
        {name.lower(): weapon.changes() for name, weapon in section.weapons.items()},
        load_readings()._replace(**section.readings.model_dump(exclude_none=True)),
    )


@cache
def constants() -> dict[str, Any]:
    """Load the figures of the conversion."""
    return dict(data_file("generator.games.battletech.override", "data/constants.yaml"))


@cache
def load_troop_constants() -> dict[str, Any]:
    """Load the figures that only battle armor and infantry use."""
    return dict(data_file("generator.games.battletech.override", "data/troops.yaml"))


@cache
def load_labels() -> dict[str, Any]:
    """Load the names and notes that cards print."""
    return dict(data_file("generator.games.battletech.override", "data/labels.yaml"))


@cache
def load_readings() -> Readings:
    """Load our own readings, which stand wherever house rules set none."""
    readings = Readings(**data_file("generator.games.battletech.override", "data/readings.yaml"))
    return readings._replace(range_limits=tuple(readings.range_limits))
