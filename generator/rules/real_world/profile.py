"""What a modern vehicle's two cards show."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator.model.text import format_range
from generator.rules.form import Boxes, zone_boxes
from generator.rules.profile import Profile
from generator.rules.real_world.damage import CRITICALS, supplies
from generator.rules.real_world.figures import Figures
from generator.rules.real_world.penetration import Rung
from generator.rules.state import Track, Zone


class VehicleWeapon(NamedTuple):
    name: str
    mount: str
    damage: int
    penetration: int
    infantry_damage: int
    ranges: tuple[int, ...]
    minimum_range: int
    rounds: int
    rounds_spent: int
    destroyed: bool


class IncomingFire(NamedTuple):
    """A line of the grid of incoming fire."""

    name: str
    armor: int
    rolls: tuple[int | None, ...]


class Ladder(NamedTuple):
    weapons: tuple[str, ...]
    penetration: int
    rungs: tuple[Rung, ...]

    @property
    def printed(self) -> list[tuple[str, int, int | None, str]]:
        """For each rung: armor, the roll, the roll against real armor if it differs, and any extra rolls."""
        return [
            (format_range(first, last), roll, None if real == roll else real, f"+{extra}" if extra else "")
            for first, last, roll, real, extra in self.rungs
        ]


@dataclass(frozen=True, kw_only=True)
class FiringCard(Profile):
    table: Figures
    ladders: tuple[Ladder, ...]
    # The weapon whose ammunition a critical hit strikes, and the location of its blow-out panels.
    ammunition: str
    blow_out_panels: str
    exposed_gunners: bool


@dataclass(frozen=True, kw_only=True)
class VehicleCard(Profile):
    table: Figures
    tons: Fraction | None
    cruise: int
    flank: int
    to_hit: int
    armor: Mapping[str, int]
    armor_wear: bool
    structure: int
    # By location, then by incoming damage: the percentile roll, or less, that gets through.
    penetration: Mapping[str, Mapping[int, int]]
    weapons: tuple[VehicleWeapon, ...]
    smoke_tubes: int
    smoke_lands: str
    engine_smoke: bool
    blow_out_panels: str
    tracks: tuple[Track, ...]
    other_damage: tuple[str, ...]
    remarks: str
    zones: tuple[Zone, ...]
    art: tuple[str, ...]

    @property
    def grid(self) -> list[IncomingFire]:
        damages = self.table.incoming_damage
        return [
            IncomingFire(name, self.armor[name], tuple(map(rolls.get, damages)))
            for name, rolls in self.penetration.items()
        ]

    @property
    def silhouette(self) -> list[Zone]:
        """Real armor is a figure, not pips. Even where it wears, only structure is in the picture."""
        return [
            zone._replace(armor=0, armor_lost=0, note=f"Armor {self.armor[zone.key]}") for zone in self.zones
        ]

    @property
    def mounts(self) -> set[str]:
        return {weapon.mount for weapon in self.weapons}

    def damage_boxes(self) -> dict[str, Boxes]:
        return zone_boxes([*self.zones, *supplies(self.entry.design)])

    def critical_boxes(self) -> dict[str, Boxes]:
        return {key: Boxes(label, 1) for key, label in CRITICALS.items()}
