"""The profiles of a vehicle's two cards. Their fields are the JSON, and templates read them by name."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from generator.games.real_world.figures import Figures
from generator.games.real_world.penetration import PenetrationRung
from generator.model.records import record
from generator.model.text import format_range
from generator.rules.profile import Profile
from generator.rules.zones import Track, Zone


class VehicleWeaponRow(NamedTuple):
    """One row of the weapon table."""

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
    # Of its box and of its rounds, in the condition.
    key: str
    rounds_key: str


class PenetrationLadder(NamedTuple):
    """The rolls of the weapons that have one penetration."""

    weapons: tuple[str, ...]
    penetration: int
    rungs: tuple[PenetrationRung, ...]

    @property
    def printed(self) -> list[tuple[str, int, int | None, str]]:
        """For each rung: armor, the roll, the roll against real armor if it differs, and any extra rolls."""
        return [
            (format_range(first, last), roll, None if real == roll else real, f"+{extra}" if extra else "")
            for first, last, roll, real, extra in self.rungs
        ]


@record
class FiringProfile(Profile):
    """The profile of the second card, which has a vehicle's own attacks."""

    table: Figures
    ladders: tuple[PenetrationLadder, ...]
    # The weapon whose ammunition a critical hit strikes, and the location of its blow-out panels.
    ammunition: str
    blow_out_panels: str
    exposed_gunners: bool


@record
class VehicleProfile(Profile):
    """The profile of the first card, which has a vehicle's movement, weapons and damage."""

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
    weapons: tuple[VehicleWeaponRow, ...]
    smoke_tubes: int
    smoke_lands: str
    engine_smoke: bool
    blow_out_panels: str
    tracks: tuple[Track, ...]
    other_damage: tuple[str, ...]
    remarks: str
    zones: tuple[Zone, ...]
    art: tuple[str, ...]
