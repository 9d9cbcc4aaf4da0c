"""What a player keeps in pencil of a game in progress: a craft's facing and its thrust vectors."""

from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.space.play import turn_costs
from generator.model import limits
from generator.model.text import join_with_dots
from generator.rules.condition import Markable
from generator.rules.condition_builder import ConditionBuilder

DIRECTIONS = "abcdef"


class FlightRecord(NamedTuple):
    """As a card prints them. Each is empty where the roster gives none."""

    facing: str
    vectors: list[str]

    @classmethod
    def of(cls, condition: BattleTechCondition) -> "FlightRecord":
        """Read them from a condition."""
        facing = " ".join(letter.upper() for letter in DIRECTIONS if condition.crossed(f"facing.{letter}"))
        return cls(facing, [str(condition.crossed(f"vectors.{letter}") or "") for letter in DIRECTIONS])

    @property
    def turn_costs(self) -> list[tuple[str, int]]:
        """Each span of velocity, with the thrust that turning one hexside costs at it."""
        return turn_costs()

    @property
    def listed(self) -> str:
        """The vectors in one line, such as "A 3 · C 1"."""
        pairs = zip(DIRECTIONS.upper(), self.vectors, strict=True)
        return join_with_dots(f"{letter} {thrust}" for letter, thrust in pairs if thrust)


def add_flight_record(builder: ConditionBuilder) -> None:
    """Let a roster give the facing and each vector."""
    builder.add_ticks("facing", {letter: f"Facing {letter.upper()}" for letter in DIRECTIONS})
    for letter in DIRECTIONS:
        builder.add(Markable(f"vectors.{letter}", f"Vector {letter.upper()}", limits.MOVEMENT, harmful=False))
