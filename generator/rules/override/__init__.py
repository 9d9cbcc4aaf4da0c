"""BattleTech: Override, by Death From Above Wargaming: ground and atmosphere."""

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset

NATIVE = (
    Kind.MECH,
    Kind.VEHICLE,
    Kind.VTOL,
    Kind.FIGHTER,
    Kind.CONVENTIONAL_FIGHTER,
    Kind.BATTLE_ARMOR,
    Kind.INFANTRY,
)

RULESET = Ruleset(
    name="override",
    title="Override",
    package=__name__,
    kinds=(*NATIVE, Kind.SMALL_CRAFT, Kind.DROPSHIP),
    default_for=NATIVE,
    house="house:OverrideHouse",
)
