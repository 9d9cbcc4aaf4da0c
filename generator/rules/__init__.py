"""One package per ruleset: pure functions from a unit to its profile."""
