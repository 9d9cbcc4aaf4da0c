"""What the games declare is really there."""

from pkgutil import resolve_name

import pytest

from generator.games.registry import GAMES, KINDS, RULESETS
from generator.rules.ruleset import _Lazy


def lazy_names(value):
    if isinstance(value, _Lazy):
        yield value.name
    elif isinstance(value, tuple | list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from lazy_names(item)


SCHEMAS = [
    *(kind.schema for kind in KINDS.values()),
    *(name for ruleset in RULESETS.values() for name in (ruleset.house_schema, ruleset.choices_schema)),
]


@pytest.mark.parametrize("name", sorted({*lazy_names(GAMES), *SCHEMAS} - {""}))
def test_all_that_a_game_names_can_be_loaded(name):
    assert callable(resolve_name(name))


def test_no_two_games_share_a_kind_or_a_ruleset():
    assert len(KINDS) == sum(len(game.kinds) for game in GAMES)
    assert len(RULESETS) == sum(len(game.rulesets) for game in GAMES)
