"""Battlefleet Gothic, with ordnance refits."""

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset

KINDS = (Kind.BFG_SHIP, Kind.ESCORT_SQUADRON, Kind.BFG_COMMANDER)

RULESET = Ruleset(
    name="bfg",
    title="Battlefleet Gothic",
    package=__name__,
    kinds=KINDS,
    default_for=KINDS,
    choices="schema:Choices",
    review="fleet:review",
    totals="fleet:totals",
    form="form:sections",
)
