"""BattleScribe catalogues, and rosters from BattleScribe and New Recruit, for Battlefleet Gothic."""

from generator.formats.battlescribe.catalogue import read_catalogue
from generator.formats.battlescribe.roster import read_roster

__all__ = ["read_catalogue", "read_roster"]
