"""The profile of a squadron sheet."""

from collections.abc import Iterable, Iterator
from typing import Any

from generator.games.battletech.common.profile import BattleTechProfile
from generator.games.battletech.space.squadron.fighters import Fighter
from generator.games.battletech.space.squadron.weapons import HeatTotal, SquadronGroup
from generator.model.records import record
from generator.model.unit import Pilot
from generator.rules.condition import FIRED
from generator.rules.profile import Profile

# The figures that come from the active fighters, which the JSON has even when they are None.
FROM_ACTIVE = ("thrust", "max_thrust", "native_si", "fuel", "dissipation", "gunnery", "piloting")


@record
class SquadronProfile(BattleTechProfile):
    """The figures of up to six fighters that fly as one."""

    scale: str = "capital"
    active: int
    # These come from the fighters that are `counted`, and are None without any.
    thrust: int | None
    max_thrust: int | None
    native_si: int | None
    fuel: int | None
    dissipation: int | None
    gunnery: int | None
    piloting: int | None
    targeting_computer: bool
    # What the active fighters have carried over from the last turn.
    heat: int
    heat_totals: tuple[HeatTotal, ...]
    # Those in reserve come last, and are in no group.
    fighters: tuple[Fighter, ...]
    groups: tuple[SquadronGroup, ...]
    # For one of the squadrons of a split force: "Part 1 of 2".
    part: str | None

    @property
    def strength(self) -> tuple[Fighter, ...]:
        """The fighters that have lines on the sheet."""
        members = zip(self.fighters, self.unit.members, strict=True)
        return tuple(fighter for fighter, member in members if member.status != "reserve")

    def with_supplements(self) -> Iterator[Profile]:
        """Give just the sheet, which prints its members' stores itself."""
        yield self

    def parts_left_out(self, keys: Iterable[str]) -> Iterator[Profile]:
        """Give the fighters' loadout cards, if a user's own sheet has no boxes for their stores."""
        _, *loadouts = self.all_parts()
        if loadouts and not any(f".{FIRED}." in key for key in keys):
            fielded = (part for part in loadouts if (part.unit.number or 0) <= len(self.strength))
            yield from (part for part in fielded if not part.condition.is_destroyed)

    @property
    def pilot(self) -> Pilot:
        """The squadron's own skills, for the heading."""
        return Pilot(gunnery=self.gunnery, piloting=self.piloting)

    def figures(self) -> dict[str, Any]:
        """Give the JSON. Every squadron has the same fields: one that is blank on the sheet is null."""
        return super().figures() | {name: getattr(self, name) for name in FROM_ACTIVE}
