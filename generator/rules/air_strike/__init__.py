"""Air strikes and air defence."""

from generator.rules.ruleset import Ruleset

KINDS = ("air_strike",)

RULESET = Ruleset(name="air-strike", title="Air strikes", package=__name__, kinds=KINDS, default_for=KINDS)
