"""What a modern vehicle's two cards show."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator.rules.arithmetic import up
from generator.rules.profile import Profile
from generator.rules.real_world.figures import Figures
from generator.rules.real_world.penetration import Rung
from generator.rules.state import Track, Zone

LADDER_COLUMNS = 7


class WeaponRow(NamedTuple):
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


class Location(NamedTuple):
    """A line of the grid of incoming fire."""

    name: str
    armor: int
    rolls: tuple[int | None, ...]


class Line(NamedTuple):
    """One printed line across a ladder's columns, each of which reads downwards."""

    ladder: "Ladder"
    overkill: Rung | None
    rungs: tuple[Rung | None, ...]


class Ladder(NamedTuple):
    weapons: tuple[str, ...]
    penetration: int
    rungs: tuple[Rung, ...]

    def lines(self) -> list[Line]:
        """Rungs that earn extra rolls have the first column to themselves."""
        overkill = dict(enumerate(rung for rung in self.rungs if rung.extra_rolls))
        plain = dict(enumerate(rung for rung in self.rungs if not rung.extra_rolls))
        count = max(len(overkill), up(len(plain), LADDER_COLUMNS))
        return [
            Line(self, overkill.get(n), tuple(plain.get(n + count * i) for i in range(LADDER_COLUMNS)))
            for n in range(count)
        ]


@dataclass(frozen=True, kw_only=True)
class RealWorldCard(Profile):
    # The rules' own figures, for the wording of reminders.
    table: Figures

    def figures(self) -> dict[str, object]:
        return {name: value for name, value in super().figures().items() if name != "table"}


@dataclass(frozen=True, kw_only=True)
class FiringCard(RealWorldCard):
    ladders: tuple[Ladder, ...]
    # The weapon whose ammunition a critical hit strikes, and the location of its blow-out panels.
    ammunition: str
    blow_out_panels: str
    exposed_gunners: bool

    @property
    def lines(self) -> list[Line]:
        return [line for ladder in self.ladders for line in ladder.lines()]


@dataclass(frozen=True, kw_only=True)
class VehicleCard(RealWorldCard):
    tons: Fraction | None
    cruise: int
    flank: int
    to_hit: int
    armor: Mapping[str, int]
    armor_wear: bool
    structure: int
    # By location, then by incoming damage: the percentile roll, or less, that gets through.
    penetration: Mapping[str, Mapping[int, int]]
    weapons: tuple[WeaponRow, ...]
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
    def grid(self) -> list[Location]:
        damages = self.table.incoming_damage
        return [
            Location(name, self.armor[name], tuple(map(rolls.get, damages)))
            for name, rolls in self.penetration.items()
        ]

    @property
    def silhouette(self) -> list[Zone]:
        """Real armor is a figure, not a row of pips. Even where it wears, only structure is in the picture."""
        return [
            zone._replace(armor=0, armor_lost=0, note=f"Armor {self.armor[zone.key]}") for zone in self.zones
        ]

    @property
    def mounts(self) -> set[str]:
        return {weapon.mount for weapon in self.weapons}
