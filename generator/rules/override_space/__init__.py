"""The Override space playtest rules. They build on `override`, and take stores from `at2_missiles`."""

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset

NATIVE = (Kind.SMALL_CRAFT, Kind.DROPSHIP, Kind.JUMPSHIP, Kind.WARSHIP, Kind.STATION, Kind.SQUADRON)

RULESET = Ruleset(
    name="override-space",
    title="Override space",
    package=__name__,
    kinds=(Kind.FIGHTER, *NATIVE),
    default_for=NATIVE,
    house="house:SpaceHouse",
    refusals={Kind.CONVENTIONAL_FIGHTER: "it is atmosphere-only, and has no space profile"},
)
