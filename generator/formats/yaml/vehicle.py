"""Ground, naval and rotor vehicles."""

from typing import Annotated

from pydantic import Field

from generator.formats.type_names import type_name
from generator.formats.yaml.design import Engine, MachineFile, MovementPoints, in_slots, mounted, placed
from generator.formats.yaml.figures import Tons, one_word
from generator.formats.yaml.items import Entries, Outfitter
from generator.formats.yaml.locations import Findings, Locations
from generator.model.battletech import VEHICLE_MOTIVES, Vehicle
from generator.model.kinds import Kind
from generator.model.locations import FOUR_SIDES, SIX_SIDES, TURRETS, VEHICLE_MOUNTING
from generator.model.schema import ArmorPoints, Word

WORDS = {
    "sides": ("left", "right"),
    "left_side": ("left",),
    "right_side": ("right",),
    "front_sides": ("front_left", "front_right"),
    "rear_sides": ("rear_left", "rear_right"),
}
MOUNTING = Locations(VEHICLE_MOUNTING, WORDS)
ARMORED = MOUNTING.only(name for name in VEHICLE_MOUNTING if name != "body")
Loadout = dict[Annotated[str, MOUNTING.checked()], Entries]


class VehicleFile(MachineFile):
    tons: Tons
    motive: Annotated[Word, one_word("motive type", VEHICLE_MOTIVES)] | None = None
    cruise: MovementPoints
    jump: MovementPoints = 0
    engine: Engine = "fusion"
    support: bool = False
    armor: dict[Annotated[str, ARMORED.checked()], ArmorPoints]
    weapons: Loadout = Field(default_factory=dict)
    equipment: Loadout = Field(default_factory=dict)

    def design(self, findings: Findings) -> Vehicle:
        motive = self._motive(findings)
        armored = ARMORED.only(self._armored_locations(motive))
        mounting = MOUNTING.only(name for name in VEHICLE_MOUNTING if name in (*armored.names, "body"))
        entries = placed(self.weapons, self.equipment, mounting, findings)
        mounts = in_slots(mounted(entries, Outfitter(findings, self.clan)))
        fields = self.machine_fields(self.armor, armored, findings)
        fields["kind"] = Kind.VTOL if motive == "vtol" else Kind.VEHICLE
        return Vehicle(
            tons=self.tons,
            motive=motive,
            cruise=self.cruise,
            jump=self.jump,
            engine=type_name(self.engine, "fusion"),
            support=self.support,
            mounts=mounts,
            **fields,
        )

    def _motive(self, findings: Findings) -> str:
        if self.kind == Kind.VTOL and self.motive not in (None, "vtol"):
            findings.refuse(("motive",), f"A VTOL cannot be {self.motive}.", "Use `kind: vehicle`.")
        if self.kind != Kind.VTOL and self.motive is None:
            findings.refuse((), '"motive" is missing.', f"Add one of: {', '.join(VEHICLE_MOTIVES)}.")
        return "vtol" if self.kind == Kind.VTOL else self.motive or VEHICLE_MOTIVES[0]

    def _armored_locations(self, motive: str) -> tuple[str, ...]:
        """The locations that the file names show whether there are turrets, or a superheavy's six sides."""
        armored = {name for key in self.armor for name in ARMORED.meaning(key)}
        named = armored | {name for key in self.weapons for name in MOUNTING.meaning(key)}
        turrets = next((names for names in reversed(TURRETS) if named.intersection(names)), ())
        if motive == "vtol":
            return (*FOUR_SIDES, "rotor", *(TURRETS[1] if turrets else ()))
        superheavy = armored.intersection(SIX_SIDES).difference(FOUR_SIDES)
        return (*(SIX_SIDES if superheavy else FOUR_SIDES), *turrets)
