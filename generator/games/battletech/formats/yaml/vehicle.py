"""The schema of ground, naval and rotor vehicles."""

from typing import Annotated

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
from generator.games.battletech.formats.yaml.values import Locations, ProblemLog, Tons, require_word
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import VEHICLE_MOTIVES, Vehicle
from generator.games.battletech.model.locations import FOUR_SIDES, SIX_SIDES, TURRETS, VEHICLE_MOUNTING
from generator.model.messages import MessageCode, list_keywords, quote_key
from generator.model.schema import ArmorPoints, Word

LOCATION_ALIASES = {
    "sides": ("left", "right"),
    "left_side": ("left",),
    "right_side": ("right",),
    "front_sides": ("front_left", "front_right"),
    "rear_sides": ("rear_left", "rear_right"),
}
MOUNTING = Locations(VEHICLE_MOUNTING, LOCATION_ALIASES)
ARMORED = MOUNTING.limit_to(name for name in VEHICLE_MOUNTING if name != "body")
ItemsByLocation = dict[Annotated[str, MOUNTING.require_key()], ItemList]


class VehicleFile(MachineFile):
    """`kind: vehicle` and `kind: vtol`."""

    tons: Tons = Field(description="Its mass in tons.")
    motive: Annotated[Word, require_word("motive type", VEHICLE_MOTIVES)] | None = Field(
        None, description=f"How it moves: {', '.join(VEHICLE_MOTIVES)}. `kind: vtol` needs none."
    )
    cruise: MovementPoints = Field(description="Cruising movement points.")
    jump: MovementPoints = Field(0, description="Jumping movement points.")
    engine: Engine = Field(
        "fusion", description="The engine's type, as on a record sheet, such as `XL` or `ICE`."
    )
    support: bool = Field(False, description="Whether it is a support vehicle.")
    armor: dict[Annotated[str, ARMORED.require_key()], ArmorPoints] = Field(
        description="Armor points by location. A word for a pair, such as `sides`, means each of the two."
    )
    weapons: ItemsByLocation = Field({}, description="Weapons, in a list for each location.")
    equipment: ItemsByLocation = Field({}, description="Other equipment, in a list for each location.")

    def build_design(self, log: ProblemLog) -> Vehicle:
        """Build the vehicle. One whose motive type is `vtol` is a VTOL, whatever its `kind`."""
        motive = self._choose_motive(log)
        armored = ARMORED.limit_to(self._find_armored_locations(motive))
        mounting = MOUNTING.limit_to(name for name in VEHICLE_MOUNTING if name in (*armored.names, "body"))
        entries = locate_items(self.weapons, self.equipment, mounting, log)
        mounts = assign_slots(build_mounts(entries, MountBuilder(log, self.clan)))
        fields = self.build_machine_fields(self.armor, armored, log)
        fields["kind"] = BattleTechKind.VTOL if motive == "vtol" else BattleTechKind.VEHICLE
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

    def _choose_motive(self, log: ProblemLog) -> str:
        if self.kind == BattleTechKind.VTOL:
            if self.motive not in (None, "vtol"):
                log.refuse(
                    ("motive",),
                    f"A VTOL cannot be {self.motive}.",
                    MessageCode.EDIT_THE_FILE(remedy="Use `kind: vehicle`."),
                )
            return "vtol"
        if self.motive is None:
            remedy = MessageCode.ADD_ONE_OF(choices=list_keywords(VEHICLE_MOTIVES))
            log.refuse((), MessageCode.KEY_MISSING(key=quote_key("motive")), remedy)
        return self.motive or VEHICLE_MOTIVES[0]

    def _find_armored_locations(self, motive: str) -> tuple[str, ...]:
        """Tell from the locations in the file whether there are turrets, or a superheavy's six sides."""
        armored = ARMORED.resolve_all(self.armor)
        named = armored | MOUNTING.resolve_all(self.weapons)
        turrets = next((names for names in reversed(TURRETS) if named.intersection(names)), ())
        if motive == "vtol":
            turret = TURRETS[1] if turrets else ()
            return (*FOUR_SIDES, "rotor", *turret)
        superheavy = armored.intersection(SIX_SIDES).difference(FOUR_SIDES)
        sides = SIX_SIDES if superheavy else FOUR_SIDES
        return (*sides, *turrets)
