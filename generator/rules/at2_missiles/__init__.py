"""External missiles for AeroTech 2 fighters."""

from generator.rules.ruleset import Ruleset, Supplement

RULESET = Ruleset(
    name="at2-missiles",
    title="Fighter missiles",
    package=__name__,
    kinds=("fighter", "conventional_fighter", "small_craft", "squadron"),
    house="house:MissileHouseRules",
    form="form:sections",
    supplement=Supplement("stores", lambda unit: any(unit.stores.values())),
)
