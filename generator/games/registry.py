"""Every game, and what they offer together. This is the only door from the core to a game."""

from collections.abc import Iterable
from importlib import import_module

from generator.model.kinds import Kind
from generator.rules.game import Game
from generator.rules.ruleset import Ruleset

# To add a game, add its folder's name here.
GAME_FOLDERS = [
    "battletech",
    "gothic",
    "real_world",
    "air_strike",
]

GAMES: list[Game] = [import_module(f"generator.games.{folder}.game").GAME for folder in GAME_FOLDERS]
_GAME_OF_KIND = {kind: game for game in GAMES for kind in game.kinds}
KINDS: dict[str, Kind] = {kind.value: kind for kind in _GAME_OF_KIND}
# By the key that lists its members. The first is the kind of a squadron that has none yet.
SQUADRON_KINDS = {kind.members.key: kind for kind in KINDS.values() if kind.members}

_RULESETS = sorted((ruleset for game in GAMES for ruleset in game.rulesets), key=lambda each: each.rank)
RULESETS = {ruleset.name: ruleset for ruleset in _RULESETS}
# The ruleset that converts each kind when none is asked for. Other kinds have no card.
DEFAULT_RULESETS = {kind: ruleset for ruleset in _RULESETS for kind in ruleset.default_for}
# The names of those that have a reference sheet.
REFERENCES = [ruleset.name for ruleset in _RULESETS if ruleset.reference_tables]
# The kinds of design that the library lists.
LISTED_KINDS = [kind for kind in DEFAULT_RULESETS if not kind.members]


def game_of(kind: Kind) -> Game:
    """Give the game that has a kind of unit."""
    return _GAME_OF_KIND[kind]


def games_of(kinds: Iterable[Kind]) -> list[Game]:
    """List the games that have any of these kinds, so that no other game's code need load."""
    present = set(kinds)
    return [game for game in GAMES if not present.isdisjoint(game.kinds)]


def rulesets_for(kind: Kind) -> list[Ruleset]:
    """List the rulesets that have a card for a kind."""
    return [ruleset for ruleset in _RULESETS if kind in ruleset.kinds]


def squadron_kind_for(member: Kind | None = None) -> Kind:
    """Give the kind of squadron that a kind of unit joins, or else the first that there is."""
    kinds = list(SQUADRON_KINDS.values())
    own_game = (kind for kind in kinds if member and game_of(kind) is game_of(member))
    return next(own_game, kinds[0])
