"""What battle armor and infantry cards have alike: a line for each strength."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.rules.form import Boxes, zone_boxes
from generator.rules.override.card import OverrideCard
from generator.rules.state import Zone, destroyed_zones


class Strength(NamedTuple):
    """The line that a unit uses while it has this many troopers or squads."""

    left: int
    pips: Zone
    # One figure for each of the card's `attacks`.
    damage: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class TroopCard(OverrideCard):
    troopers: int
    squads: int | None = None
    anti_mech: bool
    attacks: tuple[str, ...]
    strengths: tuple[Strength, ...]

    @property
    def brackets(self) -> Sequence[str]:
        """Extreme range is printed only if a weapon reaches it."""
        far = any(row.ranges[-1] is not None for row in self.weapons)
        return super().brackets[: 5 if far else 4]

    @property
    def second_skill(self) -> str:
        return "Anti-Mech"

    @property
    def wrecked(self) -> bool:
        return all(destroyed_zones([line.pips]) for line in self.strengths)

    def damage_boxes(self) -> dict[str, Boxes]:
        return zone_boxes(line.pips for line in self.strengths)
