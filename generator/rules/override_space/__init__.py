"""The Override space playtest rules. They build on `override`, and take stores from `at2_missiles`."""

from generator.rules.ruleset import Ruleset

NATIVE = ("small_craft", "dropship", "jumpship", "warship", "station", "squadron")

RULESET = Ruleset(
    name="override-space",
    title="Override space",
    package=__name__,
    kinds=("fighter", *NATIVE),
    default_for=NATIVE,
    house="house:SpaceHouse",
    refusals={"conventional_fighter": "it is atmosphere-only, and has no space profile"},
)
