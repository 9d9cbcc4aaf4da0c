"""Fighter squadrons."""

from generator.rules.override_space.squadron.convert import convert_squadron
from generator.rules.override_space.squadron.profile import SquadronProfile

__all__ = ["SquadronProfile", "convert_squadron"]
