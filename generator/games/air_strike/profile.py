"""The profile of an air strike card, and the rows of its tables. Chances are whole percentages."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.air_strike.figures import Figures
from generator.games.air_strike.odds import Landing
from generator.model.records import record
from generator.rules.profile import Profile
from generator.rules.zones import Track


class BombRow(NamedTuple):
    """Where a bomb lands on each face of the die."""

    name: str
    delivery: str
    landings: tuple[Landing, ...]
    in_blast: int
    # Of a pair, where they fall in pairs.
    either_in_blast: int | None
    guided: bool

    @property
    def misses(self) -> list[str]:
        """Each face's miss, in inches."""
        return ["lost" if landing.miss is None else f"{landing.miss}″" for landing in self.landings]

    @property
    def strengths(self) -> list[int | None]:
        """Each face's STR on the aim point."""
        return [landing.strength for landing in self.landings]


class RocketRow(NamedTuple):
    """One way of firing a rocket."""

    name: str
    to_hit: int
    strength: int
    blast: int
    nearest: int
    furthest: int
    in_blast: int
    keep_sight: bool


class AirGunRow(NamedTuple):
    """A gun, with its rolls against ground and air."""

    name: str
    range: int | None
    strength: int | None
    ground: int | None
    air: int | None
    anti_air: bool
    # Its range against aircraft, if that is not `range`.
    air_range: int | None


class Engagement(NamedTuple):
    """One missile at one target. `name` is whichever of the two the card is not about."""

    name: str
    tracking: str
    escapes: str
    struck: int | None = None
    struck_jamming: int | None = None


class MissileRow(NamedTuple):
    """A missile, with its chances against each usual target."""

    name: str
    era: str
    nuclear: bool
    heat_seeking: bool
    airborne: bool
    targets: tuple[Engagement, ...]


class DogfightRow(NamedTuple):
    """The odds against an opponent of one AGI."""

    opponent: int
    wins: int
    ties: int
    loses: int


class Aircraft(NamedTuple):
    """A target for guns."""

    name: str
    defence: int | None
    hits: int | None


class Contact(NamedTuple):
    """The roll that calls in a strike."""

    link: str
    roll: int
    # The chance by the end of each turn.
    within: Mapping[int, int]


@record
class AirProfile(Profile):
    """The profile of any air strike card. What does not apply is empty."""

    table: Figures
    platform: str
    era: str
    art: str
    # Empty where the scenario or the core rules must supply it; None where it does not apply.
    defence: int | str | None
    agility: int | str | None
    hits: int | str | None
    flies: bool
    jammer: bool
    shelter: bool
    called_in: bool
    salvo: int | None
    delay: int | None
    contact: Contact | None
    bombs: tuple[BombRow, ...]
    # STR by distance in inches, where the card has a blast to show.
    rings: Mapping[int, int | None]
    # What may fall on a shelter.
    incoming: tuple[BombRow, ...]
    rockets: tuple[RocketRow, ...]
    guns: tuple[AirGunRow, ...]
    # What its guns may shoot at.
    aircraft: tuple[Aircraft, ...]
    missiles: tuple[MissileRow, ...]
    threats: tuple[Engagement, ...]
    dogfights: tuple[DogfightRow, ...]
    tracks: tuple[Track, ...]
    # Weapons whose number the scenario gives.
    uncounted: tuple[str, ...]
    other_damage: tuple[str, ...]
    remarks: tuple[str, ...]


def list_ring_parts(rings: Mapping[int, int | None]) -> list[str]:
    """List the labels that a gauge's picture must show."""
    return [f"{inches}in-str{strength}" for inches, strength in rings.items()]
