"""Air strikes and air defence, for the Doctor Who Miniatures Game."""

from generator.rules.ruleset import Ruleset

KINDS = ("air_strike",)

RULESET = Ruleset(
    name="air-strike",
    title="Air strikes",
    package=__name__,
    kinds=KINDS,
    default_for=KINDS,
    designs={"air_strike": "schema:AirStrikeFile"},
    house="schema:AirStrikeHouse",
)
