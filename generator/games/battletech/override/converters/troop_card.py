"""The card of battle armor or infantry, which has a line for each strength."""

from typing import NamedTuple

from generator.games.battletech.override.card import OverrideCard
from generator.model.records import record
from generator.rules.zones import Zone


class StrengthLine(NamedTuple):
    """The line that troops use while they have this many troopers or squads."""

    left: int
    pips: Zone
    # One figure for each of the card's `attacks`.
    damage: tuple[str, ...]
    # How many of a platoon's troopers stand in the lines above.
    first: int = 0


@record
class TroopCard(OverrideCard):
    """The figures of a card for battle armor or infantry."""

    NOT_IN_JSON = (*OverrideCard.NOT_IN_JSON, "spare_platoons")

    # How many troopers, and how many of a platoon's squads, are left.
    troopers: int
    squads: int | None = None
    # The keys of the other platoons that a roster marks on this card.
    spare_platoons: tuple[str, ...] = ()
    anti_mech: bool
    attacks: tuple[str, ...]
    strengths: tuple[StrengthLine, ...]

    @property
    def has_anti_mech_attack(self) -> bool:
        """Whether these troops can make an anti-'Mech attack."""
        return self.anti_mech
