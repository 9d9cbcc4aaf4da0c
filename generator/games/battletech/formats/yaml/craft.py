"""The schema of aerospace and conventional fighters, and the keys that ships share with them."""

from typing import Annotated, Any

from pydantic import Field

from generator.games.battletech.formats.type_names import type_name
from generator.games.battletech.formats.yaml.design import Engine, MachineFile, MovementPoints
from generator.games.battletech.formats.yaml.items import (
    ItemList,
    MountBuilder,
    assign_slots,
    build_mounts,
    locate_items,
)
from generator.games.battletech.formats.yaml.values import (
    HeatSinks,
    HeatSinksText,
    Locations,
    ProblemLog,
    Tons,
    require_type_name,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import FIGHTER_COCKPITS, Craft, compute_fighter_integrity
from generator.games.battletech.model.locations import FIGHTER_ARMOR, FIGHTER_MOUNTING
from generator.model.messages import MessageCode, quote_key
from generator.model.schema import ArmorPoints, Count

LOCATION_ALIASES = {
    "wings": ("left_wing", "right_wing"),
    "lw": ("left_wing",),
    "rw": ("right_wing",),
    "body": ("fuselage",),
}
ARMORED = Locations(FIGHTER_ARMOR, LOCATION_ALIASES)
MOUNTING = ARMORED.limit_to(FIGHTER_MOUNTING)
ItemsByLocation = dict[Annotated[str, MOUNTING.require_key()], ItemList]


class FlyingFile(MachineFile):
    """The keys of every fighter and ship."""

    tons: Tons = Field(description="Its mass in tons.")
    heat_sinks: HeatSinksText | None = Field(
        None,
        description="All its heat sinks, with the engine's own: `12`, or `12 double`. Only a conventional "
        "fighter may leave them out.",
    )
    fuel: Count = Field(0, description="Points of fuel.")

    def build_flight_fields(self, thrust: int, log: ProblemLog) -> dict[str, Any]:
        """Give the mass, thrust, heat sinks and fuel."""
        if self.heat_sinks is None and self.kind != BattleTechKind.CONVENTIONAL_FIGHTER:
            log.refuse(
                (), MessageCode.KEY_MISSING(key=quote_key("heat_sinks")), 'Add it, as "12" or "12 double".'
            )
        sinks = self.heat_sinks or HeatSinks()
        return {
            "tons": self.tons,
            "safe_thrust": thrust,
            "heat_sinks": sinks.number,
            "double_sinks": sinks.double,
            "fuel": self.fuel,
        }


class FighterFile(FlyingFile):
    """`kind: fighter` and `kind: conventional_fighter`."""

    thrust: MovementPoints = Field(description="Safe thrust.")
    engine: Engine = Field(
        "fusion", description="The engine's type, as on a record sheet, such as `XL` or `ICE`."
    )
    cockpit: Annotated[str, require_type_name("cockpit", FIGHTER_COCKPITS)] = Field(
        "standard", description=f"The cockpit's type: {', '.join(FIGHTER_COCKPITS)}."
    )
    support: bool = Field(False, description="Whether a conventional fighter is a fixed-wing support craft.")
    armor: dict[Annotated[str, ARMORED.require_key()], ArmorPoints] = Field(
        description="Armor points by location. A word for a pair, such as `wings`, means each of the two."
    )
    weapons: ItemsByLocation = Field({}, description="Weapons, in a list for each location.")
    equipment: ItemsByLocation = Field({}, description="Other equipment, in a list for each location.")

    def build_design(self, log: ProblemLog) -> Craft:
        """Build the fighter, whose structural integrity follows from its mass and thrust."""
        if self.support and self.kind == BattleTechKind.FIGHTER:
            remedy = MessageCode.EDIT_THE_FILE(remedy="Use `kind: conventional_fighter`.")
            log.refuse(("support",), "An aerospace fighter cannot be a support craft.", remedy)
        entries = locate_items(self.weapons, self.equipment, MOUNTING, log)
        return Craft(
            engine=type_name(self.engine, "fusion"),
            cockpit=type_name(self.cockpit),
            support=self.support,
            structural_integrity=compute_fighter_integrity(self.tons, self.thrust, support=self.support),
            mounts=assign_slots(build_mounts(entries, MountBuilder(log, self.clan))),
            **self.build_flight_fields(self.thrust, log),
            **self.build_machine_fields(self.armor, ARMORED, log),
        )
