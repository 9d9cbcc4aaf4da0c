"""BattleScribe catalogues, and rosters from BattleScribe and New Recruit, for Battlefleet Gothic."""

from generator.games.gothic.battlescribe.catalogue import read_catalogue
from generator.games.gothic.battlescribe.roster import read_roster

__all__ = ["read_catalogue", "read_roster"]
