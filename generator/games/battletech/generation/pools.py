"""What a unit may be drawn from, and what it is worth with each crew."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from generator.games.battletech.battle_value.skills import apply_skills
from generator.games.battletech.kinds import BattleTechKind
from generator.model.roster import RosterEntry
from generator.pipeline.library.entries import LibraryEntry

# A pilot's steps from the force's skills. A lower number is a better pilot.
BETTER, USUAL, WORSE = -1, 0, 1
GUNNERY_BY_LEVEL = {"green": 5, "regular": 4, "veteran": 3, "elite": 2}
# What a Clan's crews add to Gunnery and to Piloting.
CLAN_MODIFIERS: dict[str, tuple[int, int]] = {
    BattleTechKind.MECH: (-1, -1),
    BattleTechKind.BATTLE_ARMOR: (-1, -1),
    BattleTechKind.VEHICLE: (1, 1),
    BattleTechKind.VTOL: (1, 1),
    BattleTechKind.INFANTRY: (1, 0),
    BattleTechKind.CONVENTIONAL_FIGHTER: (1, 0),
    BattleTechKind.SMALL_CRAFT: (1, 0),
}


class Skills(NamedTuple):
    """A crew's two skills."""

    gunnery: int
    piloting: int

    @classmethod
    def of(cls, level: str, kind: str, is_clan: bool) -> "Skills":
        """Give the skills of a level, such as `veteran`, for a kind of unit."""
        gunnery = GUNNERY_BY_LEVEL[level]
        to_gunnery, to_piloting = CLAN_MODIFIERS.get(kind, (0, 0)) if is_clan else (0, 0)
        return cls(gunnery + to_gunnery, gunnery + 1 + to_piloting)

    def after(self, step: int) -> "Skills":
        """Give those of a pilot who is a step better or worse."""
        return Skills(self.gunnery + step, self.piloting + step)


class Choice(NamedTuple):
    """One design that may be drawn."""

    design: LibraryEntry
    weight: float
    # How the player's own roster gives the design, which need not be in the library.
    written: RosterEntry | None = None

    def value_with(self, skills: Skills) -> int:
        """Give its Battle Value with a crew, before anything that the rest of its side adds."""
        fixed = self.design.find_fact("piloting")
        return apply_skills(self.design.bv or 0, skills.gunnery, int(fixed) if fixed else skills.piloting)


class Lot(NamedTuple):
    """Designs that stand for one another: the models of a chassis, or all that a miniature may be."""

    choices: Sequence[Choice]
    # How many of them one force may have.
    limit: float = inf


class Need(NamedTuple):
    """Some units of one kind that are to be drawn."""

    lots: Sequence[Lot]
    skills: Skills
    units: int
    # How many take each design that is drawn, as a pair of fighters does.
    together: int = 1

    @property
    def is_limited(self) -> bool:
        """Whether it is drawn from a collection, and so can run out of a design."""
        return any(lot.limit < inf for lot in self.lots)


class Pick(NamedTuple):
    """A unit that has been drawn."""

    choice: Choice
    skills: Skills

    @property
    def value(self) -> int:
        """Its Battle Value, before anything that the rest of its side adds."""
        return self.choice.value_with(self.skills)


# The units that meet each need, in the order of the needs.
Picks = list[list[Pick]]


def add_values(picks: Picks) -> int:
    """Add up the units of a draw."""
    return sum(pick.value for of_need in picks for pick in of_need)
