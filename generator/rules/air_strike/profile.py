"""What an air-strike card shows. Chances are whole percentages."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.text import humanize
from generator.rules.air_strike.damage import fresh_tracks
from generator.rules.air_strike.figures import Figures
from generator.rules.air_strike.strikes import Landing
from generator.rules.form import Boxes
from generator.rules.profile import Profile
from generator.rules.state import Track

# The salvos that fill enough of a line on the card.
ROW_SALVOS = range(10, 21)


def ring_parts(rings: Mapping[int, int | None]) -> list[str]:
    """The labels that a gauge's picture must show."""
    return [f"{inches}in-str{strength}" for inches, strength in rings.items()]


class BombRow(NamedTuple):
    name: str
    delivery: str
    landings: tuple[Landing, ...]
    in_blast: int
    # Of a pair, where they fall in pairs.
    either_in_blast: int | None

    @property
    def misses(self) -> list[str]:
        return ["lost" if landing.miss is None else f"{landing.miss}″" for landing in self.landings]

    @property
    def strengths(self) -> list[int | None]:
        return [landing.strength for landing in self.landings]


class RocketRow(NamedTuple):
    name: str
    to_hit: int
    strength: int
    blast: int
    nearest: int
    furthest: int
    in_blast: int
    keep_sight: bool


class GunRow(NamedTuple):
    name: str
    range: int | None
    strength: int | None
    ground: int | None
    air: int | None
    anti_air: bool


class Engagement(NamedTuple):
    """One missile at one target. `name` is whichever of the two the card is not about."""

    name: str
    tracking: str
    escapes: str
    struck: int | None = None
    struck_jamming: int | None = None


class MissileRow(NamedTuple):
    name: str
    era: str
    nuclear: bool
    heat_seeking: bool
    airborne: bool
    targets: tuple[Engagement, ...]


class DogfightRow(NamedTuple):
    opponent: int
    wins: int
    ties: int
    loses: int


class Aircraft(NamedTuple):
    name: str
    defence: int | None
    hits: int | None


class Contact(NamedTuple):
    link: str
    roll: int
    # The chance by the end of each turn.
    within: Mapping[int, int]


@dataclass(frozen=True, kw_only=True)
class AirCard(Profile):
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
    guns: tuple[GunRow, ...]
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

    @property
    def box_rows(self) -> Iterator[Track]:
        """A large magazine has a row of boxes for each salvo."""
        magazines = {missile.name for missile in self.missiles}
        for track in self.tracks:
            by_salvo = self.salvo in ROW_SALVOS and track.label in magazines
            step = self.salvo if self.salvo and by_salvo else len(track.boxes)
            for start in range(0, len(track.boxes), step):
                crossed = min(max(track.crossed - start, 0), step)
                yield Track(track.label, track.boxes[start : start + step], crossed)

    @property
    def deliveries(self) -> set[str]:
        return {bomb.delivery for bomb in self.bombs}

    @property
    def ring_parts(self) -> list[str]:
        return ring_parts(self.rings)

    @property
    def readings(self) -> list[str]:
        """Those of the readings that move the numbers which bear on this card."""
        table, intercepts = self.table, self.threats or self.missiles
        falloff = "evenly" if table.blast_falloff == "straight_line" else "by 1 an inch"
        made = {
            f"blast STR falls {falloff}": self.rings,
            f"low, fast and small count {table.tracking_penalty}": intercepts,
            f"1970s missiles are {humanize(table.old_missiles)}": intercepts,
        }
        return [text for text, bears in made.items() if bears]

    def damage_boxes(self) -> dict[str, Boxes]:
        tracks = fresh_tracks(self.entry.design.platform, self.table)
        return {key: Boxes(track.label, len(track.boxes)) for key, track in tracks.items()}
