"""Aerospace and conventional fighters."""

from typing import Annotated, Any

from pydantic import Field

from generator.formats.type_names import type_name
from generator.formats.yaml.design import Engine, MachineFile, MovementPoints, in_slots, mounted, placed
from generator.formats.yaml.figures import HeatSinks, Sinks, Tons
from generator.formats.yaml.items import Entries, Outfitter
from generator.formats.yaml.locations import Findings, Locations
from generator.model.battletech import Craft, fighter_integrity
from generator.model.kinds import Kind
from generator.model.locations import FIGHTER_ARMOR, FIGHTER_MOUNTING
from generator.model.schema import ArmorPoints, Count

WORDS = {
    "wings": ("left_wing", "right_wing"),
    "lw": ("left_wing",),
    "rw": ("right_wing",),
    "body": ("fuselage",),
}
ARMORED = Locations(FIGHTER_ARMOR, WORDS)
MOUNTING = ARMORED.only(FIGHTER_MOUNTING)
Loadout = dict[Annotated[str, MOUNTING.checked()], Entries]


class FlyingFile(MachineFile):
    tons: Tons
    heat_sinks: Sinks | None = None
    fuel: Count = 0

    def flight_fields(self, thrust: int, findings: Findings) -> dict[str, Any]:
        if self.heat_sinks is None and self.kind != Kind.CONVENTIONAL_FIGHTER:
            findings.refuse((), '"heat_sinks" is missing.', 'Add it, as "12" or "12 double".')
        sinks = self.heat_sinks or HeatSinks()
        return {
            "tons": self.tons,
            "safe_thrust": thrust,
            "heat_sinks": sinks.number,
            "double_sinks": sinks.double,
            "fuel": self.fuel,
        }


class FighterFile(FlyingFile):
    thrust: MovementPoints
    engine: Engine = "fusion"
    support: bool = False
    armor: dict[Annotated[str, ARMORED.checked()], ArmorPoints]
    weapons: Loadout = Field(default_factory=dict)
    equipment: Loadout = Field(default_factory=dict)

    def design(self, findings: Findings) -> Craft:
        if self.support and self.kind == Kind.FIGHTER:
            remedy = "Use `kind: conventional_fighter`."
            findings.refuse(("support",), "An aerospace fighter cannot be a support craft.", remedy)
        entries = placed(self.weapons, self.equipment, MOUNTING, findings)
        return Craft(
            engine=type_name(self.engine, "fusion"),
            support=self.support,
            structural_integrity=fighter_integrity(self.tons, self.thrust, support=self.support),
            mounts=in_slots(mounted(entries, Outfitter(findings, self.clan))),
            **self.flight_fields(self.thrust, findings),
            **self.machine_fields(self.armor, ARMORED, findings),
        )
