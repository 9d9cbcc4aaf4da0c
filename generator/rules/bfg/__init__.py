"""Battlefleet Gothic, with ordnance refits."""

from generator.rules.ruleset import Ruleset

KINDS = ("bfg_ship", "escort_squadron", "bfg_commander")

RULESET = Ruleset(
    name="bfg",
    title="Battlefleet Gothic",
    package=__name__,
    kinds=KINDS,
    default_for=KINDS,
    designs={"bfg_ship": "schema:ShipFile", "bfg_commander": "schema:CommanderFile"},
    choices="schema:Choices",
    review="fleet:review",
    totals="fleet:totals",
    form="form:sections",
)
