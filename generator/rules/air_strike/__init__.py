"""Air strikes and air defence, for the Doctor Who Miniatures Game."""

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset

KINDS = (Kind.AIR_STRIKE,)

RULESET = Ruleset(
    name="air-strike",
    title="Air strikes",
    package=__name__,
    kinds=KINDS,
    default_for=KINDS,
    house="schema:AirStrikeHouse",
)
