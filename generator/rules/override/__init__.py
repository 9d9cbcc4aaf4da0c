"""BattleTech: Override, by Death From Above Wargaming: ground and atmosphere."""

from generator.rules.ruleset import Ruleset

NATIVE = ("mech", "vehicle", "vtol", "fighter", "conventional_fighter", "battle_armor", "infantry")

RULESET = Ruleset(
    name="override",
    title="Override",
    package=__name__,
    kinds=(*NATIVE, "small_craft", "dropship"),
    default_for=NATIVE,
    house="house:OverrideHouse",
)
