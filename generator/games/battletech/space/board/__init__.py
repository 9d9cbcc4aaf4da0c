"""Arranges a craft or a squadron for the play screen."""

from generator.games.battletech.space.board.craft import build_craft_board
from generator.games.battletech.space.board.squadron import build_squadron_board
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.rules.board import Board
from generator.rules.profile import Profile

# Units are listed by class, which is the order in which they move.
CLASSES = ("station", "jumpship", "warship", "dropship", "small_craft", "squadron", "fighter")


def build_board(profile: Profile) -> Board:
    """Arrange one of this ruleset's profiles."""
    if isinstance(profile, SpaceProfile):
        board = build_craft_board(profile)
    else:
        assert isinstance(profile, SquadronProfile)
        board = build_squadron_board(profile)
    return board._replace(rank=CLASSES.index(profile.kind))
