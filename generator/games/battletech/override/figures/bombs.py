"""How many bombs Override lets a fighter carry."""

from typing import NamedTuple

from generator.games.battletech.kinds import FIGHTERS
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.override.tables import constants
from generator.model.design import Design


class BombLimit(NamedTuple):
    """A weight class of fighters, the most that one weighs, and the bombs that it may carry."""

    weight: str
    tons: int
    bombs: int


def list_bomb_limits() -> list[BombLimit]:
    """List the limit of each weight class, from the lightest."""
    return [BombLimit(**entry) for entry in constants()["bomb_limits"]]


def find_bomb_limit(design: Design) -> BombLimit | None:
    """Give a fighter's limit. A support aircraft has none here, since its hardpoints decide."""
    if not isinstance(design, Craft) or design.kind not in FIGHTERS or design.support:
        return None
    limits = list_bomb_limits()
    return next((limit for limit in limits if design.tons <= limit.tons), limits[-1])
