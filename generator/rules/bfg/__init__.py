"""Battlefleet Gothic, with ordnance refits."""

from generator.rules.ruleset import Ruleset

KINDS = ("bfg_ship",)

RULESET = Ruleset(name="bfg", title="Battlefleet Gothic", package=__name__, kinds=KINDS, default_for=KINDS)
