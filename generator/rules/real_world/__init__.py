"""Real-world armored vehicles for BattleTech."""

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset

KINDS = (Kind.REAL_WORLD_VEHICLE,)

RULESET = Ruleset(
    name="real-world",
    title="Real-world vehicles",
    package=__name__,
    kinds=KINDS,
    default_for=KINDS,
    house="schema:RealWorldHouse",
)
