"""External missiles for AeroTech 2 fighters."""

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset, Supplement

RULESET = Ruleset(
    name="at2-missiles",
    title="Fighter missiles",
    package=__name__,
    kinds=(Kind.FIGHTER, Kind.CONVENTIONAL_FIGHTER, Kind.SMALL_CRAFT, Kind.SQUADRON),
    house="house:MissileHouseRules",
    form="form:sections",
    supplement=Supplement("stores", lambda unit: any(unit.stores.values())),
)
