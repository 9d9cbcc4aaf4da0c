"""The figures of a squadron sheet."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from generator.model.unit import Pilot
from generator.rules.form import Boxes, track_boxes
from generator.rules.override_space.constants import constants
from generator.rules.override_space.squadron.groups import SquadronGroup
from generator.rules.override_space.squadron.members import Fighter
from generator.rules.override_space.squadron.sheet import SquadronSheet
from generator.rules.profile import Profile

FROM_ACTIVE = ("thrust", "max_thrust", "native_si", "fuel", "dissipation", "gunnery", "piloting")


@dataclass(frozen=True, kw_only=True)
class SquadronProfile(Profile):
    scale: str = "capital"
    active: int
    # These come from active fighters alone, and are None without any.
    thrust: int | None
    max_thrust: int | None
    native_si: int | None
    fuel: int | None
    dissipation: int | None
    gunnery: int | None
    piloting: int | None
    targeting_computer: bool
    fighters: tuple[Fighter, ...]
    groups: tuple[SquadronGroup, ...]

    @property
    def pilot(self) -> Pilot:
        """The squadron's own skills, for the heading."""
        return Pilot(gunnery=self.gunnery, piloting=self.piloting)

    @property
    def carry_boxes(self) -> range:
        return constants().carry

    @cached_property
    def sheet(self) -> SquadronSheet:
        return SquadronSheet(self.fighters, self.groups)

    def damage_boxes(self) -> dict[str, Boxes]:
        """Damage is on a member's entry, so an editor asks a squadron of that one fighter."""
        return {
            "armor": Boxes("Armor", self.fighters[0].boxes),
            "carry": Boxes("Carry", len(self.carry_boxes)),
        }

    def critical_boxes(self) -> dict[str, Boxes]:
        return track_boxes(self.fighters[0].criticals)

    def figures(self) -> dict[str, Any]:
        """Every squadron's line has the same fields: one that is blank on the sheet is null."""
        return super().figures() | {name: getattr(self, name) for name in FROM_ACTIVE}
