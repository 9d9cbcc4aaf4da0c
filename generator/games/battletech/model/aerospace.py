"""Fighters and ships, in Total Warfare figures."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from fractions import Fraction

from generator.games.battletech.model.designs import Amount, BattleTech
from generator.model import limits
from generator.model.records import record

FIGHTER_COCKPITS = ("standard", "small", "command_console", "primitive")


@record
class Craft(BattleTech):
    """Kinds `fighter` and `conventional_fighter`, and the base of every ship."""

    tons: Fraction
    safe_thrust: int
    heat_sinks: int = 0
    double_sinks: bool = False
    fuel: int = 0
    structural_integrity: int
    spheroid: bool = False
    support: bool = False
    # One of FIGHTER_COCKPITS.
    cockpit: str = "standard"

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield self.safe_thrust, limits.MOVEMENT, "points of thrust"
        yield self.heat_sinks, limits.HEAT_SINKS, "heat sinks"
        yield self.structural_integrity, limits.ARMOR_POINTS, "points of structural integrity"

    @property
    def dissipation(self) -> int:
        """The heat that its sinks take away each turn."""
        return self.heat_sinks * (2 if self.double_sinks else 1)


def compute_fighter_integrity(tons: Fraction, safe_thrust: int, *, support: bool = False) -> int:
    """Work out a fighter's structural integrity, which design files do not store."""
    return safe_thrust if support else max(safe_thrust, tons // 10)


@record
class Ship(Craft):
    """Kinds `small_craft`, `dropship`, `jumpship`, `warship` and `station`."""

    military: bool = True
    # Head counts: crew, officers, gunners, passengers, marines, battle_armor, other_passengers.
    people: Mapping[str, int] = field(default_factory=dict)
    life_boats: int = 0
    escape_pods: int = 0
    docking_collars: int = 0
    kf_boom: bool = True
    # standard, compact, sub_compact, none or primitive.
    kf_core: str = "none"
    jump_range: int = 30
    sail: bool = False
    lithium_fusion: bool = False
    hpg: bool = False
    # Diameters in metres; None where an older file gives only a count.
    grav_decks: tuple[int | None, ...] = ()

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield self.docking_collars, limits.FITTINGS, "docking collars"
        yield len(self.grav_decks), limits.FITTINGS, "grav decks"
