"""The base class of every BattleTech ruleset's profile."""

from typing import Any, ClassVar

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.model.designs import BattleTech
from generator.model.records import record
from generator.rules.profile import Profile


@record
class BattleTechProfile(Profile):
    """A profile whose condition is also known in Total Warfare terms."""

    # The fields that hold as values what other fields give in words. The JSON has only the words.
    NOT_IN_JSON: ClassVar[tuple[str, ...]] = ()

    condition: BattleTechCondition

    @property
    def notes(self) -> tuple[str, ...]:
        """What the roster says of it, and a LAM pilot's second pair of skills, which have no boxes."""
        pilot = self.unit.pilot
        if not pilot.has_aerospace_skills:
            return super().notes
        skills = {"Gunnery": pilot.aero_gunnery, "Piloting": pilot.aero_piloting}
        given = (f"Aerospace {name} {skill}" for name, skill in skills.items() if skill is not None)
        return (*super().notes, ", ".join(given))

    def figures(self) -> dict[str, Any]:
        """Give the profile as JSON holds it."""
        return {name: value for name, value in super().figures().items() if name not in self.NOT_IN_JSON}

    def game_figures(self) -> dict[str, Any]:
        """Give the quirks, munitions and network, which no ruleset changes and no card need show."""
        unit = self.unit
        if not isinstance(unit.design, BattleTech):
            return {}
        quirky = [mount for mount in unit.design.mounts if mount.quirks]
        weapons = [
            {"weapon": mount.item.name, "location": mount.location, "quirks": mount.quirks}
            for mount in quirky
        ]
        return {
            "quirks": unit.quirks,
            "weapon_quirks": weapons or None,
            "munitions": unit.munitions or None,
            "network": unit.network or None,
        }
