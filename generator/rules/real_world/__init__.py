"""Real-world armored vehicles for BattleTech."""

from generator.rules.ruleset import Ruleset

KINDS = ("real_world_vehicle",)

RULESET = Ruleset(
    name="real-world",
    title="Real-world vehicles",
    package=__name__,
    kinds=KINDS,
    default_for=KINDS,
    designs={"real_world_vehicle": "schema:VehicleFile"},
    house="schema:RealWorldHouse",
)
