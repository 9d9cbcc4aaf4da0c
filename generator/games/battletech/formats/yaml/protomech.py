"""The schema of a ProtoMech."""

from typing import Annotated

from pydantic import AfterValidator, Field

from generator.games.battletech.formats.yaml.design import MachineFile, MovementPoints
from generator.games.battletech.formats.yaml.items import (
    ItemList,
    MountBuilder,
    assign_slots,
    build_mounts,
    locate_items,
)
from generator.games.battletech.formats.yaml.values import (
    Amount,
    Locations,
    ProblemLog,
    raise_as_value_error,
    require_word,
)
from generator.games.battletech.model.designs import ProtoMech
from generator.games.battletech.model.locations import PROTOMECH_ARMOR, PROTOMECH_MOUNTING
from generator.games.battletech.model.mech_structure import find_protomech_structure
from generator.model.errors import Place
from generator.model.schema import ArmorPoints, Word

CONFIGS = ("biped", "quad", "glider")
ARMS = ("left_arm", "right_arm")
MOUNTING = Locations(PROTOMECH_MOUNTING, {"arms": ARMS, "la": ARMS[:1], "ra": ARMS[1:]})
ARMORED = MOUNTING.limit_to((*PROTOMECH_ARMOR, "main_gun"))
ItemsByLocation = dict[Annotated[str, MOUNTING.require_key()], ItemList]


def _check_weight(tons: Amount) -> Amount:
    with raise_as_value_error():
        find_protomech_structure(tons, Place(), quad=False, main_gun=False)
    return tons


class ProtoMechFile(MachineFile):
    """`kind: protomech`."""

    tons: Annotated[Amount, AfterValidator(_check_weight)] = Field(
        description="Its mass in tons, from 2 to 15."
    )
    config: Annotated[Word, require_word("config", CONFIGS)] = Field(
        "biped", description=f"Its shape: {', '.join(CONFIGS)}."
    )
    walk: MovementPoints = Field(description="Walking movement points; a glider's are those in the air.")
    jump: MovementPoints = Field(0, description="Jumping movement points; underwater ones, if it lists UMUs.")
    armor: dict[Annotated[str, ARMORED.require_key()], ArmorPoints] = Field(
        description="Armor points by location. `arms` means each of the two; `legs` is one location."
    )
    weapons: ItemsByLocation = Field({}, description="Weapons, in a list for each location.")
    equipment: ItemsByLocation = Field({}, description="Other equipment, in a list for each location.")

    def build_design(self, log: ProblemLog) -> ProtoMech:
        """Build the ProtoMech. It has a main gun if its armor or its weapons name that location."""
        quad = self.config == "quad"
        main_gun = "main_gun" in MOUNTING.resolve_all([*self.armor, *self.weapons])
        structure = find_protomech_structure(self.tons, log.place("tons"), quad=quad, main_gun=main_gun)
        mounting = MOUNTING.limit_to(name for name in PROTOMECH_MOUNTING if name in ("body", *structure))
        entries = locate_items(self.weapons, self.equipment, mounting, log)
        return ProtoMech(
            tons=self.tons,
            quad=quad,
            glider=self.config == "glider",
            walk=self.walk,
            jump=self.jump,
            structure=structure,
            mounts=assign_slots(build_mounts(entries, MountBuilder(log, self.clan))),
            **self.build_machine_fields(self.armor, ARMORED.limit_to(structure), log),
        )
